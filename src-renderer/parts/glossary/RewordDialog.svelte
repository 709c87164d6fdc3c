<script lang="ts">
  import { untrack } from 'svelte';
  import { readText } from '../../../shared/base/typed.ts';
  import { unlessEmpty } from '../../../shared/editing/amending.ts';
  import { takesProfile } from '../../../shared/editing/reminders.ts';
  import type { Term } from '../../../shared/model/glossary.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { reword } from './reword.ts';

  const { term, onclose }: { term: Term; onclose: () => void } = $props();
  const session = getSession();
  let typed = $state(untrack(() => term.text ?? ''));
  const figures = $state(untrack(() => (term.profile ?? []).map((figure) => ({ ...figure }))));
  const text = $derived(readText(typed, 'The reminder'));

  async function save(): Promise<void> {
    const profile = figures.map(({ label, value }) => ({ label: label.trim(), value: value.trim() }));
    const wording = {
      text: text.value || undefined,
      ...(takesProfile(term) && { profile: unlessEmpty(profile.filter(({ value }) => value)) }),
    };
    await reword(session, [{ term, wording }]);
    onclose();
  }
</script>

<Dialog title={term.name} {onclose}>
  <Field
    label="Reminder"
    type="lines"
    hint="Everyone who has it sees this, on sheets, cards and phones."
    bind:value={typed}
    problem={text.problem}
  />
  {#each figures as figure, at (at)}
    <div class="row fields">
      <Field label="Heading {at + 1}" bind:value={figure.label} />
      <Field label="Figure {at + 1}" bind:value={figure.value} />
    </div>
  {/each}
  {#if takesProfile(term)}
    <span>
      <button type="button" class="small" onclick={() => figures.push({ label: '', value: '' })}>
        Add a figure, such as its range
      </button>
    </span>
  {/if}
  {#snippet footer()}
    <button type="button" class="primary" disabled={text.problem !== undefined} onclick={save}>Save</button>
  {/snippet}
</Dialog>
