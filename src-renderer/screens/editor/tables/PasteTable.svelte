<script lang="ts">
  import { rangeLabel } from '../../../../shared/dice/coverage.ts';
  import { readDice } from '../../../../shared/editing/rows.ts';
  import { tableText } from '../../../../shared/import/table/file.ts';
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
    {/if}
  </section>
  {#if table}
    <section class="found card stack tight" aria-labelledby="found">
      <h2 id="found">What it says</h2>
      <p class="fine">Untick any effect that is wrong. One that is missing can be added next.</p>
      <div aria-live="polite">
        {#each needsDice ? [] : table.problems.slice(0, 12) as problem, index (index)}<p class="problem">
            {problem}
          </p>{/each}
      </div>
      <table>
        <thead><tr><th class="figure">Roll</th><th>Result</th><th>Effects</th></tr></thead>
        <tbody>
          {#each pasting.rows as { row, offers }, index (index)}
            <tr>
              <td class="figure">{rangeLabel(row)}</td>
              <th scope="row"><strong>{row.title}</strong> <span class="fine">{row.text}</span></th>
              <td class="offers">
                {#each offers as { key, sentence }, at (at)}
                  <div>
                    <Tick label={sentence} checked={pasting.isTaken(key)} onchange={(on) => pasting.take(key, on)} />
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
