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

// prettier-ignore
export const WARBAND_RULINGS = rulings(
  ['S1', 'Working out a save', 'The best suit, one shield and one barding count. Barding counts only when mounted. Well ’Ard works with no armour.'],
  ['V1', 'Dwarfs exploring', 'They need one exploration die to gain their extra shard. A Resource Hunter must be among those who explore.'],
  ['V2', 'Who counts as Possessed?', 'The Carnival does when it explores or takes a captive, but not at the trading post.'],
  ['V3', 'The Plague Cart', 'It is one warrior for size, income and rating, and rolls for injury as a henchman.'],
  ['V4', 'Cheap gromril', 'Until their first battle, Dwarfs pay three times the price for any close-combat weapon on their lists. A gromril dagger is not the free one.'],
  ['V5', 'Blessings, and the Mutant skill', 'Blessings are priced as mutations, and their stats ignore the maximums. A Mutant buys at the listed price, at any time.'],
  ['V6', 'A ratio that a death breaks', 'Nobody is dismissed. Ratios and mounts matter only when hiring and buying.'],
  ['V7', 'Mushrooms', 'Goblin henchmen may carry them, and buy them for 25. Orcs must search. With no dose, a ball and chain is not swung.'],
  ['V8', 'The heirloom', 'Its prices come from the Kislevite list, rounded up. Selling it is losing it, and the duty ends with that Captain.'],
  ['V9', 'Daemons after a rout', 'Those who fought and stayed standing take the Ld test. The Plague Cart helps only if it fought.'],
  ['V10', 'The loyal Bear', 'It guards its Tamer only if it fought and stayed standing. In Mousillon it also spares them a duel.'],
  ['V11', 'Mounts', 'Any warband’s mount can be lost when it is out of action. Mounts add nothing to size or rating.'],
  ['V12', 'The Ostlanders’ Ogre', 'It needs twice the experience as a hero too, and all of it counts towards the rating.'],
  ['V13', 'Those who are never promoted', 'A talented Goblin dies, even with six heroes, and the rest roll again. Ungors and the Minotaur re-roll.'],
  ['V14', 'Feeding the Troll', 'It is due even after a battle that the Troll sat out. Any two Goblins or Squigs will do, with their equipment.'],
  ['V15', 'Nurgle’s Rot', 'The player adds it by hand to whoever caught it. A 6 always fails. Mousillon’s Immunity is no help.'],
  ['V16', 'Extra Tough', 'It re-rolls only the first D66.'],
  ['V17', 'Hired swords for Dwarfs and Bretonnians', 'They may hire those who work for anyone, and not those who work for Mercenaries.'],
  ['V18', 'Skills for the Boss or the Chieftain', 'Whoever leads the warband may take them.'],
);
