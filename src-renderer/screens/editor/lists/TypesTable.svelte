<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { experienceCounter } from '../../../../shared/model/listed.ts';
  import type { Faction } from '../../../../shared/model/lists.ts';
  import { readStat } from '../../../../shared/play/form.ts';
  import { route } from '../../../session/route.svelte.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { optionsOf } from '../../../ui/options.ts';
  import { newRuleId } from '../new-rule-id.ts';
  import Parsed from '../parts/Parsed.svelte';
  import Whole from '../parts/Whole.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import MoreOrRemove from './MoreOrRemove.svelte';
  import TypeDetails from './TypeDetails.svelte';

  /** One faction's types or, with none, those that any faction may hire. */
  const { faction }: { faction?: Faction } = $props();
  const editor = getEditor();
  const { rules } = $derived(editor);
  const types = $derived(
    editor.list('types').filter(({ factions }) => (faction ? factions?.includes(faction.id) : !factions)),
  );
  const learns = $derived(experienceCounter(rules) !== undefined);
  let opened = $state<Id | null>(route.query.get('id'));

  function add(): void {
    opened = newRuleId('type');
    editor.add('types', {
      id: opened,
      name: 'New type',
      ...(faction && { factions: [faction.id] }),
      role: rules.roles[0].id,
      cost: 0,
      stats: {},
    });
  }
</script>

<div class="scrolls" tabindex="-1">
  <table aria-label="Types">
    <thead>
      <tr>
        <th>Type</th><th>Role</th><th class="figure">Cost</th><th class="figure">Most</th>
        {#if learns}<th class="figure">XP</th>{/if}
        {#each rules.stats as stat (stat.id)}<th class="figure">{stat.label}</th>{/each}
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each types as type (type.id)}
        {const { id, name } = $derived(type)}
        {const form = $derived(editor.form('types', type))}
        <tr>
          <td class="first">
            <Words label="The type’s name" value={name} onchange={(name) => form.set({ name, plural: undefined })} />
          </td>
          <td>
            <Choice label="Role of {name}" options={optionsOf(rules.roles)} {...form.field('role')} />
          </td>
          <td class="sum">
            <Whole label="Cost of {name}" min={0} {...form.field('cost')} />
          </td>
          <td class="sum">
            <Whole label="Most of {name}" min={0} blank="Any" {...form.field('max')} />
          </td>
          {#if learns}
            <td class="stat">
              <Whole label="Experience of {name}" min={0} blank="0" {...form.field('experience')} />
            </td>
          {/if}
          {#each rules.stats as stat (stat.id)}
            <td class="stat">
              <Parsed
                label="{stat.label} of {name}"
                text={String(type.stats[stat.id] ?? '')}
                read={(typed) => readStat(stat, typed)}
                onchange={(value) => form.set({ stats: { ...type.stats, [stat.id]: value } })}
              />
            </td>
          {/each}
          <td class="figure">
            <MoreOrRemove section="types" entry={type} bind:opened />
          </td>
        </tr>
        {#if opened === id}<tr>
            <td class="details" colspan={rules.stats.length + (learns ? 6 : 5)}><TypeDetails {type} /></td>
          </tr>{/if}
      {/each}
    </tbody>
  </table>
</div>
<span><button type="button" class="small" onclick={add}>Add a type</button></span>

<style>
  td {
    padding: 2px 1px;
  }

  th.figure {
    padding-inline: 0;
  }

  .first {
    min-width: 9rem;
  }

  td :global(select) {
    max-width: 9.5rem;
  }

  td.sum :global(input) {
    width: 2.9rem;
    padding-inline: 0;
  }

  td.stat :global(input) {
    width: 2rem;
    padding-inline: 0;
  }

  .details {
    padding: 0.5rem 0.8rem;
    background: var(--paper);
  }
</style>
