import { describe, expect, test } from 'vitest';
import { aftermath, buy, hire, pass, sell } from '../../../../../scripts/play/list-moves.ts';
import { settle } from '../../../../../scripts/play/moves.ts';
import { printedLists } from '../../../../../shared/reports/lists.ts';
import { Game, range } from '../../../support/game.ts';
import { adjusted, ducats, fight, given, mustered, rules, THEM, US, warband } from '../../../support/trenches.ts';

const rich = () => mustered().play(adjusted(US, 'Ducats', 1000), adjusted(US, 'Glory', 20));
const shop = (...moves) => aftermath(US, ...moves);
const paid = (game, ...moves) => ducats(game) - ducats(game.copy().play(...moves));

test('the threshold and the field strength follow the games played, and hold after 12', () => {
  const next = range(1, 13).map((played) => mustered().play(adjusted(US, 'Games played', played)));
  expect(next.map((game) => game.field(US, 'threshold'))).toEqual([
    800, 900, 1000, 1100, 1200, 1300, 1400, 1500, 1600, 1700, 1800, 1800, 1800,
  ]);
  expect(next.map((game) => game.field(US, 'fieldStrength'))).toEqual([
    11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 22, 22,
  ]);
});

test('the roster has no cap, but the line-up is held to the threshold and the field strength', () => {
  const game = rich().play(hire(US, ['Yeoman'], ['Yeoman']));
  expect(game.obstacle(fight())).toMatch(/fields 713, and 700 is the most/);
  expect(game.play(sell('Dov', 'Machine gun')).obstacle(fight())).toMatch(/fields 11, and 10 is the most/);
  expect(game.obstacle(fight({ benched: ['Gert'] }))).toBeUndefined();
});

describe('prices', () => {
  test('a club’s own price for an item holds in every armoury that had the usual one', () => {
    const items = rules.items.map((item) => (item.id === 'machineGun' ? { ...item, cost: 60 } : item));
    const game = Game.of({ ...rules, items })
      .play(warband(US, 'New Antioch', 'Temporal Lord', [['Lieutenant', 'Machine gun']]))
      .play(warband(THEM, 'Trench Pilgrims', 'Warrior Saint', [['War Prophet']]))
      .play(adjusted(THEM, 'Glory', 3))
      .play(aftermath(THEM, buy('War Prophet', 'Machine gun')));
    expect(ducats(game)).toBe(700 - 70 - 60);
    expect({ ducats: ducats(game, THEM), glory: game.count(THEM, 'glory') }).toEqual({ ducats: 620, glory: 1 });
  });

  test('a bolt-action rifle is 10, or 5 with a new Yeoman', () => {
    expect(paid(rich(), shop(buy('Edda', 'Bolt-action rifle')))).toBe(10);
    expect(paid(rich(), hire(US, ['Yeoman', 'Bolt-action rifle']))).toBe(35);
  });

  test.each([
    ['Armour & Equipment Procurement', 'Standard armour', 10, 'Trench shield', 10],
    ['Melee Weapon Procurement', 'Great hammer', 5, 'Polearm', 7],
    ['Ranged Weapon Procurement', 'Heavy shotgun', 15, 'Incendiary grenades', 15],
  ])('with %s, %s is %i and %s is still %i', (skill, dear, less, cheap, same) => {
    const game = rich().play(given('Aldous', skill));
    expect({ dear: paid(game, shop(buy('Gert', dear))), cheap: paid(game, shop(buy('Gert', cheap))) }).toEqual({
      dear: less,
      cheap: same,
    });
  });

  test('the Pilgrims pay 2 glory for a machine gun, and sell it for 1', () => {
    const game = mustered().play(warband('Pilgrims', 'Trench Pilgrims', 'Warrior Saint', [['War Prophet']]));
    game
      .play(adjusted('Pilgrims', 'Glory', 2))
      .play(buy('War Prophet', 'Machine gun'))
      .play(sell('War Prophet', 'Machine gun'));
    expect({ ducats: ducats(game, 'Pilgrims'), glory: game.count('Pilgrims', 'glory') }).toEqual({
      ducats: 620,
      glory: 1,
    });
  });

  test('Glory Items need a discovery, and a Black Market sells those of up to 8', () => {
    expect(rich().obstacle(shop(buy(US, 'Sniper scope')))).toMatch(/need a discovery/);
    const game = rich().play(given(US, 'Found: Black Market'));
    expect(game.obstacle(shop(buy('Cyr', 'Book of battle prayers')))).toBeUndefined();
    expect(game.obstacle(shop(buy(US, 'Field hospital')))).toMatch(/up to 8 glory/);
  });

  test('Imported Wares buys one weapon of New Antioch', () => {
    const game = mustered().play(warband('Gate', 'Iron Sultanate', 'Sublime Gate', [['Yüzbaşı']]));
    const imported = aftermath('Gate', buy('Yüzbaşı', 'Submachine gun'));
    expect(game.obstacle(imported)).toBeDefined();
    expect(ducats(game.play(given('Yüzbaşı', 'Imported Wares')).play(imported), 'Gate')).toBe(600);
    expect(game.obstacle(imported)).toMatch(/has had it/);
  });
});

describe('limits', () => {
  test('an item’s counts the arsenal, and Knowledge of Sciences raises one', () => {
    const two = shop(buy(US, 'Machine gun'), buy(US, 'Machine gun'));
    expect(rich().obstacle(two)).toMatch(/Machine gun/);
    const game = rich()
      .play(given('Cyr', 'Knowledge of Sciences'))
      .play(settle(US, 'raiseLimit', 'raise', 'Machine gun'));
    expect(game.obstacle(two)).toBeUndefined();
  });

  test('Logistical Skills allows one more of a troop, but no more elites', () => {
    const game = rich().play(given('Cyr', 'Logistical Skills'));
    expect(game.obstacle(hire(US, ['Combat Medic'], ['Combat Medic']))).toBeUndefined();
    expect(game.obstacle(hire(US, ['Trench Cleric']))).toMatch(/The most is 1/);
  });

  test.each([
    [
      'a troop with an elite’s kit',
      [buy('Cyr', 'Binoculars'), pass('Cyr', 'Binoculars', 'Gert')],
      /Binoculars is not for Gert/,
    ],
    ['two kinds of grenade', [buy('Edda', 'Incendiary grenades')], /one kind of grenade/],
    ['two armours', [buy('Cyr', 'Reinforced armour')], /one armour/],
    ['two of a piece of equipment', [buy('Cyr', 'Shovel'), buy('Cyr', 'Shovel')], /one of each/],
    ['a heavy ballistic shield without machine armour', [buy('Cyr', 'Heavy ballistic shield')], /needs machine armour/],
  ])('%s is named', (_case, moves, rule) => expect(rich().obstacle(shop(...moves))).toMatch(rule));

  test('the Wretched take only items of 10 or less', () => {
    expect(mustered().obstacle(aftermath(THEM, buy('Wretch', 'Shotgun')))).toBeUndefined();
    expect(mustered().obstacle(aftermath(THEM, buy('Wretch', 'Standard armour')))).toMatch(/not for Wretch/);
  });

  test.each([
    ['New Antioch', 'Mammon', [['Lieutenant']], /Mammon is a Patron only for/],
    ['Black Grail', 'Order of the Fly', [['Corpse Guard']], /needs a Lord of Tumours or a Plague Knight/],
    [
      'Black Grail',
      'Order of the Fly',
      [['Lord of Tumours'], ['Plague Knight'], ['Plague Knight'], ['Plague Knight']],
      /The most is 2/,
    ],
    ['The Court', 'Mammon', [['Praetor'], ['Wretched']], /fewer Wretched/],
    ['Heretic Legions', 'Mammon', [['Heretic Priest'], ['Artillery Witch'], ['Artillery Witch']], /The most is 1/],
  ])('a warband of %s for %s is held to its list (%#)', (list, patron, models, rule) => {
    expect(mustered().obstacle(warband('New', list, patron, models, { sin: 'Greed' }))).toMatch(rule);
  });

  test('the Black Grail may have three Plague Knights in place of a Lord', () => {
    const knights = Array(3).fill(['Plague Knight']);
    expect(mustered().obstacle(warband('New', 'Black Grail', 'Order of the Fly', knights))).toBeUndefined();
  });
});

test('the printed lists give each model only what it may buy for ducats', () => {
  const kitOf = (type) =>
    printedLists(rules)[0]
      .types.find(({ name }) => name === type)
      .items.map(({ name }) => name);
  expect(kitOf('Lieutenant')).toContain('Binoculars');
  expect(kitOf('Lieutenant')).not.toContain('Troop flag');
  expect(kitOf('Yeoman')).not.toContain('Binoculars');
});

test('a consumable goes only if it was used', () => {
  const game = mustered().play(buy('Gert', 'Satchel charge'), buy('Hob', 'Satchel charge'));
  game.play(fight({ after: { Gert: [{ Used: true }] } }));
  expect({ Gert: game.items('Gert'), Hob: game.items('Hob') }).toEqual({
    Gert: ['Bolt-action rifle'],
    Hob: ['Bolt-action rifle', 'Satchel charge'],
  });
});
