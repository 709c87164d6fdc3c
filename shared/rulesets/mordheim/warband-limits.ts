import type { Limit } from '../../model/lists.ts';
import type { Field } from '../../model/rule-set.ts';

const limit = (id: string, that: string, rule: string): Limit => ({ id, that, rule });
const forceLimit = (id: string, that: string, rule: string): Limit => ({ id, for: 'force', that, rule });

const counted = (id: string, label: string, where: string, each = 'warrior.headcount'): Field => ({
  id,
  label,
  on: 'force',
  type: 'number',
  hidden: true,
  tally: { from: 'members', as: 'warrior', where, each },
});

const ON_FOOT = "warrior.holds('warhorse') == 0";

/** What the later warbands' rules count. */
export const warbandTallies: Field[] = [
  counted('orcs', 'Orcs', "warrior.is('orc')"),
  counted('goblins', 'Goblins', "warrior.is('goblin')"),
  counted('squigs', 'Squigs', "warrior.is('squig')"),
  counted('unhorsed', 'Knights with no warhorse', `warrior.is('knight') && ${ON_FOOT}`),
  counted(
    'unhorsedLords',
    'Questing Knights with no warhorse',
    `warrior.is('bretonnians-questing-knight') && ${ON_FOOT}`,
  ),
  counted('pets', 'Wardogs that do not count', "warrior.is('animal-friendship')", "min(2, warrior.holds('wardog'))"),
  counted(
    'tamers',
    'Bear Tamers in the battle',
    "warrior.is('kislevites-bear-tamer') && warrior.fought && warrior.available",
  ),
  counted(
    'bears',
    'Bears that stayed standing',
    "warrior.is('kislevites-trained-bear') && warrior.fought && !warrior.fell",
  ),
  counted('carts', 'Plague Carts in the battle', "warrior.is('carnival-plague-cart') && warrior.fought"),
  {
    id: 'heirlooms',
    label: 'Holds the heirloom',
    on: 'character',
    type: 'number',
    hidden: true,
    tally: { from: 'items', as: 'item', where: 'item.name in self.details.heirloom' },
  },
];

// prettier-ignore
export const warbandLimits: Limit[] = [
  forceLimit('goblins', 'force.goblins <= 2 * force.orcs', 'Each Orc allows two Goblins, so {force.name} can have {2 * force.orcs}, not {force.goblins}.'),
  forceLimit('squigs', 'force.squigs <= force.goblins', '{force.name} can have no more Squigs than Goblins.'),
  forceLimit('squires', "force.holds('squire') <= force.holds('knight')", '{force.name} can have no more Squires than Knights.'),
  limit('bear', "!self.is('kislevites-trained-bear') || force.holds('kislevites-bear-tamer') > 0", '{self.name} needs a Bear Tamer.'),
  limit('errantHorse', "!self.is('bretonnians-knight-errant') || self.holds('warhorse') == 0 || force.unhorsedLords == 0",
    '{self.name} can have a warhorse only if the Questing Knight has one.'),
  limit('squireHorse', "!self.is('squire') || self.holds('horse') + self.holds('warhorse') == 0 || force.unhorsed == 0",
    '{self.name} can have a horse only if every Knight has a warhorse.'),
  limit('ballAndChain', "self.holds('ball-and-chain') == 0 || self.holds('weapon') + self.holds('armour') - self.holds('fixed') == 1",
    '{self.name}: a Goblin with a ball and chain carries no other weapon or armour.'),
  limit('fanatic', "self.holds('ball-and-chain') == 0 || self.holds('mad-cap-mushrooms') > 0",
    '{self.name}: a Goblin with a ball and chain must have mad cap mushrooms.'),
  limit('heirloom', "self.holds('heirloom') <= (self.marks.heirloom > 0 ? min(1, self.heirlooms) : force.isUntried() ? 1 : 0)",
    '{self.name} has one heirloom, chosen before the first battle, and can replace it only with its like.'),
  limit('blessing', "!self.is('carnival-tainted-one') || self.holds('mutation') > 0", '{self.name} must have a Blessing of Nurgle.'),
  limit('ruffian', "!self.is('ostlanders-ruffian') || self.holds('missile') == 0", '{self.name}: a Ruffian never uses a missile weapon.'),
  limit('priestOfTaal', "!self.is('ostlanders-priest-of-taal') || suitPoints() < 2", '{self.name}: a Priest of Taal wears no heavy armour.'),
  limit('slayer', "!self.is('dwarfs-troll-slayer') || self.holds('armour') + self.holds('missile') == 0",
    '{self.name}: a Troll Slayer has no armour or missile weapon.'),
  limit('shaman', "!self.is('shaman') || self.holds('armour') == 0", '{self.name}: a Shaman wears no armour.'),
  limit('halfling', "!self.is('halfling') || !self.is('strength')", '{self.name}: a Halfling never learns Strength skills.'),
  limit('foulOdour', "!self.is('foul-odour') || self.holds('lantern') == 0", '{self.name} has Foul Odour, and so carries no lantern.'),
];
