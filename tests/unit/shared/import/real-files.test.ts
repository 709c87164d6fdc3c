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
    ['29-squad-profile-with-option.json', '5 Reed Cutter'],
    ['35-chart-tab.xlsx', '1 Ulf'],
    ['36-no-cell-addresses.xlsx', '1 Ulf'],
  ])('%s holds %s', async (file, fighters) => {
    const { characters } = await readAs('roster', `awkward/${file}`);
    expect(characters.map(({ count, name }) => `${count} ${name}`).join(', ')).toBe(fighters);
  });

  test.each([
    ['16-count-before-name.md', '1 Reeve 68 Boathook, 3 Netters 66 Sling, 2 Eel Hounds 30'],
    ['17-plus-lines.md', '1 Reeve 78 Boathook Helmet, 1 Bailiff 37 Sling, 3 Netters 75 Net, 1 Eel Hound 15'],
    [
      '18-sums-in-brackets.md',
      '1 Reeve 78 Boathook Helmet, 1 Bailiff 40 Sling Club, 1 Lamp Boy 10 Club, 3 Netter (Group #1) 75 Net',
    ],
    ['19a-costing-sheet-refused.csv', '1 reeve 60, 2 bailiffs 70, 3 netters 60'],
    ['19b-costing-sheet-misread.csv', '1 reeve 60, 2 bailiffs 70, 3 netters 60'],
    ['24-cost-named-tv.ros', '1 Mudlark 55000'],
    ['26-french-folders.json', '1 Prévôt 68 Gaffe'],
    ['28-rules-among-kit.tsv', '1 Reeve 78 Boathook Helmet, 4 Netters 100 Net Dagger'],
    [
      '33-battlescribe-text.txt',
      '1 Mercenary Captain 90 Free Dagger Light Armour Sword, 1 Champion 45 Axe Axe Free Dagger',
    ],
    ['34-weapon-named-like-unit.txt', '3 Swordsmen 135 Sword Helmet'],
    ['37-stray-far-cells.xlsx', '1 Ulf 60'],
  ])('%s has %s', async (file, fighters) => {
    const { characters } = await readAs('roster', `awkward/${file}`);
    const brief = ({ count, name, points, items }) => [count, name, points, ...items].join(' ');
    expect(characters.map(brief).join(', ')).toBe(fighters);
  });

  test.each([
    ['awkward/22-squad-minimum-on-group.cat', { name: 'Pike Band', cost: 70, stats: { WS: '3', A: '1', Ld: '7' } }],
    ['awkward/23-stats-with-words.cat', { name: 'Ditch Reeve', cost: 65 }],
    ['awkward/23-stats-with-words.cat', { name: 'Lamp Bearer', otherCosts: { Renown: 4 } }],
    ['awkward/24-cost-named-tv.cat', { name: 'Mudlark', cost: 55_000 }],
    ['awkward/30-folder-as-item.cat', { name: 'Reeve', items: [], skills: ['Wading'] }],
  ])('%s lists %j', async (file, type) => {
    expect((await readAs('list', file)).types.find(({ name }) => name === type.name)).toMatchObject(type);
  });

  test('a catalogue in JSON has its squads, prices and limits', async () => {
    const { types } = await readAs('list', 'catalogues/Necrons.json');
    const called = (start) => types.find(({ name }) => name.startsWith(start));
    expect(called('Necron Warriors')).toMatchObject({ models: 10, cost: 80, stats: { T: '4' } });
    expect(called('Immortals')).toMatchObject({ models: 5, cost: 70 });
    expect(called('Overlord')).toMatchObject({ cost: 90 });
    expect(called('Imotekh')).toMatchObject({ cost: 100, max: 1 });
  }, 30_000);

  test.each([
    ['10-pdf-columns-swapped.txt', 'D66', 7, 1],
    ['11-subtable-ends-table.txt', 'D66', 6, 1],
    ['12-title-swallows-the.txt', 'D6', 4, 1],
    ['13-two-tables-joined.txt', 'D6', 2, 2],
    ['14-page-footer-ends-table.txt', 'D66', 6, 1],
    ['20-tables-run-together.md', '2D6', 4, 2],
    ['21-title-wraps.txt', 'D6', 4, 1],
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
