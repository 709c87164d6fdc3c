<script lang="ts">
  import { signed } from '../../../shared/base/words.ts';
  import { rangeLabel } from '../../../shared/dice/coverage.ts';
  import { dependsOnRole } from '../../../shared/editing/conditions.ts';
  import type { Table } from '../../../shared/model/rule-set.ts';
  import type { Campaign } from '../../../shared/model/state.ts';
  import type { Row } from '../../../shared/model/table.ts';
  import { isPrompt } from '../../../shared/play/run.ts';
  import { standIn } from '../../../shared/play/stand-in.ts';
  import { rowEffect } from '../../../shared/reports/row-effect.ts';
  import { rowsOfTable } from '../../../shared/rules/book.ts';
  import OddsTable from '../../parts/rules/OddsTable.svelte';
  import { optionsOf } from '../../ui/options.ts';
  import Switch from '../../ui/Switch.svelte';
  import QuestionView from '../../parts/wizard/QuestionView.svelte';
  import { Wizard } from '../../parts/wizard/wizard.svelte.ts';

  /** The odds come from the interpreter, rolling for a stand-in, so they are the ones that a battle would show. */
  const { campaign, table }: { campaign: Campaign; table: Table } = $props();
  const { rules, settings } = $derived(campaign);
  let role = $state<string>();
  const wizard = $derived.by(() => {
    const { state, draft } = standIn(rules, { role, table: table.id });
    return new Wizard(() => ({ ...state, campaign: { ...state.campaign, settings, book: campaign.book } }), draft);
  });
  const prompt = $derived(
    table.dice ? wizard.outcome.sections[0]?.shown.filter(isPrompt).find((one) => one.kind === 'dice') : undefined,
  );
  const byRole = $derived(dependsOnRole(rules, table));
  const effectOf = (row: Row): string => rowEffect(campaign, table, row);
</script>

{#if table.text}<p class="faint">{table.text}</p>{/if}
{#if byRole}
  <Switch
    label="Role"
    options={optionsOf(rules.roles)}
    value={role ?? rules.roles[0].id}
    onchange={(id) => (role = id)}
  />
{/if}
{#if prompt?.layout}
  {#each prompt.modifiers as modifier (modifier.path)}
    {#if modifier.kind !== 'dice'}<QuestionView prompt={modifier} {wizard} />{/if}
  {/each}
  {#if prompt.modifiers.length > 0}<p class="fine">
      The odds for an ordinary character, with a modifier of {signed(prompt.layout.modifier)}.
    </p>{/if}
  <OddsTable layout={prompt.layout} {effectOf} />
{:else}
  <table>
    <thead><tr><th class="figure">Total</th><th>Result</th><th>What is applied</th></tr></thead>
    <tbody>
      {#each rowsOfTable(campaign, table) as row, index (index)}
        <tr>
          <td class="figure">{row.andUp ? `${row.from}+` : rangeLabel(row)}</td><td>
            <strong>{row.title}</strong> <span class="faint">{row.text}</span>
          </td>
          <td>{effectOf(row)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
