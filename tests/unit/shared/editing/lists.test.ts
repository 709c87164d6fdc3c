import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { muster } from '../../../../scripts/play/list-moves.ts';
import { attempt } from '../../../../shared/base/refusal.ts';
import { listsOf, withLists } from '../../../../shared/editing/lists/adding.ts';
import { listFileText, listsFor, readListFile } from '../../../../shared/editing/lists/file.ts';
import { pastedLists } from '../../../../shared/editing/lists/pasting.ts';
import { withoutEntry } from '../../../../shared/editing/lists/removing.ts';
import { printedLists } from '../../../../shared/reports/lists.ts';
import { checkRules } from '../../../../shared/rules/checker.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import { Game } from '../../support/game.ts';
import { gold, rules } from '../../support/warbands.ts';

const sheet = (...rows) => rows.map((row) => row.replaceAll('|', '\t')).join('\n');
const paste = (text, into = rules) => withLists(into, pastedLists(into, text));
const bytes = (text) => new TextEncoder().encode(text);

const DWARFS = sheet(
  'Warband|Type|Role|Max|Cost (gc)|Exp|M|WS|BS|S|T|W|I|A|Ld|Race|Skills|Equipment',
  'Dwarfs|Noble|Hero|1|85|20|3|5|4|3|4|1|2|1|9|Dwarf|Combat, Shooting|Dwarf axe 15, Hammer, Gromril armour (75 gc)',
  '|Thunderer|Henchmen|any|40 gc||3|4|3|3|4|1|2|1|9|Dwarf||Marksmen',
);

describe('a pasted sheet', () => {
  test('of types makes a list that a warband can be mustered from', () => {
    const ours = paste(DWARFS);
    expect(checkRules(ours)).toEqual([]);
    const lines = [
      ['Noble', 'Dwarf axe, Hammer, Gromril armour'],
      ['Thunderer', 'Handgun', { models: 2 }],
    ];
    const game = Game.of(ours, muster('Band', 'Pat', 'Dwarfs', lines));
    expect([gold(game), game.count('Noble', 'xp'), game.stat('Noble', 'WS'), game.field('Noble', 'race')]).toEqual([
      500 - (85 + 15 + 3 + 75) - 2 * (40 + 35),
      20,
      5,
      'Dwarf',
    ]);
  });

  test('gives the same lists twice over, with commas or semicolons, and with Windows line ends', () => {
    const csv = (mark) =>
      DWARFS.split('\n')
        .map((row) =>
          row
            .split('\t')
            .map((cell) => `"${cell}"`)
            .join(mark),
        )
        .join('\r\n');
    for (const again of [paste(DWARFS, paste(DWARFS)), paste(`\ufeff${csv(',')}\r\n\r\n`), paste(csv(';'))])
      expect(again).toEqual(paste(DWARFS));
  });

  test('may have a title, a total and whole numbers with decimals', () => {
    expect(paste(`Our Dwarfs\n\n${DWARFS.replace('85', '85.00')}\nTotal\t\t\t\t125`)).toEqual(paste(DWARFS));
  });

  test.each(['1,200', '1 200', '1’200', '$1200', '1200 €'])('may write a price as %s', (price) => {
    expect(paste(sheet('Item|Price|Rarity', `Punt gun|${price}|n/a`)).items.at(-1)).toEqual({
      id: expect.any(String),
      name: 'Punt gun',
      cost: 1200,
    });
  });

  test('knows an item whose name has a comma or ends in a figure', () => {
    const stocked = paste(sheet('Item|Price', 'Pistol Mk 2|30', 'Axe, bearded|8'));
    const ours = paste(
      sheet('List|Type|Role|Cost|Equipment', 'Elves|Lord|Hero|70|Pistol Mk 2, Axe, bearded 6'),
      stocked,
    );
    const [pistol, axe] = stocked.items.slice(-2);
    expect(ours.equipmentLists.at(-1).items).toEqual([{ item: pistol.id }, { item: axe.id, cost: 6 }]);
  });

  test('of items adds and updates them, with their profiles and who may have them', () => {
    const ours = paste(
      sheet(
        'Item|Price|Rarity|Kind|For|Range|Strength',
        'Sword|12|common|Close combat|||',
        'Harpoon|20 + 2d6 x 5|9|Missile|Marksman|16"|4',
      ),
    );
    expect(ours.items.find(({ id }) => id === 'sword').cost).toBe(12);
    expect(ours.items.at(-1)).toMatchObject({
      name: 'Harpoon',
      cost: 20,
      dice: '2D6',
      times: 5,
      rarity: 9,
      tags: ['weapon', 'missile'],
      profile: [
        { label: 'Range', value: '16"' },
        { label: 'Strength', value: '4' },
      ],
    });
    const users = printedLists(ours).flatMap(({ types }) =>
      types.filter(({ items }) => items.some(({ name }) => name === 'Harpoon')),
    );
    expect(users.map(({ name }) => name)).toEqual(['Marksman', 'Marksman', 'Marksman', 'Marksman']);
  });

  test('of spells makes a list that is rolled on', () => {
    const [list] = pastedLists(rules, sheet('List|Spell|Difficulty', 'Runes|Ward|7', '|Spark|auto')).skillLists;
    expect([list.spells, list.skills.map(({ name, difficulty }) => [name, difficulty])]).toEqual([
      true,
      [
        ['Ward', 7],
        ['Spark', undefined],
      ],
    ]);
  });

  test.each([
    [['Item|Price', 'Rope|5', '', 'Ladder|'], 'Cell B4 (Price): The price is missing.'],
    [['Item|Price', 'Rope|cheap'], 'Cell B2 (Price): “cheap” is not a price, such as 10 or 35 + 3D6.'],
    [['Item|Price', 'Rope|2,5'], 'Cell B2 (Price): “2,5” is not a price, such as 10 or 35 + 3D6.'],
    [['Item|Price|For', 'Rope|5|Champion, Sailor'], 'Cell C2 (For): “Sailor” is not a type on any list.'],
    [['Item|Price', 'Rope|5', 'rope|6'], 'Cell A3 (Item): “rope” is in an earlier row too.'],
    [['List|Type|Role|Cost', 'Elves|Lord|Hero|'], 'Cell D2 (Cost): The price is missing.'],
    [
      ['List|Type|Role|Cost', 'Elves|Lord|Boss|70'],
      'Cell C2 (Role): “Boss” is not a role. It can be Hero, Henchman group or Hired sword.',
    ],
    [['List|Type|Role|Cost|WS', 'Elves|Lord|Hero|70|five'], 'Cell E2 (WS): Weapon Skill must be a whole number.'],
    [
      ['List|Type|Role|Cost|Equipment', 'Elves|Lord|Hero|70|Glaive'],
      'Cell E2 (Equipment): “Glaive” is on no list, so it needs a price after it.',
    ],
    [
      ['List|Type|Role|Cost|Colour', 'Elves|Lord|Hero|70|Green'],
      'Column E is headed “Colour”, which means nothing here. Rename it, or leave it out.',
    ],
    [['Item|Price|Rarity', 'Rope|5|#DIV/0!'], 'Cell C2 (Rarity): “#DIV/0!” must be a whole number.'],
    [
      ['List|Type|Role|Cost|Large creature', 'Elves|Lord|Hero|70|nein'],
      'Cell E2 (Large creature): “nein” must be yes or no.',
    ],
    [['Rope|5', 'Net|5'], 'It needs a row of headings, with one of them “Type”, “Item”, “Skill” or “Spell”.'],
  ])('%j is refused with “%s”', (rows, message) =>
    expect(attempt(() => pastedLists(rules, sheet(...rows))).problem).toBe(message),
  );

  test('that is damaged anywhere is refused with a sentence, or gives sound lists', () => {
    const damage = fc.tuple(
      fc.nat(DWARFS.length),
      fc.nat(8),
      fc.constantFrom('', '\t', '\n', '"', '-1', '9'.repeat(30), 'x'.repeat(300), '__proto__'),
    );
    const references = (ours) =>
      checkRules({
        ...builtInRules('crusade-of-vengeance'),
        stats: rules.stats,
        roles: rules.roles,
        fields: rules.fields,
        ...listsOf(ours),
      }).filter(({ section }) => section in listsOf({}));
    fc.assert(
      fc.property(damage, ([at, length, text]) => {
        const { value } = attempt(() => paste(DWARFS.slice(0, at) + text + DWARFS.slice(at + length)));
        expect(value ? references(value) : []).toEqual([]);
      }),
      { seed: 16, numRuns: 60 },
    );
  });
});

describe('a list file', () => {
  test.each(rules.factions)('takes $name to rules that lack it', (faction) => {
    const file = readListFile(bytes(listFileText(listsFor(rules, faction))));
    const [arrived] = printedLists(withLists({ ...rules, ...listsOf({}) }, file));
    const { types } = printedLists(rules).find(({ name }) => name === faction.name);
    expect(arrived.types).toEqual(types.filter(({ role }) => role !== 'hired-sword'));
    expect(withLists(rules, file)).toEqual(rules);
  });

  test('shares an item that the rules have under the same name, and keeps its own price for it', () => {
    const theirs = JSON.parse(
      listFileText(listsFor(rules, rules.factions[0]))
        .replaceAll('"sword"', '"blade"')
        .replaceAll('"mercenary"', '"theirs"'),
    ).lists;
    theirs.items.find(({ id }) => id === 'blade').cost = 8;
    const ours = withLists(rules, theirs);
    expect([ours.items, ours.equipmentLists.at(-1).items.find(({ item }) => item === 'sword')]).toEqual([
      rules.items,
      { item: 'sword', cost: 8 },
    ]);
  });

  test('from another game, or that is something else, is refused', () => {
    const skaven = listsFor(
      rules,
      rules.factions.find(({ id }) => id === 'skaven'),
    );
    expect(() => withLists(builtInRules('crusade-of-vengeance'), skaven)).toThrow(/Assassin Adept has the (role|stat)/);
    expect(() => readListFile(bytes(JSON.stringify(rules)))).toThrow('It is not a list file.');
    expect(() => readListFile(bytes(listFileText(skaven).slice(0, 900)))).toThrow('It is cut short');
    expect(() => readListFile(bytes(listFileText(skaven).replace('"cost": 60', '"cost": "60"')))).toThrow(
      'lists.types[0].cost',
    );
  });
});

test.each([
  ['factions', 'skaven'],
  ['items', 'mace'],
  ['equipmentLists', 'mercenary'],
  ['skillLists', 'speed'],
])('removing from the %s leaves no reference to %s', (section, id) => {
  expect(checkRules({ ...rules, ...withoutEntry(rules, section, id) })).toEqual([]);
});

test('a game with no market musters from a list, and charges nothing', () => {
  const crusade = builtInRules('crusade-of-vengeance');
  const ours = paste(
    sheet('Army|Type|Role|Points|WS|Sv|Equipment', `Legion|Praetor|${crusade.roles[0].label}|100|6|2+|Power fist 20`),
    crusade,
  );
  const game = Game.of(ours, muster('Band', 'Pat', 'Legion', [['Praetor', 'Power fist']]));
  expect(game.get('Praetor')).toMatchObject({
    cost: 100,
    stats: { WS: 6, Sv: '2+' },
    items: [{ name: 'Power fist', cost: 20 }],
  });
});

test('a heading that is too long for a profile is refused in plain words', () => {
  const text = `Item\tCost\t${'x'.repeat(300)}\nGaff\t4\t3`;
  expect(() => pastedLists(builtInRules('mordheim'), text)).toThrow(/^A heading, name or number in that is too long/);
});

test('an item that the rules keep for one warband is open to the new types that list it, and to no others', () => {
  const { items, types } = paste(DWARFS.replace('Dwarfs', 'Gnomes'));
  const idOf = (name) => types.findLast((type) => type.name === name).id;
  const { only } = items.find(({ name }) => name === 'Dwarf axe');
  expect(only).toEqual(expect.arrayContaining(['dwarfs', idOf('Noble')]));
  expect(only).not.toContain(idOf('Thunderer'));
});
