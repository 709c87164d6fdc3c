import { aftermath, buy, muster } from '../../../../../scripts/play/list-moves.ts';
import { battle, closePeriod, settle } from '../../../../../scripts/play/moves.ts';
import { deal, stake } from '../../../../../scripts/play/place-moves.ts';
import { soundRules } from '../../../../../shared/journal/rules-file.ts';
import { worthOf } from '../../../../../shared/model/worth.ts';
import { necromunda } from '../../../../../shared/rulesets/necromunda-2026/index.ts';
import { Game } from '../../../support/game.ts';

// The gang of the worked examples, at each point in its first cycle.

export const DOGS = 'Sump Dogs';
export const CATS = 'Wire Cats';
export const NINE = ['Vex', 'Dora', 'Hask', 'Bull', 'Cole', 'Dunn', 'Eli', 'Finn', 'Gil'];

// prettier-ignore
export const musterDogs = muster(DOGS, 'Rita', 'Orlock', [
  ['Road Captain', 'Boltgun, Chainsword, Mesh armour', { name: 'Vex', answers: ['Connected', 11, 13] }],
  ['Road Sergeant', 'Plasma gun', { name: 'Dora', answers: ['Fast Shot', 15] }],
  ['Road Sergeant', 'Shotgun, Chainsword', { name: 'Hask', answers: ['Iron Jaw', 21] }],
  ['Gunner', 'Heavy stubber', { name: 'Bull', answers: ['Heavy'] }],
  ['Gunner', 'Autogun', { name: 'Cole', answers: ['Sniper'] }],
  ['Gunner', 'Autogun', { name: 'Dunn', answers: ['Medic'] }],
  ['Gunner', 'Shotgun', { name: 'Eli', answers: ['Brawler'] }],
  ['Wrecker', 'Autopistol', { name: 'Finn' }],
  ['Greenhorn', 'Autopistol', { name: 'Gil' }],
]);

// prettier-ignore
export const musterCats = muster(CATS, 'Bill', 'Escher', [
  ['Gang Queen', 'Lasgun', { name: 'Ida', answers: ['Dodge', 11, 13] }],
  ['Death-Maiden', 'Venom claw', { name: 'Jet', answers: ['Sprint', 15] }],
  ['Sister', 'Lasgun', { name: 'Kit', answers: ['Scout'] }],
]);

/** Each call gives a copy of one game, which is played only once. */
function stage(play) {
  let game;
  return (settings?) => (game ??= play()).copy(settings);
}

/** Unclaimed are the Old Ruins, a Corpse Farm, a Fence Hangout, a Bounty Den, a Fighting Pit and a Tech Bazaar. */
export const founded = stage(() =>
  Game.of(soundRules(necromunda), musterDogs)
    .play(musterCats)
    .play(deal({ [DOGS]: [35, 63, 33, 23], [CATS]: [31, 25, 65, 41] })),
);

/** The Dogs win 2 × 10 credits, and the Cats 10. */
export const dogsWin = ({ after = {}, ...more } = {}) =>
  battle({ win: [DOGS], loss: [CATS], ...more, after: { [DOGS]: [11], [CATS]: [1], ...after } });

export const fought = stage(() =>
  founded().play(
    dogsWin({
      fell: { Hask: [52], Dunn: [63], Gil: [11, 2] },
      after: {
        Cole: [{ 'Gangers or Prospects out': 1, 'Leaders or Champions out': 1, 'Held an objective': true }],
        Eli: [{ 'Ended Seriously Injured': true }, 2, 61, 3, 4],
        Finn: [{ 'Gangers or Prospects out': 2, 'Leaders or Champions out': 1 }],
        [DOGS]: [13, { 'Side job done': true }, 2],
      },
    }),
    stake('Old Ruins'),
  ),
);

export const closed = stage(() => fought().play(closePeriod('Cycle 2')));

export const does = (name, way, ...answers) => settle(name, 'action', way, ...answers);
export const advances = (name, ...answers) => settle(name, 'advance', 'roll', ...answers);

/** Steps 3 to 7 of the example. */
export const STEPS = {
  actions: [
    does('Vex', 'visit'),
    settle('Vex', 'connected', 'visit'),
    does('Dora', 'escort'),
    does('Finn', 'train'),
    ...['Bull', 'Cole', 'Gil'].map((name) => does(name, 'work')),
  ],
  income: [settle(DOGS, 'income', 'collect'), settle(DOGS, 'settlement', 'income')],
  doc: [settle('Dunn', 'critical', 'doc', 3, 5)],
  ransom: [settle('Eli', 'ransom', 'pay')],
  advancements: [
    advances('Cole', 46, 'T'),
    advances('Finn', 45, 'BS'),
    advances('Finn', 22, 'Cl'),
    settle('Finn', 'advance', 'specialise', 'Gunslinger'),
    advances('Gil', 34, 'I ('),
  ],
  shopping: [buy('Dora', 'Power sword')],
};

/** The whole page as one entry, with these steps in place of the example's. */
export const cycleEnd = (steps = {}) => aftermath(DOGS, ...Object.values({ ...STEPS, ...steps }).flat());
export const rested = stage(() => closed().play(cycleEnd()));

export const costOf = (game, name) => worthOf(game.state, game.get(name));
export const books = (game) => ({
  rating: game.field(DOGS, 'rating'),
  credits: game.count(DOGS, 'credits'),
  wealth: game.field(DOGS, 'wealth'),
  reputation: game.count(DOGS, 'reputation'),
});
