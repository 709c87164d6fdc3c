import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { deed } from '../../../../scripts/play/moves.ts';
import { idFrom } from '../../../../shared/base/hash.ts';
import { migratedCampaign } from '../../../../shared/journal/migration/index.ts';
import { readRulesFile } from '../../../../shared/journal/rules-file.ts';
import { check } from '../../../../src-main/cli/check.ts';
import { testClub } from '../../support/club.ts';
import { GAMES, opened, sample, withOldEdit } from '../../support/format-1.ts';
import { addingTable, ruleEdit, rulesOf, tableCalled } from '../../support/laptops.ts';
import { scratchFolder, windowOn } from '../../support/table.ts';

afterEach(() => vi.useRealTimers());

const CRUSADE = await sample('crusade-of-vengeance.muster');
const { id: CAMPAIGN, rules: OLD_RULES } = JSON.parse(CRUSADE);

test.each(GAMES)('the format 1 sample of %s opens whole, to the state that it was frozen with', async (game) => {
  const text = await sample(`${game}.muster`);
  const table = await opened(text);
  const state = await table.ask('open');
  expect(state).toMatchObject(JSON.parse(await sample(`${game}.state`)));
  expect(state.campaign.rules.rulings.at(-1).question).toBe('A cocked die');
  expect(table.named('The Latecomers').record).toEqual({ win: 3, draw: 0, loss: 0 });
  expect(await table.ask('review')).toEqual([]);

  // Nothing but the two hashes' names, the kills that are read from an answer, a fate's id and the form of an edit to the rules may differ.
  const essence = ({ seal, content: { print, basis, changesHash, historyHash, parts, ...content }, ...entry }) => ({
    ...entry,
    ...content,
    hashes: [print ?? changesHash, basis ?? historyHash],
    parts: parts.map(({ kills, ...part }) => ({
      ...part,
      changes: part.changes.map(({ rules, ruleEdits, fate, ...change }) => change),
    })),
  });
  expect(JSON.parse(await table.text()).journal.map(essence)).toEqual(JSON.parse(text).journal.map(essence));

  await table.undo();
  await table.write('Years later');
  expect((await table.notes()).slice(-2)).toEqual(['To be taken back by a restore', 'Years later']);
});

/** The sample in a data folder, as the last version left it. */
async function inDataFolder() {
  const dataDir = await scratchFolder();
  await mkdir(join(dataDir, 'campaigns'));
  await writeFile(join(dataDir, 'campaigns', 'Ashes.muster.json'), CRUSADE);
  return testClub(dataDir);
}

test('the original is kept byte for byte, once, through months of play', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-01T19:00') });
  const table = await windowOn(await inDataFolder(), CAMPAIGN);
  expect(JSON.parse(await readFile(table.file, 'utf8')).format).toBe(3);
  for (let day = 1; day < 30; day++) {
    vi.setSystemTime(new Date(2027, 0, day, 20));
    await table.write(`Day ${day}`);
    await table.step('restore', { backup: (await table.ask('backups'))[0].key });
  }
  const originals = (await table.ask('backups')).filter(({ occasion }) => occasion === 'before upgrade');
  expect(originals).toHaveLength(1);
  const folder = (await readdir(join(table.club.dataDir, 'backups'))).find((name) => !name.endsWith('.json'))!;
  expect(await readFile(join(table.club.dataDir, 'backups', folder, originals[0].key), 'utf8')).toBe(CRUSADE);
});

test('a file whose original cannot be kept is read, but not written over', async () => {
  const club = await inDataFolder();
  await writeFile(join(club.dataDir, 'backups'), '');
  const table = await windowOn(club, CAMPAIGN);
  await expect(table.write('Too soon')).rejects.toThrow('a backup comes first');
  expect(await readFile(table.file, 'utf8')).toBe(CRUSADE);
});

test('copies that were migrated apart are the same, as is one still in format 1', async () => {
  const here = await opened(CRUSADE);
  const there = await opened(CRUSADE.replaceAll('\n', '\r\n'));
  expect(await there.text()).toBe(await here.text());
  expect((await here.mergeIn(CRUSADE)).relation).toBe('same');
  const migrated = migratedCampaign(JSON.parse(CRUSADE));
  expect(migratedCampaign(migrated)).toEqual(migrated);
});

const oldEdit = (id, name) => withOldEdit(CRUSADE, id, { tables: [...OLD_RULES.tables, tableCalled(name)] });
const addedTables = (table) =>
  rulesOf(table)
    .tables.slice(OLD_RULES.tables.length)
    .map(({ name }) => name);

test('a table added here survives one added on a laptop that is still on format 1', async () => {
  const table = await opened(CRUSADE);
  await table.play('2026-12-01', deed(ruleEdit(table, addingTable('Weather'))));
  await table.mergeIn(oldEdit('b', 'Loot'));
  expect([addedTables(table), await table.ask('review')]).toEqual([['Weather', 'Loot'], []]);
});

test('tables that were added apart in format 1 are both kept', async () => {
  const table = await opened(oldEdit('a', 'Weather'));
  await table.mergeIn(oldEdit('b', 'Loot'));
  expect(addedTables(table)).toEqual(['Weather', 'Loot']);
});

test('a table that a later edit of format 1 removed stays removed', async () => {
  const table = await opened(withOldEdit(oldEdit('a', 'Weather'), 'b', { tables: OLD_RULES.tables }));
  expect(addedTables(table)).toEqual([]);
});

test('an unsaved edit of format 1 comes back as its own changes, and keeps a stat that was added since', async () => {
  const table = await opened(withOldEdit(CRUSADE, 'a', { stats: [...OLD_RULES.stats, { id: 'Luck', label: 'Luck' }] }));
  const [first, ...others] = OLD_RULES.stats;
  const deeds = [{ kind: 'campaign', key: 'rules', rules: { stats: [{ ...first, label: 'Move' }, ...others] } }];
  const folder = join(table.club.dataDir, 'drafts', idFrom(CAMPAIGN));
  await mkdir(folder, { recursive: true });
  await writeFile(
    join(folder, `${idFrom('old')}.json`),
    JSON.stringify({ slot: 'old', request: { deeds, note: '' }, inputs: {}, throws: [] }),
  );
  await table.club.restart();
  await table.seat.record((await table.ask('open')).drafts[0]);
  expect(rulesOf(table).stats.map(({ label }) => label)).toEqual(['Move', ...others.map(({ label }) => label), 'Luck']);
});

test.each(GAMES)('the format 1 rules of %s open whole', async (game) => {
  const { rules } = JSON.parse(await sample(`${game}.muster`));
  const experience = rules.counters?.find(({ label }) => label === 'Experience')?.id;
  const death = game === 'heroes-and-villains' ? 'fatality' : undefined;
  expect(readRulesFile(Buffer.from(JSON.stringify(rules)))).toEqual({ death, ...rules, experience, format: 3 });
});

test.each([
  [/("kind":"counter"[^}]*"by":)\d/, /changed outside Muster Roll, in entry \d+, "/],
  [/"start":5/, /changed outside Muster Roll\./],
])('a digit that is added to a file of format 1 is noticed: %s', async (where, verdict) => {
  const path = join(await scratchFolder(), 'Old.muster.json');
  await writeFile(
    path,
    (await sample('mordheim.muster')).replace(where, (found) => `${found}0`),
  );
  await expect(check(path)).rejects.toThrow(verdict);
});
