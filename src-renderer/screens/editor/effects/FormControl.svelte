<script lang="ts">
  import type { Control, EffectSite } from '../../../../shared/editing/controls.ts';
  import { readDice } from '../../../../shared/editing/rows.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import Amount from '../parts/Amount.svelte';
  import Parsed from '../parts/Parsed.svelte';
  import Remove from '../parts/Remove.svelte';
  import RulePicker from '../parts/RulePicker.svelte';
  import StatShifts from '../parts/StatShifts.svelte';
  import Ticks from '../../../ui/Ticks.svelte';
  import Whole from '../parts/Whole.svelte';
  import Words from '../parts/Words.svelte';
  import Rows from './Rows.svelte';
  import ConditionForm from './ConditionForm.svelte';
  import type { EffectsSnippet } from './nesting.ts';

  /** Draws one part of an effect's form. It knows no effect: each describes its own form as a list of these. */
  const { control, site, effects }: { control: Control; site: EffectSite; effects: EffectsSnippet } = $props();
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
    <Amount {...control} />
  {:else if control.type === 'number'}
    <Whole {...control} min={1} />
  {:else if control.type === 'dice'}
    <Parsed {...control} text={control.value} read={readDice} />
  {:else if control.type === 'name' || control.type === 'template' || control.type === 'prose'}
    <Words {...control} captioned={control.type === 'prose'} />
  {:else if control.type === 'rule'}
    <RulePicker {...control} wording={site.text} />
  {:else if control.type === 'stats'}
    <StatShifts stats={control.value} onchange={control.onchange} />
  {:else if control.type === 'condition'}
    <ConditionForm source={control.value} onchange={control.onchange} />
  {:else if control.type === 'rows'}
    <Rows rows={control.value} dice={control.dice} {site} {effects} onchange={control.onchange} />
  {:else if control.type === 'effects'}
    {#if control.captioned}<p class="caption">{control.label}</p>{/if}
    {@render effects({ label: control.label, steps: control.value, site, onchange: control.onchange })}
  {:else if control.type === 'remove'}
    <Remove what={control.label} onclick={control.onclick} />
  {:else if control.type === 'button'}
    <button type="button" class="small quiet" onclick={control.onclick}>{control.label}</button>
  {:else}
    <div></div>
  {/if}
{/if}

<style>
  p,
  div {
    flex-basis: 100%;
  }
</style>
