import { rulings } from '../phrases.ts';

// prettier-ignore
export const RULINGS = rulings(
  ['H1', 'Which modifiers combine?', 'One way of falling, plus Instant Death and Destroyer, for a sum from −1 to +3.'],
  ['H2', 'Three dice, re-rolling doubles', 'They are not added. Matching dice are rolled again until all three differ, and the player picks one.'],
  ['H3', 'Does a Fatality earn advances?', 'No, so injuries come first. A captive earns them, and rolls them once free.'],
  ['H4', '“Each game played”', 'Each game in which the character was fielded, by their side’s result.'],
  ['H5', 'Two advances', 'They are rolled one at a time, now or later, and may be on the same table.'],
  ['H6', 'A characteristic at its limit', 'Roll again. Temporary penalties are left out of the comparison.'],
  ['H7', 'A duplicate advance', 'The player may roll again. A duplicate that is kept adds nothing.'],
  ['H8', 'Cost', 'The base cost, 20 points, and any relic. Advances are free.'],
  ['H9', 'Fixed wargear', 'Only the command unit and transport change. A relic won back can go to any of the player’s heroes.'],
  ['H10', 'Several Legions', 'A player’s Legions share two places. Two for each Legion is a setting.'],
  ['H11', 'Does a captive free a place?', 'No.'],
  ['H12', 'Heroes in an army', 'No limit above 4,000 points. Otherwise two for each player, allied detachments included. Primarchs and Special Characters do not count.'],
  ['H13', 'Captured after a win', 'The capture stands.'],
  ['H14', 'When must a Liberation be played?', 'There is no deadline. It stays open until it is played or given up.'],
  ['H15', 'A drawn Liberation', 'It fails. The rescuers earn their advance, and the captive earns nothing.'],
  ['H16', 'A lost relic', 'It is lost to that player in all their forces until they win a Relic Hunt. A failed Liberation loses it too.'],
  ['H17', 'Primarchs and Special Characters', 'They roll for injury, gain no advances, carry no relics and use no place.'],
  ['H18', 'Two dice', 'A Primarch always rolls two and keeps the lower. Modifiers then apply once.'],
  ['H19', 'The escape roll', 'One unmodified die, for Primarchs and Special Characters only. On 1 to 3 a Liberation is needed.'],
  ['H20', 'Warzones', 'The app warns when a character fights outside their own. They can be reassigned, and the record shows it.'],
  ['H21', 'Stat limits', 'W stops at 1 and the others at 0.'],
  ['H22', 'The advancement tables', 'They are only in the book. The app asks for each row the first time it is rolled, and remembers it.'],
  ['H23', '“Fatality”', 'The app uses the source’s word. A captive who is not freed is the same as a roll of 6 or more.'],
);
