import { aftermath, buy, hire, muster, pass } from '../play/list-moves.ts';
import { battle, closePeriod, note, settle } from '../play/moves.ts';
import { dispatch, epitaph } from '../play/story-moves.ts';
import type { Example } from './example.ts';
import { putOut, routine, warband } from './warbands.ts';

const COMPANY = 'Adelhof’s Free Company';
const SISTERS = 'Sisters of the Cracked Bell';
const CULT = 'The Children of the Comet';
const DWARFS = 'Durgan’s Creditors';

const dwarf = { race: 'Dwarf' };

// prettier-ignore
const warbands = [
  muster(COMPANY, 'Callum', 'Reikland', [
    ['Captain', 'Sword, Brace of pistols, Helmet', { name: 'Ruprecht Adelhof' }],
    ['Champion', 'Sword, Buckler', { name: 'Hanne Brecht' }],
    ['Champion', 'Double-handed weapon', { name: 'Otto Kessel' }],
    ['Youngblood', 'Mace', { name: 'Little Fritz' }],
    ['Marksman', 'Crossbow', { name: 'The Long Eyes', models: 3 }],
    ['Warrior', 'Hammer', { name: 'The Dockhands', models: 3 }],
  ]),
  muster(SISTERS, 'Yasmin', 'Sisters of Sigmar', [
    ['Matriarch', 'Sigmarite warhammer, Steel whip, Light armour, Holy relic', { name: 'Mother Walburga', answers: [3] }],
    ['Sister Superior', 'Sigmarite warhammer, Sling', { name: 'Sister Irmgard' }],
    ['Sister Superior', 'Steel whip, Shield', { name: 'Sister Liesl' }],
    ['Augur', 'Hammer, Sling', { name: 'Blind Agathe' }],
    ['Sigmarite Sister', 'Hammer, Hammer', { name: 'The Bell-Ringers', models: 4 }],
    ['Novice', 'Hammer, Sling', { name: 'The Postulants', models: 4 }],
  ]),
  muster(CULT, 'Ben', 'Possessed', [
    ['Magister', 'Sword, Bow', { name: 'Magister Ulbrecht', answers: [5] }],
    ['Possessed', 'Daemon Soul', { name: 'What Was Johann' }],
    ['Mutant', 'Extra Arm, Axe, Mace', { name: 'Three-Hand Mina' }],
    ['Brethren', 'Mace, Short bow', { name: 'The Congregation', models: 4 }],
    ['Beastman', 'Double-handed weapon', { name: 'Gorehoof' }],
  ]),
  // The Dwarfs are on no list, so they are typed in.
  warband(DWARFS, 'Ingrid', 'Dwarf Treasure Hunters', 20, [
    ['Durgan Stonetally', 'Noble', '3 5 4 3 4 1 2 1 9', 85, 'Dwarf axe, Gromril armour, Shield', { xp: 20, ...dwarf }],
    ['Brokk Fusewright', 'Engineer', '3 4 3 3 4 1 2 1 9', 50, 'Crossbow, Hammer', { xp: 10, ...dwarf }],
    ['Snorri the Unpaid', 'Troll Slayer', '3 4 3 3 4 1 2 1 9', 50, 'Dwarf axe, Dwarf axe', { xp: 8, ...dwarf }],
    ['The Auditors', 'Thunderers', '3 4 3 3 4 1 2 1 9', 40, 'Handgun, Dagger', { members: 2, ...dwarf }],
    ['The Nephews', 'Beardlings', '3 3 2 3 4 1 2 1 8', 25, 'Hammer, Dagger', { members: 2, ...dwarf }],
  ]),
];

const pitFighter = hire(COMPANY, ['Pit Fighter', '', { name: 'Scarred Magda' }]);

const business = routine(3);

// prettier-ignore
export const mordheim: Example = {
  game: 'mordheim',
  name: 'Shards of the Merchants’ Quarter',
  nights: {
    '2026-09-14': warbands,
    '2026-09-21': [
      battle({ scenario: 'Wyrdstone Hunt', win: [COMPANY], loss: [CULT], fell: { 'Otto Kessel': [26], 'Three-Hand Mina': [24, 5], 'The Congregation': [2] }, after: { 'Ruprecht Adelhof': putOut(1), 'Hanne Brecht': [{ Counters: 2 }], 'What Was Johann': [...putOut(1), { Counters: 1 }] } }),
      business(COMPANY), business(CULT), pitFighter,
      [battle({ scenario: 'Breakthrough', win: [SISTERS], loss: [DWARFS], fell: { 'Snorri the Unpaid': [65], 'Sister Liesl': [44] }, after: { 'Mother Walburga': putOut(1), 'The Postulants': [{ 'Broke through': 2 }] } }),
        note('Snorri woke in the pits, and says that it was the best night of his life.')],
      settle('Snorri the Unpaid', 'pits', 'won'), business(SISTERS), business(DWARFS),
    ],
    '2026-10-12': [
      [battle({ scenario: 'Hidden Treasure', win: [DWARFS], loss: [COMPANY], fell: { 'Little Fritz': [13], 'Hanne Brecht': [62], 'The Nephews': [6] }, after: { 'Brokk Fusewright': putOut(2), [DWARFS]: ['Brokk', 345, 2, 4, 1, 3] } }),
        note('Fritz found the chest, and then Brokk found the range.')],
      business(DWARFS), business(COMPANY),
      aftermath(DWARFS, pass(DWARFS, 'Light armour', 'Brokk Fusewright'), buy('Durgan Stonetally', 'Lucky charm', 35)),
      epitaph('Little Fritz', 'First to the chest.'),
      closePeriod('The Road to the Pit'),
      dispatch('The east gate is open', 'The watch has gone, and nobody saw it leave. The road to the Pit lies clear.'),
    ],
    '2026-11-02': [
      battle({ scenario: 'Occupy', draw: [COMPANY, DWARFS], fell: { 'Durgan Stonetally': [33], 'The Dockhands': [3, 1] }, models: { 'The Dockhands': 2 } }),
      business(COMPANY), business(DWARFS),
      [battle({ scenario: 'Chance Encounter', win: [CULT], loss: [SISTERS], before: { [CULT]: [1], [SISTERS]: [3] }, fell: { 'Sister Irmgard': [35, 2], 'Blind Agathe': [61], Gorehoof: [4] }, after: { 'What Was Johann': putOut(2) } }),
        note('The cult has Agathe. She says that she saw this coming.')],
      business(SISTERS, ['exploration']),
    ],
  },
};
