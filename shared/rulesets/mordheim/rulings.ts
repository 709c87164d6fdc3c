import { rulings } from '../phrases.ts';

/** They hold for the rows that Mordheim and Mousillon share. */
// prettier-ignore
export const INJURY_RULINGS = rulings(
  ['M2', 'Reading a D66', 'The first die is the tens. There is no 17 or 20.'],
  ['M9', 'The eye', 'A D6 picks the side each time: 1 to 3 is the left. The same eye again does nothing.'],
  ['M10', 'Retired is not dead', 'The equipment goes to the stash.'],
  ['M11', 'Two Old Battle Wounds', 'A D6 is rolled for each, and any 1 keeps the warrior out.'],
  ['M12', 'Other repeats', 'Stat losses stack, down to 0. Traits do not stack and are not re-rolled. A warrior can have stupidity and frenzy at once.'],
  ['M13', 'Captured by whom?', 'By the only opponent. With several, the app asks. Outside a battle, name a captor or roll again.'],
  ['M14', 'Captivity takes two players', 'It waits under To do, and both rosters change in one step. A free release is always possible. The Carnival of Chaos counts as Possessed.'],
  ['M17', 'Bitter Enmity', 'The app asks for the attacker only when the D6 needs it. With none, the hatred is for the opposing leader.'],
  ['M18', 'Robbed', 'All that the warrior carries is lost, but not skills, spells or the stash.'],
  ['M19', 'Experience from injuries', 'It is on top of the battle’s own. The dead gain none.'],
);

// prettier-ignore
export const CORE_RULINGS = rulings(
  ['W1', 'The underdog against several opponents', 'Compare with the strongest.'],
  ['W2', 'A maximum after an injury', 'The injury lowers the value that is compared, so an advance can win the point back.'],
  ['W3', 'A group’s equipment', 'Each item stands for one apiece. A group buys, sells and is handed one for every member.'],
  ['W4', 'Unpaid upkeep', 'A hired sword is owed it after each battle fought, and cannot play again until it is paid.'],
);

// prettier-ignore
export const LIST_RULINGS = rulings(
  ['L1', 'Which prices apply?', 'Until its first battle a warband buys from its equipment lists at their prices, with no search. Afterwards the price chart applies to everyone, recruits included.'],
  ['L2', 'Several mutations', 'The dearest counts as the first, and each other costs double.'],
  ['L3', 'Fighting claws and weeping blades', 'They are priced by the pair, and count as two weapons.'],
  ['L4', 'Searching for rare items', 'Each hero who fought and was not out of action gets one search, until the next battle. Bonuses add up. A brace is one search.'],
  ['L5', 'Selling', 'Half the listed price is rounded down, and its dice are ignored.'],
  ['L6', 'A spell rolled twice', 'An automatic one has no difficulty to lower, so it is always rolled again.'],
  ['L7', 'A henchman’s wyrdstone counter', 'Its experience goes to the group.'],
  ['L8', 'Gromril, ithilmar and found weapons', 'Whoever may use the ordinary kind may use them. Gromril and ithilmar armour count as heavy armour.'],
  ['L9', 'Maps and tomes of magic', 'One is used up when it is read. A master map stays with its hero.'],
  ['L10', 'The rout number', 'It is a quarter of the models who can play, hired swords included, rounded up.'],
);
