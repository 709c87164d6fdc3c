<script lang="ts">
  import { untrack } from 'svelte';
  import type { Id } from '../../../shared/base/schemas.ts';
  import { series } from '../../../shared/base/words.ts';
  import { nameIn } from '../../../shared/model/state.ts';
  import { draftEditsBetween } from '../../../shared/play/draft-edits.ts';
  import { typedIn } from '../../../shared/play/typing.ts';
  import { call } from '../../session/client.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { fetched } from '../../ui/fetched.svelte.ts';
  import type { Wizard } from './wizard.svelte.ts';

  /** Tells the organiser where a correction came from, and how it differs from the entry. */
  const { wizard, by }: { wizard: Wizard; by: Id[] } = $props();
  const session = getSession();
  const { draft, world } = $derived(wizard);
  const entry = fetched(() => call('reopen', { campaign: session.id, slot: untrack(() => draft.slot) }));
  const lines = $derived(entry.value ? typedIn(world, draft, draftEditsBetween(entry.value, draft)) : []);
</script>

<section class="notice" aria-label="Proposed correction">
  <p>What {series(by.map((player) => nameIn(session.state, player)))} typed on a phone came after this was recorded.</p>
  <ul>
    {#each lines as line (line)}<li>{line}</li>{/each}
  </ul>
</section>

<style>
  section {
    margin-bottom: 0.4rem;
  }
</style>
