<script lang="ts">
  import type { Character } from '../../../shared/model/holders.ts';
  import { getSession } from '../../session/session.svelte.ts';

  /** Some characters as links, with commas between. */
  const { characters }: { characters: Character[] } = $props();
  const session = getSession();
</script>

{#each characters as character, index (character.id)}{index > 0 ? ', ' : ''}<a href={session.linkTo(character)}>
    {character.name}
  </a>{/each}
