import { expect, test } from 'vitest';
import { byHand, closePeriod } from '../../../../scripts/play/moves.ts';
import { annaRolls, drew } from '../../support/armies.ts';
import { row, scar, tinyGame } from '../../support/tiny-game.ts';

const pick = (from, how, ...steps) => ({ do: 'pick', from, how, as: 'it', steps });

test('one casualty can make several rolls', () => {
  const wound = { do: 'roll', dice: 'D6', rows: [row(1, 3, scar(1)), row(4, 6)] };
  const game = tinyGame([
    { do: 'roll', dice: 'D3', bind: 'wounds' },
    { do: 'repeat', times: 'wounds', steps: [wound] },
  ]);
  expect(game.play(annaRolls(3, 1, 6, 2)).count('Anna', 'scars')).toBe(2);
});

test('a choice can have options that depend on counts', () => {
  const options = [
    { value: 'scar', label: 'A scar', when: 'self.scars < 1', steps: [scar(1)] },
    { value: 'rest', label: 'Rest' },
    { value: 'boast', label: 'Boast', when: 'self.scars > 0' },
  ];
  const game = tinyGame([{ do: 'ask', type: 'choice', bind: 'way', label: 'Which?', options }]);
  expect(game.offers(annaRolls())).toEqual(['A scar', 'Rest']);
  expect(game.play(annaRolls('A scar')).offers(annaRolls())).toEqual(['Rest', 'Boast']);
});

test.each([
  ['ask', undefined],
  ['random', 2],
])('an earlier mark can be removed, picked by "%s"', (how, lots) => {
  const game = tinyGame([pick('marks', how, { do: 'unmark', which: 'it' })]).play(
    byHand('Anna', 'addMark', 'Limp'),
    byHand('Anna', 'addMark', 'Cough'),
  );
  expect(game.asks(annaRolls()).lots?.length).toBe(lots);
  expect(game.play(annaRolls('Limp')).marks('Anna')).toEqual(['Cough']);
});

test.each([
  ['battles', () => drew()],
  ['periods', (name) => closePeriod(name)],
])('a duration can be rolled, and counted in %s', (clock, passes) => {
  const game = tinyGame([
    { do: 'roll', dice: 'D3', bind: 'span' },
    { do: 'mark', label: 'Abed', out: true, lasts: { clock, count: 'span' } },
  ]);
  game.play(annaRolls(2));
  expect(['Two', 'Three'].map((name) => game.play(passes(name)).canPlay('Anna'))).toEqual([false, true]);
});

test('a random item or stat can be the target', () => {
  const game = tinyGame([
    pick('items', 'random', { do: 'move', item: 'it' }),
    pick('stats', 'random', { do: 'mark', label: 'Hex', stats: { '{it.id}': -1 } }),
  ]);
  expect([game.asks(annaRolls()).lots.length, game.asks(annaRolls('Rope')).lots]).toEqual([2, ['Might', 'Wits']]);
  game.play(annaRolls('Rope', 'Wits'));
  expect([game.items('Anna'), game.condition('Anna')]).toEqual([['Sword'], { forGood: { Wits: -1 } }]);
});

test('a counter can kill at a threshold, whether dice or the organiser move it', () => {
  const counters = [
    { id: 'scars', label: 'Scars', on: 'character', steps: [{ do: 'fate', fate: 'dead', when: 'self.scars >= 3' }] },
  ];
  const game = tinyGame([scar(2)], { counters }).play(byHand('Bram', 'setCounter', 3));
  expect([
    game.play(annaRolls()).canPlay('Anna'),
    game.play(annaRolls()).canPlay('Anna'),
    game.canPlay('Bram'),
  ]).toEqual([true, false, false]);
});

test('a roll can be made once for the whole force', () => {
  const tables = [
    {
      id: 'camp',
      name: 'Camp',
      for: 'force',
      dice: 'D6',
      rows: [row(1, 1, pick('members', 'all', { do: 'as', who: 'it', steps: [scar(1)] })), row(2, 6)],
    },
  ];
  const procedures = [{ id: 'camp', on: 'afterBattle', for: 'force', steps: [{ do: 'roll', table: 'camp' }] }];
  const game = tinyGame([], { tables, procedures }).play(drew({ after: { Reds: [1], Blues: [4] } }));
  expect(['Anna', 'Bram', 'Cato'].map((name) => game.count(name, 'scars'))).toEqual([1, 1, 0]);
});

test('rules can run for everyone when a period closes', () => {
  const game = tinyGame([], { procedures: [{ id: 'age', on: 'periodEnd', steps: [scar(1)] }] }).play(
    closePeriod('Two'),
  );
  expect(['Anna', 'Egon'].map((name) => game.count(name, 'scars'))).toEqual([1, 1]);
});

test('a mark’s own steps fire only if it was held before the battle', () => {
  const game = tinyGame([{ do: 'mark', mark: 'rot' }], { marks: [{ id: 'rot', label: 'Rot', after: [scar(1)] }] });
  expect([game.play(annaRolls()).count('Anna', 'scars'), game.play(drew()).count('Anna', 'scars')]).toEqual([0, 1]);
});
