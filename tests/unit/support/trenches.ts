import { aftermath, buy, hire, muster, sell } from '../../../scripts/play/list-moves.ts';
import { battle, byHand, settle } from '../../../scripts/play/moves.ts';
import { builtInRules } from '../../../shared/rulesets/index.ts';
import { Game } from './game.ts';

export const rules = builtInRules('trench-crusade');

export const US = 'Antioch';
export const THEM = 'Legion';

const named = (name, type, items = '') => [type, items, { name }];

// prettier-ignore
const MODELS = [
  named('Aldous', 'Lieutenant', 'Submachine gun, Sword, Standard armour'),
  named('Brede', 'Sniper Priest', 'Sniper rifle'),
  named('Cyr', 'Trench Cleric', 'Shotgun, Standard armour'),
  named('Dov', 'Mechanized Heavy Infantry', 'Machine gun'),
  ...['Edda', 'Falk'].map((name) => named(name, 'Shock Trooper', 'Shotgun, Frag grenades')),
  ...['Gert', 'Hob', 'Ivo'].map((name) => named(name, 'Yeoman', 'Bolt-action rifle')),
];

export const warband = (name, list, patron, models, fields = {}) =>
  muster(name, `${name}’s player`, list, models, { patron, ...fields });

const once = (make) => {
  let start;
  return () => (start ??= make()).copy();
};

/** The rule page's New Antioch warband, and an enemy. */
export const mustered = once(() =>
  Game.of(rules)
    .play(warband(US, 'New Antioch', 'Temporal Lord', MODELS))
    .play(warband(THEM, 'Heretic Legions', 'Mammon', [named('Priest', 'Heretic Priest'), named('Wretch', 'Wretched')])),
);

export const fight = (more = {}) => battle({ win: [US], loss: [THEM], ...more });
export const deeds = (count) => [{ Deeds: count }];
export const falls = (name, ...answers) => fight({ fell: { [name]: answers } });
export const promote = (...answers) => settle(US, 'promotions', 'roll', ...answers);
export const advance = (name, ...answers) => settle(name, 'advance', 'roll', ...answers);
export const explore = (...answers) => settle(US, 'exploration', 'explore', ...answers);

export const given = (name, mark, ...answers) => byHand(name, 'addMark', mark, ...answers);
export const adjusted = (name, counter, to, ...answers) => byHand(name, 'setCounter', counter, to, ...answers);

/** Its first game, as far as the advances. */
export const afterAdvances = once(() =>
  mustered()
    .play(
      fight({
        fell: { Falk: [2], Gert: [5], Brede: [31], Cyr: [12, 'Ransomed', 20] },
        after: { Aldous: deeds(1), Edda: deeds(1) },
      }),
    )
    .play(
      aftermath(
        US,
        promote('Edda', 'Edda', 'Dov', 3, 6, 4),
        advance('Aldous', 'Melee', 'Wildcard', 34, 45, 'Friends in High Places'),
        advance('Edda', 'Ranged', 'Stealth', 66, 34, 'A Patron skill', 'Ranged Weapon Procurement'),
      ),
    ),
);

export const afterExploring = once(() =>
  afterAdvances().play(aftermath(US, explore(126, { 'You may re-roll 3': [0, 1] }, 32, 'Trade'))),
);

export const afterFirstGame = once(() =>
  afterExploring()
    .play(hire(US, named('Jory', 'Shock Trooper', 'Flamethrower')))
    .play(aftermath(US, buy('Brede', 'Sniper scope'), sell('Cyr', 'Shotgun'), buy('Cyr', 'Semi-automatic rifle'))),
);

export const ducats = (game, name = US) => game.get(name).counters.ducats ?? 700;
