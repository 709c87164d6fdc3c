import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { attempt } from '../../../../shared/base/refusal.ts';
import { withLists } from '../../../../shared/editing/lists/adding.ts';
import { readDataFile } from '../../../../shared/import/catalogue/data-files.ts';
import { listsFrom } from '../../../../shared/import/catalogue/fitting.ts';
import { readCatalogue } from '../../../../shared/import/catalogue/read.ts';
import { soundRules } from '../../../../shared/journal/rules-file.ts';
import { lists } from '../../../../shared/model/lists.ts';
import { printedLists } from '../../../../shared/reports/lists.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import {
  catalogue,
  cost,
  entry,
  group,
  limit,
  line,
  link,
  modifier,
  shared,
  STORES,
  SYSTEM,
  WARDENS,
} from './catalogue-files.ts';

const open = (text) => readDataFile(strToU8(text));
const AT_HAND = [SYSTEM, STORES].map(open);
const read = (text) => readCatalogue(open(text), AT_HAND);
const mordheim = builtInRules('mordheim');
const PLAIN = '4 3 3 3 3 1 3 1 7';

test('a catalogue gives its types with their costs, limits, experience and skill lists', () => {
  const { name, types, problems } = read(WARDENS);
  expect([name, problems]).toEqual(['Dwarf Wardens', []]);
  expect(types).toMatchObject([
    {
      name: 'Thane',
      role: 'Heroes',
      cost: 85,
      min: 1,
      max: 1,
      experience: 20,
      stats: { WS: '5' },
      skills: [{ name: 'Combat' }, { name: 'Wardens' }],
    },
    { name: 'Clansmen', role: 'Henchmen', cost: 40, max: undefined, groupMax: 5, experience: 0 },
    { name: 'Otters', cost: 15, max: 3, experience: undefined, items: [] },
  ]);
});

test('a type’s equipment has its own list’s prices and profiles, without what is hidden or only at the market', () => {
  expect(read(WARDENS).types[0].items).toEqual([
    { name: 'Dagger', cost: 0, isKit: true, tags: ['weapon'] },
    { name: 'Axe', cost: 5, isKit: false, tags: ['weapon'] },
    { name: 'Gaff', cost: 7, isKit: false, tags: ['weapon', 'close-combat'], profile: [{ label: 'Str', value: '+1' }] },
  ]);
});

test('a mixed squad is priced whole, a choice of models is a type for each, and both limits and gaps are owned up to', () => {
  const model = (name, price, ...parts) => entry('model', name, cost(price), line(name, PLAIN), ...parts);
  const { types, problems } = read(
    catalogue(
      entry(
        'unit',
        'Watch',
        cost(20),
        model('Sergeant', 0, limit('min', 1, 'parent')),
        model('Watcher', 10, limit('min', 4, 'parent')),
      ),
      entry('unit', 'Flotilla', group('Boats', model('Punt', 30), model('Barge', 90))),
      model('Bear', 125, limit('max', 0, 'roster'), modifier('set', 'max roster', 1, ['atLeast', 'model Tamer'])),
      entry('unit', 'Wall', cost(50)),
    ),
  );
  expect(types.map(({ name, cost, max }) => [name, cost, max])).toEqual([
    ['Watch', 60, undefined],
    ['Punt', 30, undefined],
    ['Barge', 90, undefined],
    ['Bear', 125, undefined],
  ]);
  expect(problems).toEqual([
    expect.stringMatching(/no stat line: “Wall”/),
    expect.stringMatching(/no limit.*“Bear”/),
    expect.stringMatching(/Priced whole.*“Watch”/),
  ]);
});

test('each missing file is named', () => {
  const needs = (atHand) => attempt(() => readCatalogue(open(WARDENS), atHand)).value.problems.join(' ');
  expect(needs([AT_HAND[0]])).toMatch(/uses the catalogue “Stores”, which is missing/);
  expect(needs([AT_HAND[1]])).toMatch(/uses its game system \(a \.gst file\), which is missing/);
});

test('a type refers to a renamed race by its id, as everyone else of that race does', () => {
  const renamed = (entry) => (entry.name === 'Dwarf' ? { ...entry, id: 'Dawi' } : entry);
  const catalogues = mordheim.catalogues.map((one) => ({ ...one, entries: one.entries.map(renamed) }));
  const { types } = listsFrom({ ...mordheim, catalogues }, read(WARDENS));
  expect(types[0].fields.race).toBe('Dawi');
});

test('a catalogue becomes sound lists of the rules, and importing it again changes nothing', () => {
  const added = listsFrom(mordheim, read(WARDENS));
  const rules = soundRules(withLists(mordheim, added));
  expect(added.types).toMatchObject([
    { role: 'hero', stats: { WS: 5, Ld: 9 }, fields: { race: 'Dwarf', leader: true } },
    { role: 'henchman', fields: { race: 'Dwarf' } },
    { role: 'henchman', fields: { learns: false } },
  ]);
  const { types } = printedLists(rules).find(({ name }) => name === 'Dwarf Wardens');
  expect(types[0].items).toEqual([
    { name: 'Dagger', cost: 0 },
    { name: 'Axe', cost: 5 },
    { name: 'Gaff', cost: 7 },
  ]);
  expect(withLists(rules, added)).toEqual(rules);
});

test('the organiser can leave a type out, change a role, and let any force hire the rest', () => {
  const types = { 'model Thane': { role: 'hired-sword' }, 'unit Otters': { left: true } };
  const added = listsFrom(mordheim, read(WARDENS), { types, forHire: true });
  expect([added.factions, added.types.map(({ role, factions }) => [role, factions])]).toEqual([
    [],
    [
      ['hired-sword', undefined],
      ['henchman', undefined],
    ],
  ]);
});

test('links that go round in a circle are followed once', () => {
  const { types } = read(
    catalogue(entry('model', 'Ulf', cost(5), line('Ulf', PLAIN), group('Gear', link('Gear'), link('upgrade Axe')))),
  );
  expect(types[0].items).toMatchObject([{ name: 'Axe' }]);
});

const doubling = Array.from({ length: 25 }, (_, at) => shared(group(`g${at}`, link(`g${at + 1}`), link(`g${at + 1}`))));

test.each([
  ['a huge file', () => new Uint8Array(10 * 2 ** 20 + 1), /10 MB/],
  ['a zip bomb', () => zipSync({ 'a.cat': new Uint8Array(11 * 2 ** 20) }), /10 MB/],
  [
    'links that unfold without end',
    () => strToU8(catalogue(entry('model', 'Ulf', line('Ulf', PLAIN), link('g0')), ...doubling)),
    /too many entries/,
  ],
  ['a roster', () => strToU8('<roster name="a"/>'), /roster, not a catalogue/],
  ['a spreadsheet', () => strToU8('Name,WS'), /not a BattleScribe catalogue/],
  ['a library', () => strToU8(STORES), /nothing with a stat line/],
  ['a file cut short', () => strToU8(WARDENS.slice(0, 900)), /cut short/],
])('%s is refused with the cause', (_, bytes, message) => {
  expect(() => readCatalogue(readDataFile(bytes()), AT_HAND)).toThrow(message);
});

test('a catalogue with any of its values changed gives lists that fit the schema, or a refusal', () => {
  const values = [...WARDENS.matchAll(/(?<==")[^"]*/g)];
  const odd = fc.constantFrom(
    '',
    '-1',
    '0',
    '1e99',
    '2.5',
    'NaN',
    'true',
    'model',
    'unit',
    'wardens',
    'model Thane',
    'constructor',
    'x'.repeat(300),
  );
  const property = fc.property(fc.array(fc.tuple(fc.nat(values.length - 1), odd), { maxLength: 12 }), (changes) => {
    const changed = new Map(changes);
    let at = 0;
    const { value } = attempt(() => read(WARDENS.replace(/(?<==")[^"]*/g, (old) => changed.get(at++) ?? old)));
    if (value) lists.parse(listsFrom(mordheim, value));
  });
  fc.assert(property, { seed: 8, numRuns: 150 });
});

test('a catalogue for a list that the rules have joins it, or stands beside it under another name', () => {
  const list = { ...read(WARDENS), name: 'Dwarf Treasure Hunters' };
  const dwarfs = (choices) =>
    printedLists(withLists(mordheim, listsFrom(mordheim, list, choices))).filter(({ name }) =>
      name.startsWith('Dwarf'),
    );
  const typesOf = ({ types }) => types.map(({ name }) => name);
  const [own, imported] = dwarfs({});
  const joined = dwarfs({ joinsNamesake: true });
  expect([own.name, imported.name]).toEqual(['Dwarf Treasure Hunters', 'Dwarf Treasure Hunters (imported)']);
  expect(joined.map(({ name }) => name)).toEqual(['Dwarf Treasure Hunters']);
  expect(typesOf(joined[0]).sort()).toEqual([...typesOf(own), 'Thane', 'Clansmen', 'Otters'].sort());
});

test('a new price for a catalogue’s item reaches the list that came with it', () => {
  const rules = withLists(mordheim, listsFrom(mordheim, read(WARDENS)));
  const items = rules.items.map((item) => (item.name === 'Gaff' ? { ...item, cost: 9 } : item));
  const { types } = printedLists({ ...rules, items }).find(({ name }) => name === 'Dwarf Wardens');
  expect(types[0].items).toContainEqual({ name: 'Gaff', cost: 9 });
});
