import { describe, expect, test } from 'vitest';
import { Chance } from '../../../../../scripts/play/chance.ts';
import { buy } from '../../../../../scripts/play/list-moves.ts';
import { act, battle, settle } from '../../../../../scripts/play/moves.ts';
import { standingsOf } from '../../../../../shared/model/standings.ts';
import { range } from '../../../support/game.ts';
import {
  adjusted,
  ducats,
  explore,
  fight,
  given,
  mustered,
  rules,
  THEM,
  US,
  warband,
} from '../../../support/trenches.ts';

const afterGame = (games, start = mustered()) =>
  (games > 1 ? start.play(adjusted(US, 'Games played', games - 1)) : start).play(fight());

/** Faces that add up to a total. */
const facesFor = (total, dice) => range(0, dice - 1).map((die) => Math.floor((total + die) / dice));

const TABLES = {
  Common: { games: 3, dice: 4, places: [4, 5, 6, 8, 9, 10, 11, 14, 16, 18, 20] },
  Rare: { games: 10, dice: 6, places: [5, 9, 11, 12, 15, 17, 19, 21, 23, 25, 32] },
  Legendary: { games: 10, dice: 6, places: [6, 8, 10, 12, 14, 16, 18, 20, 23, 26, 30, 36] },
};

function finding(table, total, answers = [], start = mustered()) {
  const { games, dice } = TABLES[table];
  return afterGame(games, start).play(explore(table, facesFor(total, dice), ...answers));
}

test.each([
  [1, 3],
  [2, 3],
  [6, 5],
  [9, 5],
])('after game %i there is one table, and %i dice', (games, dice) => {
  expect(afterGame(games).asks(explore()).sides).toHaveLength(dice);
});

test.each([
  [3, 4, 'Common places, Rare places'],
  [5, 4, 'Common places, Rare places'],
  [10, 6, 'Rare places, Legendary places'],
])('after game %i there are %i dice, and the table is chosen first: %s', (games, dice, tables) => {
  expect(afterGame(games).offers(explore()).join(', ')).toBe(tables);
  expect(afterGame(games).asks(explore('Rare')).sides).toHaveLength(dice);
});

test('one die may be re-rolled, and another after a win', () => {
  const rerolls = (force) =>
    afterGame(1)
      .page(settle(force, 'exploration', 'explore', 124))
      .prompts('d0')[1].most;
  expect({ winner: rerolls(US), loser: rerolls(THEM) }).toEqual({ winner: 2, loser: 1 });
});

test.each(Object.entries(TABLES))('%s places are on the page’s totals', (name, { places }) => {
  expect(rules.tables.find((table) => table.name === `${name} places`).rows.map(({ from }) => from)).toEqual(places);
});

test('exploration skills stack, and loot follows the total that they make', () => {
  const skills = ['Extra Dice', 'Set Dice', 'Duplicate', 'Seek', 'Seek'].map((skill) => given(US, skill));
  const game = afterGame(1, mustered().play(...skills, given('Cyr', 'Scavenger')));
  game.play(explore(11124, { 'Turn one': '2' }, '6', { 'You may count': [3] }, { Seek: 2 }));
  expect(ducats(game)).toBe(47 + 10 * (1 + 1 + 1 + 6 + 4 + 6 + 2));
});

describe('a find', () => {
  test('of a Glory Item of up to 5 offers only those', () => {
    expect(
      afterGame(1)
        .offers(explore(122, 'A Glory Item'))
        .map((label) => label.replace(/ \(.*/, ''))
        .sort(),
    ).toEqual([
      'Battlefield title',
      'Knighthood',
      'Rocket-propelled grenade',
      'Salvage golem',
      'Smokescreen',
      'Sniper scope',
      'Trench dog',
    ]);
  });

  test('of a Survivor is a Yeoman with no kit, for nothing', () => {
    const game = finding('Common', 9);
    expect({ kit: game.items('Yeoman'), ducats: ducats(game) }).toEqual({ kit: [], ducats: 47 + 90 });
  });

  test('of a Fallen Soldier goes to the arsenal at its list price', () => {
    const { items } = finding('Common', 10, ['Semi-automatic rifle', 4, 'Shovel']).get(US);
    expect(items.map(({ name, cost }) => `${name} ${cost}`)).toEqual([
      'Semi-automatic rifle 15',
      'Combat helmet 5',
      'Standard armour 15',
      'Shovel 5',
    ]);
  });

  test('of a sniper rifle that is past its limit gives its ducats', () => {
    const full = mustered()
      .play(adjusted(US, 'Ducats', 70))
      .play(buy(US, 'Sniper rifle'), buy(US, 'Sniper rifle'));
    expect(ducats(finding('Common', 16, ['Sniper rifle'], full))).toBe(160 + 35);
  });

  test('of a Pot of Manna adds 10 now and each time', () => {
    const game = finding('Rare', 11);
    expect(ducats(game)).toBe(47 + 120);
    expect(ducats(game.play(fight()).play(explore('Rare', 111112)))).toBe(47 + 120 + 80);
  });

  test('of Resurrection Machines removes one scar with its injury, once', () => {
    const game = finding('Rare', 32, [], mustered().play(given('Cyr', 'Leg Wound'), given('Brede', 'Paranoid')));
    game.play(act('Cyr', 'resurrection'));
    expect({ move: game.stat('Cyr', 'move'), scars: game.count('Cyr', 'scars') }).toEqual({ move: 6, scars: 0 });
    expect(game.obstacle(act('Brede', 'resurrection'))).toMatch(/not open/);
  });

  test('of a Patron’s Visit turns glory into victory points', () => {
    const game = finding('Legendary', 23, [4], mustered().play(adjusted(US, 'Glory', 6)));
    expect({ points: standingsOf(game.state)[0].points, glory: game.count(US, 'glory') }).toEqual({
      points: 19,
      glory: 2,
    });
  });
});

// prettier-ignore
test.each([
  ['New Antioch', 'Temporal Lord', 'Lieutenant'], ['Trench Pilgrims', 'Warrior Saint', 'War Prophet'], ['Iron Sultanate', 'Sublime Gate', 'Yüzbaşı'],
  ['Heretic Legions', 'Mammon', 'Heretic Priest'], ['Black Grail', 'Order of the Fly', 'Plague Knight'], ['The Court', 'Infernal Noble', 'Praetor'],
])('%s can take any place, and is marked as having found it', (list, patron, leader) => {
  const chance = new Chance(list.length);
  const anything = ({ kind, sides, options }) =>
    kind === 'dice' ? sides.map(() => 1) : chance.pick(options.filter(({ barred }) => !barred)).value;
  const start = mustered().play(warband('Us', list, patron, [[leader, 'Standard armour']], { sin: 'Greed' }));
  for (const [table, { games, dice, places }] of Object.entries(TABLES)) {
    const ready = start.copy().play(adjusted('Us', 'Games played', games - 1)).play(battle({ draw: ['Us', THEM] }));
    for (const total of places.filter((total) => total >= dice)) {
      const game = ready.copy().play(settle('Us', 'exploration', 'explore', table, facesFor(total, dice), anything));
      expect(game.marks('Us')[0]).toMatch(/^Found: /);
    }
  }
});
