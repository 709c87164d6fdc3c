<script lang="ts">
  import { counted } from '../../shared/base/words.ts';
  import type { CopyReport, OwnSteps } from '../../shared/journal/copies.ts';
  import { notices, sentenceOf } from '../app/notices.svelte.ts';
  import { pathTo, route } from '../app/route.svelte.ts';
  import { call } from '../client.svelte.ts';
  import { timeText } from '../ui/dates.ts';
  import Dialog from '../ui/Dialog.svelte';

  const VERDICTS: Record<CopyReport['relation'], [title: string, text: string]> = {
    new: ['This campaign is new here', 'It has been added.'],
    same: ['This copy is the same', 'It has nothing that is not here already.'],
    older: ['This copy is older', 'Everything in it is here already, so there is nothing to merge.'],
    newer: ['This copy is newer', 'It has everything that is here, and more.'],
    diverged: ['The two copies have diverged', 'Each has entries that the other lacks. Merging keeps them all.'],
  };

  /** A `twin` is a second file in the data folder, which a merge moves to the bin. */
  const { report, twin = false, onclose }: { report: CopyReport; twin?: boolean; onclose: () => void } = $props();
  const { campaign, offer, name, ours, theirs, clashes } = $derived(report);
  const [title, text] = $derived(VERDICTS[report.relation]);
  let failure = $state<string>();
  let busy = $state(false);

  async function merge(): Promise<void> {
    busy = true;
    failure = await call('merge', { campaign, offer }).then(() => undefined, sentenceOf);
    busy = false;
    if (failure) return;
    if (theirs.count > 0) {
      notices.show({ text: `Merged ${counted(theirs.count, 'entry', 'entries')} into ${name}.` });
      route.go(pathTo('c', campaign));
    }
    onclose();
  }

  async function decline(): Promise<void> {
    await call('declineOffer', { campaign, offer }).finally(onclose);
  }
</script>

{#snippet steps(heading: string, { count, latest }: OwnSteps)}
  {#if count > 0}
    <section>
      <h3>{heading}</h3>
      <ul class="ruled">
        {#each latest as { title, at }, index (index)}
          <li class="row spread"><span>{title}</span> <span class="fine">{timeText(at)}</span></li>
        {/each}
        {#if count > latest.length}<li class="faint">and {count - latest.length} earlier</li>{/if}
      </ul>
    </section>
  {/if}
{/snippet}

<Dialog {title} onclose={decline}>
  <p><span class="name">{name}</span> is on this laptop already. {text}</p>
  {@render steps('Only in the copy', theirs)}
  {@render steps('Only here', ours)}
  {#if clashes > 0}
    <p class="notice">{counted(clashes, 'entry', 'entries')} will wait on the Overview for you to review.</p>
  {/if}
  {#if theirs.count > 0}
    <p class="fine">
      A backup is made first, and restoring it takes the merge back.{twin ? ' The second file goes to the bin.' : ''}
    </p>
  {/if}
  {#if failure}<p class="problem" role="alert">{failure}</p>{/if}
  {#snippet footer()}
    {#if theirs.count > 0 || twin}
      <button onclick={decline}>Not now</button>
      <button class="primary" disabled={busy} onclick={merge}>
        {theirs.count > 0 ? 'Merge' : 'Move it to the bin'}
      </button>
    {:else}
      <button class="primary" onclick={decline}>OK</button>
    {/if}
  {/snippet}
</Dialog>
