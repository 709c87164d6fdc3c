import { expect, test } from 'vitest';
import { deal, givePlace } from '../../../../scripts/play/place-moves.ts';
import { soundRules } from '../../../../shared/journal/rules-file.ts';
import { holderName, placesOf } from '../../../../shared/model/places.ts';
import { undealt } from '../../../../shared/play/deeds/deal.ts';
import { mustered } from '../../support/armies.ts';
import { tinyRules } from '../../support/tiny-game.ts';

const rulesWith = (mineFrom) =>
  tinyRules({
    counters: [{ id: 'fame', label: 'Fame', on: 'force' }],
    boons: [
      { id: 'home', name: 'Home' },
      { id: 'mill', name: 'Mill', rolled: { from: 1, to: 3 }, gained: [{ do: 'count', counter: 'fame', by: 1 }] },
      { id: 'mine', name: 'Mine', rolled: { from: mineFrom, to: 6 } },
    ],
    procedures: [
      {
        id: 'deal',
        on: 'deal',
        for: 'force',
        steps: [
          { do: 'place', boon: 'home', name: 'Home of {force.name}', held: true },
          { do: 'place', dice: 'D6', held: true },
          { do: 'place', dice: 'D6' },
        ],
      },
    ],
  });

const start = mustered(soundRules(rulesWith(4)), { stats: '3 4' });
const dealt = () => start().play(deal({ Reds: [1, 4], Blues: [6, 2] }));
const holders = ({ state }) =>
  Object.fromEntries(placesOf(state).map(({ name, holder }) => [name, holderName(state, holder)]));

test('one step deals each force its places, and a repeat gets a number', () => {
  expect(holders(dealt())).toEqual({
    'Home of Reds': 'Reds',
    Mill: 'Reds',
    Mine: 'nobody',
    'Home of Blues': 'Blues',
    'Mine 2': 'Blues',
    'Mill 2': 'nobody',
  });
});

test('a boon acts only for the force that is dealt it', () => {
  const game = dealt();
  expect({ reds: game.count('Reds', 'fame'), blues: game.count('Blues', 'fame') }).toEqual({ reds: 1, blues: 0 });
});

test('the next deal is proposed for those who hold nothing', () => {
  const game = dealt();
  expect(undealt(game.state)).toEqual([game.get('Greens').id]);
});

test('a force that is dealt to again gets its old home back', () => {
  const game = dealt()
    .play(givePlace('Home of Reds', null))
    .play(deal({ Reds: [4, 4] }));
  expect(holders(game)['Home of Reds']).toBe('Reds');
  expect(holders(game)).not.toHaveProperty('Home of Reds 2');
});

test('a deal to nobody says so', () => {
  expect(start().obstacle(deal({}))).toBe('Tick at least one force.');
});

test('boons that leave a total of the dice out are unsound', () => {
  expect(() => soundRules(rulesWith(5))).toThrow(/4/);
});
