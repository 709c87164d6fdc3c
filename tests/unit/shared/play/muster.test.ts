import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aftermath, buy, goAhead, hire, muster, sell } from '../../../../scripts/play/list-moves.ts';
import { act, byHand, deed, recruit, settle } from '../../../../scripts/play/moves.ts';
import { withoutEntry } from '../../../../shared/editing/lists/removing.ts';
import { nextSeason } from '../../../../shared/play/season.ts';
import { Game } from '../../support/game.ts';
import { band, gold, REFERENCE, rules, skirmish } from '../../support/warbands.ts';

const mustering = (list, lines) => muster('Band', 'Pat', list, lines);
const mustered = (list, lines, ...more) => Game.of(rules, mustering(list, lines), ...more);
const faults = (game, ...moves) => game.page(...moves).outcome.waiting.map(({ label }) => label);
const figures = (game) => [game.field('Band', 'warriors'), gold(game), game.field('Band', 'rating')];

const reikland = (captain = '') => [
  ['Captain', `Sword, Mace, Brace of duelling pistols, Helmet, ${captain}`],
  ['Champion', 'Sword, Hammer'],
  ['Champion', 'Sword, Hammer'],
  ['Youngblood', 'Axe'],
  ['Youngblood', 'Axe'],
  ['Warrior', 'Mace, Shield', { models: 3 }],
  ['Marksman', 'Long bow', { models: 2 }],
  ['Swordsman', 'Sword, Dagger, Buckler'],
];

describe('a legal warband', () => {
  test('of Reiklanders has 11 warriors, no gold left and a rating of 91', () => {
    const game = mustered('Reikland', reikland());
    expect(figures(game)).toEqual([11, 0, 91]);
    expect([game.stat('Marksmen', 'BS'), game.items('Swordsman')]).toEqual([
      4,
      ['Dagger', 'Sword', 'Dagger', 'Buckler'],
    ]);
  });

  test('of Skaven has 7 warriors, 6 gold crowns left and a rating of 86', () => {
    const game = mustered('Skaven', [
      ['Assassin Adept', 'Weeping blades, Sling'],
      ['Eshin Sorcerer', 'Sling', { answers: [3] }],
      ['Black Skaven', 'Sword'],
      ['Night Runner', 'Club, Sling'],
      ['Verminkin', 'Club, Sling', { models: 2 }],
      ['Rat Ogre'],
    ]);
    expect(figures(game)).toEqual([7, 6, 86]);
    expect([game.marks('Eshin Sorcerer'), game.items('Rat Ogre')]).toEqual([['Spell: Gnawdoom (difficulty 7)'], []]);
  });

  test('is one entry, led by its leader, with no advances due for the experience that it starts with', () => {
    const game = mustered('Reikland', REFERENCE.toReversed());
    expect([figures(game), game.history.journal.length, game.field('Band', 'rout')]).toEqual([[11, 43, 91], 1, 3]);
    expect([game.field('Captain', 'leader'), game.field('Band', 'leaders'), game.advancesDue('Captain')]).toEqual([
      true,
      1,
      0,
    ]);
  });
});

test.each([
  ['Reikland', reikland('Light armour'), 520, 'That costs 520 gc, and Band has 500 gc.'],
  [
    'Witch Hunters',
    [['Captain'], ...Array(3).fill(['Zealot', '', { models: 4 }])],
    300,
    'Band has 13 models, and can have 12 at most.',
  ],
  ['Middenheim', [['Captain'], ['Warrior', '', { models: 6 }]], 210, 'Warriors are 6, and a group is 5 at most.'],
  ['Possessed', [['Magister', '', { answers: [1] }], ['Mutant'], ['Brethren']], 120, 'Mutant must have a mutation.'],
  [
    'Skaven',
    [['Assassin Adept'], ['Night Runner', 'Fighting claws'], ['Verminkin']],
    135,
    'Fighting claws is not on the equipment list of Night Runner.',
  ],
])('an illegal warband of %s is told its one fault, and can go ahead on the record', (list, lines, total, fault) => {
  expect(faults(Game.of(rules), mustering(list, lines))).toEqual([fault]);
  expect(() => mustered(list, lines)).toThrow(fault);
  const game = mustered(list, lines, goAhead);
  const overrides = game.lines.filter(({ kind }) => kind === 'override').map(({ text }) => text);
  expect([gold(game), overrides]).toEqual([Math.max(0, 500 - total), [`Overridden: ${fault}`]]);
});

test('Marienburg can afford what Reikland cannot', () => {
  expect(gold(mustered('Marienburg', reikland('Light armour')))).toBe(80);
});

test('every broken limit is named at once', () => {
  const lines = [
    ['Champion', 'Sword, Axe, Mace'],
    ['Marksman', 'Bow, Crossbow, Pistol, Lantern'],
  ];
  expect(faults(Game.of(rules), mustering('Reikland', lines))).toEqual([
    'Band has 2 models, and needs 3 at least.',
    'Band needs 1 Mercenary Captain.',
    'Champion can carry 2 close-combat weapons at most, besides the free dagger.',
    'Marksman can carry 2 different missile weapons at most.',
    'Only heroes carry miscellaneous items, and Marksman are henchmen.',
  ]);
});

test.each([
  [
    'Reikland',
    [
      ['Marksman', '', { models: 4 }],
      ['Marksman', '', { models: 4 }],
    ],
    'Marksmen: 8 is too many. The most is 7.',
  ],
  [
    'Reikland',
    [['Ogre', 'Sword']],
    'Ogre Bodyguard must have any two of sword, axe and club, or a double-handed weapon.',
  ],
  ['Reikland', [['Pit Fighter', 'Lantern']], 'Pit Fighter: a hired sword’s equipment is fixed.'],
  [
    'Sisters',
    [['Novice', 'Sigmarite warhammer, Sigmarite warhammer']],
    'Novice: only the Matriarch and Superiors may carry two Sigmarite warhammers.',
  ],
  [
    'Skaven',
    [['Black Skaven', 'Weeping blades, Sword']],
    'Black Skaven can carry 2 close-combat weapons at most, besides the free dagger.',
  ],
])('more recruits for %s keep to the limits', (list, lines, fault) => {
  expect(faults(band(list), hire('Band', ...lines))).toEqual([fault]);
});

test('the dearest mutation costs its price and the others double, and none is ever carried', () => {
  const game = band('Possessed');
  const before = gold(game);
  game.play(hire('Band', ['Mutant', 'Daemon Soul, Great Claw'], ['Possessed', 'Cloven Hoofs']));
  expect([before - gold(game), game.marks('Mutant'), game.stat('Possessed', 'M')]).toEqual([
    25 + 90 + 90 + 40,
    ['Daemon Soul', 'Great Claw'],
    6,
  ]);
  expect(game.play(act('Mutant', 'dismiss')).items('Band')).toEqual([]);
});

test('hired swords take no room, and a Halfling makes some', () => {
  const zealots = (models) => ['Zealot', '', { models }];
  const game = band('Witch Hunters').play(hire('Band', zealots(5), zealots(3), ['Freelancer']));
  expect(faults(game, hire('Band', zealots(1)))).toEqual(['Band has 13 models, and can have 12 at most.']);
  expect(faults(game, hire('Band', zealots(1), ['Halfling Scout']))).toEqual([]);
});

test('a Warlock starts with two spells, and one that is rolled twice can be made easier', () => {
  const game = band().play(hire('Band', ['Warlock', '', { answers: [5, 5, 'Keep it'] }]));
  expect(game.marks('Warlock')).toEqual([
    'Spell: Luck of Shemtek (difficulty 6)',
    'Spell: Luck of Shemtek (difficulty lowered to 5)',
  ]);
});

describe('after the first battle', () => {
  test('a recruit pays the prices of the chart, and a rare item takes a search', () => {
    const cult = band('Possessed');
    const paid = (game) => gold(game) - gold(game.copy().play(hire('Band', ['Brethren', 'Bow'])));
    expect([paid(cult), paid(cult.copy().play(skirmish()))]).toEqual([25 + 15, 25 + 10]);
    expect(faults(band().play(skirmish()), hire('Band', ['Youngblood', 'Pistol']))).toEqual([
      'Pistol is rare: it takes a search, or one from the stash.',
    ]);
  });

  test('a dead leader cannot be hired again, but a Vampire can after the next game, and leads', () => {
    const leaderless = (list) =>
      band(list).play(skirmish({ fell: { Chief: [11] } }), settle('Band', 'succession', 'appoint'));
    expect(faults(leaderless('Reikland'), hire('Band', ['Captain']))).toEqual([
      'A warband cannot hire a second leader.',
    ]);
    const undead = leaderless('Undead');
    expect(faults(undead, hire('Band', ['Vampire']))).toEqual([
      'A new Vampire can be hired only after a game without one.',
    ]);
    undead.play(skirmish()).play(hire('Band', ['Vampire']));
    expect([undead.field('Vampire', 'leader'), undead.field('Second', 'leader')]).toEqual([true, false]);
  });

  test('a limit that was overridden before is not raised again', () => {
    const game = band().play(aftermath('Band', buy('Chief', 'Axe'), buy('Chief', 'Axe'), buy('Chief', 'Axe'), goAhead));
    expect(faults(game, aftermath('Band', buy('Chief', 'Helmet')))).toEqual([]);
  });
});

test('a Captain who is typed into the form is charged for the listed equipment', () => {
  const captain = { cost: '60', items: 'sword, pistol, light armour, helmet', asHeStands: false };
  expect(gold(band()) - gold(band().play(recruit('Band', 'Typed', captain)))).toBe(115);
});

test('editing or removing an entry changes nothing that a warrior has or paid', () => {
  const game = mustered('Reikland', REFERENCE);
  const before = [...game.state.holders.values()];
  const dearer = { ...rules, items: rules.items.map((item) => ({ ...item, name: `New ${item.name}`, cost: 999 })) };
  const { types, items, equipmentLists } = withoutEntry(
    withoutEntry(dearer, 'items', 'pistol'),
    'types',
    'reikland-mercenary-captain',
  );
  game.play(deed({ kind: 'campaign', rules: { types, items, equipmentLists } }));
  expect([...game.state.holders.values()]).toEqual(before);
  expect(gold(game.play(aftermath('Band', sell('Captain', 'Pistol'))))).toBe(43 + 7);
});

test('the next season keeps each survivor’s list', () => {
  const { state } = band().play(byHand('Second', 'setFate', 'Dead'));
  const survivors = [...state.holders.values()].filter(({ name }) => name === 'Chief').map(({ id }) => id);
  const next = Game.of(rules, ...nextSeason(state, { survivors }).map((intent) => deed(intent)));
  expect([next.get('Band').listed, next.get('Chief').listed]).toEqual(['reikland', 'reikland-mercenary-captain']);
});

test('whatever is ticked, a warband pays what its recruits and their equipment are recorded as costing', () => {
  const line = fc.tuple(
    fc.constantFrom('Champion', 'Youngblood', 'Warrior'),
    fc.subarray(['Dagger', 'Axe', 'Bow', 'Pistol', 'Shield']),
    fc.integer({ min: 1, max: 3 }),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 2 }), (lines) => {
      const game = mustered(
        'Marienburg',
        [['Captain'], ...lines.map(([type, items, models]) => [type, items.join(), { models }])],
        goAhead,
      );
      const members = game.get('Band').members.map((id) => game.state.holders.get(id));
      const worth = ({ cost, items, counters }) =>
        (counters.members ?? 1) * items.reduce((sum, item) => sum + item.cost, cost);
      expect(gold(game)).toBe(members.reduce((left, member) => left - worth(member), 600));
    }),
    { seed: 16, numRuns: 25 },
  );
});
