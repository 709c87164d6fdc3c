import type { Catalogue, MarkRule, Table } from '../../model/rule-set.ts';
import type { Row } from '../../model/table.ts';
import { add, call, gains, row, when } from '../phrases.ts';
import { idOf } from './ids.ts';
import { choice, ducatsBy, has, lacks, onlyIf, option, type Option } from './phrases.ts';

// Each skill is a mark of its own, so that one which is added by hand does all that it does by dice.

/** Rows 3 to 11. */
// prettier-ignore
const SKILL_TABLES = {
  'Melee & Strength': ['Stand Firm', 'Parry', 'Close Quarters Combat', 'Relentless Charge', 'Melee Proficiency', 'Strength of Samson', 'Hard as Nails', 'Surgical Strike', 'Champion'],
  Ranged: ['Hunter', 'Gunslinger', 'Far Shot', 'Sharp Eyes', 'Ranged Proficiency', 'Sniper’s Nest', 'Point Blank', 'Hip Shot', 'Headshot'],
  'Stealth & Speed': ['Sixth Sense', 'Assassinate', 'Shadow Walker', 'Athletic', 'Sprinter', 'Disengage', 'Incoming', 'Nimble', 'Dodge'],
  Wildcard: ['War-Luck', '’Tis But a Scratch', 'Bad Company', 'Scavenger', 'Skill & Expertise', 'Show Off', 'Friends in High Places', 'Glory Hound', 'War Stories'],
};

// prettier-ignore
export const PATRONS = [
  { name: 'Temporal Lord', for: 'New Antioch', only: ['antioch'],
    skills: ['Armour & Equipment Procurement', 'Melee Weapon Procurement', 'Ranged Weapon Procurement', 'Mendelist Chemicals', 'Sniper School', 'Special Assault Training'] },
  { name: 'Warrior Saint', for: 'New Antioch and the Trench Pilgrims', only: ['antioch', 'pilgrims'],
    skills: ['Blessings of the Warrior Saint', 'David and Goliath', 'Dragonslayer', 'Endure the Suffering', 'On Your Knees!', 'Warrior’s Prayer'] },
  { name: 'Learned Saint', for: 'New Antioch and the Trench Pilgrims', only: ['antioch', 'pilgrims'],
    skills: ['Favoured by God', 'Healing Arts', 'Knowledge of Sciences', 'Logistical Skills', 'Pennies from Heaven', 'Walk with God'] },
  { name: 'Sublime Gate', for: 'the Iron Sultanate', only: ['sultanate'],
    skills: ['Güreş', 'Imported Wares', 'Janissary Training', 'Rightly Guided', 'Sultan’s Favour', 'Sword of Allah'] },
  { name: 'Infernal Noble', for: 'the Heretic Legions and the Court', only: ['heretics', 'court'],
    skills: ['30 Pieces of Silver', 'Blessed Murder', 'Blood Sacrifice', 'Hellfire', 'Lash of Acheron', 'Sadistic'] },
  { name: 'Mammon', for: 'the Heretic Legions and the Court of Greed', only: ['heretics', 'court'], needs: "(!force.is('court') || same(force.sin, 'Greed'))",
    skills: ['Aureate Skin', 'Crooked Dice', 'Eternal Debt', 'Money Can Buy Anything', 'Plutocracy', 'Unsecured Loan'] },
  { name: 'Order of the Fly', for: 'the Black Grail', only: ['grail'],
    skills: ['Cockroach Vitality', 'Deceit of Beelzebub', 'Eyes of the Fly', 'Grail Plague', 'Knight of the Flies', 'Wings of the Fly'] },
  { name: 'Antipope of Avignon', for: 'the Black Grail', only: ['grail'],
    skills: ['Beelzebub’s Wisdom', 'Eye of Beelzebub', 'Feast on Disease', 'Infect the Mind', 'Silvered Tongue', 'Swine Hybrid'] },
];

// prettier-ignore
const ONE_IN_A_WARBAND = ['War Stories', 'Armour & Equipment Procurement', 'Melee Weapon Procurement', 'Ranged Weapon Procurement',
  'Knowledge of Sciences', 'Logistical Skills', 'Sultan’s Favour', 'Money Can Buy Anything'];

const EXPLORATION_SKILLS = {
  'Extra Dice': '+1 exploration die.',
  'Re-roll': 'One more exploration die may be re-rolled.',
  Duplicate: 'One exploration die may count twice.',
  'Set Dice': 'One exploration die may be turned to any face.',
  Seek: 'May add 1 to the exploration total.',
  'Circle Back': 'May take 1 from the exploration total.',
  Lucky: 'May re-roll one exploration die, and keep either.',
};

const isKnown = (skill: string): string =>
  ONE_IN_A_WARBAND.includes(skill) ? `force.holds('${idOf(skill)}') > 0` : has(idOf(skill));
const isOpen = (skill: string): string =>
  ONE_IN_A_WARBAND.includes(skill) ? `force.holds('${idOf(skill)}') == 0` : lacks(idOf(skill));

const offer = (skill: string): Option => onlyIf(isOpen(skill), option(skill, gains(idOf(skill))));

export const patronOffers: Option[] = PATRONS.flatMap(({ name, skills }) =>
  skills.map((skill) => onlyIf(`force.patron == '${name}' && ${isOpen(skill)}`, offer(skill))),
);

export const tableAndExplorationOffers: Option[] = [
  ...Object.values(SKILL_TABLES).flat().map(offer),
  ...Object.keys(EXPLORATION_SKILLS).map((skill) => option(skill, gains(idOf(skill)))),
];

const glory = { text: '1 glory, if on the field at the end.', after: [when('!self.fell', add('glory', 1))] };
const alms = (label: string): Partial<MarkRule> => ({
  text: 'D6 × 5 ducats, if on the field at the end.',
  after: [{ do: 'if', test: '!self.fell', then: ducatsBy('D6', 5, label) }],
});
const oneMoreScar = { text: 'Bears one more Battle Scar.' };
const rerollsTrauma = { text: 'May re-roll trauma.' };
const raisesALimit = { text: '+1 to the limit of one item.' };
const moreTroops = { text: '+1 to the limits of troops, but not a Shrine’s, a Lion’s or a Bull’s.' };

/** The skills that bear on the ledger. The rest act only in a game. */
// prettier-ignore
const ON_THE_LEDGER: Record<string, Partial<MarkRule>> = {
  'Melee Proficiency': { stats: { melee: 1 } },
  'Ranged Proficiency': { stats: { ranged: 1 } },
  'Swine Hybrid': { stats: { move: 2 } },
  'War-Luck': oneMoreScar,
  'Endure the Suffering': oneMoreScar,
  '’Tis But a Scratch': rerollsTrauma,
  'Healing Arts': rerollsTrauma,
  'Bad Company': { text: 'Is not one of the six elites.' },
  'Show Off': { text: '+1 promotion die.' },
  'War Stories': { text: '+1 XP to the other elites after each game.' },
  Scavenger: { text: EXPLORATION_SKILLS['Extra Dice'] },
  'Friends in High Places': { text: EXPLORATION_SKILLS['Re-roll'] },
  'Glory Hound': glory,
  'Favoured by God': glory,
  'Pennies from Heaven': alms('Pennies from Heaven'),
  '30 Pieces of Silver': alms('30 Pieces of Silver'),
  'Unsecured Loan': { text: '100 ducats, once.', gained: [add('ducats', 100)] },
  'Aureate Skin': {
    text: '5 ducats for each blood marker.',
    after: [{ do: 'ask', type: 'number', label: 'Blood markers', bind: 'markers', default: '0', min: 0, max: 99 }, add('ducats', '5 * markers')],
  },
  'Eternal Debt': { text: 'The Wretched always survive.' },
  'Armour & Equipment Procurement': { text: '5 off armour, shields and equipment of 15 or more.' },
  'Melee Weapon Procurement': { text: '5 off melee weapons of 10 or more.' },
  'Ranged Weapon Procurement': { text: '5 off ranged weapons and grenades of 20 or more.' },
  'Knowledge of Sciences': raisesALimit,
  'Money Can Buy Anything': raisesALimit,
  'Logistical Skills': moreTroops,
  'Sultan’s Favour': moreTroops,
  'Imported Wares': { text: 'May buy one weapon or armour of New Antioch.' },
  'Walk with God': { gained: [choice('Walk with God brings', ...tableAndExplorationOffers)] },
  'Sword of Allah': { gained: [choice('Sword of Allah brings', ...SKILL_TABLES['Melee & Strength'].map(offer))] },
};

const SKILLS = [...Object.values(SKILL_TABLES).flat(), ...PATRONS.flatMap(({ skills }) => skills)];

export const skillMarks: MarkRule[] = [
  ...SKILLS.map((label) => ({ id: idOf(label), label, tags: ['skill'], ...ON_THE_LEDGER[label] })),
  ...Object.entries(EXPLORATION_SKILLS).map(([label, text]) => ({
    id: idOf(label),
    label,
    text,
    tags: ['skill'],
    stacks: true,
  })),
];

const patronRow = (total: number): Row => row(total, 'A Patron skill', '', call('patronSkill'));

const skillRow = (skill: string, below: number): Row => ({
  ...row(3 + below, skill, ON_THE_LEDGER[skill]?.text ?? '', gains(idOf(skill))),
  reroll: { when: isKnown(skill), because: `${skill} is known already`, slides: true },
});

export const skillTables: Table[] = Object.entries(SKILL_TABLES).map(([name, skills]) => ({
  id: idOf(name),
  name,
  text: 'For a skill that is known, take the next lower one that is not, or failing that the next higher.',
  dice: '2D6',
  rows: [patronRow(2), ...skills.map(skillRow), patronRow(12)],
}));

export const patrons: Catalogue = {
  id: 'patrons',
  name: 'Patrons',
  columns: [
    { id: 'for', label: 'For' },
    { id: 'skills', label: 'Skills' },
  ],
  entries: PATRONS.map(({ name, skills, ...patron }) => ({
    name,
    only: patron.only,
    values: { for: patron.for, skills: skills.join(', ') },
  })),
};
