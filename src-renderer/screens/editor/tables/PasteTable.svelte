<script lang="ts">
  import { rangeLabel } from '../../../../shared/dice/coverage.ts';
  import { readDice } from '../../../../shared/editing/rows.ts';
  import type { ColumnUse } from '../../../../shared/editing/suggested.ts';
  import { tableText } from '../../../../shared/import/table/file.ts';
  import { characterCounters } from '../../../../shared/model/attributes.ts';
  import { changeable } from '../../../../shared/rules/stats.ts';
  import { counted } from '../../../../shared/base/words.ts';
  import { marked, TABLE_KINDS } from '../../import/line-kinds.ts';
  import Lines from '../../import/Lines.svelte';
  import TableChoice from '../../import/TableChoice.svelte';
  import Field from '../../../ui/Field.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import PasteBox from '../../../ui/PasteBox.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import { STATS_HINT } from '../stats/Stats.svelte';
  import Parsed from '../parts/Parsed.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import { Pasting } from './pasting.svelte.ts';
  import WiringForm from './WiringForm.svelte';

  const EXAMPLE = 'Injuries (D6)\n1 Dead\n2-3 Lamed: -1 Movement\n4 Shaken: misses the next game\n5+ Unharmed';

  const pasting = new Pasting(getEditor());
  const { table, answers, diceOptions, needsDice } = $derived(pasting);
  const uses = $derived([
    { value: '', label: 'Only words' },
    { value: 'miss', label: 'Games missed' },
    ...changeable(pasting.rules).flatMap(({ id, label }) => [
      { value: `lose:${id}`, label: `${label} lost for good` },
      { value: `gain:${id}`, label: `${label} gained for good` },
    ]),
    ...characterCounters(pasting.rules).map(({ id, label }) => ({ value: `count:${id}`, label: `${label} gained` })),
  ]);
  const paste = (text: string): void => pasting.answer({ text, dice: undefined, chosen: undefined });
</script>

<div class="desk">
  <section
    class="source card stack tight"
    aria-labelledby="paste"
    {@attach (card) => card.querySelector('textarea')?.focus()}
  >
    <div class="row spread">
      <h2 id="paste">Paste a table</h2>
      <FileButton label="Open a file" kind="table" onfile={async (bytes) => paste(await tableText(bytes))} />
    </div>
    <PasteBox
      label="From a forum post, a PDF, Markdown or a spreadsheet"
      rows={table ? 5 : 14}
      placeholder={EXAMPLE}
      value={answers.text}
      problem={pasting.reading?.problem}
      onchange={paste}
    />
    {#if answers.corrections}
      <span>
        <button type="button" class="small quiet" onclick={() => pasting.answer({ corrections: undefined })}>
          Take back my changes to lines
        </button>
      </span>
    {/if}
    {#if table}
      {#if table.tables}
        <TableChoice tables={table.tables} chosen={pasting.chosen} onchange={(chosen) => pasting.choose(chosen)} />
      {/if}
      <div class="row">
        <Words label="The table’s name" value={pasting.name} onchange={(name) => pasting.answer({ name })} />
        <Parsed
          label="Dice"
          text={needsDice ? '' : table.dice}
          placeholder="Dice?"
          read={readDice}
          onchange={(dice) => pasting.answer({ dice })}
        />
      </div>
      {#if diceOptions}
        <div class={['row', { notice: needsDice }]}>
          Which dice is it rolled with?
          <Switch
            label="Which dice"
            options={diceOptions.map((dice) => ({ value: dice, label: dice }))}
            value={answers.dice}
            onchange={(dice) => pasting.answer({ dice })}
          />
        </div>
      {/if}
      {#if pasting.stats !== undefined}
        <Field
          label="Your game’s stats"
          hint={STATS_HINT}
          value={pasting.stats}
          onchange={(stats) => pasting.answer({ stats })}
        />
      {/if}
      <WiringForm wiring={pasting.wiring} onchange={(wiring) => pasting.answer({ wiring })} />
      <div class="row">
        <button type="button" class="primary" disabled={needsDice} onclick={() => pasting.add()}>Add the table</button>
        <span class="fine">{needsDice ? 'Choose the dice first.' : 'Rows and effects can be changed next.'}</span>
      </div>
      {#if pasting.unticked > 0}<p class="notice">
          Unticked, and so left out: {counted(pasting.unticked, 'suggested effect')}.
        </p>{/if}
    {/if}
  </section>
  {#if table}
    <section class="found card stack tight" aria-labelledby="found">
      <h2 id="found">What it says</h2>
      <p class="fine">
        An effect starts ticked only if every word of its row was understood. Read the other rows, and tick what is
        right. One that is missing can be added next.
      </p>
      {#each pasting.amountHeadings as heading (heading)}
        <Field
          label="The column “{heading}” holds"
          options={uses}
          value={answers.uses?.[heading] ?? ''}
          onchange={(use) => pasting.answer({ uses: { ...answers.uses, [heading]: use as ColumnUse } })}
        />
      {/each}
      <div aria-live="polite">
        {#each needsDice ? [] : table.problems.slice(0, 12) as problem, index (index)}<p class="problem">
            {problem}
          </p>{/each}
      </div>
      <Lines
        lines={table.lines}
        kinds={TABLE_KINDS}
        startsOpen={answers.corrections !== undefined}
        onmark={(lines, kind) => pasting.answer({ corrections: marked(answers.corrections, lines, kind) })}
      />
      <table>
        <thead><tr><th class="figure">Roll</th><th>Result</th><th>Effects</th></tr></thead>
        <tbody>
          {#each pasting.rows as { row, offers }, index (index)}
            <tr>
              <td class="figure">{rangeLabel(row)}</td>
              <th scope="row"><strong>{row.title}</strong> <span class="fine">{row.text}</span></th>
              <td class="offers">
                {#each offers as offer (offer.key)}
                  <div>
                    <Tick
                      label={offer.sentence}
                      checked={pasting.isTaken(offer)}
                      onchange={(on) => pasting.take(offer.key, on)}
                    />
                  </div>
                {:else}
                  <span class="fine">None found</span>
                {/each}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  {/if}
</div>

<style>
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 0.8rem;
    align-items: start;
  }

  tbody :is(th, td) {
    vertical-align: top;
  }

  .offers {
    width: 42%;
  }

  @media (max-width: 1000px) {
    .desk {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
