<script lang="ts">
  import { untrack } from 'svelte';
  import { deadEnd } from '../../../shared/journal/dead-end.ts';
  import { addCharacterWords, forceWord } from '../../../shared/model/flavour.ts';
  import { kindOf } from '../../../shared/play/deeds/index.ts';
  import type { Draft } from '../../../shared/play/request.ts';
  import { obstacle } from '../../../shared/play/run.ts';
  import { withArticle } from '../../../shared/story/english.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { recruitAfter } from '../../session/blanks.ts';
  import Busy from '../../ui/Busy.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { openDraft } from '../wizard/open-draft.ts';
  import DeedView from './DeedView.svelte';
  import FoldedDeed from './FoldedDeed.svelte';
  import BrokenLimits from '../wizard/BrokenLimits.svelte';
  import { isRecordKey } from '../wizard/record-key.ts';
  import RecordStatus from '../wizard/RecordStatus.svelte';
  import { Wizard } from '../wizard/wizard.svelte.ts';

  const session = getSession();
  const { wizard, recorder } = openDraft(session, Wizard, () => session.dialog as Draft);
  const { deeds, note } = $derived(wizard.draft.request);
  const [first] = $derived(deeds);
  const kind = $derived(first && kindOf(first));
  const isForm = $derived(kind?.isForm ?? false);
  const isNew = untrack(() => first !== undefined && 'id' in first && !session.state.holders.has(first.id));
  const hopeless = $derived(wizard.draft.corrects && deadEnd(recorder.world, wizard.draft.request, wizard.outcome));
  const isUnchanged = $derived(
    isForm && !wizard.draft.corrects && wizard.outcome.parts.length === 0 && !obstacle(wizard.outcome),
  );
  const form = $props.id();

  const close = (): void => void (session.dialog = undefined);

  async function cancel(): Promise<void> {
    const { draft } = wizard;
    close();
    if (session.drafts.get(draft.slot)) await session.discard(draft);
  }

  function submit(another = false): void {
    const deed = first;
    if (isUnchanged) return void cancel();
    void recorder.record(() => {
      close();
      if (deed?.kind === 'force' && isNew && !session.mustAskOrganiser) route.go(session.linkTo(deed));
      if (deed?.kind === 'recruit' && another) session.begin(recruitAfter(session.rules, deed));
    });
  }

  const title = $derived.by(() => {
    if (wizard.draft.corrects) return `Correct: ${wizard.outcome.title}`;
    if (!isNew || deeds.length > 1) return wizard.outcome.title;
    if (first?.kind === 'force') return `Add ${withArticle(forceWord(session.rules))}`;
    return first?.kind === 'recruit' ? addCharacterWords(session.rules) : `Add a ${first?.kind}`;
  });
</script>

<svelte:window onkeydown={(event) => isRecordKey(event) && submit()} />

{#if recorder.ready && hopeless}
  <Dialog title="This cannot be recorded again" onclose={cancel}>
    <p class="problem">{hopeless}</p>
    <p>
      Something before this entry has changed. To have it back as it was, correct the earlier entry. Otherwise it can
      only be struck out, or left as it is.
    </p>
    {#snippet footer()}<button class="primary" onclick={cancel}>Close</button>{/snippet}
  </Dialog>
{:else if recorder.ready}
  <Dialog {title} wide={kind?.isWide ?? false} onclose={close}>
    <form id={form} class="stack" novalidate onsubmit={() => submit()}>
      {#each deeds as deed (deed.key)}
        {#if deeds.length === 1}
          <DeedView {deed} {wizard} />
        {:else}
          <FoldedDeed {deed} {wizard} />
        {/if}
      {/each}
      <BrokenLimits {wizard} />
      {#if !isForm}
        <Field label="A note for the chronicle" value={note} onchange={(note) => wizard.editRequest({ note })} />
      {/if}
    </form>
    {#snippet footer()}
      <RecordStatus {wizard} {recorder} />
      <button onclick={cancel}>Cancel</button>
      <button class="primary" {form}>{isForm ? 'Save' : 'Record'}</button>
      {#if first?.kind === 'recruit' && isNew && deeds.length === 1}
        <button onclick={() => submit(true)}>Save and add another</button>
      {/if}
    {/snippet}
  </Dialog>
{:else}
  <Busy label="Going back to that point" />
{/if}
