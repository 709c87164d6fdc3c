<script lang="ts">
  import { untrack } from 'svelte';
  import { editSentences } from '../../../shared/model/rule-edit-text.ts';
  import type { RulesUpdate } from '../../../shared/model/rule-edits.ts';
  import { newDraft } from '../../session/drafts.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { Recorder } from '../../parts/wizard/recorder.svelte.ts';
  import RecordStatus from '../../parts/wizard/RecordStatus.svelte';
  import RuleClashes from '../../parts/wizard/RuleClashes.svelte';
  import { Wizard } from '../../parts/wizard/wizard.svelte.ts';

  const { update, onclose }: { update: RulesUpdate; onclose: () => void } = $props();
  const { notes, edits: ruleEdits } = untrack(() => update);
  const session = getSession();
  const draft = newDraft({ deeds: [{ kind: 'campaign', key: 'rules', update: true, ruleEdits }] });
  const wizard = new Wizard(() => session.state, draft);
  const recorder = new Recorder(session, () => wizard);
</script>

<Dialog title="Update the rules" {onclose} wide>
  <p>
    Recorded results never change, and the club’s own edits and book rows stay. The update is one step, which Undo takes
    back.
  </p>
  {#if notes.length > 0}
    <section>
      <h3>What changes</h3>
      <ul class="ruled">
        {#each notes as note (note)}<li>{note}</li>{/each}
      </ul>
    </section>
  {/if}
  <details open={notes.length === 0}>
    <summary>Rule by rule</summary>
    <ul class="ruled">
      {#each editSentences(session.rules, ruleEdits) as sentence (sentence)}<li>{sentence}</li>{/each}
    </ul>
  </details>
  <RuleClashes {wizard} />
  {#snippet footer()}
    <RecordStatus {wizard} {recorder} />
    <button onclick={onclose}>Cancel</button>
    <button class="primary" onclick={() => recorder.record(onclose)}>Update the rules</button>
  {/snippet}
</Dialog>
