<script lang="ts">
  import { counted, series } from '../../../shared/base/words.ts';
  import { fittedType, listsFrom, namesakeOf, type TypeChoices } from '../../../shared/import/catalogue/fitting.ts';
  import type { CatalogueList } from '../../../shared/import/catalogue/list.ts';
  import { costsText } from '../../../shared/import/costs.ts';
  import { importedFields, roleNamed } from '../../../shared/import/roster/fitting.ts';
  import { matchStat } from '../../../shared/import/stats.ts';
  import { entriesFor, entryId } from '../../../shared/model/catalogues.ts';
  import { forceWord } from '../../../shared/model/flavour.ts';
  import { typesFor } from '../../../shared/model/listed.ts';
  import type { Lists } from '../../../shared/model/lists.ts';
  import { sureMatch } from '../../../shared/model/matching.ts';
  import type { RuleSet } from '../../../shared/model/rule-set.ts';
  import { readStat } from '../../../shared/play/form.ts';
  import Choice from '../../ui/Choice.svelte';
  import { optionsOf } from '../../ui/options.ts';
  import Switch from '../../ui/Switch.svelte';
  import Tick from '../../ui/Tick.svelte';

  const PAGE = 100;

  const { rules, list, onadd }: { rules: RuleSet; list: CatalogueList; onadd: (lists: Lists) => void } = $props();
  let types = $state.raw<Record<string, TypeChoices>>({});
  let forHire = $state(false);
  let meeting = $state<'join' | 'beside'>();
  let shown = $state(PAGE);

  const lines = $derived(
    list.types.map((type) => ({
      type,
      fitted: fittedType(rules, list, type, types[type.id]),
      left: types[type.id]?.left ?? false,
    })),
  );
  const namesake = $derived(forHire ? undefined : namesakeOf(rules, list));
  const count = $derived(lines.filter(({ left }) => !left).length);
  const roles = $derived(optionsOf(rules.roles));
  const fields = $derived(importedFields(rules).filter(({ catalogue }) => catalogue));
  const lacking = $derived(
    [...new Set(list.types.flatMap(({ stats }) => Object.keys(stats)))].filter((stat) => !matchStat(stat, rules.stats)),
  );

  const misfits = $derived(
    lines.flatMap(({ type, left }) =>
      Object.entries(left ? {} : type.stats).flatMap(([spelling, value]) => {
        const stat = matchStat(spelling, rules.stats);
        return stat && readStat(stat, value).problem ? `${spelling} ${value} of ${type.name}` : [];
      }),
    ),
  );

  const ungiven = $derived(
    new Set(
      lines
        .flatMap(({ fitted, left }) => (left ? [] : importedFields(rules, fitted.role)))
        .flatMap(({ type, label }) => (type === 'number' ? label : [])),
    ),
  );

  function choose(ids: string[], changes: TypeChoices): void {
    const changed = ids.map((id) => [
      id,
      { ...types[id], ...changes, fields: { ...types[id]?.fields, ...changes.fields } },
    ]);
    types = { ...types, ...Object.fromEntries(changed) };
  }

  /** Joining a list adds only the types that it lacks, unless the organiser ticks the others again. */
  function meet(how: 'join' | 'beside'): void {
    const known = namesake ? typesFor(rules, namesake) : [];
    const twins = list.types.flatMap(({ id, name }) => (sureMatch(known, name) ? id : []));
    meeting = how;
    choose(twins, { left: how === 'join' });
  }

  /** A list is mostly of one race, so the first answer goes to every type that has none. */
  function fill(id: string, field: string, value: string): void {
    const blank = lines.filter(({ type, fitted }) => type.id === id || fitted.fields?.[field] === undefined);
    choose(
      blank.map(({ type }) => type.id),
      { fields: { [field]: value } },
    );
  }
</script>

<div class="row">
  <h2>{list.name}</h2>
  <Tick label="Any {forceWord(rules)} may hire these" bind:checked={forHire} />
  <button
    type="button"
    class="primary at-end"
    disabled={count === 0 || (namesake && !meeting)}
    onclick={() => onadd(listsFrom(rules, list, { types, forHire, joinsNamesake: meeting === 'join' }))}
  >
    Add {counted(count, 'type')} to the lists
  </button>
</div>
{#if namesake}
  <p class="notice row">
    These rules have {namesake.name} already.
    <Switch
      label="What to do with both"
      options={[
        { value: 'join', label: 'Add only the types that it lacks' },
        { value: 'beside', label: 'Keep both lists' },
      ]}
      value={meeting}
      onchange={meet}
    />
  </p>
{/if}
{#each list.problems as problem, at (at)}<p class="problem">{problem}</p>{/each}
{#if lacking.length > 0}<p class="problem">These rules have no {series(lacking, 'or')}, which will be left out.</p>{/if}
{#if misfits.length > 0}<p class="problem">These rules cannot hold {series(misfits)}, which will be blank.</p>{/if}
{#if ungiven.size > 0}<p class="problem">
    {series([...ungiven])} cannot be read from a catalogue. Fill that in on each type’s page afterwards.
  </p>{/if}
<p class="fine">
  Not read: the price chart and rarities, the number of models allowed, upgrades to an item, and any price or limit that
  depends on another choice.
</p>
<div class="scrolls">
  <table class="dense" aria-label="The types of {list.name}">
    <thead>
      <tr>
        <th><span class="unseen">Take</span></th><th>Type</th><th>Role</th>
        {#each fields as { id, label } (id)}<th>{label}</th>{/each}
        <th class="figure">Cost</th><th class="figure">Most</th><th class="figure">XP</th>
        {#each rules.stats as { id, label } (id)}<th class="figure">{label}</th>{/each}
        <th>Equipment and skills</th>
      </tr>
    </thead>
    <tbody>
      {#each lines.slice(0, shown) as { type, fitted, left }, at (at)}
        <tr class={{ faint: left }} aria-label={type.name}>
          <td>
            <input
              type="checkbox"
              aria-label="Take {type.name}"
              checked={!left}
              onchange={(event) => choose([type.id], { left: !event.currentTarget.checked })}
            />
          </td>
          <th scope="row">
            {type.name}
            {#if !roleNamed(rules, type.role)}<span class="fine">{type.role}</span>{/if}
          </th>
          <td>
            <Choice label="Role" options={roles} value={fitted.role} onchange={(role) => choose([type.id], { role })} />
          </td>
          {#each fields as field (field.id)}
            <td>
              <Choice
                label={field.label}
                options={[
                  { value: '', label: 'Not given' },
                  ...(entriesFor(rules, field) ?? []).map((entry) => ({ value: entryId(entry), label: entry.name })),
                ]}
                value={String(fitted.fields?.[field.id] ?? '')}
                onchange={(value) => fill(type.id, field.id, value)}
              />
            </td>
          {/each}
          <td class="figure">
            {fitted.cost}{#if type.otherCosts}<br /><span class="fine">{costsText(type.otherCosts)}</span>{/if}
          </td><td class="figure">{fitted.max ?? 'any'}</td><td class="figure">
            {fitted.experience ?? '-'}
          </td>
          {#each rules.stats as { id } (id)}<td class="figure">{fitted.stats[id] ?? '-'}</td>{/each}
          <td class="fine">
            {[counted(type.items.length, 'item'), ...type.skills.map(({ name }) => name)].join(', ')}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if lines.length > shown}
  <span>
    <button type="button" class="small" onclick={() => (shown += PAGE)}>Show more of the {lines.length}</button>
  </span>
{/if}
