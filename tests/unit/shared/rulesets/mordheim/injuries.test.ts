import { describe, expect, test } from 'vitest';
import { recruit, settle } from '../../../../../scripts/play/moves.ts';
import { annaRolls, drew, mordheim, mousillon } from '../../../support/armies.ts';
import { D6, rowOf, sumOf, TWO_DICE } from '../../../support/game.ts';

// A row is [highest total, result, effect]. An effect that is a list is a further D6: [highest face, effect].
const DEAD = { gone: 'Dead', items: [], xp: 20 };
const MISSES = { misses: 1 };
const PLAGUE = { next: 'Plague Effects' };
const trait = (name) => ({ traits: [name] });
const loses = (stat) => ({ forGood: { [stat]: -1 } });

const SHARED = [
  [
    24,
    'Madness',
    [
      [3, trait('Stupidity')],
      [6, trait('Frenzy')],
    ],
  ],
  [26, 'Chest Wound', loses('T')],
  [31, 'Blinded in One Eye', [[6, loses('BS')]]],
  [32, 'Old Battle Wound', trait('Old Battle Wound')],
  [33, 'Nervous Condition', loses('I')],
  [36, 'Robbed', { items: [] }],
  [55, 'Full Recovery', {}],
  [
    56,
    'Bitter Enmity',
    [
      [3, { next: 'Who felled them?' }],
      [4, trait('Hatred: Cato')],
      [5, trait('Hatred: Blues')],
      [6, trait('Hatred: all Undead warbands')],
    ],
  ],
  [61, 'Captured', { open: ['Held by Blues'] }],
];
const withShared = (rows) => [...rows, ...SHARED].sort((a, b) => a[0] - b[0]);

const MOUSILLON = withShared([
  [13, 'Dead', DEAD],
  [21, 'Plague', PLAGUE],
  [22, 'Leg Broken', loses('M')],
  [
    23,
    'Arm Wound',
    [
      [1, trait('Amputated Arm')],
      [5, MISSES],
      [6, PLAGUE],
    ],
  ],
  [
    25,
    'Smashed Leg',
    [
      [1, trait('Smashed Leg')],
      [5, MISSES],
      [6, PLAGUE],
    ],
  ],
  [
    34,
    'Hand Injury',
    [
      [5, loses('WS')],
      [6, PLAGUE],
    ],
  ],
  [35, 'Badly Beaten', MISSES],
  [62, 'Hardened', trait('Hardened')],
  [63, 'Horrible Scars', trait('Horrible Scars')],
  [64, 'Duel', { open: ['Duel to fight'] }],
  [65, 'Survives Against the Odds', { xp: 22 }],
  [66, 'Immunity', trait('Immunity')],
]);

const MORDHEIM = withShared([
  [15, 'Dead', DEAD],
  [21, 'Multiple Injuries', [[6, { next: 'Serious Injuries' }]]],
  [22, 'Leg Wound', loses('M')],
  [
    23,
    'Arm Wound',
    [
      [1, trait('Amputated Arm')],
      [6, MISSES],
    ],
  ],
  [
    25,
    'Smashed Leg',
    [
      [1, trait('Smashed Leg')],
      [6, MISSES],
    ],
  ],
  [34, 'Hand Injury', loses('WS')],
  [35, 'Deep Wound', { next: 'Games missed (D3)' }],
  [63, 'Hardened', trait('Hardened')],
  [64, 'Horrible Scars', trait('Horrible Scars')],
  [65, 'Sold to the Pits', { open: ['Sold to the Pits'] }],
  [66, 'Survives Against the Odds', { xp: 22 }],
]);

const PLAGUE_EFFECTS = [
  [3, 'Dead', DEAD],
  [4, 'Infectious', PLAGUE],
  [
    5,
    'Weakened',
    [
      [3, loses('S')],
      [6, loses('T')],
    ],
  ],
  [7, 'Recovering', MISSES],
  [8, 'Fight On', trait('Fight On')],
  [9, 'Full Recovery', {}],
  [10, 'Hardened', trait('Hardened')],
  [11, 'Horrible Scars', trait('Horrible Scars')],
  [12, 'Immunity', trait('Immunity')],
];

/** Anna starts with a sword, a rope and 20 experience, and gains 1 by living through the battle. */
function expectEffect(start, dice, effect) {
  if (Array.isArray(effect)) return D6.forEach((die) => expectEffect(start, [...dice, die], rowOf(effect, die)[0]));
  if (effect.next) return expect(start().asks(annaRolls(...dice)).label).toBe(effect.next);
  const game = start().play(annaRolls(...dice));
  const now = { ...game.condition('Anna'), items: game.items('Anna'), xp: game.count('Anna', 'xp') };
  expect(now, `${dice}`).toEqual({ items: ['Sword', 'Rope'], xp: 21, ...effect });
}

function expectRow(start, dice, [result, effect]) {
  const lines = start()
    .page(annaRolls(...dice))
    .outcome.parts.flatMap(({ lines }) => lines);
  expect(lines.findLast(({ roll }) => roll).roll.result).toBe(result);
  expectEffect(start, dice, effect);
}

describe.each([
  ['Mousillon', mousillon, MOUSILLON],
  ['Mordheim', mordheim, MORDHEIM],
])('in %s', (_, start, table) => {
  test.each(TWO_DICE)('a hero rolls %i, and every die that follows it', (dice) =>
    expectRow(start, [dice], rowOf(table, dice)),
  );

  test('M2: the first die is the tens, no modifier is asked, and there is no 17 or 20', () => {
    expect(start().asks(annaRolls())).toMatchObject({ sides: [6, 6], modifiers: [] });
    expect(start().play(annaRolls([6, 2])).rolls).toMatchObject([{ total: 62 }]);
    expect([17, 20].map((dice) => start().obstacle(annaRolls(dice)))).toEqual([
      'Anna: A D6 has no 7.',
      'Anna: “Serious Injuries” is not rolled yet.',
    ]);
  });

  test.each(D6)('M1: a henchman and a hired sword roll one D6, here %i, and are gone on 1 or 2', (die) => {
    const game = start().play(recruit('Reds', 'Ogre', { role: 'hired-sword', type: 'Ogre', items: 'Club' }));
    game.play(drew({ fell: { Lads: [die], Ogre: [die] } }));
    const now = [game.count('Lads', 'members'), game.get('Ogre').gone, game.items('Ogre'), game.items('Reds')];
    expect(now).toEqual(die <= 2 ? [2, 'Dead', [], []] : [3, undefined, ['Club'], []]);
  });

  test('a group whose last member is gone leaves the roster, with its equipment', () => {
    const game = start().play(drew({ fell: { Lads: [1, 2, 1] }, models: { Lads: 3 } }));
    expect([game.get('Lads').gone, game.items('Lads'), game.items('Reds'), game.count('Lads', 'xp')]).toEqual([
      'Dead',
      [],
      [],
      0,
    ]);
  });
});

test.each(TWO_DICE)('a hero rolls %i on Plague Effects', (dice) =>
  expectRow(mousillon, [14, dice], rowOf(PLAGUE_EFFECTS, sumOf(dice))),
);

test.each([1, 2, 3])('a Deep Wound with a D3 of %i costs that many games', (games) => {
  const game = mordheim().play(annaRolls(35, games));
  for (let missed = 0; missed < games; missed++) {
    expect(game.canPlay('Anna')).toBe(false);
    game.play(drew());
  }
  expect(game.canPlay('Anna')).toBe(true);
});

test.each(D6)('Multiple Injuries with a D6 of %i rolls that many more times', (times) => {
  expect(
    mordheim()
      .play(annaRolls(21, times, ...Array(times).fill(66)))
      .count('Anna', 'xp'),
  ).toBe(21 + times);
});

test('Multiple Injuries rolls Dead, Captured and itself again, and nothing else', () => {
  expect(mordheim().asks(annaRolls(16, 1)).layout.barred).toEqual([11, 12, 13, 14, 15, 16, 21, 61]);
  expect(
    mordheim()
      .play(annaRolls(16, 1, 11, 61, 21, 22))
      .condition('Anna'),
  ).toEqual(loses('M'));
});

test('a hero who retires in the middle of Multiple Injuries rolls no more', () => {
  expect(
    mordheim()
      .play(annaRolls(16, 6, 31, 1, 31, 6))
      .get('Anna').gone,
  ).toBe('Retired');
});

describe('in the Pits', () => {
  const sold = () => mordheim().play(annaRolls(65));

  test('a win brings 50 gold crowns and 2 experience', () => {
    const game = sold().play(settle('Anna', 'pits', 'won'));
    expect([game.count('Reds', 'gold'), game.count('Anna', 'xp'), game.canPlay('Anna')]).toEqual([550, 23, true]);
  });

  test('a loss brings a result from 11 to 35, and costs weapons and armour but nothing else', () => {
    const game = sold().play(settle('Anna', 'pits', 'lost', { Rope: false }, 44, 33));
    expect([game.condition('Anna'), game.items('Anna')]).toEqual([loses('I'), ['Rope']]);
  });

  test('a loser who retires does not save their weapons for the stash', () => {
    const game = mordheim()
      .play(annaRolls(16, 2, 31, 1, 65))
      .play(settle('Anna', 'pits', 'lost', { Rope: false }, 31, 6));
    expect(game.items('Reds')).toEqual(['Rope']);
  });
});
