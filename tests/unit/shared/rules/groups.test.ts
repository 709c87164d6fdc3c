import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { byHand, recruit, settle } from '../../../../scripts/play/moves.ts';
import { livingOf } from '../../../../shared/model/state.ts';
import { drew } from '../../support/armies.ts';
import { row, scar, tinyGame } from '../../support/tiny-game.ts';

const dies = {
  do: 'if',
  test: 'self.headcount > 1',
  then: [{ do: 'count', counter: 'size', by: -1 }],
  else: [{ do: 'fate', fate: 'dead' }],
};
const stripped = { do: 'move' };
const eachItem = { do: 'pick', how: 'all', from: 'items', as: 'item', steps: [{ do: 'move', item: 'item' }] };
const rows = [
  row(1, 1, dies, stripped),
  row(2, 2, stripped, dies),
  row(3, 3, { do: 'open', matter: 'captive' }),
  row(4, 4, eachItem),
  row(5, 5, { do: 'mark', stats: { Might: -1 } }),
  row(6, 6, dies, { do: 'move', to: 'force' }),
];

const mustered = tinyGame([{ do: 'roll', dice: 'D6', rows }], {
  roles: [
    { id: 'fighter', label: 'Fighter' },
    { id: 'troop', label: 'Troop', members: 'size' },
  ],
  counters: [
    { id: 'scars', label: 'Scars', on: 'character' },
    { id: 'size', label: 'Size', on: 'character', roles: ['troop'], start: 1 },
  ],
  matters: [{ id: 'captive', name: 'Captured', holds: 'captive', ways: [{ id: 'free', label: 'Free', steps: [] }] }],
  procedures: [{ id: 'earn', on: 'afterBattle', steps: [scar(1)] }],
}).play(recruit('Reds', 'Spearmen', { role: 'troop', stats: '3 4', items: 'Spear, Shield', counters: { size: '5' } }));

const fell = (...dice) => mustered.copy().play(drew({ fell: { Spearmen: dice }, models: { Spearmen: dice.length } }));
const troops = (game) => livingOf(game.state, game.get('Reds')).filter(({ role }) => role === 'troop');

/** How many can play with all their equipment and no injury. */
const fit = (game) =>
  troops(game)
    .filter(({ items, marks, matters }) => items.length === 2 && marks.length + matters.length === 0)
    .reduce((sum, { counters }) => sum + counters.size, 0);

describe('when one of five Spearmen', () => {
  test.each([1, 2])('is dead with the equipment lost, in either order, four armed men play on', (die) => {
    expect([fit(fell(die)), troops(fell(die)).length]).toEqual([4, 1]);
  });

  test('is captured, four play on, and the captive earns what the rest do', () => {
    const game = fell(3);
    expect([fit(game), game.matters('Spearmen (2)'), game.items('Spearmen (2)')]).toEqual([
      4,
      ['Captured'],
      ['Spear', 'Shield'],
    ]);
    expect(['Spearmen', 'Spearmen (2)'].map((name) => game.count(name, 'scars'))).toEqual([1, 1]);
  });

  test('is robbed or hurt, the rest are not', () => {
    const game = fell(4, 5);
    expect([fit(game), game.items('Spearmen (2)'), game.stat('Spearmen (3)', 'Might')]).toEqual([3, [], 2]);
  });

  test('dies and leaves the equipment, the stash gains one set', () => {
    expect([fit(fell(6)), fell(6).items('Reds')]).toEqual([4, ['Spear', 'Shield']]);
  });

  test('makes the roll later, it is still for one', () => {
    const game = mustered.copy().play(drew({ putOff: ['Spearmen'] }));
    expect(fit(game.play(settle('Spearmen', 'casualty', 'roll', 3)))).toBe(4);
  });

  test.each(['addMatter', 'setFate'])('is taken by hand with %s, four play on', (move) => {
    expect(fit(mustered.copy().play(byHand('Spearmen', move, { 'For whom': 'One' })))).toBe(4);
  });
});

test('however many of a group fall, only those are touched and only the dead are lost', () => {
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 5 }), (dice) => {
    const game = fell(...dice);
    const living = troops(game).reduce((sum, { counters }) => sum + counters.size, 0);
    expect([fit(game), living]).toEqual([5 - dice.length, 5 - dice.filter((die) => [1, 2, 6].includes(die)).length]);
  });
  fc.assert(property, { seed: 14, numRuns: 100 });
});
