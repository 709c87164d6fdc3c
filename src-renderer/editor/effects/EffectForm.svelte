<script lang="ts">
  import type { Effect } from '../../../shared/editing/effect-kinds.ts';
  import { amended } from '../../../shared/editing/lists.ts';
  import { Provisions } from '../../../shared/editing/provisions.ts';
  import { isLoss, negated, type Quantity } from '../../../shared/editing/quantity.ts';
  import Choice from '../../ui/Choice.svelte';
  import { optionsFrom, optionsOf } from '../../ui/options.ts';
  import Tick from '../../ui/Tick.svelte';
  import Amount from '../parts/Amount.svelte';
  import RulePicker from '../parts/RulePicker.svelte';
  import StatShifts from '../parts/StatShifts.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import BranchForm from './BranchForm.svelte';
  import { clockLabels } from './clocks.ts';
  import type { Place } from './place.ts';

  const { effect, place, onchange }: { effect: Effect; place: Place; onchange: (effect: Effect) => void } = $props();
  const editor = getEditor();
  const { rules } = $derived(editor);
  const set = (changes: Partial<Effect>): void => onchange(amended(effect, changes));
  const count = (counter: string, amount: Quantity): void => onchange(new Provisions(rules).counting(counter, amount));

  const LOSSES = { all: 'all that he carries', ask: 'an item of his choice', random: 'a random item' };
  const CURES = { ask: 'a mark of his choice', random: 'a random mark' };
</script>

{#snippet called(label: string | undefined)}
  <Words
    label="What the roster calls it"
    placeholder={place.title ? `Called “${place.title}”` : undefined}
    type="template"
    value={label}
    onchange={(label) => set({ label })}
  />
{/snippet}

{#if effect.kind === 'stats'}
  <StatShifts stats={effect.stats} onchange={(stats) => set({ stats })} />
  <Choice
    label="How long"
    options={optionsFrom(clockLabels(rules))}
    value={effect.clock ?? 'always'}
    onchange={(clock) => set(clock === 'always' ? { clock: undefined, amount: undefined } : { clock })}
  />
  {#if effect.clock}<Amount label="How many" value={effect.amount ?? 1} onchange={(amount) => set({ amount })} />{/if}
  {@render called(effect.label)}
{:else if effect.kind === 'miss'}
  Misses the next <Amount label="Games missed" value={effect.amount} onchange={(amount) => set({ amount })} />
  {effect.amount === 1 ? 'game' : 'games'}
  {@render called(effect.label)}
{:else if effect.kind === 'trait'}
  Gains <RulePicker label="Trait" list="marks" value={effect.mark} onchange={(mark) => set({ mark })} />
  <Tick
    label="He can have it more than once"
    checked={rules.marks?.find(({ id }) => id === effect.mark)?.stacks ?? false}
    onchange={(stacks) => editor.amend('marks', effect.mark, { stacks: stacks || undefined })}
  />
{:else if effect.kind === 'heal' || effect.kind === 'healOne'}
  Loses
  <Choice
    label="Mark lost"
    options={[
      ...optionsFrom(CURES),
      ...optionsOf(rules.marks).map(({ value, label }) => ({ value: `mark ${value}`, label })),
    ]}
    value={effect.kind === 'heal' ? `mark ${effect.mark}` : effect.how}
    onchange={(how) =>
      onchange(
        how === 'ask' || how === 'random' ? { kind: 'healOne', how } : { kind: 'heal', mark: how.replace('mark ', '') },
      )}
  />
{:else if effect.kind === 'leave'}
  {const members = $derived(effect.members ?? new Provisions(rules).members)}
  Leaves the campaign: <RulePicker
    label="How he leaves"
    list="fates"
    value={effect.fate}
    onchange={(fate) => set({ fate })}
  />
  {#if members}
    <Tick
      label="A group loses just one member"
      checked={effect.members !== undefined}
      onchange={(one) => set({ members: one ? members : undefined })}
    />
  {/if}
{:else if effect.kind === 'matter'}
  Left to settle later:
  <Choice
    label="What is left open"
    options={optionsOf(rules.matters?.filter(({ due }) => !due))}
    value={effect.matter}
    onchange={(matter) => set({ matter })}
  />
{:else if effect.kind === 'lose'}
  Loses <Choice
    label="Equipment lost"
    options={optionsFrom(LOSSES)}
    value={effect.how}
    onchange={(how) => onchange({ ...effect, how })}
  />
{:else if effect.kind === 'give'}
  Gains <Words label="The item" type="template" value={effect.item} onchange={(item) => set({ item })} />
{:else if effect.kind === 'counter'}
  {const loses = $derived(isLoss(effect.amount))}
  <Choice
    label="Gains or loses"
    options={optionsFrom({ gain: 'Gains', loss: 'Loses' })}
    value={loses ? 'loss' : 'gain'}
    onchange={() => count(effect.counter, negated(effect.amount))}
  />
  <Amount
    label="Amount"
    value={loses ? negated(effect.amount) : effect.amount}
    onchange={(size) => count(effect.counter, loses ? negated(size) : size)}
  />
  <RulePicker
    label="Counter"
    list="counters"
    value={effect.counter}
    onchange={(counter) => count(counter, effect.amount)}
  />
{:else if effect.kind === 'table' || effect.kind === 'row'}
  {#if effect.kind === 'row'}
    Applies row <Amount label="Row" value={effect.amount} onchange={(amount) => set({ amount })} /> of
  {:else}
    Rolls on
  {/if}
  <Choice label="Table" options={optionsOf(rules.tables)} value={effect.table} onchange={(table) => set({ table })} />
{:else if effect.kind === 'note'}
  Notes <Words label="The note" type="template" value={effect.text} onchange={(text) => set({ text })} />
{:else}
  <BranchForm {effect} {place} {set} />
{/if}
