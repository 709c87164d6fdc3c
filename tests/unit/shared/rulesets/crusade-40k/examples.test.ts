import { describe, expect, test } from 'vitest';
import { unit } from '../../../../../scripts/examples/orders-of-battle.ts';
import { act, battle, byHand, force, settle } from '../../../../../scripts/play/moves.ts';
import { cardOf, ELEVEN_BATTLES_IN, RULES, worthOf } from '../../../support/crusade-forces.ts';
import { Game } from '../../../support/game.ts';

const purse = (game) => ({
  supply: worthOf(game, 'Host'),
  limit: game.count('Host', 'supplyLimit'),
  rp: game.count('Host', 'rp'),
});

const outriders = unit('Host', 'Outriders', 'MOUNTED', 80);

const founded = () =>
  Game.of(RULES, force('Host', 'Ann'))
    .play(unit('Host', 'Orsk', 'CHARACTER, INFANTRY', 80, { items: 'Sword' }))
    .play(act('Orsk', 'renownedHeroes', 'Artificer Armour', 20));

const nearlyFull = () =>
  founded().play(
    unit('Host', 'Ferrum', 'INFANTRY, BATTLELINE', 80),
    unit('Host', 'Cinder', 'INFANTRY', 170, { fields: { models: '5' }, stats: '5 5 2 3 6 1' }),
    unit('Host', 'Anvil', 'VEHICLE, WALKER', 210),
    unit('Host', 'Hearse', 'VEHICLE', 240),
    unit('Host', 'Vane', 'EPIC HERO, CHARACTER, INFANTRY', 185),
  );

const started = () => nearlyFull().play(act('Host', 'increaseSupply')).play(outriders);

describe('a starting Order of Battle', () => {
  test('Renowned Heroes for the first CHARACTER costs 1 RP, and its 20 points count as supply', () => {
    expect(purse(founded())).toEqual({ supply: 100, limit: 1000, rp: 4 });
  });

  test('the Outriders do not fit at 985 of 1000, and the rule is named', () => {
    const game = nearlyFull();
    expect(purse(game)).toEqual({ supply: 985, limit: 1000, rp: 4 });
    expect(game.obstacle(outriders)).toMatch(/Supply.*1,?065.*1,?000/);
  });

  test('after Increase Supply Limit they fit, at 1065 of 1200 with 3 RP', () => {
    expect(purse(started())).toEqual({ supply: 1065, limit: 1200, rp: 3 });
  });
});

describe('its first battle', () => {
  const fought = () =>
    started().play(
      battle({
        win: ['Host'],
        loss: ['Swarm'],
        outsiders: { Swarm: { crusadePoints: '7' } },
        benched: ['Outriders'],
        before: { Host: ['What Doesn’t Kill You'] },
        fell: { Ferrum: [1, 2], Anvil: [4], Vane: [] },
        after: {
          Orsk: [{ Kills: '3' }],
          Cinder: [{ Kills: '2', 'Other XP': '4' }],
          Anvil: [{ Kills: '1' }],
          Vane: [{ Kills: '2' }],
          Host: ['Orsk'],
        },
      }),
    );
  const rewarded = () =>
    fought().play(
      settle('Orsk', 'honour', 'modification', 33, 25, 'Sword'),
      settle('Cinder', 'honour', 'tyrannicInfantry', 3),
    );

  test('the army is 985 points, and the underdog by 7', () => {
    expect(fought().said).toEqual(expect.arrayContaining(['Points: 985 of 1000', 'Crusade points: 0, underdog by 7']));
  });

  test.each([
    [
      'Orsk',
      {
        xp: 6,
        rank: 'Blooded',
        kills: 3,
        marks: ['Enhancement: Artificer Armour', 'Modification on Sword: Brutal and Heirloom'],
        crusadePoints: 1,
      },
    ],
    ['Ferrum', { xp: 1, rank: 'Battle-ready', kills: 0, marks: ['Battle-weary'], crusadePoints: -1 }],
    ['Cinder', { xp: 6, rank: 'Blooded', kills: 2, marks: ['Obdurate Obedience'], crusadePoints: 1 }],
    ['Anvil', { xp: 1, rank: 'Battle-ready', kills: 1, marks: [], crusadePoints: 0 }],
    ['Hearse', { xp: 2, rank: 'Battle-ready', kills: 0, marks: [], crusadePoints: 0 }],
    ['Vane', { xp: 0, rank: 'Battle-ready', kills: 2, marks: [], crusadePoints: 0 }],
    ['Outriders', { xp: 0, rank: 'Battle-ready', kills: 0, marks: [], crusadePoints: 0 }],
  ])('%s has the card that the rules give', (name, card) => {
    expect(cardOf(rewarded(), name)).toEqual(card);
  });

  test('six have fought and three survived, and the force has a victory, 4 RP and 1 Crusade point', () => {
    const game = rewarded();
    const names = ['Orsk', 'Ferrum', 'Cinder', 'Anvil', 'Hearse', 'Vane', 'Outriders'];
    expect({
      benched: names.filter((name) => game.get(name).battles === 0),
      survived: names.filter((name) => game.count(name, 'survived') === 1),
      record: game.get('Host').record,
      rp: game.count('Host', 'rp'),
      crusadePoints: game.field('Host', 'forcePoints'),
      blessings: game.field('Host', 'blessings'),
      cindersControl: game.stat('Cinder', 'OC'),
    }).toEqual({
      benched: ['Outriders'],
      survived: ['Orsk', 'Cinder', 'Hearse'],
      record: { win: 1, draw: 0, loss: 0 },
      rp: 4,
      crusadePoints: 1,
      blessings: [],
      cindersControl: 2,
    });
  });

  test('repairing Ferrum costs 1 RP', () => {
    expect(rewarded().play(act('Ferrum', 'repair')).count('Host', 'rp')).toBe(3);
  });
});

describe('its twelfth battle', () => {
  const before = () => Game.of(RULES, ...ELEVEN_BATTLES_IN);

  const fought = () =>
    before().play(
      battle({
        win: ['Swarm'],
        loss: ['Host'],
        outsiders: { Swarm: { crusadePoints: '13' } },
        benched: ['Vane', 'Outriders'],
        before: { Host: ['High Strategy', 'Secret Orders'] },
        fell: { Ferrum: [2], Anvil: [1, 'Devastating Blow'], Hearse: [1, 'Battle scar', 1, 5] },
        after: { Orsk: [{ Kills: '1' }], Cinder: [{ Kills: '4' }], Anvil: [{ Kills: '1' }], Host: ['Cinder'] },
      }),
    );

  const finished = () =>
    fought().play(
      act('Cinder', 'legendaryVeterans'),
      settle('Orsk', 'honour', 'tyrannicAntiquity', 'Sigil of Sol'),
      settle('Cinder', 'honour', 'tyrannicInfantry', 6, 1),
      settle('Hearse', 'honour', 'tyrannicVehicle', 1),
      act('Hearse', 'repair', 'Mark of Shame'),
      act('Cinder', 'freshRecruits', 10, { 'Its points': '340' }),
    );

  test('800 points with 2 Crusade points against 13 take two blessings', () => {
    expect(fought().said).toEqual(
      expect.arrayContaining([
        'Points: 800 of 1000',
        'Crusade points: 2, underdog by 11',
        'Blessing 2 of 2: Secret Orders (a third agenda)',
      ]),
    );
  });

  test('Ferrum is removed at 5 XP, Cinder stops at 30 with 4 held, and the battle’s RP is lost', () => {
    const game = fought();
    expect({
      ferrum: { gone: game.get('Ferrum').gone, xp: game.count('Ferrum', 'xp') },
      cinder: { xp: game.count('Cinder', 'xp'), held: game.count('Cinder', 'heldXp') },
      ...purse(game),
    }).toEqual({
      ferrum: { gone: 'Lost for good', xp: 5 },
      cinder: { xp: 30, held: 4 },
      supply: 985,
      limit: 1200,
      rp: 10,
    });
    expect(game.said).toContain('Experience: 30 is the most, so 3 are held over.');
    expect(game.said).toContain('Requisition points: 10 is the most, so 1 is lost.');
  });

  test.each([
    [
      'Orsk',
      {
        xp: 31,
        rank: 'Heroic',
        kills: 9,
        marks: ['Modification on Sword: Brutal and Heirloom', 'Born Hunter', 'Sigil of Sol'],
        crusadePoints: 4,
      },
    ],
    [
      'Cinder',
      {
        xp: 34,
        rank: 'Heroic',
        kills: 15,
        marks: ['Obdurate Obedience', 'Headhunters', 'Battle-scarred Resistance'],
        crusadePoints: 3,
      },
    ],
    ['Anvil', { xp: 11, rank: 'Blooded', kills: 6, marks: [], crusadePoints: 0 }],
    [
      'Hearse',
      {
        xp: 16,
        rank: 'Battle-hardened',
        kills: 4,
        marks: ['Elite Crew', 'Crippling Damage', 'Blessed Hull'],
        crusadePoints: 1,
      },
    ],
  ])('%s has the card that the rules give, and is owed nothing', (name, expected) => {
    const game = finished();
    expect({ ...cardOf(game, name), owed: game.matters(name) }).toEqual({ ...expected, owed: [] });
  });

  test('the force has 12 battles, 6 victories, 1 RP and supply 1155 of 1200, and Cinder has 10 models', () => {
    const game = finished();
    expect({ ...purse(game), record: game.get('Host').record, models: game.field('Cinder', 'models') }).toEqual({
      supply: 1155,
      limit: 1200,
      rp: 1,
      record: { win: 6, draw: 0, loss: 6 },
      models: 10,
    });
  });

  test('the organiser can set RP above its most', () => {
    expect(
      before()
        .play(byHand('Host', 'setCounter', 'Requisition points', 12))
        .count('Host', 'rp'),
    ).toBe(12);
  });
});
