import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, Refusal } from '../../../../shared/base/refusal.ts';
import { parseDice, possibleTotals } from '../../../../shared/dice/dice.ts';
import { accountOfTable, readTable } from '../../../../shared/import/table/read.ts';

const RUNS = { seed: 8, numRuns: 400 };
const title = fc.constantFrom('Slain', 'Bad Knee', 'Lost an Eye', 'Café Brawl', 'SHAKEN');
const text = fc.constantFrom('He limps, badly.', '-1 Toughness.', 'Roll a D6: 1-3 left; 4-6 right.', 'Gain 5 gold.');

/** Rows that cover the dice exactly, cut at random places. */
const tables = fc.constantFrom('D6', '2D6', '3D6', 'D10', 'D20', 'D66', 'D100').chain((dice) => {
  const totals = possibleTotals(parseDice(dice)!);
  const words = fc.array(fc.record({ title, text }), { minLength: totals.length, maxLength: totals.length });
  return fc.tuple(fc.subarray(totals.slice(1), { minLength: 2 }), words).map(([cuts, wording]) => {
    const starts = [totals[0], ...cuts];
    const endBefore = (next) => totals.findLast((total) => total < (next ?? Infinity));
    return { dice, rows: starts.map((from, at) => ({ from, to: endBefore(starts[at + 1]), ...wording[at] })) };
  });
});

const layouts = fc.record({
  dash: fc.constantFrom('-', '–', ' - ', '—', ' to '),
  newline: fc.constantFrom('\n', '\r\n', '\n\n'),
  line: fc.constantFrom(
    (r, t, x) => `${r} ${t}: ${x}`,
    (r, t, x) => `${r} – ${t} – ${x}`,
    (r, t, x) => `${r}\t${t}\t${x}`,
    (r, t, x) => `${r},${t},"${x}"`,
    (r, t, x) => `| ${r} | **${t}** | ${x} |`,
    (r, t, x) => `## ${r}. ${t}\n${x}`,
    (r, t, x) => `${r}\n${t}\n${x}`,
  ),
});

function written(rows, { dash, newline, line }) {
  const roll = ({ from, to }) => (from === to ? `${from}` : `${from}${dash}${to}`);
  return rows.map((row) => line(roll(row), row.title, row.text)).join(newline);
}

test('any complete table, in any layout, is read back with its dice', () => {
  const property = fc.property(tables, layouts, (table, layout) => {
    expect(readTable(written(table.rows, layout))).toEqual({ ...table, problems: [] });
  });
  fc.assert(property, RUNS);
});

test('a row left out of any table is reported as a gap, and the others stand', () => {
  const property = fc.property(tables, layouts, fc.nat(), ({ dice, rows }, layout, pick) => {
    const left = rows.toSpliced(pick % rows.length, 1);
    const { from, to } = rows[pick % rows.length];
    const problems = [`No row covers ${from === to ? from : `${from}–${to}`}.`];
    expect(readTable(`${dice}\n${written(left, layout)}`)).toEqual({ dice, rows: left, problems });
  });
  fc.assert(property, RUNS);
});

test('any jumble of a table’s pieces gives well-formed rows or a refusal', () => {
  const pieces = [...'0126-+–:.,;|"(*#<\t \n\n\n', '00', '66', '999', 'D6', 'd0', 'Roll ', ' or less', 'Dead', '[tr]'];
  const property = fc.property(fc.string({ unit: fc.constantFrom(...pieces), size: 'medium' }), (jumble) => {
    let table;
    try {
      table = readTable(jumble);
    } catch (error) {
      return error instanceof Refusal;
    }
    const isWhole = ({ from, to }) => Number.isInteger(from) && Number.isInteger(to) && from <= to;
    return parseDice(table.dice) !== undefined && table.rows.length > 0 && table.rows.every(isWhole);
  });
  fc.assert(property, { ...RUNS, numRuns: 2000 });
});

test('each line that holds anything is accounted for once, however it is corrected, and every doubt is a problem', () => {
  const stray = fc.constantFrom('', 'Page 4', '12', '# Notes', 'He dies.', '3 Odd one', '|---|---|', '1. Roll', 'x\ty');
  const strays = fc.array(fc.tuple(fc.nat(), stray), { maxLength: 5 });
  const marks = fc.array(fc.tuple(fc.nat(), fc.constantFrom('row', 'more', 'heading', 'aside')), { maxLength: 2 });
  const property = fc.property(tables, layouts, strays, marks, ({ rows }, layout, strays, marks) => {
    const typed = written(rows, layout).split(/\r?\n/);
    for (const [at, line] of strays) typed.splice(at % (typed.length + 1), 0, line);
    const corrections = Object.fromEntries(marks.map(([at, kind]) => [typed[at % typed.length], kind]));
    const { value } = attempt(() => accountOfTable(typed.join('\n'), { corrections, chosen: [0, 1, 2, 3, 4, 5] }));
    // Corrections can leave no row at all.
    fc.pre(value !== undefined || marks.length === 0);
    const { lines, table } = value!;
    const filled = typed.flatMap((text, at) => (text ? { where: `Line ${at + 1}`, text } : []));
    expect(lines.map(({ where, text }) => ({ where, text }))).toEqual(filled);
    expect(lines.filter(({ kind }) => kind === 'row')).toHaveLength(table.rows.length);
    expect(lines.filter(({ kind }) => kind === 'unread')).toEqual(lines.filter(({ doubts }) => doubts.length > 0));
    expect(table.problems).toEqual(expect.arrayContaining(lines.flatMap(({ doubts }) => doubts)));
  });
  fc.assert(property, { ...RUNS, numRuns: 150 });
});
