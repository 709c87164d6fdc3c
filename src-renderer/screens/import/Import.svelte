<script lang="ts">
  import { route } from '../../session/route.svelte.ts';
  import BookTables from './BookTables.svelte';
  import RosterImport from './RosterImport.svelte';
</script>

{#if route.query.get('page') === 'book'}<BookTables />{:else}<RosterImport />{/if}
