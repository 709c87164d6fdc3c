<script lang="ts">
  import { onDestroy, tick } from 'svelte';
  import type { Deed } from '../../../shared/play/deeds/index.ts';
  import AftermathPage from '../aftermath/AftermathPage.svelte';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import MusterPage from '../muster/MusterPage.svelte';

  /** An unfinished muster or aftermath. */
  const session = getSession();
  const slot = route.parts[3];
  const draft = $derived(session.drafts.get(slot));

  const isUntouched = (deed: Deed): boolean => deed.kind === 'hire' && !deed.faction && deed.recruits.length === 0;

  // A page that was only looked at leaves no tab behind. One that waits for a roster has not been left.
  onDestroy(async () => {
    // While a component is being destroyed, the route still reads as it was.
    await tick();
    const kept = session.drafts.get(slot);
    if (kept && route.parts[3] !== slot && !kept.corrects && kept.request.deeds.every(isUntouched))
      void session.discard(kept);
  });
</script>

{#if draft?.request.page?.kind === 'aftermath'}
  <AftermathPage {draft} />
{:else if draft?.request.deeds[0]?.kind === 'hire'}
  <MusterPage {draft} />
{:else}
  <div class="stack">
    <h1>That page is no longer open</h1>
    <p>
      It has been recorded or thrown away. The <a href={session.link('chronicle')}>chronicle</a> has all that was recorded.
    </p>
  </div>
{/if}
