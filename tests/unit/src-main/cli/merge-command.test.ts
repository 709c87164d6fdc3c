import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { act, battle, deed } from '../../../../scripts/play/moves.ts';
import { readRulesFile } from '../../../../shared/journal/rules-file.ts';
import { check } from '../../../../src-main/cli/check.ts';
import { merge } from '../../../../src-main/cli/merge.ts';
import { rules } from '../../../../src-main/cli/rules.ts';
import { addingTable, ruleEdit, shop, twoLaptops } from '../../support/laptops.ts';
import { scratchFolder } from '../../support/table.ts';

const fight = battle({ win: ['Wolves'], loss: ['Ravens'] });

async function diverged() {
  const { a, b } = await twoLaptops();
  for (const table of [a, b]) await table.play('2026-02-01', fight);
  await b.play('2026-02-01', act('Ulf', 'buy'));
  return { a, b, folder: await scratchFolder() };
}

test('merge says what it would do, and writes only to --out', async () => {
  const { a, b, folder } = await diverged();
  const before = await readFile(a.file, 'utf8');
  expect(JSON.parse(await merge(a.file, b.file, { json: true }))).toMatchObject({
    relation: 'diverged',
    adds: ['Ulf: Buy a sword'],
    removes: [],
    review: ['Wolves v Ravens: Both copies have it, so it counts once. Is it the same, or two?'],
  });
  expect(await merge(a.file, b.file, {})).toContain('Nothing was written');
  expect(await readdir(folder)).toEqual([]);

  const [one, other] = ['one.json', 'other.json'].map((name) => join(folder, name)) as [string, string];
  await merge(a.file, b.file, { out: one });
  await merge(b.file, a.file, { out: other });
  expect(await readFile(one, 'utf8')).toBe(await readFile(other, 'utf8'));
  expect(await check(one)).toMatch(/2 forces and 1 battle\./);
  expect(await readFile(a.file, 'utf8')).toBe(before);
});

test('merge writes over an earlier copy of the campaign, and over nothing else', async () => {
  const { a, b, folder } = await diverged();
  const out = join(folder, 'out.json');
  await writeFile(out, 'My notes');
  await expect(merge(a.file, b.file, { out })).rejects.toThrow('was left alone');
  await writeFile(out, await a.text());
  expect(await merge(a.file, b.file, { out })).toContain(`Saved as ${out}.`);
  await expect(merge(a.file, a.file, { out })).rejects.toThrow('was left alone');
});

test('merge refuses two different campaigns', async () => {
  await expect(merge((await shop()).file, (await shop()).file, {})).rejects.toThrow('two different campaigns');
});

test('rules prints the campaign’s present rules as a rules file', async () => {
  const table = await shop();
  await table.play('2026-02-01', deed(ruleEdit(table, addingTable('Weather'))));
  expect(readRulesFile(Buffer.from(await rules(table.file))).tables.map(({ name }) => name)).toEqual([
    'Injury',
    'Weather',
  ]);
});
