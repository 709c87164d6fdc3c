import { rulings } from '../phrases.ts';

// prettier-ignore
export const NECROMUNDA_RULINGS = rulings(
  ['N4', 'An injury to a stat at its worst', 'It is recorded, and takes nothing more.'],
  ['X1', 'Recovery from the Doc or a ransom', 'It ends with all other Recovery, so the fighter plays next cycle. A setting changes this.'],
  ['X2', 'A Critical or Ransomed fighter, until the cycle ends', 'No battles and no action. They count in the rating, and can advance once saved.'],
  ['X3', 'When is a ransom priced and paid?', 'It is rolled with the escape, and paid after income, before or after the Doc.'],
  ['X4', 'The equipment of the Executed, and of those who die at the cycle’s end', 'The Executed count as that battle’s dead. The others leave theirs to the stash.'],
  ['X5', 'Does a territory’s Reputation earn credits?', 'Yes.'],
  ['X6', 'Several ranks at once, with a promotion', 'They are taken in order. Only the roll for 13 XP is replaced.'],
  ['X7', 'What does a promoted Champion gain?', 'Inspiring and one Gang Tactic, but no free skill and no new skill sets. A promoted Leader brings two Tactics.'],
  ['X8', 'What can bionics remove?', 'Any of 12–16 and 51–56, undoing what it did. The patient can be in Recovery.'],
  ['X9', 'Downtime, or a cycle with no battle', 'The whole sequence runs. A battle during Downtime pays as in the Occupation.'],
  ['X10', 'Slips in a transcription', 'The Promethium Cache is 43–44, and a Firebrand has S 3 and T 3.'],
  ['X11', 'Where transcriptions differ', 'Way-Brethren have Dodge, and a Deacon has Int 6.'],
  ['X12', 'When are unspent Trade Points lost?', 'At the gang’s next battle or the next cycle’s end, so that shopping can take two sittings. So are Downtime credits and a Settlement’s discount.'],
  ['X13', 'Van Saar’s long las and light carapace', 'Among recruits, only a Sniper takes the first from the House list, and only a Gunner the second. Later the list sells each while the gang has that Specialist, who could hand it on. Otherwise it comes from the Trading Post.'],
);
