<script lang="ts">
  import { series } from '../../../shared/base/words.ts';
  import type { Destination } from '../../../shared/import/roster/fitting.ts';
  import { matchStat } from '../../../shared/import/stats.ts';
  import { hasLists } from '../../../shared/model/listed.ts';
  import type { Stat } from '../../../shared/model/rule-set.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import { optionsFrom } from '../../ui/options.ts';
  import type { Importing } from './importing.svelte.ts';

  const { importing }: { importing: Importing } = $props();
  const session = getSession();
  const { stats } = $derived(session.rules);
  const spellings = $derived([...importing.statValues.keys()]);
  const lacking = $derived(spellings.filter((spelling) => !matchStat(spelling, stats)));
  /** A translated stat line keeps the order, and may use one of our letters for another stat. */
  const mayBeTranslated = $derived(spellings.length === stats.length && lacking.length > 1);
  const options = $derived([
    ...optionsFrom({ notes: 'The background', newStat: 'Add to the rules', nowhere: 'Leave it out' }),
    ...stats.map(({ id, label }) => ({ value: `stat:${id}`, label: `It is ${label}` })),
  ]);
  const columnsFor = ({ id }: Stat): string[][] =>
    [...importing.statValues]
      .filter(([spelling]) => importing.statChoice(spelling) === `stat:${id}`)
      .map(([, values]) => values);
  const labelsOf = (some: Stat[]): string[] => some.map(({ label }) => label);
  const isRollToBeat = (value: string): boolean => /^\d+\+$/.test(value);

  const unfilled = $derived(stats.filter((stat) => columnsFor(stat).length === 0));
  /** The "+" would be dropped, and an injury would then move the stat the wrong way. */
  const toBeat = $derived(
    stats.filter((stat) => !stat.text && stat.suffix !== '+' && columnsFor(stat).flat().some(isRollToBeat)),
  );
</script>

{#if lacking.length + toBeat.length > 0 || (unfilled.length > 0 && importing.count > 0)}
  <section class="card stack tight" aria-label="Stats that differ">
    {#if lacking.length > 0}
      <p>
        <strong>These rules have no {series(lacking, 'or')}.</strong> Choose what becomes of {lacking.length > 1
          ? 'each'
          : 'it'}.
        <button
          class="small quiet"
          onclick={() => lacking.forEach((spelling) => importing.sendStat(spelling, 'newStat'))}
        >
          Add all to the rules
        </button>
        {#if mayBeTranslated}
          <button
            class="small quiet"
            onclick={() => stats.forEach(({ id }, at) => importing.sendStat(spellings[at] ?? '', `stat:${id}`))}
          >
            They are {labelsOf(stats).join(' ')}, in that order
          </button>
        {/if}
      </p>
      <div class="row fields">
        {#each mayBeTranslated ? spellings : lacking as spelling (spelling)}
          <Field
            label={spelling}
            size="short"
            {options}
            value={importing.statChoice(spelling)}
            onchange={(to) => importing.sendStat(spelling, to as Destination)}
          />
        {/each}
      </div>
    {/if}
    {#if toBeat.length > 0}
      <p class="problem">
        The file writes {series(labelsOf(toBeat))} as a roll to beat, like “4+”, and these rules do not. If lower is better
        in your game, say so in <a href="{session.link('editor')}?page=stats">the rules’ stats</a>.
      </p>
    {/if}
    {#if unfilled.length > 0}<p class="faint">
        The file gives no {series(labelsOf(unfilled), 'or')}, which will be blank{hasLists(session.rules)
          ? ' unless the type is on the list'
          : ''}.
      </p>{/if}
  </section>
{/if}
