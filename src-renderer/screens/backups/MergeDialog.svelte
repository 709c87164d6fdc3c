<script lang="ts">
  import type { RestorePreview } from '../../../shared/api.ts';
  import type { CopyReport, OwnSteps } from '../../../shared/journal/copies.ts';
  import { notices, sentenceOf } from '../../ui/notices.svelte.ts';
  import { pathTo, route } from '../../session/route.svelte.ts';
  import { call } from '../../session/client.svelte.ts';
  import Capped from '../../ui/Capped.svelte';
  import { timeText } from '../../ui/dates.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Tick from '../../ui/Tick.svelte';
  import RestoreDialog from './RestoreDialog.svelte';

  const VERDICTS: Record<CopyReport['relation'], [title: string, text: string]> = {
    new: ['This campaign is new here', 'It has been added.'],
    same: ['This copy is the same', 'It has nothing that is not here already.'],
    older: ['This copy is older', 'Everything in it is in the chronicle here already.'],
    newer: ['This copy is newer', 'It has later steps than this one.'],
    diverged: ['The two copies have diverged', 'Each has steps that the other lacks.'],
  };

  /** A `twin` is a second file in the data folder, which a merge moves to the bin. */
  const { report, twin = false, onclose }: { report: CopyReport; twin?: boolean; onclose: () => void } = $props();
  const { campaign, offer, name, ours, theirs, keeps, review } = $derived(report);
  const [title, text] = $derived(VERDICTS[report.relation]);
  let keepsRestored = $state(true);
  const addsSteps = $derived(theirs.count > 0 || (keeps.length > 0 && keepsRestored));
  let failure = $state<string>();
  let busy = $state(false);
  let restoring = $state.raw<RestorePreview>();

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    busy = true;
    failure = await work().then(() => undefined, sentenceOf);
    busy = false;
  }

  function finish(notice?: string): void {
    if (notice) {
      notices.show({ text: notice });
      route.go(pathTo('c', campaign));
    }
    onclose();
  }

  const merge = (): Promise<void> =>
    attempt(async () => {
      await call('merge', { campaign, offer, keepsRestored });
      finish(addsSteps ? `Merged the copy into ${name}.` : undefined);
    });

  const previewRestore = (): Promise<void> =>
    attempt(async () => (restoring = await call('previewRestore', { campaign, offer })));

  const restore = (): Promise<void> =>
    attempt(async () => {
      restoring = undefined;
      await call('restore', { campaign, offer });
      finish(`${name} is as it was in that copy. Undo takes this back.`);
    });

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

{#snippet titles(heading: string, list: string[])}
  {#if list.length > 0}
    <section>
      <h3>{heading}</h3>
      <Capped things={list} first={5}>{#snippet line(one)}{one}{/snippet}</Capped>
    </section>
  {/if}
{/snippet}

<Dialog {title} onclose={decline}>
  <p><span class="name">{name}</span> is on this laptop already. {text}</p>
  {@render steps('Only in the copy', theirs)}
  {@render steps('Only here', ours)}
  {@render titles('A merge would remove', report.removes)}
  {@render titles('A merge would change', report.changes)}
  {@render titles('A restore took these out of one copy', keeps)}
  {#if keeps.length > 0}
    <div>
      <Tick label="Keep them" bind:checked={keepsRestored} />
      <p class="fine">
        {keepsRestored
          ? 'They will count, as they do in the other copy.'
          : 'The restore will stand, and they will not count.'}
      </p>
    </div>
  {/if}
  {@render titles('Being filled in here, but recorded in the copy', report.overtakes)}
  {#if report.overtakes.length > 0}
    <p class="fine">The copy’s will count. What was typed here stays open as a correction, to save or throw away.</p>
  {/if}
  {@render titles('To review afterwards, on the Overview', review)}
  {#if addsSteps}
    <p class="fine">
      A backup is made first, and restoring it takes the merge back.{twin ? ' The second file goes to the bin.' : ''}
    </p>
  {/if}
  {#if failure}<p class="problem" role="alert">{failure}</p>{/if}
  {#snippet footer()}
    {#if ours.count > 0}<button disabled={busy} onclick={previewRestore}>Go back to this copy…</button>{/if}
    {#if addsSteps || twin}
      <button onclick={decline}>Not now</button>
      <button class="primary" disabled={busy} onclick={merge}>{addsSteps ? 'Merge' : 'Move it to the bin'}</button>
    {:else}
      <button class="primary" onclick={decline}>{ours.count > 0 ? 'Leave it as it is' : 'OK'}</button>
    {/if}
  {/snippet}
</Dialog>
{#if restoring}
  <RestoreDialog
    title="Go back to this copy?"
    preview={restoring}
    onconfirm={restore}
    onclose={() => (restoring = undefined)}
  />
{/if}
