<script lang="ts">
  import type { Deed } from '../../../shared/play/deeds/index.ts';
  import AftermathPage from '../aftermath/AftermathPage.svelte';
  import { pageDraft } from '../../session/page-draft.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import MusterPage from '../muster/MusterPage.svelte';

  /** An unfinished muster or aftermath. */
  const session = getSession();
  const isBlank = (deed: Deed): boolean => deed.kind === 'hire' && !deed.faction && deed.recruits.length === 0;
  const current = pageDraft(({ request }) => request.deeds.every(isBlank));
  const draft = $derived(current());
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
