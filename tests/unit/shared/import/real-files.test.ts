import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sureMatch } from '../../../../shared/model/matching.ts';
import { printedLists } from '../../../../shared/reports/lists.ts';
import { coreLists } from '../../../../shared/rulesets/mordheim/lists/index.ts';
import { read } from '../../../../src-main/cli/read.ts';
import { hasRealFiles, realFile } from '../../support/real-folder.ts';

const expected = hasRealFiles
  ? Object.entries<{ kind; characters; dice; rows }>(JSON.parse(readFileSync(realFile('expected.json'), 'utf8')))
  : [];
const readAs = async (kind, path) => JSON.parse(await read(kind, realFile(path)));

describe.skipIf(!hasRealFiles)('real files', () => {
  test.each(expected.filter(([, { kind }]) => kind === 'roster'))('%s has its heroes', async (path, { characters }) => {
    const wanted = characters.map(({ name, type, count, stats }) =>
      expect.objectContaining({ name, type, count, stats }),
    );
    expect((await readAs('roster', path)).characters).toEqual(expect.arrayContaining(wanted));
  });

  test.each(expected.filter(([, { kind }]) => kind === 'table'))('%s has its rows', async (path, { dice, rows }) => {
    const table = await readAs('table', path);
    const read = table.rows.map(({ from, to, title, text }, at) => ({
      from,
      to,
      title: `${title} ${text}`.slice(0, rows[at]?.title?.length ?? 0),
    }));
    expect([table.dice, read]).toEqual([dice, rows.map(({ from, to, title = '' }) => ({ from, to, title }))]);
  });

  test.each([
    ['01-max-profile.json', '1 Reeve, 1 Bailiff'],
    ['02-experience-as-items.json', '1 Reeve, 3 Netters'],
    ['03-french-profile.json', '1 Prévôt, 1 Bateliers'],
    ['04-text-list-app.txt', '1 Warden Oss, 5 Ash Guard'],
    ['04-text-list-builder.txt', '1 Warden Oss, 5 Ash Guard'],
    ['05-hero-tick-column.csv', '1 Reeve, 1 Bailiff, 1 Netter'],
    ['06-across-with-role-row.csv', '1 Reeve, 1 Bailiff, 1 Netters'],
    ['07-costing-sheet.csv', '1 Reeve, 2 Bailiff, 3 Netters'],
    ['08-markdown-list.md', '1 Reeve, 1 Bailiff'],
    ['09-squad-named-by-child.json', '6 Fen Pikeman'],
    ['15-kit-on-next-row.tsv', '1 Reeve, 4 Netters'],
  ])('%s holds %s', async (file, fighters) => {
    const { characters } = await readAs('roster', `awkward/${file}`);
    expect(characters.map(({ count, name }) => `${count} ${name}`).join(', ')).toBe(fighters);
  });

  test.each([
    ['10-pdf-columns-swapped.txt', 'D66', 7, 1],
    ['11-subtable-ends-table.txt', 'D66', 6, 1],
    ['12-title-swallows-the.txt', 'D6', 4, 1],
    ['13-two-tables-joined.txt', 'D6', 2, 2],
    ['14-page-footer-ends-table.txt', 'D66', 6, 1],
  ])('%s starts with a %s table of %i rows', async (file, ...wanted) => {
    const { dice, rows, tables } = await readAs('table', `awkward/${file}`);
    expect([dice, rows.length, tables?.length ?? 1]).toEqual(wanted);
  });

  test.each([
    ['hh1-blood-angels.rosz', 'Vexilla, Legion', 2],
    ['hh1-traitor.ros', 'Terminator Armour', 5],
    ['hh2-dark-angels.ros', 'Tartaros Terminator Armour', 8],
    ['hh2-dark-angels.ros', 'Chain Bayonet', 5],
  ])('in %s, as many carry %s as should', async (file, item, bearers) => {
    const { characters } = await readAs('roster', `rosters/${file}`);
    expect(
      characters.flatMap(({ count, items }) => items.flatMap((name) => (name === item ? Array(count).fill(name) : []))),
    ).toHaveLength(bearers);
  });

  test.each([
    ['Reiklanders', 'Reikland'],
    ['Skaven', 'Skaven'],
    ['Undead', 'Undead'],
  ])('the %s catalogue agrees with the built-in list', async (file, faction) => {
    const { types } = await readAs('list', `catalogues/${file}.cat`);
    const own = printedLists(coreLists)
      .find(({ name }) => name === faction)
      .types.filter(({ role }) => role !== 'hired-sword');
    for (const { name, role, cost, max, experience, stats } of own) {
      // The catalogue gives the Rat Ogre a fourth attack, which the rulebook does not.
      const theirs = name === 'Rat Ogre' ? { ...stats, A: '4' } : stats;
      expect(sureMatch(types, name), name).toMatchObject({ role, cost, max, experience, stats: theirs });
    }
  });
});
