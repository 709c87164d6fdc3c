import type { GlossaryEntry } from '../../model/reminder.ts';
import type { Catalogue } from '../../model/rule-set.ts';

// prettier-ignore
const TRAITS = {
  Command: ['Inspiring Presence', 'Intimidating Presence', 'The Dust of a Thousand Worlds', 'Master of the Vanguard', 'Target Priority', 'Coordinated Assault'],
  Strategic: ['Conqueror of Cities', 'Night Attacker', 'Master of Ambush', 'Strategic Genius', 'Divide to Conquer', 'Princeps of Deceit'],
  Personal: ['Master of Defence', 'Master of Offence', 'Master of Manoeuvre', 'Legendary Fighter', 'Tenacity', 'Immovable Object'],
  Tactical: ['Tactical Genius', 'Master of Interference', 'Well Prepared', 'Forward Planning', 'Master of Fate', 'Lead by Example'],
};

export const UNCHECKED_ORDER = 'The die order has not been checked against the book.';

export const warlordTables: Catalogue = {
  id: 'warlord',
  name: 'Warlord tables',
  text: `Names from the BSData files for Warhammer 40,000, 7th edition. ${UNCHECKED_ORDER}`,
  columns: ['1', '2', '3', '4', '5', '6'].map((face) => ({ id: face, label: face })),
  entries: Object.entries(TRAITS).map(([name, traits]) => ({
    name,
    values: Object.fromEntries(traits.map((trait, index) => [index + 1, trait])),
  })),
};

/** What each does is in the book, so their reminders are blanks for the club. */
export const traitBlanks: GlossaryEntry[] = Object.values(TRAITS)
  .flat()
  .map((name) => ({ id: name.toLowerCase().replaceAll(' ', '-'), name }));

export const ANYONE = 'Anyone';

/** A relic with no points has to be asked about. */
const RELICS: [bearer: string, name: string, points?: number][] = [
  [ANYONE, 'Nanyte Blaster', 40],
  [ANYONE, 'Warp Shunt Field', 35],
  [ANYONE, 'Phase-walker', 45],
  [ANYONE, 'Combat Augment Array', 35],
  [ANYONE, 'Cloaking Array', 40],
  [ANYONE, 'Void Shield Harness', 40],
  ['Solar Auxilia', 'Metaphasic Reader', 45],
  ['Solar Auxilia', 'Apex Digital Weapon', 35],
  ['Mechanicum', 'Contagium Mechanica', 30],
  ['Mechanicum', 'Cortica Primus', 30],
  ['Dark Angels', 'Pyrix Extasis', 40],
  ['Emperor’s Children', 'Lucid Blade', 40],
  ['Iron Warriors', 'Blind Helm of the Black Judges', 40],
  ['White Scars', 'Parthinian Serpent', 50],
  ['Space Wolves', 'Burning Claws', 40],
  ['Imperial Fists', 'Indomitan Mantle', 50],
  ['Night Lords', 'Nostraman Mancatcher', 40],
  ['Blood Angels', 'Photonic Blade', 50],
  ['Iron Hands', 'Grav Gauntlet', 40],
  ['World Eaters', 'Earth Breaker Trident', 50],
  ['Ultramarines', 'Gladius Invictus', 40],
  ['Death Guard', 'Barbaran Thurible', 40],
  ['Thousand Sons', 'Luminiferous Resonator', 35],
  ['Sons of Horus', 'Cataphractii Primus'],
  ['Word Bearers', 'Conversion Dissonator', 40],
  ['Salamanders', 'Zeroth Conductor Shield', 50],
  ['Raven Guard', 'Fractal Harrow-blade', 35],
  ['Alpha Legion', 'Drakaina', 45],
];

export const relics: Catalogue = {
  id: 'relics',
  name: 'Relics of the Dark Age of Technology',
  text: 'Conquest, pages 223–227. Names and points from the BSData files for Horus Heresy, first edition.',
  itemTag: 'relic',
  askCost: true,
  columns: [
    { id: 'for', label: 'For' },
    { id: 'cost', label: 'Points' },
  ],
  entries: RELICS.map(([bearer, name, cost]) => ({ name, values: { for: bearer, ...(cost && { cost }) } })),
};

export const LEGION = 'Legions';
const OTHER_ARMIES = ['Mechanicum', 'Solar Auxilia', 'Imperialis Militia and Cults'];
const legions = RELICS.map(([bearer]) => bearer).filter(
  (bearer) => bearer !== ANYONE && !OTHER_ARMIES.includes(bearer),
);

export const armies: Catalogue = {
  id: 'armies',
  name: 'Armies',
  columns: [{ id: 'force', label: 'Counts as' }],
  entries: [
    ...legions.map((name) => ({ name, values: { force: LEGION } })),
    ...OTHER_ARMIES.map((name) => ({ name, values: { force: name } })),
  ],
};
