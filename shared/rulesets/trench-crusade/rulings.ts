import { rulings } from '../phrases.ts';

// prettier-ignore
export const RULINGS = rulings(
  ['T1', 'Which totals earn an advance?', '2, 4, 7, 10, 14 and 18 XP, which come from one source. A promotion is worth none, and 18 is the most.'],
  ['T2', 'Five misses running', 'They are counted across models and games. Any promotion starts the count again.'],
  ['T3', 'A Deed by a troop who is promoted that day', 'The new elite has its XP.'],
  ['T4', 'Games played', 'They are the warband’s own, with the one just fought. After 12, the limits of game 12 hold.'],
  ['T5', 'Repeats of 35, 64 and 66', 'A Minor Wound can recur once it is served. A second Hardened, or a second Prominent Scar against the same warband, does nothing.'],
  ['T6', 'A Head Wound, or a third scar', 'It acts at once, so that game gives no XP.'],
  ['T7', 'The two skill tables', 'They must differ. Moving off a known skill skips 2 and 12.'],
  ['T8', 'What counts towards the threshold?', 'Discounted kit counts at the price paid, and found kit at its list price. Glory counts for nothing.'],
  ['T9', 'Reinforcements', 'Glory is kept. A warband that is over its threshold has nothing to spend. What is not spent by the next game is lost.'],
  ['T10', 'An exploration total that is on no row', 'Nothing is found.'],
  ['T11', 'Bad Company', 'That model counts neither towards the six elites nor against further promotions.'],
  ['T12', 'Where the sources’ prices differ', 'The rulebook’s stand. A troop flag is limited to one for every faction.'],
  ['T13', 'The public beta of April 2026', 'It is not applied.'],
  ['T14', 'Which kit is Heavy, or takes two hands?', 'The app does not know. It asks, and counts each weapon but a bayonet as one hand. Armour that is bought does not change the Armour shown.'],
  ['T15', 'Hands and eyes', 'A D6 picks the wounded hand: 1 to 3 is the left. A model who loses a second eye is Unfit for Duty.'],
  ['T16', 'Selling discounted kit', 'It fetches half of what was paid.'],
  ['T17', 'A die for a Head Wound', 'It counts as a promotion die for misses. A model whom it cures has that game’s XP.'],
  ['T18', 'A latecomer', 'It recruits to the next threshold of whoever has played most, and carries on from there. It explores by its own games.'],
);
