<script lang="ts">
  import { tick } from 'svelte';
  import { forcesWord } from '../../../shared/model/flavour.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import PreviewDialog from './PreviewDialog.svelte';
  import Proposed from './Proposed.svelte';
  import { dayText, today } from '../../ui/dates.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Recorder } from './recorder.svelte.ts';
  import type { Wizard } from './wizard.svelte.ts';

  /** What stands between a wizard and the journal. `eager` shows it before Record has been tried. */
  const { wizard, recorder, eager = false }: { wizard: Wizard; recorder: Recorder; eager?: boolean } = $props();
  const { drafts } = getSession();
  const blocked = $derived((eager || wizard.tried) && recorder.obstacle);
  const proposedBy = $derived(drafts.statusOf(wizard.draft.slot)?.proposedBy);

  async function changeDate(): Promise<void> {
    recorder.doubtedDate = undefined;
    await tick();
    document.querySelector<HTMLElement>('input[type=date]')?.focus();
  }
</script>

<div aria-live="polite">
  {#if proposedBy}<Proposed {wizard} by={proposedBy} />{/if}
  {#if recorder.failure}
    <p class="problem">Not saved. {recorder.failure} What you typed is still here, so you can try again.</p>
    {#if recorder.changed}
      <div class="row">
        <button type="button" class="small" onclick={() => recorder.catchUp(false)}>
          Start again from the chronicle
        </button>
        <button type="button" class="small" onclick={() => recorder.catchUp(true)}>Keep what I typed</button>
      </div>
    {/if}
  {:else if drafts.unsaved}
    <p class="problem">What you type is only on this screen for now. {drafts.unsaved}</p>
  {/if}
  {#if blocked}<p class={wizard.tried ? 'problem' : 'fine'}>{blocked}</p>{/if}
</div>
{#if recorder.doubtedDate}
  <Dialog title="Is the date right?" onclose={changeDate}>
    <p>
      This battle is dated {dayText(recorder.doubtedDate)}, and today is {dayText(today())}. Until that day, every other
      battle of these {forcesWord(wizard.world.campaign.rules)} would count as played before it.
    </p>
    {#snippet footer()}
      <button type="button" onclick={() => recorder.confirmDate()}>The date is right</button>
      <button type="button" class="primary" onclick={changeDate}>Change the date</button>
    {/snippet}
  </Dialog>
{/if}
{#if recorder.preview}
  <PreviewDialog
    title={wizard.draft.corrects ? 'Save this correction?' : 'This battle comes before others'}
    action="Save"
    preview={recorder.preview}
    onconfirm={(reason) => recorder.confirm(reason)}
    onclose={() => (recorder.preview = undefined)}
  />
{/if}

<style>
  div {
    flex: 1 1 12rem;
  }

  :global(.stack) > div {
    flex: none;
  }
</style>
