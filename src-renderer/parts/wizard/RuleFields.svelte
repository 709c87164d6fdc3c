<script lang="ts">
  import type { TypedValues } from '../../../shared/base/schemas.ts';
  import { valueText } from '../../../shared/model/attributes.ts';
  import { entriesFor, entriesSuiting, entryId } from '../../../shared/model/catalogues.ts';
  import type { Faction } from '../../../shared/model/lists.ts';
  import type { Counter, Field as FieldRule } from '../../../shared/model/rule-set.ts';
  import { fieldSuggestions } from '../../../shared/rules/suggestions.ts';
  import Field from '../../ui/Field.svelte';
  import type { Option } from '../../ui/options.ts';
  import Tick from '../../ui/Tick.svelte';
  import type { Wizard } from './wizard.svelte.ts';

  interface Props {
    wizard: Wizard;
    /** Fields or counters that the rule set declares. */
    rules: (FieldRule | Counter)[];
    typed: TypedValues;
    /** The section that checks them, and what it calls them: `fields` for `fields.race`. */
    section: string;
    prefix: string;
    /** A force's own, which narrows its choices. */
    faction?: Faction;
    onchange: (typed: TypedValues) => void;
  }
  const { wizard, rules, typed, section, prefix, faction, onchange }: Props = $props();

  function catalogued(rule: FieldRule): Option[] | undefined {
    const entries = entriesFor(wizard.world.campaign.rules, rule);
    const suiting = entriesSuiting(entries ?? [], faction);
    return entries
      ?.filter((entry) => suiting.includes(entry) || entryId(entry) === typed[rule.id])
      .map((entry) => ({ value: entryId(entry), label: entry.name }));
  }

  function placeholderOf(rule: FieldRule | Counter): string {
    const type = 'type' in rule ? rule.type : 'number';
    if (type === 'list') return 'With commas between';
    return valueText(rule.start ?? (type === 'text' ? '' : 0));
  }
</script>

{#each rules.filter(({ hidden }) => !hidden) as rule (rule.id)}
  {const field = $derived('type' in rule ? rule : undefined)}
  {const options = $derived(field && catalogued(field))}
  {const value = $derived(String(typed[rule.id] ?? (options && !field?.required ? (rule.start ?? '') : '')))}
  {const set = (value: string | boolean) => onchange({ ...typed, [rule.id]: value })}
  {#if field?.type === 'tick'}
    <span class="uncaptioned">
      <Tick label={rule.label} checked={(typed[rule.id] ?? rule.start) === true} onchange={set} />
    </span>
  {:else}
    <Field
      label={rule.label}
      size={!field || field.type === 'number' ? 'short' : 'usual'}
      {value}
      placeholder={placeholderOf(rule)}
      {options}
      suggest={field && field.type !== 'number' ? () => fieldSuggestions(wizard.world, field) : undefined}
      isList={field?.type === 'list'}
      problem={wizard.problemWith(section, `${prefix}.${rule.id}`, value)}
      onchange={set}
    />
  {/if}
{/each}
