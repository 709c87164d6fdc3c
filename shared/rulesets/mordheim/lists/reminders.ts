import type { ListedItem, ListedType, SkillList } from '../../../model/lists.ts';
import type { GlossaryEntry, Reminder } from '../../../model/reminder.ts';
import { idOf } from './ids.ts';
import { ARMOUR, MISCELLANEOUS, MUTATIONS } from './gear-reminders.ts';
import { WARRIOR_KEYWORDS, WEAPON_KEYWORDS } from './keywords.ts';
import { SKILLS, SPELLS } from './skill-reminders.ts';
import { WEAPONS, type WeaponRow } from './weapon-profiles.ts';

// Puts each reminder on the entry of the lists that it explains.

const keywordIds = (names: string): string[] => (names ? names.split(', ').map(idOf) : []);

/** A reminder that names one of these needs it on the sheet too. */
const CITED = ['Fear', 'Frenzy', 'Hatred', 'Large', 'Parry', 'Stupidity'];

function worded(text: string | undefined, name = ''): Reminder {
  const see = CITED.filter((word) => word !== name && text?.includes(word)).map(idOf);
  return { ...(text && { text }), ...(see.length > 0 && { see }) };
}

function profiled([range, strength, save, keywords]: WeaponRow): Reminder {
  const profile = Object.entries({ Range: range, S: strength, Save: save })
    .filter(([, value]) => value)
    .map(([label, value]) => ({ label, value }));
  return { profile, ...(keywords && { keywords: keywordIds(keywords) }) };
}

const ONE_WORSE: Record<string, string> = { '+1': '', '': '−1', '−1': '−2' };

/** A brace, an heirloom and a weapon of rare metal go by the row of the one that they are like. */
function weaponRow({ id, name, like }: ListedItem): WeaponRow | undefined {
  const likeness = Object.keys(WEAPONS).find((other) => idOf(other) === like);
  const row = WEAPONS[name] ?? WEAPONS[likeness ?? ''];
  if (!row) return undefined;
  const [range, strength, save, keywords] = row;
  if (id.includes('gromril')) return [range, strength, ONE_WORSE[save] ?? save, keywords];
  return id.includes('ithilmar') ? [range, strength, save, keywords ? `${keywords}, Ithilmar` : 'Ithilmar'] : row;
}

const GEAR = new Map(
  Object.entries({ ...ARMOUR, ...MISCELLANEOUS, ...MUTATIONS }).map(([name, text]) => [idOf(name), text]),
);

/** An item's own text says what it does between battles, and follows what it does in one. */
export function explainedItem(item: ListedItem): ListedItem {
  const row = weaponRow(item);
  if (row) return { ...item, ...profiled(row) };
  const text = GEAR.get(idOf(item.name)) ?? GEAR.get(item.like ?? '');
  return { ...item, ...worded([text, item.text].filter(Boolean).join('. ')) };
}

export function explainedList(list: SkillList): SkillList {
  const texts = list.spells ? SPELLS : SKILLS;
  return { ...list, skills: list.skills.map((skill) => ({ ...skill, ...worded(texts[skill.name]) })) };
}

const DEAD = 'Fear, Immune to psychology, Immune to poison, No Pain';
const DWARF = 'Hard to Kill, Hard Head';
const NURGLING = 'Cloud of Flies, Daemonic Aura, Immune to poison, Passes Ld tests';

const TYPE_KEYWORDS: Record<string, string> = {
  Swordsman: 'Expert Swordsmen',
  Possessed: 'Fear',
  Ghoul: 'Fear',
  Darksoul: 'Passes Ld tests',
  Flagellant: 'Passes Ld tests',
  Ruffian: 'Passes Ld tests',
  'Witch Hunter Captain': 'Burn the Witch',
  'Witch Hunter': 'Burn the Witch',
  Augur: 'Blessed Sight',
  Vampire: DEAD,
  Zombie: `${DEAD}, May not run`,
  'Dire Wolf': `${DEAD}, May not run, Charge`,
  'Assassin Adept': 'Perfect Killer',
  'Rat Ogre': 'Fear, Large, Stupidity, Led by heroes',
  Bergjaeger: 'Set Traps',
  'Ostland Ogre': 'Fear, Large',
  'Ogre Bodyguard': 'Fear, Large',
  'Bear Tamer': 'Bear Handler',
  Cossack: 'Hate Chaos',
  Streltsi: 'Gun-Rest',
  'Trained Bear': 'Fear, Large, Stupidity, Trained, Bear Hug',
  Engineer: 'Expert Weaponsmith',
  'Troll Slayer': 'Immune to psychology',
  'Dwarf Troll Slayer': `${DWARF}, Immune to psychology`,
  'Goblin Warrior': 'Not Orcs',
  'Cave Squig': 'Bounce, Minderz, Not Orcs',
  Troll: 'Fear, Large, Stupidity, Regeneration, Vomit',
  Centigor: 'Drunken, Woodland, Trample',
  Minotaur: 'Fear, Large, Bloodgreed',
  Nurgling: NURGLING,
  'Plague Bearer': `${NURGLING}, Fear, Stream of Corruption`,
  'Plague Cart': 'Passes Ld tests, Guardian',
  'Questing Knight': 'Knight’s Virtue',
  'Knight Errant': 'Knight’s Virtue',
  'Elf Ranger': 'Excellent Sight',
};

export function explainedType(type: ListedType): ListedType {
  const racial = type.factions?.includes('dwarfs') ? `${DWARF}, Armour-hardy, Hate Orcs and Goblins` : '';
  const keywords = [racial, TYPE_KEYWORDS[type.name] ?? ''].flatMap(keywordIds);
  return keywords.length > 0 ? { ...type, keywords } : type;
}

/** The keywords that come of something other than a warrior's type. */
const EARNED: Record<string, string> = {
  Leader: "self.leader && !force.is('reikland')",
  'Reikland Leader': "self.leader && force.is('reikland')",
  'Lady’s Blessing': "self.leader && force.is('bretonnians')",
  Wizard: "self.marks.spell > 0 && !self.is('priest')",
  Prayers: "self.marks.spell > 0 && self.is('priest')",
  Animosity: "self.role == 'henchman' && (self.is('orc') || self.is('goblin'))",
  Large: 'self.large',
  'Lost heirloom': 'self.marks.heirloom > 0 && self.heirlooms == 0',
};

const words: Record<string, string | undefined> = {
  ...WEAPON_KEYWORDS,
  ...WARRIOR_KEYWORDS,
  'Cloud of Flies': MUTATIONS['Cloud of Flies'],
  'Stream of Corruption': MUTATIONS['Stream of Corruption'],
  'Lost heirloom': '−1 to all tests and rolls to hit, until it is bought again',
};

export const glossary: GlossaryEntry[] = [
  ...Object.entries(words).map(([name, text]) => ({
    id: idOf(name),
    name,
    ...worded(text, name),
    ...(EARNED[name] && { when: EARNED[name] }),
  })),
  { id: 'fist', name: 'Fist', ...profiled(WEAPONS['Fist'] as WeaponRow) },
];
