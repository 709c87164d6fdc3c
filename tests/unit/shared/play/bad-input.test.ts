import { expect, test } from 'vitest';
import { battle, deed, edit, force, recruit } from '../../../../scripts/play/moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { annaRolls, crusade, drew, HUMAN, mordheim } from '../../support/armies.ts';
import { testClub } from '../../support/club.ts';

const problems = (game, move) => game.page(move).outcome.problems;

test.each([7, -1, 100])('a face of %i gets a message beside the dice, which keep what was typed', (face) => {
  expect(crusade().asks(annaRolls([3, face]))).toMatchObject({ faces: [3, face], problem: `A D6 has no ${face}.` });
});

test('a blank name gets a message beside the name', () => {
  for (const move of [recruit('Reds', '  ', {}), edit('Anna', { name: '' }), force('', 'Pat')])
    expect(problems(crusade(), move)).toEqual([{ field: 'name', message: 'The name cannot be blank.' }]);
});

test.each([
  ['tough', 'Toughness must be a whole number.'],
  ['3.5', 'Toughness must be a whole number.'],
  ['44', 'Toughness cannot be above 10.'],
  ['−1', 'Toughness cannot be below 0.'],
])('a Toughness of "%s" gets a message beside the stat', (T, message) => {
  expect(problems(crusade(), edit('Anna', { stats: { T } }))).toEqual([{ field: 'stats.T', message }]);
});

test('every fault of a form is listed at once, and none of it applies', () => {
  const { outcome } = mordheim().page(
    recruit('Reds', '', { cost: 'lots', counters: { xp: '-1' }, fields: { race: 'Newt' } }),
  );
  expect(outcome.problems.map(({ field }) => field)).toEqual(['name', 'cost', 'fields.race', 'counters.xp']);
  expect(outcome.parts).toEqual([]);
});

test.each([
  [[11], 'Dead'],
  [[61], 'Held by Blues'],
  [[35, 2], 'Deep Wound (misses the next 2 games)'],
])('a hero who rolled %j gets a message beside their row if fielded', (dice, why) => {
  const game = mordheim().play(annaRolls(...dice));
  expect(problems(game, drew({ pressed: ['Anna'] }))).toEqual([
    { field: game.get('Anna').id, message: `Anna cannot play: ${why}.` },
  ]);
});

test('more casualties than a group has members gets a message beside its row', () => {
  const message = 'Lads has 3 members, so 4 cannot have fallen.';
  expect(problems(mordheim(), drew({ fell: { Lads: [] }, models: { Lads: 4 } }))).toEqual([
    { field: mordheim().get('Lads').id, message },
  ]);
});

test.each([
  [{ win: [['Reds', 'Blues']] }, 'A battle needs two opposing sides.'],
  [{ win: ['Reds'], loss: ['Reds'] }, 'Reds is in the battle twice.'],
  [{ win: ['Visitors'], loss: ['Strangers'] }, 'One side must be from the campaign.'],
  [{ win: ['Reds'], loss: [' '] }, 'The opponent’s name cannot be blank.'],
])('sides of %j are refused', (sides, message) => expect(crusade().obstacle(battle(sides))).toBe(message));

test('a second force of one name, and a setting that the game lacks, are refused', () => {
  expect(crusade().obstacle(force('REDS', 'Pat', { id: 'twin' }))).toBe('There is a force called Reds already.');
  expect(crusade().obstacle(deed({ kind: 'campaign', settings: { dice: 'D20' } }))).toBe(
    'dice can be 2D6 or D12, not "D20".',
  );
});

test('the service saves nothing of an entry that is partly wrong', async () => {
  const { call, restart } = await testClub();
  const seat = await Seat.found(call, 'Test', 'mordheim');
  await seat.play(
    force('Reds', 'Rita'),
    recruit('Reds', 'Anna', { stats: HUMAN }),
    recruit('Reds', 'Bram', { stats: HUMAN }),
  );
  const fight = battle({ win: ['Reds'], loss: ['Visitors'], fell: { Anna: [11], Bram: [27] } });
  await expect(seat.play(fight)).rejects.toThrow('Bram: A D6 has no 7.');
  await restart();
  expect((await Seat.take(call, seat.campaign)).state).toEqual(seat.state);
});
