import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readDataFile } from '../../../../shared/import/catalogue/data-files.ts';
import { readCatalogue } from '../../../../shared/import/catalogue/read.ts';
import { readRosterText } from '../../../../shared/import/roster/read.ts';
import { json, lined, pick, profile, read, STATS } from './army-builder.ts';

const priced = (amounts) => Object.entries(amounts).map(([name, value]) => ({ name, typeId: name, value }));
const bow = profile('Bow', { Range: '24"', S: '3' }, 'Ranged Weapons');
const bowDefined = {
  name: 'Bow',
  kind: 'Ranged Weapons',
  profile: [
    { label: 'Range', value: '24"' },
    { label: 'S', value: '3' },
  ],
};
const wader = { name: 'Wader', description: 'Ignores marshes.' };

describe('a catalogue in JSON', () => {
  const limit = (type, value, scope = 'parent') => ({ id: type, field: 'selections', type, value, scope });
  const entry = (type, name, more = {}) => ({ id: name, type, name, ...more });
  const model = (name, pts, more = {}) =>
    entry('model', name, { costs: priced({ pts }), profiles: [profile(name)], ...more });
  const list = (selectionEntries, more = {}) => {
    const catalogue = { id: 'fen', name: 'Fen', battleScribeVersion: 2.03, selectionEntries, ...more };
    return readCatalogue(readDataFile(strToU8(JSON.stringify({ catalogue }))), []);
  };

  test('a squad is made up to its group’s minimum with the default model, each with the kit that it must buy', () => {
    const pike = entry('upgrade', 'Pike', { costs: priced({ pts: 1 }), constraints: [limit('min', 1)] });
    const troops = {
      defaultSelectionEntryId: 'Pikeman',
      constraints: [limit('min', 4)],
      selectionEntries: [model('Boy', 5), model('Pikeman', 10, { selectionEntries: [pike] })],
    };
    const elder = model('Elder', 15, { constraints: [limit('min', 1)] });
    const band = entry('unit', 'Band', {
      costs: priced({ pts: 20 }),
      selectionEntries: [elder],
      selectionEntryGroups: [troops],
    });
    expect(list([band]).types).toMatchObject([{ cost: 20 + 15 + 4 * 11, models: 5, squad: '1 Elder, 4 Pikeman' }]);
  });

  test('a squad that is bought by size comes at its cheapest size', () => {
    const size = (count, pts) =>
      entry('upgrade', `${count} models`, {
        costs: priced({ pts }),
        selectionEntries: [model('Rower', 0, { constraints: [limit('min', count)] })],
      });
    const sizes = { constraints: [limit('min', 1)], selectionEntries: [size(10, 120), size(5, 65)] };
    const { types } = list([entry('unit', 'Crew', { selectionEntryGroups: [sizes] })]);
    expect(types).toMatchObject([{ name: 'Crew', cost: 65, models: 5, items: [] }]);
  });

  test('a type keeps its category’s limit, its keywords, its second price, its rules and its weapons’ profiles', () => {
    const reeve = model('Reeve', 0, {
      costs: priced({ Renown: 2, Florins: 65 }),
      categoryLinks: [{ targetId: 'one' }],
      rules: [wader],
      selectionEntries: [entry('upgrade', 'Bow', { costs: priced({ Renown: 1 }), profiles: [bow] })],
    });
    const categoryEntries = [{ id: 'one', name: 'Unique', constraints: [limit('max', 1, 'force')] }];
    expect(list([reeve], { categoryEntries })).toMatchObject({
      currency: 'Florins',
      types: [
        {
          cost: 65,
          otherCosts: { Renown: 2 },
          max: 1,
          keywords: ['Unique'],
          traits: ['Wader'],
          items: [{ name: 'Bow', cost: 0, otherCosts: { Renown: 1 } }],
        },
      ],
      glossary: [{ name: 'Wader', text: 'Ignores marshes.' }, bowDefined],
    });
  });

  test('a stat may have words in it', () => {
    const stats = { Movement: '5"/Foot', Ranged: '+2 Dice', Melee: '+1 Dice' };
    expect(list([model('Reeve', 9, { profiles: [profile('Reeve', stats)] })]).types[0].stats).toEqual(stats);
  });

  test('a folder of skills and states is no item', () => {
    const wading = { name: 'Wading', selectionEntries: [entry('upgrade', 'Sure Foot')] };
    const inside = [entry('upgrade', 'Skills', { selectionEntryGroups: [wading] }), entry('upgrade', 'Resting')];
    const record = entry('upgrade', 'Record', { constraints: [limit('min', 1)], selectionEntries: inside });
    const { types } = list([model('Reeve', 9, { selectionEntries: [record] })]);
    expect(types).toMatchObject([{ items: [], skills: [{ name: 'Wading' }] }]);
  });

  test('more items than rules can hold are refused in plain words', () => {
    const selectionEntries = Array.from({ length: 4001 }, (_, at) => entry('upgrade', `Trinket ${at}`));
    expect(() => list([model('Pedlar', 5, { selectionEntries })])).toThrow('more than 4000 different items');
  });

  test('an old format is refused by its number', () => {
    expect(() => list([], { battleScribeVersion: '1.15' })).toThrow('BattleScribe 1.15');
  });
});

describe('a roster', () => {
  test('keeps keywords, a second currency, rule text and profiles', () => {
    const reeve = lined('model', 'Reeve', {
      costs: priced({ 'Glory Points': 2, Ducats: 65 }),
      categories: [{ name: 'Elite', primary: true }, { name: 'Infantry' }],
      rules: [wader],
      selections: [pick('upgrade', 'Bow', { costs: priced({ 'Glory Points': 1 }), profiles: [bow] })],
    });
    expect(readRosterText(json(reeve))).toMatchObject({
      characters: [
        {
          points: 65,
          otherCosts: { 'Glory Points': 3 },
          keywords: ['Elite', 'Infantry'],
          rules: ['Wader'],
          items: ['Bow'],
        },
      ],
      glossary: [{ name: 'Wader', text: 'Ignores marshes.' }, bowDefined],
    });
  });

  test('is priced in whatever it spends most of, and a tally in another currency is no equipment', () => {
    const selections = [pick('upgrade', 'Goals', { number: 2, costs: priced({ Fame: 8 }) })];
    const [mudlark] = read(lined('model', 'Mudlark', { costs: priced({ Fame: 0, Value: 55_000 }), selections }));
    expect(mudlark).toMatchObject({ points: 55_000, items: [], extra: { Goals: '2' } });
  });

  test('has folders of skills, kit and treasure in any language', () => {
    const folder = (name, inside) => pick('upgrade', name, { selections: [{ ...inside, group: 'Liste' }] });
    const selections = [
      folder('Fertigkeiten', pick('upgrade', 'Waten', { rules: [wader] })),
      folder('Ausrüstung', pick('upgrade', 'Haken', { costs: priced({ gc: 8 }) })),
    ];
    const hoard = folder('Hort', pick('upgrade', 'Münzen', { number: 9, costs: priced({ gc: 9 }) }));
    expect(readRosterText(json(hoard, lined('model', 'Vogt', { selections })))).toMatchObject({
      characters: [{ items: ['Haken'], marks: [{ name: 'Waten' }] }],
      stash: [{ name: 'Münzen', count: 9 }],
    });
  });

  test('has an injury that changes no stat as a mark', () => {
    const selections = [pick('upgrade', 'Bad Arm', { selections: [pick('upgrade', 'DummyEntry')] })];
    expect(read(lined('model', 'Reeve', { selections }))).toMatchObject([{ items: [], marks: [{ name: 'Bad Arm' }] }]);
  });

  test('names a squad as its stat line does, without the option in brackets', () => {
    const more = { profiles: [profile('Reed Cutter (Shield)')], selections: [pick('model', 'Cutter', { number: 5 })] };
    expect(read(pick('upgrade', 'Reed Cutter', more))).toMatchObject([{ name: 'Reed Cutter', count: 5, stats: STATS }]);
  });

  test('is checked against the total that it states', () => {
    const forces = [{ selections: [lined('model', 'Reeve', { costs: priced({ pts: 60 }) })] }];
    expect(readRosterText(JSON.stringify({ roster: { costs: priced({ pts: 95 }), forces } })).problems).toEqual([
      'The list says 95 points, and its units come to 60.',
    ]);
  });
});
