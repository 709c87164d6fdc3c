import { rulings } from './phrases.ts';

// prettier-ignore
export const COMMON_RULINGS = rulings(
  ['G1', 'Whose next game?', 'An absence is used up by the force’s next battle. A penalty is used up by the next battle that the character fights, so staying on the bench does not erase it.'],
  ['G2', 'An absence and a penalty together', 'The absence comes first, and the penalty waits. Both wait during captivity, and the battle that frees the captive uses up neither.'],
  ['G3', 'When do effects run out?', 'Old ones run out before the battle’s new ones apply.'],
  ['G4', 'Told twice to miss the next game', 'Only one game is missed.'],
  ['G5', 'A modified total off the table', 'It takes the row at that end.'],
  ['G6', 'Stat limits', 'Only the total is held to the limit, so a penalty that ends gives back exactly what it took.'],
  ['G7', 'Modifiers and follow-up rolls', 'Modifiers apply to the main roll alone.'],
  ['G8', 'What “dies” means in a game', 'Removed as a casualty. A roll afterwards decides what became of the character.'],
  ['G9', 'Forced re-rolls', 'The app says why a roll does not stand. If no result could stand, there is no roll.'],
  ['G10', 'Limits on rosters and armies', 'The app names the rule. The organiser can go ahead, and the record shows it.'],
  ['G11', 'Opponents from outside the campaign', 'A side can be just a name. It can hold captives and be hated.'],
  ['G12', 'The organiser’s word', 'Anything can be set by hand, and any table rolled outside a battle, with a note in the chronicle.'],
  ['G13', 'The order of casualties', 'They resolve in the order they joined their force, whichever dice are typed first.'],
  ['G14', 'A roll that cannot be made now', 'It waits under To do, and the character cannot play until it is made.'],
);
