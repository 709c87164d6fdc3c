import { expect, test } from 'vitest';
import { accountOfTable } from '../../../../shared/import/table/read.ts';

const POST = 'Injuries (D6)\n1-2 Dead\n3-4 Lamed\nHe limps.\n5-6 Shaken\n\nHe misses the next game.\n\nHave fun!';
const kinds = ({ lines }) => lines.map(({ kind }) => kind).join(' ');

test('each line of a post is a heading, a row, more of one or left out, and a rule that is left out is a problem', () => {
  const account = accountOfTable(POST);
  expect(kinds(account)).toBe('heading row row more row unread aside');
  expect(account.lines[3]).toMatchObject({ where: 'Line 4', text: 'He limps.', result: 'Lamed' });
  expect(account.table.problems).toEqual([expect.stringContaining('“He misses the next game.” was left out')]);
});

test('lines that are corrected join a row or leave it, and are no longer in doubt', () => {
  const corrections = { 'He misses the next game.': 'more', 'He limps.': 'aside' } as const;
  const { table } = accountOfTable(POST, { corrections });
  expect(table.rows.map(({ text }) => text)).toEqual(['', '', 'He misses the next game.']);
  expect(table.problems).toEqual([]);
});

test('a row can become more of the row above, and a line that was taken for more can become a row', () => {
  const text = 'D6\n1 Dead\n2-3 Lamed\n4-5 Shaken\n6 yards back he flies';
  const rowsWith = (source, corrections) => accountOfTable(source, { corrections }).table.rows.map(({ from }) => from);
  expect(rowsWith(text, { '6 yards back he flies': 'more' })).toEqual([1, 2, 4]);
  const wrapped = 'D6\n1 Dead\n2-3 Lamed\n1 more thing\n4-6 Shaken';
  expect([rowsWith(wrapped, {}), rowsWith(wrapped, { '1 more thing': 'row' })]).toEqual([
    [1, 2, 4],
    [1, 1, 2, 4],
  ]);
});

test('a correction that cannot be followed says why', () => {
  const corrections = { 'Injuries (D6)': 'more', 'He limps.': 'row', 'He misses the next game.': 'aside' } as const;
  expect(accountOfTable(POST, { corrections }).table.problems).toEqual([
    '“Injuries (D6)” was left out, because no row is above it.',
    '“He limps.” was left out, because it does not start with a roll.',
  ]);
});

test('the lines of a table that is not chosen are shown as another table’s', () => {
  const { lines } = accountOfTable('# Wounds\n1-3 Dead\n4-6 Fine\n\n# Loot\n1-3 Gold\n4-6 Dust', { chosen: [1] });
  expect(lines.map(({ result }) => result)).toEqual([...Array(3).fill('In another table'), '', 'Gold', 'Dust']);
});

test('a table with its rolls along the top accounts for what is written under it', () => {
  const { lines, table } = accountOfTable('Roll\t1-2\t3-4\t5-6\nResult\tDead\tLamed\tFine\nAll lose 1 Toughness.');
  expect(lines.at(-1)).toMatchObject({ text: 'All lose 1 Toughness.', kind: 'unread' });
  expect(table.rows.map(({ title }) => title)).toEqual(['Dead', 'Lamed', 'Fine']);
});
