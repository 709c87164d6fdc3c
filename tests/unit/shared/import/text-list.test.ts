import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../../../shared/base/refusal.ts';
import { namesWithCommas } from '../../../../shared/import/roster/commas.ts';
import { readRosterText } from '../../../../shared/import/roster/read.ts';
import { tinyRules } from '../../support/tiny-game.ts';

const brief = (text) =>
  readRosterText(text).characters.map(
    ({ count, name, points, items }) => `${count} ${name} ${points}: ${items.join(', ')}`,
  );
const NO_STATS = expect.stringContaining('gives no stats');

const APP = `Fen Host (1,300 Points)

Marsh Folk
Strike Force (2,000 Points)

CHARACTERS

Fen Lord (1,120 Points)
  • Warlord
  • 1x Glaive

BATTLELINE

Reed Guard (180 Points)
  • 5x Reed Guardsman
     ◦ 5x Pike
     ◦ 5x Buckler

Exported with App Version: v1`;

test.each([
  ['a publisher’s app', APP],
  ['that app, with one bullet to a level', APP.replace('     ◦ 5x Pike\n     ◦', '    • 5x Pike\n     ')],
  ['that app, with its indents lost', APP.replace(/^ +/gm, '')],
  ['that app, with Windows line ends', APP.replaceAll('\n', '\r\n')],
  [
    'BattleScribe',
    '++ Army Roster (Marsh Folk) [9 PL, 1,300pts] ++\n\n+ Configuration +\n\nBattle Size: 2. Strike Force (2000 Point limit)\n\n+ HQ [1,120pts] +\n\nFen Lord [5 PL, 1,120pts]: Glaive [10pts], Warlord\n\n+ Troops +\n\nReed Guard [4 PL, 180pts]\n. 5x Reed Guardsman: 5x Pike, 5x Buckler\n\n++ Total: [1,300pts] ++\n\nCreated with BattleScribe',
  ],
  [
    'New Recruit',
    'Fen Host - [1300 pts]\n\n# ++ Main ++ [1300 pts]\n## Character [1120 pts]\nFen Lord [1120 pts]: Warlord, Glaive\n\n## Battleline [180 pts]\nReed Guard [180 pts]:\n• 5x Reed Guardsman: Pike, Buckler',
  ],
  [
    'a tournament',
    '++++++\n+ FACTION KEYWORD: Marsh Folk\n+ TOTAL ARMY POINTS: 1300pts\n++++++\n\nChar1: 1x Fen Lord (1120 pts): Warlord, Glaive\n\n5x Reed Guard (180 pts): 5 with Pike, Buckler',
  ],
  ['a forum post', 'Fen Lord - 1120 pts: Glaive\nReed Guard x5 - 180 pts: Pike, Buckler'],
])('a list as %s writes it gives its units', (_, text) => {
  expect(brief(text)).toEqual(['1 Fen Lord 1120: Glaive', '5 Reed Guard 180: Pike, Buckler']);
  expect(readRosterText(text).problems).toEqual([NO_STATS]);
});

test('a squad of two kinds of model gives both, and a weapon named after its bearer is no model', () => {
  const text =
    'Reed Squad (90 points)\n• 1x Reed Sergeant: Sword\n• 4x Reed: 3 with Pike\n  1 with Bow\n\nMire Walker (70 points)\n• 2x Mire claw';
  expect(brief(text)).toEqual([
    '1 Reed Sergeant 0: Sword',
    '1 Reed 22.5: Bow',
    '3 Reed 67.5: Pike',
    '1 Mire Walker 70: Mire claw, Mire claw',
  ]);
});

test('a warband as text keeps names, experience, skills and the stash', () => {
  const text =
    '## Configuration\nStash [12 gc]: 12x Gold [12 gc]\n## Heroes [25 Warband Rating, 70 gc]\nPilot "Ulf" [70 gc, 25 Warband Rating]: 20x Experience [20 Warband Rating], Equipment [10 gc] (Gaff [10 gc], Rope), Skills (Dodge)';
  expect(readRosterText(text)).toMatchObject({
    characters: [
      {
        name: 'Ulf',
        type: 'Pilot',
        role: 'Heroes',
        points: 70,
        items: ['Gaff', 'Rope'],
        marks: [{ name: 'Dodge' }],
        extra: { Experience: '20' },
      },
    ],
    stash: [{ name: 'Gold', count: 12 }],
  });
});

test('a line that was not read, and a total that does not add up, are pointed out', () => {
  expect(readRosterText(APP.replace('Reed Guard (180 Points)', 'Reed Guard')).problems).toEqual(
    expect.arrayContaining([
      'The list says 1300 points, and its units come to 1120.',
      expect.stringContaining('“Reed Guard” was left out'),
    ]),
  );
});

test('a first unit that costs as much as the others is no title', () => {
  expect(brief('Lord (200 pts)\n5x Guard (200 pts)')).toEqual(['1 Lord 200: ', '5 Guard 200: ']);
});

test('a regiment’s one musician is one model, and a transport has its own price and none of the squad’s kit', () => {
  const text =
    '10 Levy [50 pts]\n- Pikes\n- Musician\n\nLine Squad [135pts]: Plate\n. Wagon [35pts]: Gun\n. Line Sergeant: Sword\n. 9x Line Heavy Troopers [90pts]';
  expect(brief(text)).toEqual([
    '9 Levy 45: Pikes',
    '1 Levy 5: Pikes, Musician',
    '1 Wagon 35: Gun',
    '1 Line Sergeant 0: Sword, Plate',
    '9 Line Heavy Troopers 100: Plate',
  ]);
});

test('a sheet whose cells mention points is still a sheet', () => {
  expect(readRosterText('Name,Items\nUlf,Axe (5 pts)').characters).toMatchObject([
    { name: 'Ulf', items: ['Axe (5 pts)'] },
  ]);
});

test.each([
  ['too much text', 'Ulf (5 pts)\n'.repeat(30_000), /256 kB/],
  ['a line without end', `Ulf (5 pts): ${'a, '.repeat(1000)}`, /2000 characters/],
  ['too many units', 'Ulf (5 pts): Axe\n'.repeat(2001), /2000 entries/],
])('%s is refused with the cause', (_, text, message) => {
  expect(() => readRosterText(text)).toThrow(message);
});

test('any jumble of a list’s pieces gives whole models or a refusal', () => {
  const pieces = [
    ...'\n\n\n:,()[]+#•◦." ',
    '. ',
    '  ',
    '0x ',
    '3x ',
    ' x2',
    '2 with ',
    ' (10 pts)',
    ' [5 gc]',
    'Guard',
    'Equipment',
    'Skills',
    'Stash',
    'HQ',
  ];
  const property = fc.property(fc.string({ unit: fc.constantFrom(...pieces), size: 'medium' }), (jumble) => {
    const characters = attempt(() => readRosterText(`Guard (20 pts)\n${jumble}`)).value?.characters ?? [];
    return characters.every(
      ({ name, count, points }) => name && Number.isInteger(count) && count > 0 && Number.isFinite(points),
    );
  });
  fc.assert(property, { seed: 8, numRuns: 1500 });
});

const CLUB = 'Hammer, Staff, Mace';
const known = namesWithCommas(tinyRules({ items: [{ id: 'club', name: CLUB, cost: 3 }] }));

test.each([
  ['Reeve [60 pts]: Sling, 2x Hammer, Staff, Mace [6 pts], Helmet', ['Sling', CLUB, CLUB, 'Helmet']],
  ['Name,Items\nReeve,"Sling, Hammer, Staff, Mace"', ['Sling', CLUB]],
  ['Reeve [60 pts]: Hammer, Staff, Helmet', ['Hammer', 'Staff', 'Helmet']],
  ['Reeve [60 pts]: Sword "Grief, the Widowmaker", Helmet', ['Grief, the Widowmaker', 'Helmet']],
  ['Reeve [60 pts]: Helmet, 2x “Axe, rusty” [4 pts]', ['Helmet', 'Axe, rusty', 'Axe, rusty']],
  ['Reeve [60 pts]: Sling 18", Bow 24", Helmet', ['Sling 18"', 'Bow 24"', 'Helmet']],
  ['Reeve [60 pts]: Sword, shield, helmet', ['Sword', 'shield', 'helmet']],
])('%j gives the items %j, with no doubt', (text, items) => {
  const { characters, problems } = readRosterText(text, '', { withCommas: known });
  expect(characters[0].items).toEqual(items);
  expect(problems.filter((problem) => problem.includes('two items'))).toEqual([]);
});

test.each([
  ['Reeve [60 pts]: Axe, master-crafted, Helmet', 'Axe, master-crafted'],
  ['Reeve [60 pts]: Helmet, Grief, The Widowmaker', 'Grief, The Widowmaker'],
  ['Warden, Legion [60 pts]: Jetbike, Legion, Helmet', 'Jetbike, Legion'],
])('%j may have a comma inside a name, and the reader says so', (text, name) => {
  expect(readRosterText(text).problems).toEqual([
    NO_STATS,
    `“${name}” was read as two items. If it is one, put it in quotation marks.`,
  ]);
});
