import { unit } from '../../../scripts/examples/orders-of-battle.ts';
import { battle, byHand, deed, force, rollOn } from '../../../scripts/play/moves.ts';
import { titlesOf } from '../../../shared/model/attributes.ts';
import { Evaluator } from '../../../shared/rules/evaluator.ts';
import { builtInRules } from '../../../shared/rulesets/index.ts';
import { Game } from './game.ts';

export const RULES = builtInRules('crusade-40k');

export const worthOf = (game, name) => {
  const evaluator = new Evaluator(game.state);
  const whose = game.get(name).kind === 'force' ? 'force' : 'self';
  return evaluator.evaluate(`${whose}.worth()`, evaluator.namesFor(game.get(name).id));
};

export const cardOf = (game, name) => ({
  xp: game.count(name, 'xp'),
  rank: titlesOf(RULES, game.get(name)).at(-1),
  kills: game.count(name, 'kills'),
  marks: game.marks(name),
  crusadePoints: game.field(name, 'crusadePoints'),
});

/** A unit of the Host that has a past. */
export const veteran = (name, keywords, xp = 0, more = {}) =>
  unit('Host', name, keywords, 100, { asHeStands: true, counters: { xp: `${xp}` }, items: 'Sword', ...more });

/** Marks given by the organiser, by name. */
export const having = (name, ...labels) => labels.map((label) => byHand(name, 'addMark', label));

/** The Host, with its Warlord and whoever else the moves add. */
export const host = (...moves) =>
  Game.of(RULES, force('Host', 'Ann'), unit('Host', 'Warlord', 'EPIC HERO, CHARACTER', 100), ...moves.flat());

export const setting = (settings) => deed({ kind: 'campaign', settings });

/** The Host draws with an outsider who has no Crusade points. */
export const fight = (more = {}) => battle({ draw: ['Host', 'Foe'], ...more });

/** Answers whatever still waits with its last option, which for Marked for Greatness is nobody. */
export const nobody = (prompt) => prompt.options.at(-1).value;

/** A battle in which the named unit is destroyed, and nobody is Marked. Its army takes any blessings that come. */
export const destroyed = (name, ...answers) =>
  fight({ before: { Host: [nobody] }, fell: { [name]: answers }, after: { Host: [nobody] } });

const card = (name, keywords, points, xp, kills, more = {}) =>
  unit('Host', name, keywords, points, { asHeStands: true, counters: { xp: `${xp}`, kills: `${kills}` }, ...more });

/** The Host of the worked example, before its twelfth battle. */
export const ELEVEN_BATTLES_IN = [
  force('Host', 'Ann', { counters: { rp: '10', supplyLimit: '1200' }, results: { win: '6', loss: '5' } }),
  card('Orsk', 'CHARACTER, INFANTRY', 100, 29, 8, { items: 'Sword' }),
  card('Ferrum', 'INFANTRY, BATTLELINE', 80, 5, 1),
  card('Cinder', 'INFANTRY', 170, 28, 11, { fields: { models: '5' } }),
  card('Anvil', 'VEHICLE, WALKER', 210, 9, 5, { items: 'Fist' }),
  card('Hearse', 'VEHICLE', 240, 15, 4),
  card('Vane', 'EPIC HERO, CHARACTER, INFANTRY', 185, 0, 2),
  unit('Host', 'Outriders', 'MOUNTED', 80),
  rollOn('Orsk', 'modifications', 25, 'Sword'),
  rollOn('Anvil', 'modifications', 14, 'Fist'),
  ...having('Orsk', 'Born Hunter'),
  ...having('Ferrum', 'Battle-weary', 'Fatigued', 'Disgraced'),
  ...having('Cinder', 'Obdurate Obedience', 'Headhunters'),
  ...having('Hearse', 'Elite Crew', 'Crippling Damage'),
];
