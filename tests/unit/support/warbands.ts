import { muster } from '../../../scripts/play/list-moves.ts';
import { battle } from '../../../scripts/play/moves.ts';
import { builtInRules } from '../../../shared/rulesets/index.ts';
import { Game } from './game.ts';

export const rules = builtInRules('mordheim');

/** It leaves 43 gold crowns, with a rating of 91. */
export const REFERENCE = [
  ['Captain', 'Sword, Pistol, Light armour, Helmet', { name: 'Captain' }],
  ['Champion', 'Sword, Axe'],
  ['Champion', 'Double-handed weapon'],
  ['Youngblood', 'Sword'],
  ['Youngblood', 'Mace'],
  ['Warrior', 'Mace', { models: 3 }],
  ['Marksman', 'Bow', { models: 2 }],
  ['Swordsman', 'Sword'],
];

/** A leader called Chief, a hero called Second and a group of two called Troops. Each caster has the first spell. */
const SMALL = {
  Reikland: ['Captain', 'Champion', 'Warrior'],
  Marienburg: ['Captain', 'Champion', 'Warrior'],
  Possessed: ['Magister', 'Possessed', 'Brethren'],
  'Witch Hunters': ['Captain', 'Witch Hunter', 'Flagellant'],
  Sisters: ['Matriarch', 'Augur', 'Novice'],
  Undead: ['Vampire', 'Necromancer', 'Zombie'],
  Skaven: ['Assassin Adept', 'Black Skaven', 'Verminkin'],
};

const bands = new Map();

/** A game with one small warband, called Band. */
export function band(list = 'Reikland') {
  const [leader, hero, henchman] = SMALL[list];
  const answers = [() => [1]];
  const lines = [
    [leader, '', { name: 'Chief', answers }],
    [hero, '', { name: 'Second', answers }],
    [henchman, list === 'Reikland' ? 'Mace' : '', { name: 'Troops', models: 2 }],
  ];
  if (!bands.has(list)) bands.set(list, Game.of(rules, muster('Band', 'Pat', list, lines)));
  return bands.get(list).copy();
}

/** A drawn battle against visitors with no rating, which gives each survivor 1 experience. */
export const skirmish = (more = {}) => battle({ draw: ['Band', 'Visitors'], ...more });

export const gold = (game, name = 'Band') => game.count(name, 'gold');
