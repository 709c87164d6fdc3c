<script lang="ts">
  import type { Value } from '../../../../shared/base/schemas.ts';
  import { amended } from '../../../../shared/editing/amending.ts';
  import { fieldsFor, isComputed, sizeCounter, storedValue } from '../../../../shared/model/attributes.ts';
  import { entriesFor, entryId } from '../../../../shared/model/catalogues.ts';
  import type { ListedType } from '../../../../shared/model/lists.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { optionsOf } from '../../../ui/options.ts';
  import Tick from '../../../ui/Tick.svelte';
  import RuleDetails from '../effects/RuleDetails.svelte';
  import Whole from '../parts/Whole.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Picks from './Picks.svelte';

  const { type }: { type: ListedType } = $props();
  const editor = getEditor();
  const { rules } = $derived(editor);
  const fields = $derived(
    fieldsFor(rules, { kind: 'character', role: type.role }).filter(
      (field) => !isComputed(field) && !field.hidden && field.type !== 'list',
    ),
  );

  // prettier-ignore
  const SHOWN = ['name', 'factions', 'except', 'role', 'cost', 'min', 'max', 'groupMax', 'experience', 'stats', 'fields', 'kit', 'equipment', 'skills', 'secondarySkills', 'text'];

  const form = $derived(editor.form('types', type));
</script>

<div class="stack tight">
  <div class="row">
    <label>Fewest <Whole label="Fewest" min={0} blank="0" {...form.field('min')} /></label>
    {#if sizeCounter(rules, type.role)}
      <label>
        Most in a group <Whole label="Most in a group" min={1} blank="Any" {...form.field('groupMax')} />
      </label>
    {/if}
    {#each fields as field (field.id)}
      {const value = $derived(storedValue(type.fields ?? {}, field.required ? { ...field, start: undefined } : field))}
      {const entries = $derived(entriesFor(rules, field))}
      {const put = (value: Value) =>
        form.set({ fields: amended(type.fields ?? {}, { [field.id]: value === '' ? undefined : value }) })}
      {#if typeof value === 'boolean'}
        <Tick label={field.label} checked={value} onchange={put} />
      {:else if typeof value === 'number'}
        <label>{field.label} <Whole label={field.label} {value} onchange={put} /></label>
      {:else if entries}
        {const options = $derived([
          { value: '', label: 'Not set' },
          ...entries.map((entry) => ({ value: entryId(entry), label: entry.name })),
        ])}
        <label>{field.label} <Choice label={field.label} {options} value={String(value)} onchange={put} /></label>
      {:else}
        <Words label={field.label} value={String(value)} onchange={put} />
      {/if}
    {/each}
  </div>
  <Picks label="Comes with" options={optionsOf(rules.items)} {...form.field('kit')} />
  <Picks label="Equipment lists" options={optionsOf(rules.equipmentLists)} {...form.field('equipment')} />
  <Picks label="Skills and spells" options={optionsOf(rules.skillLists)} {...form.field('skills')} />
  {#if rules.types?.some(({ secondarySkills }) => secondarySkills)}
    <Picks label="Secondary skills" options={optionsOf(rules.skillLists)} {...form.field('secondarySkills')} />
  {/if}
  {#if !type.factions}
    <Picks label="Not for" options={optionsOf(rules.factions)} {...form.field('except')} />
  {/if}
  <Words label="A note on this type" {...form.optional('text')} />
  <RuleDetails list="types" rule={type} except={SHOWN} />
</div>
