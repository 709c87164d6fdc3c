import type { Limit } from '../../model/lists.ts';
import type { Market } from '../../model/market.ts';
import type { Procedure } from '../../model/rule-set.ts';
import { figure, set, when } from '../phrases.ts';
import { FREE } from './trading.ts';

export const tradingPost: Market = {
  id: 'tradingPost',
  name: 'Trading post',
  counter: 'gold',
  unit: 'gc',
  resale: 50,
  kinds: [
    { id: 'close-combat', label: 'Close combat', tags: ['weapon', 'close-combat'] },
    { id: 'missile', label: 'Missile', tags: ['weapon', 'missile'] },
    { id: 'armour', label: 'Armour' },
    { id: 'gear', label: 'Miscellaneous' },
  ],
  stalls: [
    { id: 'lists', name: 'Lists', from: 'lists', when: 'force.isUntried()' },
    { id: 'mushrooms', name: 'Goblins’ mushrooms', from: 'lists', sells: "item.is('mad-cap-mushrooms')" },
    { id: 'items', name: 'Items', from: 'items' },
  ],
  restricted: ['weapon', 'armour'],
  trades: `${FREE} && self.role != 'hired-sword'`,
  size: "force.warriors + force.holds('wardog') - force.pets",
  room: "min(1, force.holds('halfling-cookbook')) + force.holds('hired-halfling-scout') + 2 * force.holds('carnival-plague-cart')",
  search: {
    who: 'self.maySearch && !self.captive',
    dice: '2D6',
    bonus: "(force.is('marienburg') ? 1 : 0) + 2 * self.holds('streetwise') + min(1, self.holds('jewel'))",
    steps: [set('maySearch', 'false')],
  },
  haggle: {
    who: "!self.haggled && !self.captive && self.holds('haggle') + self.holds('freetraders-symbol') > 0",
    dice: '2D6',
    least: 1,
    steps: [set('haggled', 'true')],
  },
  blanks: [
    { label: 'Exploration dice', dice: 8 },
    { label: 'Found' },
    { label: 'Bought and hired' },
    { label: 'Sold' },
  ],
  replaces: ['hire'],
};

/** A chance that is not used before the next battle is lost. */
export const freshErrands: Procedure = {
  id: 'freshErrands',
  name: 'Searching and haggling',
  on: 'afterBattle',
  for: 'force',
  steps: [
    {
      do: 'pick',
      how: 'all',
      from: 'members',
      as: 'hero',
      where: "hero.role == 'hero'",
      steps: [
        {
          do: 'as',
          who: 'hero',
          steps: [
            when('self.maySearch != (self.fought && !self.fell)', set('maySearch', '!self.maySearch')),
            when('self.haggled', set('haggled', 'false')),
          ],
        },
      ],
    },
  ],
};

export const rosterLimits = [
  figure('mostHeroes', 6, 'The most heroes in a warband', 'Roster limits'),
  figure('mostWeapons', 2, 'The most close-combat weapons, besides the free dagger', 'Roster limits'),
  figure('mostMissiles', 2, 'The most kinds of missile weapon', 'Roster limits'),
];

const limit = (id: string, that: string, rule: string): Limit => ({ id, that, rule });

// prettier-ignore
export const limits: Limit[] = [
  { id: 'sixHeroes', for: 'force', that: 'force.heroes <= mostHeroes()', rule: '{force.name} has {force.heroes} heroes, and can have {mostHeroes()} at most.' },
  limit('twoWeapons', "self.role == 'hired-sword' || self.holds('close-combat') + self.holds('pair') - self.holds('fixed') <= mostWeapons()",
    '{self.name} can carry {mostWeapons()} close-combat weapons at most, besides the free dagger.'),
  limit('twoMissiles', "self.kinds('missile') <= mostMissiles()", '{self.name} can carry {mostMissiles()} different missile weapons at most.'),
  limit('heroesGear', "self.role != 'henchman' || self.holds('gear') == (self.is('goblin') ? self.holds('mad-cap-mushrooms') : 0)", 'Only heroes carry miscellaneous items, and {self.name} are henchmen.'),
  limit('barding', "self.holds('barding') + self.holds('bretonnian-barding') <= self.holds('warhorse')", '{self.name} has barding, which is only for a warhorse.'),
  limit('mutation', "!self.is('mutant') || self.holds('mutation') > 0", '{self.name} must have a mutation.'),
  limit('flagellant', "!self.is('flagellant') || self.holds('missile') == 0", '{self.name}: a Flagellant never uses a missile weapon.'),
  limit('augur', "!self.is('augur') || self.holds('armour') == 0", '{self.name}: an Augur wears no armour.'),
  limit('warhammers', "self.holds('sigmarite-warhammer') < 2 || self.is('sigmarite-matriarch') || self.is('sister-superior')",
    '{self.name}: only the Matriarch and Superiors may carry two Sigmarite warhammers.'),
  limit('ghoul', "!self.is('ghoul') || self.holds('gear') + self.holds('weapon') + self.holds('armour') == 0", '{self.name}: a Ghoul has no equipment.'),
  limit('hiredKit', "self.role != 'hired-sword' || !self.isListed() || self.holds('weapon') + self.holds('armour') + self.holds('gear') == self.holds('fixed')",
    '{self.name}: a hired sword’s equipment is fixed.'),
  limit('ogreWeapons', "!self.is('hired-ogre-bodyguard') || self.holds('weapon') + self.holds('double-handed-weapon') == 2",
    '{self.name} must have any two of sword, axe and club, or a double-handed weapon.'),
  limit('slayerWeapons', "!self.is('hired-dwarf-troll-slayer') || self.holds('weapon') + self.holds('double-handed-axe') == 2",
    '{self.name} must have two axes, or a double-handed axe.'),
];
