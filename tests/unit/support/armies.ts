import { battle, force, recruit } from '../../../scripts/play/moves.ts';
import { builtInRules } from '../../../shared/rulesets/index.ts';
import { Game } from './game.ts';

// In every game the Reds have Anna and Bram, the Blues have Cato and Dara, and the Greens have Egon.
const CAST = { Reds: ['Anna', 'Bram'], Blues: ['Cato', 'Dara'], Greens: ['Egon'] };
const PLAYERS = { Reds: 'Rita', Blues: 'Bill', Greens: 'Gwen' };

/** Gives the function that starts a fresh game from one muster. */
export function mustered(rules, profile, forces = {}, ...more) {
  const moves = Object.entries(CAST).flatMap(([name, members]) => [
    force(name, PLAYERS[name], forces[name]),
    ...members.map((member) => recruit(name, member, profile)),
  ]);
  let start;
  return (settings?) => (start ??= Game.of(rules, ...moves, ...more)).copy(settings);
}

/** WS BS S T W I A Ld Sv */
export const MARINE = '5 5 4 4 3 5 3 9 3+';
/** M WS BS S T W I A Ld */
export const HUMAN = '4 4 4 3 3 1 4 1 8';

export const crusade = mustered(builtInRules('crusade-of-vengeance'), { stats: MARINE });

const legion = (army) => ({ fields: { army, warzones: 'Calth' } });
export const heresy = mustered(
  builtInRules('heroes-and-villains'),
  { stats: MARINE, cost: '100', items: 'Bolter' },
  { Reds: legion('Word Bearers'), Blues: legion('Ultramarines'), Greens: legion('Mechanicum') },
  recruit('Reds', 'Lorgar', { role: 'primarch', stats: '7 6 6 6 5 6 4 10 2+', cost: '375' }),
  recruit('Reds', 'Erebus', { role: 'special', stats: MARINE }),
);

const band = (warbandType) => ({ fields: { warbandType } });

/** Anna, Cato and Egon lead. With 20 experience a hero is four points from the next advance. */
const warbands = (game) =>
  mustered(
    builtInRules(game),
    { stats: HUMAN, items: 'Sword, Rope', counters: { xp: '20' } },
    { Reds: band('Mercenaries'), Blues: band('Undead'), Greens: band('Possessed') },
    recruit('Reds', 'Lads', {
      role: 'henchman',
      type: 'Warriors',
      stats: HUMAN,
      cost: '25',
      items: 'Spear',
      counters: { members: '3' },
    }),
    recruit('Blues', 'Ghouls', { role: 'henchman', stats: HUMAN, counters: { members: '3' } }),
  );
export const mousillon = warbands('mousillon');
export const mordheim = warbands('mordheim');

/** The Reds against the Blues, named for how the Reds did. */
export const won = (more = {}) => battle({ win: ['Reds'], loss: ['Blues'], ...more });
export const lost = (more = {}) => battle({ win: ['Blues'], loss: ['Reds'], ...more });
export const drew = (more = {}) => battle({ draw: ['Reds', 'Blues'], ...more });

/** A drawn battle in which Anna alone falls. */
export const annaRolls = (...answers) => drew({ fell: { Anna: answers } });
