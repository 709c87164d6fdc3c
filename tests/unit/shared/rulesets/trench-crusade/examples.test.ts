import { describe, expect, test } from 'vitest';
import { aftermath, buy, hire, sell } from '../../../../../scripts/play/list-moves.ts';
import { settle } from '../../../../../scripts/play/moves.ts';
import { standingsOf } from '../../../../../shared/model/standings.ts';
import { livingOf } from '../../../../../shared/model/state.ts';
import { Evaluator } from '../../../../../shared/rules/evaluator.ts';
import {
  adjusted,
  advance,
  afterAdvances,
  afterExploring,
  afterFirstGame,
  deeds,
  ducats,
  explore,
  falls,
  fight,
  given,
  mustered,
  promote,
  THEM,
  US,
} from '../../../support/trenches.ts';

function eachModel(game, expression) {
  const evaluator = new Evaluator(game.state);
  const models = livingOf(game.state, game.get(US));
  return Object.fromEntries(
    models.map(({ id, name }) => [name, evaluator.evaluate(expression, evaluator.namesFor(id))]),
  );
}

const totals = (game) => ({
  cost: game.field(US, 'rosterCost'),
  models: game.field(US, 'roster'),
  ducats: ducats(game),
  glory: game.count(US, 'glory'),
});

test('the New Antioch warband costs 653 for 9 models, and keeps 47 ducats', () => {
  const game = mustered();
  expect(eachModel(game, 'self.worth()')).toEqual({
    Aldous: 119,
    Brede: 85,
    Cyr: 85,
    Dov: 135,
    Edda: 62,
    Falk: 62,
    Gert: 35,
    Hob: 35,
    Ivo: 35,
  });
  expect(totals(game)).toEqual({ cost: 653, models: 9, ducats: 47, glory: 0 });
});

describe('its first game', () => {
  test('kills Falk, earns 2 glory, and pays the captor 20 for Cyr', () => {
    const game = afterAdvances();
    expect(game.get('Falk')).toMatchObject({ gone: 'Dead', items: [] });
    expect(totals(game)).toEqual({ cost: 591, models: 8, ducats: 27, glory: 2 });
    expect(ducats(game, THEM) - ducats(mustered(), THEM)).toBe(20);
  });

  test('finds the Merchant’s trade on 11, and 110 in loot', () => {
    expect(ducats(afterExploring())).toBe(137);
    expect(afterExploring().marks(US)).toEqual(['Found: Trench Merchant', 'The Merchant’s trade']);
  });

  test('leaves each model with the page’s cost, XP and condition', () => {
    const game = afterFirstGame();
    expect(eachModel(game, 'self.worth()')).toEqual({
      Aldous: 119,
      Brede: 85,
      Cyr: 90,
      Dov: 135,
      Edda: 62,
      Gert: 35,
      Hob: 35,
      Ivo: 35,
      Jory: 70,
    });
    expect(eachModel(game, "self.worth('glory')")).toMatchObject({ Brede: 2, Aldous: 0 });
    expect(eachModel(game, 'self.xp')).toEqual({
      Aldous: 2,
      Brede: 1,
      Cyr: 1,
      Dov: 0,
      Edda: 2,
      Gert: 0,
      Hob: 0,
      Ivo: 0,
      Jory: 0,
    });
    expect({ move: game.stat('Brede', 'move'), scars: game.count('Brede', 'scars') }).toEqual({ move: 4, scars: 1 });
    expect(game.get('Edda')).toMatchObject({ role: 'elite', id: mustered().get('Edda').id });
    expect(game.marks('Aldous')).toEqual(['Friends in High Places']);
    expect(game.marks('Edda')).toEqual(['Ranged Weapon Procurement']);
  });

  test('ends at 666 for 9 models, with 57 ducats, no glory, 15 VP and 1 miss, and 800 and 11 for the next', () => {
    const game = afterFirstGame();
    expect(totals(game)).toEqual({ cost: 666, models: 9, ducats: 57, glory: 0 });
    expect(standingsOf(game.state).map(({ name, points }) => `${name} ${points}`)).toEqual([`${US} 15`, `${THEM} 7`]);
    expect(game.count(US, 'misses')).toBe(1);
    expect({ threshold: game.field(US, 'threshold'), strength: game.field(US, 'fieldStrength') }).toEqual({
      threshold: 800,
      strength: 11,
    });
    expect(game.matters(US)).toEqual([]);
  });
});

describe('reinforcements in place of exploring', () => {
  const reinforced = () => afterAdvances().play(settle(US, 'exploration', 'reinforce'));

  test('lose the 27 ducats, give 209 to spend and keep the 2 glory', () => {
    const game = reinforced();
    expect(totals(game)).toMatchObject({ ducats: 0, glory: 2 });
    expect(game.count(US, 'reinforcements')).toBe(209);
  });

  test('pay for new models and their kit, and the rest is lost at the next game', () => {
    const game = reinforced().play(hire(US, ['Shock Trooper', 'Shotgun']));
    expect(game.count(US, 'reinforcements')).toBe(154);
    expect(game.play(fight()).count(US, 'reinforcements')).toBe(0);
  });

  test('buy nothing for the old models', () => {
    expect(reinforced().obstacle(aftermath(US, buy('Gert', 'Shovel')))).toBe('Gert cannot trade now.');
  });
});

describe('the edge cases', () => {
  test('Brede rolls 31 again, and then 15, which is a Full Recovery for a Sniper Priest', () => {
    const game = afterFirstGame().play(falls('Brede', 31, 15));
    expect(game.said).toContain('Brede has that injury already: rolled again.');
    expect({ marks: game.marks('Brede'), scars: game.count('Brede', 'scars') }).toEqual({
      marks: ['Leg Wound'],
      scars: 1,
    });
  });

  test('Aldous, with Melee 6 and 7, rolls Melee 7 and gets Close Quarters Combat', () => {
    const game = mustered().play(given('Aldous', 'Relentless Charge'), given('Aldous', 'Melee Proficiency'));
    game.play(fight({ after: { Aldous: deeds(1) } }));
    expect(game.offers(advance('Aldous', 'Melee', 'Ranged', 34, 12))).toEqual(['Close Quarters Combat', 'Hunter']);
  });

  test('at 4 misses Dov rolls 2, so the second die is a 6 and the misses are 0', () => {
    const game = mustered().play(adjusted(US, 'Promotion misses', 4));
    game.play(fight({ after: { Aldous: deeds(1) } })).play(promote('Dov', 'Dov', 2));
    expect({ role: game.get('Dov').role, misses: game.count(US, 'misses') }).toEqual({ role: 'elite', misses: 0 });
  });

  test.each([
    [11, 236, 110],
    [7, 124, 70],
  ])('an exploration total of %i, on %i, finds nothing but %i in loot', (_total, dice, loot) => {
    const game = afterFirstGame().play(fight()).play(explore(dice));
    expect(ducats(game)).toBe(57 + loot);
    expect(game.marks(US)).toEqual(afterFirstGame().marks(US));
  });

  test('frag grenades sell for 4', () => {
    expect(ducats(afterFirstGame().play(sell('Edda', 'Frag grenades')))).toBe(57 + 4);
  });
});
