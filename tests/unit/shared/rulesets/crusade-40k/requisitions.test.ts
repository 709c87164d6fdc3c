import { describe, expect, test } from 'vitest';
import { unit } from '../../../../../scripts/examples/orders-of-battle.ts';
import { act, byHand, edit, force, rollOn, settle } from '../../../../../scripts/play/moves.ts';
import { Evaluator } from '../../../../../shared/rules/evaluator.ts';
import { actionsFor } from '../../../../../shared/rules/matters.ts';
import { fight, having, host, nobody, RULES, setting, veteran, worthOf } from '../../../support/crusade-forces.ts';
import { Game } from '../../../support/game.ts';

const TRAITS = ['Headhunters', 'Born Hunter', 'Raiders', 'Reaper', 'Duellist', 'Evasive'];
const may = (game, name, action) =>
  actionsFor(new Evaluator(game.state), game.get(name).id).some(({ id }) => id === action);
const priceOf = (game, move) => game.count('Host', 'rp') - game.copy().play(move).count('Host', 'rp');
const chief = (name) => unit('Host', name, 'CHARACTER', 50, { items: 'Sword' });

describe('prices', () => {
  test.each([
    [0, 1, 1],
    [1, 2, 2],
    [2, 3, 2],
    [3, 4, 3],
    [4, 5, 3],
    [5, 5, 4],
    [6, 5, 4],
  ])('with %i honours, a repair costs %i and Fresh Recruits %i', (honours, repair, recruits) => {
    const game = host(veteran('Unit', 'CHARACTER'), having('Unit', 'Fatigued', ...TRAITS.slice(0, honours)));
    expect({
      repair: priceOf(game, act('Unit', 'repair')),
      recruits: priceOf(game, act('Unit', 'freshRecruits', 2, 200)),
    }).toEqual({ repair, recruits });
  });

  test('Fresh Recruits waits for the points of the larger unit', () => {
    expect(host(veteran('Unit', 'INFANTRY')).obstacle(act('Unit', 'freshRecruits', 2))).toMatch(/Its points now/);
  });

  test('Renowned Heroes costs 1, 2, 3 and 3', () => {
    const names = ['A', 'B', 'C', 'D'];
    const game = host(setting({ renown: 'any' }), byHand('Host', 'setCounter', 'Requisition', 10), names.map(chief));
    expect(names.map((name) => game.play(act(name, 'renownedHeroes', 'Halo', 10)).count('Host', 'rp'))).toEqual([
      9, 7, 4, 1,
    ]);
  });

  test('a requisition that the force cannot pay for is refused', () => {
    expect(host().obstacle(act('Host', 'otherRequisition', 'Crusade of Faith', 6))).toBe(
      'Not enough requisition points: Host has 5, and this takes 6.',
    );
  });
});

describe('Renowned Heroes', () => {
  const two = (...first) => Game.of(RULES, ...first, force('Host', 'Ann'), chief('First'), chief('Second'));
  const ranked = (keywords, ...more) =>
    host(veteran('Unit', keywords, 5), ...more).play(byHand('Unit', 'setCounter', 'Experience', 6));

  test('on joining, it is for the first CHARACTER only, or for any under the setting', () => {
    const who = (game) => ['First', 'Second'].filter((name) => may(game, name, 'renownedHeroes'));
    expect({ usually: who(two()), any: who(two(setting({ renown: 'any' }))) }).toEqual({
      usually: ['First'],
      any: ['First', 'Second'],
    });
  });

  test('that chance ends with the first battle', () => {
    expect(may(two().play(fight({ after: { Host: [nobody] } })), 'First', 'renownedHeroes')).toBe(false);
  });

  test('later it takes the place of a rank’s honour, and adds points but no Crusade points', () => {
    const game = ranked('CHARACTER').play(settle('Unit', 'honour', 'renowned', 'Halo', 25));
    expect({
      points: worthOf(game, 'Unit'),
      crusadePoints: game.field('Unit', 'crusadePoints'),
      owed: game.matters('Unit'),
    }).toEqual({ points: 125, crusadePoints: 0, owed: [] });
  });

  test.each([
    ['is no CHARACTER', 'INFANTRY', []],
    ['is Disgraced', 'CHARACTER', ['Disgraced']],
    ['has a Mark of Shame', 'CHARACTER', ['Mark of Shame']],
    ['has an Enhancement', 'CHARACTER', ['Enhancement']],
  ])('it is not for a unit that %s', (_, keywords, marks) => {
    expect(ranked(keywords, having('Unit', ...marks)).ways('Unit')).not.toContain('renowned');
  });

  test('a weapon that the Enhancement replaces takes its modification with it', () => {
    const game = two().play(
      rollOn('First', 'modifications', 12, 'Sword'),
      act('First', 'renownedHeroes', 'Relic blade', 15, 'Sword'),
    );
    expect(game.marks('First')).toEqual(['Enhancement: Relic blade']);
  });
});

describe('supply', () => {
  const full = () => host(veteran('Unit', 'INFANTRY', 0, { cost: '900' }));

  test('no requisition takes it past the limit', () => {
    expect(full().obstacle(act('Unit', 'freshRecruits', 2, { 'Its points': '910' }))).toMatch(/Supply/);
    expect(full().obstacle(act('Unit', 'rearm', { 'Its points': '910' }))).toMatch(/Supply/);
  });

  test('removing a unit frees its points for no RP', () => {
    const game = full().play(act('Unit', 'remove'));
    expect({ supply: worthOf(game, 'Host'), rp: game.count('Host', 'rp') }).toEqual({ supply: 100, rp: 5 });
  });

  test('published points are retyped for no RP', () => {
    const game = full().play(edit('Unit', { cost: '850' }));
    expect({ supply: worthOf(game, 'Host'), rp: game.count('Host', 'rp') }).toEqual({ supply: 950, rp: 5 });
  });
});

test('Legendary Veterans is for a unit at 30 XP that is no CHARACTER, and still gives no relics', () => {
  const game = host(
    veteran('Young', 'INFANTRY', 29),
    veteran('Old', 'INFANTRY', 30),
    veteran('Chief', 'CHARACTER', 30),
  );
  expect(['Young', 'Old', 'Chief'].filter((name) => may(game, name, 'legendaryVeterans'))).toEqual(['Old']);
  game.play(act('Old', 'legendaryVeterans')).play(fight({ after: { Host: [nobody] } }));
  expect(game.ways('Old')).toEqual(['tyrannicInfantry', 'modification', 'typed']);
});

test('a second unit of one name is questioned', () => {
  expect(host().obstacle(unit('Host', 'warlord', 'INFANTRY', 10))).toMatch(/warlord/i);
});

test('a unit that is edited to have another’s name is questioned too, and one with a new name is not', () => {
  const game = host(unit('Host', 'Anvil', 'INFANTRY', 10));
  expect(game.obstacle(edit('Anvil', { name: 'warlord' }))).toMatch(/name of its own, and warlord is taken/);
  expect(game.obstacle(edit('Anvil', { name: 'Hammer' }))).toBeUndefined();
});
