<script lang="ts">
  import { attempt } from '../../../shared/base/refusal.ts';
  import { capitalised, counted, folded } from '../../../shared/base/words.ts';
  import { kindWord, readReminders } from '../../../shared/editing/reminders.ts';
  import { distinctTerms, isBlank, TERM_KINDS, termsIn } from '../../../shared/model/glossary.ts';
  import { forcesOf, livingOf } from '../../../shared/model/state.ts';
  import { termsFor } from '../../../shared/rules/terms.ts';
  import { reword } from '../../parts/glossary/reword.ts';
  import Terms from '../../parts/glossary/Terms.svelte';
  import { getSession } from '../../session/session.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import PasteBox from '../../ui/PasteBox.svelte';
  import Tick from '../../ui/Tick.svelte';

  const MOST_SHOWN = 150;

  const session = getSession();
  const { state: world, rules } = $derived(session);
  let search = $state('');
  let blanksOnly = $state(false);
  let pasted = $state<string>();

  /** Names that were only ever typed on a roster are here too, so that they can be filled in. */
  const all = $derived.by(() => {
    const holders = forcesOf(world).flatMap((force) => [force, ...livingOf(world, force)]);
    const typed = holders.flatMap((holder) => termsFor(world, holder)).filter(({ id }) => !id);
    const terms = distinctTerms([...typed, ...TERM_KINDS.flatMap((kind) => termsIn(rules)[kind])]);
    return terms.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  });
  const found = $derived(
    all.filter((term) => folded(term.name).includes(folded(search)) && (!blanksOnly || isBlank(term))),
  );
  const kinds = $derived(TERM_KINDS.map((kind) => found.filter((term) => term.kind === kind)));
  const reading = $derived(attempt(() => readReminders(rules, pasted ?? '')));
  const { value: rewordings = [] } = $derived(reading);

  async function savePasted(): Promise<void> {
    await reword(session, rewordings);
    pasted = undefined;
  }
</script>

<p class="faint">Each reminder is written once, and shows on every sheet, card and phone that needs it.</p>
<div class="row fields">
  <Field label="Find a name" bind:value={search} />
  <Tick label="Only blanks" bind:checked={blanksOnly} />
  <button type="button" class="small" onclick={() => (pasted ??= '')}>Paste many</button>
  <a class="button small" href="{session.link('editor')}?page=addLists">Take them from a catalogue</a>
</div>
{#if pasted !== undefined}
  <PasteBox
    label="A name and its reminder on each line"
    placeholder="Name: what it does"
    rows={6}
    bind:value={pasted}
    problem={reading.problem}
  />
  {const added = $derived(rewordings.filter(({ term }) => !term.id).map(({ term }) => term.name))}
  <div class="row">
    <button type="button" class="primary" disabled={rewordings.length === 0} onclick={savePasted}>
      Save {counted(rewordings.length, 'reminder')}
    </button>
    {#if added.length > 0}<span class="fine">New to the rules: {added.join(', ')}.</span>{/if}
  </div>
{/if}
{#each kinds as terms, at (at)}
  {#if terms[0]}
    <h3>{capitalised(kindWord(terms[0]))}s</h3>
    <Terms terms={terms.slice(0, MOST_SHOWN)} />
    {#if terms.length > MOST_SHOWN}<p class="fine">
        And {terms.length - MOST_SHOWN} more. Type a name to find one.
      </p>{/if}
  {/if}
{/each}
{#if found.length === 0}<p class="faint">Nothing here has that name.</p>{/if}
