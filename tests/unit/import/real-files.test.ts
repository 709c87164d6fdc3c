import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sureMatch } from '../../../shared/model/matching.ts';
import { printedLists } from '../../../shared/reports/lists.ts';
import { coreLists } from '../../../shared/rulesets/mordheim/lists/index.ts';
import { read } from '../../../src-main/cli/read.ts';

// Real files carry publishers' text, so they are kept outside the project. REAL_FILES names their folder.
const FOLDER = process.env.REAL_FILES ?? join(import.meta.dirname, '../../../../shared/samples');
const isThere = existsSync(join(FOLDER, 'expected.json'));
const expected = isThere
  ? Object.entries<{ kind; characters; dice; rows }>(JSON.parse(readFileSync(join(FOLDER, 'expected.json'), 'utf8')))
  : [];
const readAs = async (kind, path) => JSON.parse(await read(kind, join(FOLDER, path)));

describe.skipIf(!isThere)('real files', () => {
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
