<script lang="ts">
  import { readNumber, type Reading } from '../../../../shared/base/typed.ts';
  import type { PlainControl } from '../../../../shared/editing/controls.ts';
  import { readNumbers } from '../../../../shared/editing/formulas/numbers.ts';
  import { termsOf } from '../../../../shared/editing/formulas/terms.ts';
  import { quantityText, readQuantity } from '../../../../shared/editing/quantity.ts';
  import { readDice } from '../../../../shared/editing/rows.ts';
  import type { Vocabulary } from '../../../../shared/editing/vocabulary.ts';
  import Choice from '../../../ui/Choice.svelte';
  import type { MenuItem } from '../../../ui/menu-item.ts';
  import Menu from '../../../ui/Menu.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import Ticks from '../../../ui/Ticks.svelte';
  import Parsed from './Parsed.svelte';
  import Remove from './Remove.svelte';
  import RulePicker from './RulePicker.svelte';
  import StatShifts from './StatShifts.svelte';
  import Suggesting from './Suggesting.svelte';
  import Whole from './Whole.svelte';
  import Words from './Words.svelte';

  /** Draws one box, dropdown or button of a form. `wording` is what a trait that is made on the spot is reminded by. */
  const { control, wording }: { control: PlainControl; wording?: string } = $props();

  function checked<Value>(reading: Reading<Value>, check?: (value: unknown) => string | undefined): Reading<Value> {
    const problem = reading.problem ?? check?.(reading.value);
    return problem === undefined ? reading : { problem };
  }

  const valuesIn = (vocabulary: Vocabulary, append: (blank: string) => void): MenuItem[] =>
    [...termsOf(vocabulary, 'string'), ...termsOf(vocabulary, 'int')]
      .filter(({ takes }) => takes.length === 0)
      .toSorted((a, b) => a.group.localeCompare(b.group))
      .map(({ label, group, write }) => ({ label, group, perform: () => append(`{${write([])}}`) }));
</script>

{#if typeof control === 'string'}
  {#if control}<span>{control}</span>{/if}
{:else if control}
  {#if control.type === 'choice'}
    <Choice {...control} />
  {:else if control.type === 'ticks'}
    <Ticks {...control} />
  {:else if control.type === 'tick'}
    <Tick {...control} checked={control.value} />
  {:else if control.type === 'amount'}
    <Parsed {...control} text={quantityText(control.value)} read={readQuantity} />
  {:else if control.type === 'number'}
    <Whole {...control} min={1} />
  {:else if control.type === 'whole'}
    <Parsed
      {...control}
      text={String(control.value)}
      read={(typed) => checked(readNumber(typed, 'This'), control.check)}
    />
  {:else if control.type === 'numbers'}
    <Parsed
      {...control}
      wide
      text={control.value.join(', ')}
      read={(typed) => checked(readNumbers(typed), control.check)}
    />
  {:else if control.type === 'parsed'}
    <Parsed {...control} wide text={control.value} read={(typed) => checked({ value: typed.trim() }, control.check)} />
  {:else if control.type === 'dice'}
    <Parsed {...control} text={control.value} read={readDice} />
  {:else if control.type === 'word'}
    <Suggesting {...control} />
  {:else if control.type === 'template'}
    {const { vocabulary } = $derived(control)}
    <Words {...control} />
    {#if vocabulary}
      <Menu
        label="Fill in…"
        class="small quiet"
        items={() => valuesIn(vocabulary(), (blank) => control.onchange(control.value + blank))}
      />
    {/if}
  {:else if control.type === 'name' || control.type === 'prose' || control.type === 'text'}
    <Words {...control} type={control.type === 'name' ? 'name' : 'prose'} captioned={control.type === 'prose'} />
  {:else if control.type === 'rule'}
    <RulePicker {...control} {wording} />
  {:else if control.type === 'stats'}
    <StatShifts stats={control.value} onchange={control.onchange} />
  {:else if control.type === 'remove'}
    <Remove what={control.label} onclick={control.onclick} />
  {:else if control.type === 'button'}
    <button type="button" class="small quiet" onclick={control.onclick}>{control.label}</button>
  {:else if control.type === 'menu'}
    <Menu label={control.label} class="small quiet" items={() => control.items} />
  {:else}
    <div></div>
  {/if}
{/if}

<style>
  div {
    flex-basis: 100%;
  }
</style>
