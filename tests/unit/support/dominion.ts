import { force, recruit } from '../../../scripts/play/moves.ts';
import { addPlace } from '../../../scripts/play/place-moves.ts';
import { soundRules } from '../../../shared/journal/rules-file.ts';
import { holderName, placesOf } from '../../../shared/model/places.ts';
import { Game } from './game.ts';
import { tinyRules } from './tiny-game.ts';

const add = (counter, by) => ({ do: 'count', counter, by });
const tenTimesD6 = [{ do: 'roll', dice: 'D6', bind: 'rolled' }, add('gold', '10 * rolled')];

/** A mine pays D6×10 gold after each battle, and a farm when a round ends. A shrine is worth 2 fame while it is held. */
export const dominionRules = soundRules(
  tinyRules({
    counters: ['Gold', 'Fame'].map((label) => ({ id: label.toLowerCase(), label, on: 'force' })),
    boons: [
      { id: 'ore', name: 'Ore', afterBattle: tenTimesD6 },
      { id: 'harvest', name: 'Harvest', periodEnd: tenTimesD6 },
      { id: 'awe', name: 'Awe', gained: [add('fame', 2)], lost: [add('fame', -2)] },
    ],
  }),
);

/** The Ravens and the Crows are the Birds. The Wolves and the Foxes are in no team. */
export const GANGS = [
  ['Ravens', 'Ann', 'Birds'],
  ['Crows', 'Cy', 'Birds'],
  ['Wolves', 'Bob', ''],
  ['Foxes', 'Di', ''],
].map(([name, player, team]) => [
  force(name, player, { team }),
  recruit(name, `Chief of the ${name}`, { stats: '3 4' }),
]);

export const GROUND = [
  addPlace('Mine', { boons: ['ore'], worth: '2' }),
  addPlace('Farm', { boons: ['harvest'], links: ['Mine'] }),
  addPlace('Shrine', { boons: ['awe'], links: ['Farm'] }),
];

export const dominion = () => Game.of(dominionRules, ...GANGS.flat(), ...GROUND);

export const placeIn = (state, name) => placesOf(state).find((place) => place.name === name)!;

/** Who holds each place that is held. */
export const holders = (state) =>
  Object.fromEntries(
    placesOf(state).flatMap(({ name, holder }) => (holder ? [[name, holderName(state, holder)]] : [])),
  );
