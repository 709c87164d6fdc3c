<script lang="ts">
  import { counted } from '../../shared/base/words.ts';
  import { getSession } from '../session/session.svelte.ts';
  import { home } from './hosting.ts';

  const session = getSession();
</script>

{#if home.unsent.length > 0}
  <a class="button primary" href={session.link('slip')}>Send your slip: {counted(home.unsent.length, 'step')}</a>
{/if}
