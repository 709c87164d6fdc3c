import { expect, test } from 'vitest';
import { entriesOf, typesFor } from '../../../../../shared/model/listed.ts';
import { sureMatch } from '../../../../../shared/model/matching.ts';
import { printedLists } from '../../../../../shared/reports/lists.ts';
import { priceText } from '../../../../../shared/rules/lists/prices.ts';
import { builtInRules } from '../../../../../shared/rulesets/index.ts';
import { lists } from '../../../../../src-main/cli/lists.ts';
import { rules } from '../../../support/warbands.ts';

// Warband, type, role, most, cost, experience, profile, race, equipment list and skill lists, as in the rulebook.
// prettier-ignore
const TYPES = [
  ['Mercenaries', 'Mercenary Captain', 'leader', 1, 60, 20, '4 4 4 3 3 1 4 1 8', 'Human', 'Merc', 'C Sh A St Sp'],
  ['Mercenaries', 'Champion', 'hero', 2, 35, 8, '4 4 3 3 3 1 3 1 7', 'Human', 'Merc', 'by city'],
  ['Mercenaries', 'Youngblood', 'hero', 2, 15, 0, '4 2 2 3 3 1 3 1 6', 'Human', 'Merc', 'by city'],
  ['Mercenaries', 'Warrior', 'henchman', null, 25, 0, '4 3 3 3 3 1 3 1 7', 'Human', 'Merc', ''],
  ['Mercenaries', 'Marksman', 'henchman', 7, 25, 0, '4 3 3 3 3 1 3 1 7', 'Human', 'Mark', ''],
  ['Mercenaries', 'Swordsman', 'henchman', 5, 35, 0, '4 4 3 3 3 1 3 1 7', 'Human', 'Merc', ''],
  ['Possessed', 'Magister', 'leader', 1, 70, 20, '4 4 4 3 3 1 3 1 8', 'Human', 'Cult', 'C A Sp'],
  ['Possessed', 'Possessed', 'hero', 2, 90, 8, '5 4 0 4 4 2 4 2 7', 'Possessed', '–', 'C St Sp'],
  ['Possessed', 'Mutant', 'hero', 2, 25, 0, '4 3 3 3 3 1 3 1 7', 'Human', 'Cult', 'C Sp'],
  ['Possessed', 'Brethren', 'henchman', null, 25, 0, '4 3 3 3 3 1 3 1 7', 'Human', 'Cult', ''],
  ['Possessed', 'Darksoul', 'henchman', 5, 35, 0, '4 2 2 4 3 1 3 1 6', 'Human', 'Dark', ''],
  ['Possessed', 'Beastman', 'henchman', 3, 45, 0, '4 4 3 3 4 2 3 1 7', 'Beastman', 'Dark', ''],
  ['Witch Hunters', 'Witch Hunter Captain', 'leader', 1, 60, 20, '4 4 4 3 3 1 4 1 8', 'Human', 'WH', 'C Sh A St Sp'],
  ['Witch Hunters', 'Warrior-Priest', 'hero', 1, 40, 12, '4 3 3 3 3 1 3 1 8', 'Human', 'WH', 'C A St'],
  ['Witch Hunters', 'Witch Hunter', 'hero', 3, 25, 8, '4 3 3 3 3 1 3 1 7', 'Human', 'WH', 'C Sh A Sp'],
  ['Witch Hunters', 'Zealot', 'henchman', null, 20, 0, '4 2 2 3 3 1 3 1 7', 'Human', 'Zeal', ''],
  ['Witch Hunters', 'Flagellant', 'henchman', 5, 40, 0, '4 3 3 4 4 1 3 1 10', 'Human', 'Flag', ''],
  ['Witch Hunters', 'Warhound', 'henchman', 5, 15, null, '6 4 0 4 3 1 4 1 5', '–', '–', ''],
  ['Sisters', 'Sigmarite Matriarch', 'leader', 1, 70, 20, '4 4 4 3 3 1 4 1 8', 'Human', 'Sis', 'C A St Sp X'],
  ['Sisters', 'Sister Superior', 'hero', 3, 35, 8, '4 4 3 3 3 1 3 1 7', 'Human', 'Sis', 'C A St Sp X'],
  ['Sisters', 'Augur', 'hero', 1, 25, 0, '4 2 2 3 3 1 3 1 7', 'Human', 'Sis', 'A Sp X'],
  ['Sisters', 'Sigmarite Sister', 'henchman', null, 25, 0, '4 3 3 3 3 1 3 1 7', 'Human', 'Sis', ''],
  ['Sisters', 'Novice', 'henchman', 10, 15, 0, '4 2 2 3 3 1 3 1 6', 'Human', 'Sis', ''],
  ['Undead', 'Vampire', 'leader', 1, 110, 20, '6 4 4 4 4 2 5 2 8', 'Vampire', 'Und', 'C A St Sp'],
  ['Undead', 'Necromancer', 'hero', 1, 35, 8, '4 3 3 3 3 1 3 1 7', 'Human', 'Und', 'A Sp'],
  ['Undead', 'Dreg', 'hero', 3, 20, 0, '4 2 2 3 3 1 3 1 7', 'Human', 'Und', 'C St'],
  ['Undead', 'Zombie', 'henchman', null, 15, null, '4 2 0 3 3 1 1 1 5', '–', '–', ''],
  ['Undead', 'Ghoul', 'henchman', null, 40, 0, '4 2 2 3 4 1 3 2 5', 'Ghoul', '–', ''],
  ['Undead', 'Dire Wolf', 'henchman', 5, 50, null, '9 3 0 4 3 1 2 1 4', '–', '–', ''],
  ['Skaven', 'Assassin Adept', 'leader', 1, 60, 20, '6 4 4 4 3 1 5 1 7', 'Skaven', 'SkH', 'C Sh A St Sp X'],
  ['Skaven', 'Eshin Sorcerer', 'hero', 1, 45, 8, '5 3 3 3 3 1 4 1 6', 'Skaven', 'SkH', 'A Sp X'],
  ['Skaven', 'Black Skaven', 'hero', 2, 40, 8, '6 4 3 4 3 1 5 1 6', 'Skaven', 'SkH', 'C Sh St Sp X'],
  ['Skaven', 'Night Runner', 'hero', 2, 20, 0, '6 2 3 3 3 1 4 1 4', 'Skaven', 'Sk', 'C Sh X'],
  ['Skaven', 'Verminkin', 'henchman', null, 20, 0, '5 3 3 3 3 1 4 1 5', 'Skaven', 'Sk', ''],
  ['Skaven', 'Giant Rat', 'henchman', null, 15, null, '6 2 0 3 3 1 4 1 4', '–', '–', ''],
  ['Skaven', 'Rat Ogre', 'henchman', 1, 210, null, '6 3 3 5 5 3 4 3 4', '–', '–', ''],
];

// prettier-ignore
const EQUIPMENT = {
  Merc: 'dagger, mace 3, hammer 3, axe 5, sword 10, spear 10, halberd 10, morning star 15, double-handed weapon 15, bow 10, crossbow 25, pistol 15, duelling pistol 25, light armour 20, heavy armour 50, shield 5, buckler 5, helmet 10',
  Mark: 'dagger, mace 3, hammer 3, axe 5, sword 10, bow 10, long bow 15, crossbow 25, pistol 15, blunderbuss 30, handgun 35, hochland long rifle 200, light armour 20, shield 5, helmet 10',
  Cult: 'dagger, mace 3, hammer 3, axe 5, sword 10, spear 10, double-handed weapon 15, short bow 10, bow 15, light armour 20, heavy armour 50, shield 5, helmet 10',
  Dark: 'dagger, mace 3, hammer 3, axe 5, sword 10, flail 15, double-handed weapon 15, light armour 20, heavy armour 50, shield 5, helmet 10',
  WH: 'dagger, mace 3, hammer 3, axe 5, sword 10, double-handed weapon 15, crossbow 25, pistol 15, crossbow pistol 35, light armour 20, heavy armour 50, shield 5, buckler 5, helmet 10',
  Zeal: 'dagger, mace 3, hammer 3, axe 5, sword 10, spear 10, double-handed weapon 15, short bow 5, bow 10, light armour 20, shield 5, helmet 10',
  Flag: 'flail 15, morning star 15, double-handed weapon 15',
  Sis: 'dagger, mace 3, hammer 3, steel whip 10, sigmarite warhammer 15, flail 15, double-handed weapon 15, sling 2, light armour 20, heavy armour 50, shield 5, buckler 5, helmet 10',
  Und: 'dagger, mace 3, hammer 3, axe 5, sword 10, spear 10, halberd 10, double-handed weapon 15, short bow 5, bow 10, light armour 20, heavy armour 50, shield 5, helmet 10',
  SkH: 'dagger, sword 10, spear 10, halberd 10, flail 15, fighting claws 35, weeping blades 50, sling 2, throwing stars 15, blowpipe 25, warplock pistol 35, light armour 20, buckler 5, helmet 10',
  Sk: 'dagger, club 3, sword 10, spear 10, sling 2, light armour 20, shield 5, helmet 10',
  '–': '',
};

// prettier-ignore
const RARE = [
  ["Lance", '40', 8],
  ["Fighting claws", '35', 7],
  ["Weeping blades", '50', 9],
  ["Throwing knives/stars", '15', 5],
  ["Blowpipe", '25', 7],
  ["Repeater crossbow", '40', 8],
  ["Crossbow pistol", '35', 9],
  ["Elf bow", '35 + 3D6', 12],
  ["Pistol", '15', 8],
  ["Duelling pistol", '30', 10],
  ["Warplock pistol", '35', 11],
  ["Handgun", '35', 8],
  ["Blunderbuss", '30', 9],
  ["Hochland long rifle", '200', 11],
  ["Ithilmar armour", '90', 11],
  ["Gromril armour", '150', 11],
  ["Barding", '80', 8],
  ["Black lotus", '10 + D6', 9],
  ["Blessed water", '10 + 3D6', 6],
  ["Bugman's ale", '50 + 3D6', 9],
  ["Cathayan silk clothes", '50 + 2D6', 9],
  ["Crimson shade", '35 + D6', 8],
  ["Dark venom", '30 + 2D6', 8],
  ["Elven cloak", '100 + D6×10', 12],
  ["Halfling cookbook", '30 + 3D6', 7],
  ["Healing herbs", '20 + 2D6', 8],
  ["Holy relic", '15 + 3D6', 8],
  ["Holy tome", '100 + D6×10', 8],
  ["Hunting arrows", '25 + D6', 8],
  ["Lucky charm", '10', 6],
  ["Mad cap mushrooms", '30 + 3D6', 9],
  ["Mandrake root", '25 + D6', 8],
  ["Mordheim map", '20 + 4D6', 9],
  ["Superior blackpowder", '30', 11],
  ["Tears of Shallaya", '10 + 2D6', 7],
  ["Tome of magic", '200 + D6×25', 12],
  ["Horse", '40', 8],
  ["Warhorse", '80', 11],
  ["Wardog", '25 + 2D6', 10],
  ['Gromril sword', '40', 11],
  ['Ithilmar axe', '15', 9],
  ['Brace of duelling pistols', '60', 10],
];

// prettier-ignore
const HIRED_SWORDS = [
  ['Pit Fighter', 30, 15, 22, '4 4 3 4 4 1 4 2 7', 'Human'],
  ['Ogre Bodyguard', 80, 30, 25, '6 3 2 4 4 3 3 2 7', 'Ogre'],
  ['Halfling Scout', 15, 5, 5, '4 2 4 2 2 1 4 1 8', 'Halfling'],
  ['Warlock', 30, 15, 16, '4 2 2 3 3 1 4 1 8', 'Human'],
  ['Freelancer', 50, 20, 21, '4 4 3 4 3 1 4 1 7', 'Human'],
  ['Elf Ranger', 40, 20, 12, '5 4 5 3 3 1 6 1 8', 'Elf'],
  ['Dwarf Troll Slayer', 25, 10, 12, '3 4 3 3 4 1 2 1 9', 'Dwarf'],
];

const SPELLS = [
  'The Hammer of Sigmar 7, Hearts of Steel 8, Soulfire 9, Shield of Faith 6, Healing Hand 5, Armour of Righteousness 9',
  'Vision of Torment 10, Eye of God 7, Dark Blood 8, Lure of Chaos 9, Wings of Darkness 7, Word of Pain 7',
  'Lifestealer 10, Re-animation 5, Death Vision 6, Spell of Doom 9, Call of Vanhel 6, Spell of Awakening auto',
  "Warpfire 8, Children of the Horned Rat auto, Gnawdoom 7, Black Fury 8, Eye of the Warp 8, Sorcerer's Curse 6",
  "Fires of U'Zhul 7, Flight of Zimmeran 7, Dread of Aramar 7, Silver Arrows of Arha 7, Luck of Shemtek 6, Sword of Rezhebel 8",
  "Stag's Leap 7, Blessed Ale 5, Bear's Paw 7, Earthshudder 9, Tanglefoot 8, Summon Squirrels 7",
  "Led'z Go 9, Oi! Gerroff! 7, Zzap! 9, Fooled Ya! 6, Clubba 7, Fire of Gork 8",
  "Daemonic Vigour 8, Buboes 7, Stench of Nurgle 8, Pestilence 10, Scabrous Hide 8, Nurgle's Rot 9",
];

const INITIALS = { Combat: 'C', Shooting: 'Sh', Academic: 'A', Strength: 'St', Speed: 'Sp' };
const faction = (name) => sureMatch(rules.factions, name);
const typeOf = (list, name) => typesFor(rules, faction(list)).find((type) => type.name === name);
const profile = ({ stats }) => Object.values(stats).join(' ');
const skillsOf = (type) =>
  entriesOf(rules.skillLists, type.skills)
    .flatMap(({ name, spells }) => (spells ? [] : (INITIALS[name] ?? 'X')))
    .join(' ');

test.each(TYPES)(
  '%s: the %s is as the book has it',
  (warband, name, role, max, cost, xp, stats, race, list, skills) => {
    // Marienburg is the city that changes no profile.
    const title = faction(warband === 'Mercenaries' ? 'Marienburg' : warband).name;
    const printed = printedLists(rules)
      .find((list) => list.name === title)
      .types.find((type) => type.name === name);
    const type = typeOf(title, name);
    expect({ ...printed, stats: profile(printed), items: undefined }).toEqual({
      name,
      role: role === 'leader' ? 'hero' : role,
      max,
      cost,
      experience: xp ?? 0,
      stats,
    });
    expect([type.fields.leader === true, type.fields.learns !== false, type.fields.race ?? '–']).toEqual([
      role === 'leader',
      xp !== null,
      race,
    ]);
    expect(skillsOf(type)).toBe(skills === 'by city' ? 'C Sh Sp' : skills);

    const extras = list === 'Sis' && role !== 'henchman' ? ', blessed water 10, holy relic 15, holy tome 120' : '';
    const book = (EQUIPMENT[list] + extras).replace('dagger', 'dagger 0, dagger 2').split(', ').filter(Boolean);
    const braces = book.flatMap(
      (line) =>
        /^((?!crossbow).*pistol) (\d+)$/
          .exec(line)
          ?.slice(1)
          .reduce((kind, price) => `brace of ${kind}s ${2 * Number(price)}`) ?? [],
    );
    const carried = printed.items.filter((item) => !sureMatch(rules.items, item.name).mark);
    expect(carried.map(({ name, cost }) => `${name.toLowerCase()} ${cost}`).sort()).toEqual(
      [...book, ...braces].sort(),
    );
  },
);

test('there are sixteen warbands, with their gold and their sizes, and no other types', () => {
  expect(rules.factions.map(({ name, funds, min, max }) => `${name} ${funds} ${min}–${max}`)).toEqual([
    'Reikland 500 3–15',
    'Middenheim 500 3–15',
    'Marienburg 600 3–15',
    'Cult of the Possessed 500 3–15',
    'Witch Hunters 500 3–12',
    'Sisters of Sigmar 500 3–15',
    'Undead 500 3–15',
    'Skaven 500 3–20',
    'Averlanders 500 3–15',
    'Ostlanders 500 3–15',
    'Kislevites 500 3–15',
    'Dwarf Treasure Hunters 500 3–12',
    'Orcs and Goblins 500 3–20',
    'Beastmen Raiders 500 3–15',
    'Carnival of Chaos 500 3–15',
    'Bretonnian Knights 500 3–12',
  ]);
  const ofLaterWarbands = 7 + 7 + 8 + 6 + 7 + 8 + 7 + 5;
  expect(rules.types).toHaveLength(TYPES.length + 2 * 6 + HIRED_SWORDS.length + ofLaterWarbands);
});

test('Reikland’s Marksmen shoot better, Middenheim’s leaders are stronger, and each city has its own skills', () => {
  expect([typeOf('Reikland', 'Marksman').stats.BS, typeOf('Middenheim', 'Marksman').stats.BS]).toEqual([4, 3]);
  expect(['Mercenary Captain', 'Champion', 'Youngblood'].map((name) => typeOf('Middenheim', name).stats.S)).toEqual([
    4, 4, 3,
  ]);
  const skills = (city) => ['Champion', 'Youngblood'].map((name) => skillsOf(typeOf(city, name)));
  expect(['Reikland', 'Middenheim'].flatMap(skills)).toEqual(['C Sh St', 'C Sh Sp', 'C St Sp', 'C St Sp']);
});

test.each(RARE)('%s costs %s and is rare %i', (name, price, rarity) => {
  const item = sureMatch(rules.items, name);
  expect([priceText(item), item.rarity]).toEqual([price, rarity]);
});

test('the common items and the mutations have their prices', () => {
  const priced = (items) => items.map(({ name, cost }) => `${name} ${cost}`).join(', ');
  expect(
    priced(rules.items.filter(({ rarity, unsold, tags }) => !rarity && !unsold && !tags.includes('heirloom'))),
  ).toBe(
    'Dagger 2, Club 3, Mace 3, Hammer 3, Axe 5, Sword 10, Spear 10, Halberd 10, Flail 15, Morning star 15, Double-handed weapon 15, ' +
      'Steel whip 10, Sigmarite warhammer 15, Ball and chain 15, Squig prodder 15, Sling 2, Short bow 5, Bow 10, Long bow 15, Crossbow 25, Shield 5, Buckler 5, Helmet 10, ' +
      'Light armour 20, Heavy armour 50, Net 5, Rope & hook 5, Lantern 10, Garlic 1',
  );
  expect(priced(rules.items.filter(({ mark }) => mark))).toBe(
    'Daemon Soul 20, Blackblood 30, Spines 35, Tentacle 35, Cloven Hoofs 40, Extra Arm 40, Hideous 40, Scorpion Tail 40, Great Claw 50, ' +
      'Stream of Corruption 25, Cloud of Flies 25, Mark of Nurgle 35, Bloated Foulness 40, Nurgle’s Rot 50',
  );
});

test.each(HIRED_SWORDS)('the %s is hired for %i and kept for %i', (name, cost, upkeep, baseRating, stats, race) => {
  const type = typeOf('Reikland', name);
  expect([type.cost, type.max, type.fields, profile(type)]).toEqual([cost, 1, { upkeep, baseRating, race }, stats]);
});

test('each warband can hire only those who will serve it', () => {
  const hires = (list) =>
    typesFor(rules, faction(list))
      .flatMap(({ role, name }) => (role === 'hired-sword' ? name.split(' ')[0] : []))
      .join(' ');
  expect(['Witch Hunters', 'Sisters', 'Possessed', 'Undead', 'Skaven'].map(hires)).toEqual([
    'Pit Ogre Halfling Freelancer Elf Dwarf',
    'Pit Ogre Halfling',
    'Pit Ogre Warlock',
    'Ogre Warlock',
    'Warlock',
  ]);
});

test('the spells are in the order of their die, with their difficulties', () => {
  const lines = rules.skillLists
    .filter(({ spells }) => spells)
    .map(({ skills }) => skills.map(({ name, difficulty = 'auto' }) => `${name} ${difficulty}`).join(', '));
  expect(lines.map((line) => line.replaceAll('’', "'"))).toEqual(SPELLS);
});

test('the lists command prints the same lists for Mousillon, and none for a game without any', async () => {
  expect(JSON.parse(await lists('mousillon'))).toEqual(printedLists(builtInRules('mordheim')));
  expect(await lists('crusade-of-vengeance')).toBe('[]');
});
