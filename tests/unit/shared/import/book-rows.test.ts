import { expect, test } from 'vitest';
import { pastedRow, readBookRow, typedRow } from '../../../../shared/import/table/book-rows.ts';
import { readTable } from '../../../../shared/import/table/read.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';

const rules = builtInRules('heroes-and-villains');
const tableOf = (id) => rules.tables.find((table) => table.id === id);
const rowsOf = (id, text) =>
  [1, 2, 3, 4, 5, 6].map(
    (total) => readBookRow(rules, tableOf(id), pastedRow(rules, tableOf(id), readTable(text), total)).value,
  );

test('a pasted table fills every row, and a stat only where it changes for good', () => {
  expect(rowsOf('melee', '1-3 Duellist: +1 WS.\n4-5 Wrath: +1 A against walkers.\n6 Grit')).toEqual([
    ...Array(3).fill({ title: 'Duellist', stat: 'WS', by: 1 }),
    ...Array(2).fill({ title: 'Wrath' }),
    { title: 'Grit' },
  ]);
});

test('a table of stat increases takes each stat and its limit', () => {
  expect(
    rowsOf(
      'characteristic',
      '1-2 +1 WS (max 7)\n3-4 Hardy: +1 Toughness, to a maximum of 5.\n5-6 Attacks (maximum 6)',
    ).filter((_, at) => at % 2),
  ).toEqual([
    { title: '+1 WS', stat: 'WS', by: 1, limit: 7 },
    { title: 'Hardy', stat: 'T', by: 1, limit: 5 },
    { title: 'Attacks', stat: 'A', by: 1, limit: 6 },
  ]);
});

test('a row that lacks something says what', () => {
  const problem = (id, row) => readBookRow(rules, tableOf(id), typedRow(row)).problem;
  expect([
    problem('melee', { stat: 'WS', by: 1 }),
    problem('characteristic', { title: 'Up' }),
    problem('characteristic', { title: 'Up', stat: 'WS' }),
  ]).toEqual([
    'Say what the book calls this result.',
    'Choose the stat that it raises.',
    'The limit must be a whole number.',
  ]);
});

test('a row that is only partly understood fills its title and no stat', () => {
  expect(
    rowsOf('melee', '1-2 Rattled: -1 Ld. Heals after D3 games.\n3-4 Spent: Temporarily loses 1 Strength.\n5-6 Grit'),
  ).toEqual(['Rattled', 'Spent', 'Grit'].flatMap((title) => [{ title }, { title }]));
  const table = readTable('1-3 Attacks: only while mounted.\n4-6 Hardy');
  expect(pastedRow(rules, tableOf('characteristic'), table, 1)).toMatchObject({ title: 'Attacks', stat: '' });
});
