import { expect, test } from 'vitest';
import { annaRolls, crusade, lost } from '../../../support/armies.ts';
import { range, rowOf, sumOf, TWO_DICE } from '../../../support/game.ts';

const DEATH_TABLE = [
  [2, 'Death', { gone: 'Dead' }],
  [3, 'Crippled', { forNow: { WS: -1, W: -1, A: -1 } }],
  [4, 'Severely Wounded', { forNow: { W: -1, A: -1 } }],
  [5, 'Badly Wounded', { forNow: { W: -1 } }],
  [6, 'Recovery (shaken)', { forNow: { Ld: -1 } }],
  [9, 'Recovery', {}],
  [10, 'Good Recovery', { traits: ['Good Recovery'] }],
  [11, 'Excellent Recovery', { forGood: { WS: 1 } }],
  [12, 'Miraculous Recovery', { forGood: { T: 1 } }],
];

const CAUSES = {
  'In the ordinary way': 0,
  'In a challenge (': -1,
  'In a challenge with': -2,
  'Running away': 1,
  'Not to the enemy': 2,
};
// Anna has Toughness 4.
const BLOWS = { Neither: 0, 'S8 or more': -2, 'S3 or less': 1 };
const FALLS = Object.keys(CAUSES).flatMap((cause) => Object.keys(BLOWS).map((blow) => [cause, blow]));

test.each(FALLS)('every 2D6 and D12 on the Character Death Table, after "%s" and "%s"', (cause, blow) => {
  const throws = [
    ...TWO_DICE.map((dice) => ['2D6', dice, sumOf(dice)]),
    ...range(1, 12).map((die) => ['D12', die, die]),
  ];
  for (const [dice, faces, natural] of throws) {
    const game = crusade({ dice }).play(annaRolls({ 'How did': cause, 'How strong': blow }, faces));
    const total = natural + CAUSES[cause] + BLOWS[blow];
    const [result, condition] = rowOf(DEATH_TABLE, total);
    expect(game.rolls).toMatchObject([{ total, result }]);
    expect(game.condition('Anna')).toEqual(condition);
  }
});

test.each([
  [1, 'Captured: Mission 1', { open: ['Held by Blues: Mission 1'] }],
  [2, 'Captured: Mission 2', { open: ['Held by Blues: Mission 2'] }],
  [3, 'Captured: Mission 3', { open: ['Held by Blues: Mission 3'] }],
  [4, 'Escaped, barely', { misses: 1 }],
  [5, 'Escaped', {}],
  [6, 'Escaped with information', { traits: ['Intelligence on Blues'] }],
])('a %i on Captured! is %s', (die, result, condition) => {
  const game = crusade().play(lost({ fell: { Anna: [34, die] } }));
  expect(game.rolls[1]).toMatchObject({ table: 'Captured!', result });
  expect(game.condition('Anna')).toEqual(condition);
});
