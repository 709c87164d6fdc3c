import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deed } from '../../../../scripts/play/moves.ts';
import { revisedEdits } from '../../../../shared/editing/draft.ts';
import { editsBetween, withEdits } from '../../../../shared/model/rule-edits.ts';
import { check } from '../../../../src-main/cli/check.ts';
import { testClub } from '../../support/club.ts';
import { addingTable, exchange, ruleEdit, rulesOf, shop, shopRules, twoLaptops } from '../../support/laptops.ts';
import { windowOn } from '../../support/table.ts';

const DAY = '2026-02-01';
const tableNames = (table) => rulesOf(table).tables.map(({ name }) => name);
const renamingInjury =
  (name) =>
  ({ tables }) => ({ tables: tables.with(0, { ...tables[0], name }) });
const edit = (table, sections) => table.play(DAY, deed(ruleEdit(table, sections)));

test('tables that two laptops add are both kept', async () => {
  const { a, b } = await twoLaptops();
  await edit(a, addingTable('Weather'));
  await edit(b, addingTable('Loot'));
  await exchange(a, b);
  for (const table of [a, b])
    expect([tableNames(table), await table.ask('review')]).toEqual([['Injury', 'Weather', 'Loot'], []]);
});

test('tables that two tabs add from the same start are both kept', async () => {
  const table = await shop();
  const edits = ['Weather', 'Loot'].map((name) => ruleEdit(table, addingTable(name)));
  for (const one of edits) await table.play(DAY, deed(one));
  expect(tableNames(table)).toEqual(['Injury', 'Weather', 'Loot']);
});

test('an old draft that renames a stat keeps the stat that an import has added since', async () => {
  const table = await shop();
  const old = ruleEdit(table, ({ stats }) => ({ stats: stats.with(0, { ...stats[0], label: 'Brawn' }) }));
  await table.play(
    DAY,
    deed({ kind: 'campaign', rules: { stats: [...rulesOf(table).stats, { id: 'Luck', label: 'Luck' }] } }),
  );
  await table.play(DAY, deed(old));
  expect(rulesOf(table).stats.map(({ label }) => label)).toEqual(['Brawn', 'Wits', 'Luck']);
});

test.each([
  ['Use this edit', 'Wounds'],
  ['Keep the other edit', 'Hurts'],
])('two tabs that change one table are asked, even after more typing: %s', async (answer, name) => {
  const table = await shop();
  const { ruleEdits: begun } = ruleEdit(table, renamingInjury('Wound'));
  await edit(table, renamingInjury('Hurts'));
  const saved = rulesOf(table);
  const second = {
    kind: 'campaign',
    ruleEdits: revisedEdits(saved, { ...saved, ...renamingInjury('Wounds')(saved) }, begun),
  } as const;
  await expect(table.play(DAY, deed(second))).rejects.toThrow('Another edit has changed “Wounds” too');
  await table.play(DAY, deed(second, answer));
  expect(tableNames(table)).toEqual([name]);
});

test('of two laptops’ changes to one table the second is held back, and reopening it asks which stands', async () => {
  const { a, b } = await twoLaptops();
  await edit(a, renamingInjury('Hurts'));
  const slot = await edit(b, renamingInjury('Wounds'));
  await exchange(a, b);
  expect(tableNames(a)).toEqual(['Hurts']);
  expect(await a.ask('review')).toMatchObject([{ slot, counts: 'none', canReopen: true, objections: [] }]);
  await a.seat.record(await a.ask('reopen', { slot }), () => 'take');
  expect([tableNames(a), await a.ask('review')]).toEqual([['Wounds'], []]);
});

test('striking out a table that a later edit uses is warned of, holds that edit back, and leaves rules that work', async () => {
  const table = await shop();
  const added = await edit(table, addingTable('Weather'));
  const user = await edit(table, ({ procedures: [casualty] }) => ({
    procedures: [{ ...casualty, steps: [{ do: 'roll', table: 'weather' }] }],
  }));
  const warning = { slot: user, held: [{ because: expect.stringContaining('"weather" is not among the tables') }] };
  expect(await table.ask('preview', { slot: added })).toMatchObject({
    today: [{ now: expect.arrayContaining(['Tables removed: “Weather”']) }],
    later: [warning],
  });
  await table.step('strike', { slot: added, reason: '' });
  expect(rulesOf(table).procedures).toEqual(shopRules.procedures);
  expect(await check(table.file)).toContain('To review: Edit the rules');

  const next = await windowOn(table.club, await table.ask('nextSeason', { id: 'next', name: 'Next', survivors: [] }));
  expect((await (await testClub()).call('openFile', Buffer.from(await next.text()))).relation).toBe('new');
});

test('an edit that is not well formed is refused', async () => {
  const table = await shop();
  for (const bad of [
    { section: 'tables', id: 'x', now: { id: 'x' } },
    { section: 'name', id: 'x' },
    { section: 'toString' },
  ]) {
    const draft = table.seat.draft([{ kind: 'campaign', ruleEdits: [bad] }]);
    await expect(table.ask('record', { draft, seen: [] })).rejects.toThrow('not well formed');
  }
});

const stats = fc.uniqueArray(fc.record({ id: fc.constantFrom(...'abcdef'), label: fc.constantFrom('X', 'Y') }), {
  selector: ({ id }) => id,
});

test('the edits between two rule sets turn the first into the second, in its order', () => {
  fc.assert(
    fc.property(stats, stats, fc.option(fc.string(), { nil: undefined }), (before, after, text) => {
      const from = { ...shopRules, stats: before, text: 'Old' } as never;
      const to = { ...shopRules, stats: after, text } as never;
      expect(withEdits(from, editsBetween(from, to))).toEqual(to);
    }),
    { seed: 21, numRuns: 300 },
  );
});
