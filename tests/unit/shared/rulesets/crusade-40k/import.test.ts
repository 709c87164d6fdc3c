import { expect, test } from 'vitest';
import { unit } from '../../../../../scripts/examples/orders-of-battle.ts';
import { deed } from '../../../../../scripts/play/moves.ts';
import { arrivalDeeds } from '../../../../../shared/import/roster/arrival.ts';
import { columnDestination, statDestination } from '../../../../../shared/import/roster/fitting.ts';
import { accountOf } from '../../../../../shared/import/roster/read.ts';
import { fitted } from '../../../../../shared/import/roster/recruits.ts';
import { charactersFor } from '../../../../../shared/import/roster/units.ts';
import { host, RULES, worthOf } from '../../../support/crusade-forces.ts';
import { Game } from '../../../support/game.ts';
import { costs, json, pick, profile } from '../../import/army-builder.ts';

const MARINE = { M: '6"', T: '4', SV: '3+', W: '2', LD: '6+', OC: '2' };
const tagged = (...names) => names.map((name) => ({ name }));
const model = (name, number, weapon) =>
  pick('model', name, { number, profiles: [profile(name, MARINE)], selections: [pick('upgrade', weapon, { number })] });
const squad = (more = {}) =>
  pick('unit', 'Strike Squad', {
    costs: costs(90),
    categories: tagged('Infantry', 'Battleline'),
    selections: [model('Sergeant', 1, 'Power fist'), model('Trooper', 4, 'Rifle')],
    ...more,
  });
const captain = pick('model', 'Captain', {
  costs: costs(80),
  categories: tagged('Character', 'Infantry'),
  profiles: [profile('Captain', MARINE)],
  selections: [pick('upgrade', 'Sword'), pick('upgrade', 'Bright Halo', { group: 'Enhancements', costs: costs(20) })],
});

function arrival(game, text, isUnderWay = false) {
  const sent = (values = {}, to) => new Map(Object.keys(values).map((name) => [name, to(RULES, name)]));
  const lines = charactersFor(RULES, accountOf(text, 'Host')).map((one) => ({
    fit: fitted(RULES, one, {
      role: 'unit',
      stats: sent(one.stats, statDestination),
      columns: sent(one.extra, columnDestination),
    }),
  }));
  const deeds = arrivalDeeds(game.state, { name: 'Host', player: 'Ann', isUnderWay, lines, stash: [] }, 'b');
  return deeds.map((one) => deed(one));
}

function imported(text, isUnderWay = false) {
  const game = Game.of(RULES);
  return game.play(...arrival(game, text, isUnderWay));
}

test('a squad of an army builder’s file is one unit, with its points, keywords, size, stats and wargear', () => {
  const game = imported(json(squad()));
  const { type, cost, fields } = game.get('Strike Squad');
  expect({ type, cost, fields, save: game.stat('Strike Squad', 'Sv'), items: game.items('Strike Squad') }).toEqual({
    type: 'Strike Squad',
    cost: 90,
    fields: { keywords: ['Infantry', 'Battleline'], models: 5 },
    save: 3,
    items: ['Power fist', 'Rifle'],
  });
});

test('like units get names of their own, and one that its player named keeps its datasheet', () => {
  const game = imported(json(squad(), squad(), squad({ customName: 'The Anvils' })));
  expect(['Strike Squad', 'Strike Squad 2', 'The Anvils'].map((name) => game.get(name).type)).toEqual(
    Array(3).fill('Strike Squad'),
  );
  expect(worthOf(game, 'Host')).toBe(270);
});

test('an Enhancement comes as one, and its points are counted once', () => {
  const game = imported(json(captain));
  expect({ marks: game.marks('Captain'), items: game.items('Captain'), points: worthOf(game, 'Captain') }).toEqual({
    marks: ['Enhancement: Bright Halo'],
    items: ['Sword'],
    points: 100,
  });
});

test('a row of a spreadsheet is one unit too', () => {
  const game = imported('Name,Type,Models,Points,Keywords\nAnvils,Strike Squad,5,90,"INFANTRY, BATTLELINE"');
  expect({ points: worthOf(game, 'Host'), ...game.get('Anvils').fields }).toEqual({
    points: 90,
    models: 5,
    keywords: ['INFANTRY', 'BATTLELINE'],
  });
});

test('a new recruit’s Enhancement costs 1 RP, and a veteran’s nothing', () => {
  const rp = (isUnderWay) => imported(json(captain), isUnderWay).count('Host', 'rp');
  expect({ recruit: rp(false), veteran: rp(true) }).toEqual({ recruit: 4, veteran: 5 });
});

test('a second CHARACTER who joins with an Enhancement is named', () => {
  const game = Game.of(RULES);
  expect(game.obstacle(...arrival(game, json(captain, captain)))).toMatch(/Captain 2 has an Enhancement/);
});

test('a unit under the heading CHARACTERS of a pasted list is a CHARACTER', () => {
  const game = imported('Host (65 points)\n\nCHARACTERS\n\nPrime (65 points)\n  • 1x Talons');
  expect(game.get('Prime').fields.keywords).toEqual(['CHARACTER']);
});

test('keywords that are typed without commas are refused, and a datasheet’s own name is kept', () => {
  const typed = (keywords) => unit('Host', 'Anvil', keywords, 100);
  expect(host().obstacle(typed('Vehicle Walker'))).toBe('Keywords must have commas between them: VEHICLE, WALKER.');
  expect(host(typed('Epic Hero, Beast Snagga Boyz, Ripper Swarms')).get('Anvil').fields.keywords).toEqual([
    'Epic Hero',
    'Beast Snagga Boyz',
    'Ripper Swarms',
  ]);
});

test('a heading of a pasted list that is no keyword gives its units none', () => {
  const game = imported('Host (65 points)\n\nOTHER DATASHEETS\n\nPrime (65 points)\n  • 1x Talons');
  expect(game.get('Prime').fields.keywords ?? []).toEqual([]);
});
