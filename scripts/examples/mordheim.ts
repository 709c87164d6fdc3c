import { act, battle, closePeriod, note, recruit, settle } from '../play/moves.ts';
import type { Example } from './example.ts';
import { putOut, routine, warband } from './warbands.ts';

const COMPANY = 'Adelhof’s Free Company';
const SISTERS = 'Sisters of the Cracked Bell';
const CULT = 'The Children of the Comet';
const DWARFS = 'Durgan’s Creditors';

const dwarf = { race: 'Dwarf' };

// prettier-ignore
const warbands = [
  warband(COMPANY, 'Callum', 'Reiklanders', 25, [
    ['Ruprecht Adelhof', 'Captain', '4 4 4 3 3 1 4 1 8', 60, 'Sword, Brace of pistols, Helmet', { xp: 20 }],
    ['Hanne Brecht', 'Champion', '4 4 3 3 3 1 3 1 7', 35, 'Sword, Buckler', { xp: 8 }],
    ['Otto Kessel', 'Champion', '4 4 3 3 3 1 3 1 7', 35, 'Double-handed hammer', { xp: 8 }],
    ['Little Fritz', 'Youngblood', '4 2 2 3 3 1 3 1 6', 15, 'Mace, Dagger'],
    ['The Long Eyes', 'Marksmen', '4 3 4 3 3 1 3 1 7', 25, 'Crossbow, Dagger', { members: 3 }],
    ['The Dockhands', 'Warriors', '4 3 3 3 3 1 3 1 7', 25, 'Club, Dagger', { members: 3 }],
  ]),
  warband(SISTERS, 'Yasmin', 'Sisters of Sigmar', 30, [
    ['Mother Walburga', 'Matriarch', '4 4 4 3 3 1 4 1 8', 70, 'Sigmarite warhammer, Steel whip, Light armour', { xp: 20 }],
    ['Sister Irmgard', 'Sister Superior', '4 4 3 3 3 1 3 1 7', 35, 'Sigmarite warhammer, Sling', { xp: 8 }],
    ['Sister Liesl', 'Sister Superior', '4 4 3 3 3 1 3 1 7', 35, 'Steel whip, Shield', { xp: 8 }],
    ['Blind Agathe', 'Augur', '4 2 2 3 3 1 3 1 7', 25, 'Hammer, Sling'],
    ['The Bell-Ringers', 'Sigmarite Sisters', '4 3 3 3 3 1 3 1 7', 25, 'Hammer, Hammer', { members: 3 }],
    ['The Postulants', 'Novices', '4 2 2 3 3 1 3 1 6', 15, 'Hammer, Sling', { members: 3 }],
  ]),
  warband(CULT, 'Ben', 'Possessed', 10, [
    ['Magister Ulbrecht', 'Magister', '4 4 4 3 3 1 3 1 8', 70, 'Sword, Bow', { xp: 20 }],
    ['What Was Johann', 'Possessed', '5 4 0 4 4 2 4 2 7', 90, '', { xp: 8, race: 'Possessed' }],
    ['Three-Hand Mina', 'Mutant', '4 3 3 3 3 1 3 1 7', 25, 'Axe, Mace, Dagger'],
    ['The Congregation', 'Brethren', '4 3 3 3 3 1 3 1 7', 25, 'Mace, Short bow', { members: 4 }],
    ['Gorehoof', 'Beastman', '4 4 3 3 4 2 3 1 7', 45, 'Double-handed axe', { members: 1, race: 'Beastman' }],
  ]),
  warband(DWARFS, 'Ingrid', 'Dwarf Treasure Hunters', 20, [
    ['Durgan Stonetally', 'Noble', '3 5 4 3 4 1 2 1 9', 85, 'Dwarf axe, Gromril armour, Shield', { xp: 20, ...dwarf }],
    ['Brokk Fusewright', 'Engineer', '3 4 3 3 4 1 2 1 9', 50, 'Crossbow, Hammer', { xp: 10, ...dwarf }],
    ['Snorri the Unpaid', 'Troll Slayer', '3 4 3 3 4 1 2 1 9', 50, 'Dwarf axe, Dwarf axe', { xp: 8, ...dwarf }],
    ['The Auditors', 'Thunderers', '3 4 3 3 4 1 2 1 9', 40, 'Handgun, Dagger', { members: 2, ...dwarf }],
    ['The Nephews', 'Beardlings', '3 3 2 3 4 1 2 1 8', 25, 'Hammer, Dagger', { members: 2, ...dwarf }],
  ]),
];

const pitFighter = recruit(COMPANY, 'Scarred Magda', {
  role: 'hired-sword',
  type: 'Pit Fighter',
  stats: '4 4 3 4 4 1 4 2 7',
  cost: '30',
  asHeStands: false,
  items: 'Morning star, Spiked gauntlet, Helmet',
  fields: { upkeep: '15' },
});

const business = routine(3);

// prettier-ignore
export const mordheim: Example = {
  game: 'mordheim',
  name: 'Shards of the Merchants’ Quarter',
  nights: {
    '2026-09-14': warbands,
    '2026-09-21': [
      battle({ scenario: 'Wyrdstone Hunt', win: [COMPANY], loss: [CULT], fell: { 'Otto Kessel': [26], 'Three-Hand Mina': [24, 5], 'The Congregation': [2] }, after: { 'Ruprecht Adelhof': putOut(1), 'What Was Johann': putOut(1) } }),
      business(COMPANY), business(CULT), pitFighter,
      [battle({ scenario: 'Breakthrough', win: [SISTERS], loss: [DWARFS], fell: { 'Snorri the Unpaid': [65], 'Sister Liesl': [44] }, after: { 'Mother Walburga': putOut(1) } }),
        note('Snorri woke in the pits, and says that it was the best night of his life.')],
      settle('Snorri the Unpaid', 'pits', 'won'), business(SISTERS), business(DWARFS),
    ],
    '2026-10-12': [
      [battle({ scenario: 'Hidden Treasure', win: [DWARFS], loss: [COMPANY], fell: { 'Little Fritz': [13], 'Hanne Brecht': [62], 'The Nephews': [6] }, after: { 'Brokk Fusewright': putOut(2) } }),
        note('Fritz found the chest, and then Brokk found the range.')],
      business(DWARFS), business(COMPANY),
      act('Brokk Fusewright', 'buy', 'Light armour', 20, { 'It is': 'Armour' }),
      closePeriod('The Road to the Pit'),
    ],
    '2026-11-02': [
      battle({ scenario: 'Occupy', draw: [COMPANY, DWARFS], fell: { 'Durgan Stonetally': [33], 'The Dockhands': [3, 1] }, models: { 'The Dockhands': 2 } }),
      business(COMPANY), business(DWARFS),
      [battle({ scenario: 'Chance Encounter', win: [CULT], loss: [SISTERS], fell: { 'Sister Irmgard': [35, 2], 'Blind Agathe': [61], Gorehoof: [4] }, after: { 'What Was Johann': putOut(2) } }),
        note('The cult has Agathe. She says that she saw this coming.')],
      business(SISTERS, ['exploration']),
    ],
  },
};
