import { aftermath, buy, hire, muster, sell, type Hiring } from '../play/list-moves.ts';
import { battle, closePeriod, note, settle } from '../play/moves.ts';
import type { Answer, Move } from '../play/page.ts';
import { dispatch, epitaph } from '../play/story-moves.ts';
import type { Example } from './example.ts';

const FUSILIERS = 'The Ninth Lantern Fusiliers';
const PROCESSION = 'Procession of the Broken Nail';
const GATE = 'Wardens of the Third Gate';
const CHOIR = 'The Ash Choir';

const model = (name: string, type: string, kit = ''): Hiring => [type, kit, { name }];
const several = (names: string[], type: string, kit: string): Hiring[] => names.map((name) => model(name, type, kit));

const DEED = [{ Deeds: 1 }];
const promotes = (warband: string, ...answers: Answer[]): Move => settle(warband, 'promotions', 'roll', ...answers);
const advances = (name: string, ...answers: Answer[]): Move => settle(name, 'advance', 'roll', ...answers);
const explores = (warband: string, ...answers: Answer[]): Move => settle(warband, 'exploration', 'explore', ...answers);

// prettier-ignore
const warbands = [
  muster(FUSILIERS, 'Nadia', 'New Antioch', [
    model('Lieutenant Orla Venn', 'Lieutenant', 'Submachine gun, Sword, Standard armour'),
    model('Father Tobit', 'Sniper Priest', 'Sniper rifle'),
    model('Sister Maud', 'Trench Cleric', 'Shotgun, Standard armour'),
    model('Big Casimir', 'Mechanized Heavy Infantry', 'Machine gun'),
    ...several(['Renske', 'Piet'], 'Shock Trooper', 'Shotgun, Frag grenades'),
    ...several(['Wil', 'Anselm', 'Jutta'], 'Yeoman', 'Bolt-action rifle, Bayonet'),
  ], { patron: 'Temporal Lord' }),
  muster(PROCESSION, 'Tom', 'Trench Pilgrims', [
    model('Prophet Amos', 'War Prophet', 'Automatic pistol, Flail, Standard armour'),
    model('The Ox of God', 'Communicant', 'Anti-tank hammer'),
    model('Brother Lash', 'Castigator', 'Shotgun, Standard armour'),
    ...several(['Sister Thorn', 'Sister Gall'], 'Stigmatic Nun', 'Pistol, Sword'),
    ...several(['Old Benedek', 'Mirjam', 'Lame Hugh'], 'Trench Pilgrim', 'Musket, Iron capirote, Molotov cocktail'),
  ], { patron: 'Warrior Saint' }),
  muster(GATE, 'Idris', 'Iron Sultanate', [
    model('Selim Kara', 'Yüzbaşı', 'Jezzail, Sword, Standard armour'),
    model('Zahra the Measurer', 'Jabirean Alchemist', 'Halberd-gun, Alchemist armour'),
    model('Gatebreaker', 'Brazen Bull', 'Flame cannon'),
    ...several(['Murad', 'Kemal'], 'Janissary', 'Siege jezzail, Standard armour'),
    ...several(['Yusuf', 'Emre', 'Davud'], 'Azeb', 'Jezzail'),
  ], { patron: 'Sublime Gate' }),
  muster(CHOIR, 'Freya', 'Heretic Legions', [
    model('Canon Vorst', 'Heretic Priest', 'Automatic shotgun, Sacrificial blade, Standard armour'),
    model('The Descant', 'Chorister', 'Great sword, Standard armour'),
    model('Nobody’s Son', 'Death Commando', 'Silenced pistol, Tartarus claws'),
    model('Slag', 'Anointed Heavy Infantry', 'Heavy flamethrower'),
    ...several(['Cinder', 'Soot', 'Clinker'], 'Heretic Trooper', 'Bolt-action rifle, Gas mask'),
    model('The Debtor', 'Wretched', 'Trench club'),
  ], { patron: 'Infernal Noble' }),
];

// prettier-ignore
export const trenchCrusade: Example = {
  game: 'trench-crusade',
  name: 'The Salient at Saint Orsola',
  nights: {
    '2026-09-15': warbands,
    '2026-09-22': [
      [battle({ win: [FUSILIERS], loss: [CHOIR], fell: { Piet: [2], 'Father Tobit': [31], Soot: [4], 'The Descant': [12, 'Ransomed', 5] }, after: { 'Lieutenant Orla Venn': DEED, Renske: DEED } }),
        note('Renske took the pillbox alone, and the Choir bought its singer back.')],
      aftermath(FUSILIERS, promotes(FUSILIERS, 'Renske', 'Renske', 'Big Casimir', 2, 6, 3),
        advances('Lieutenant Orla Venn', 'Ranged', 'Wildcard', 34, 23, 'Ranged Proficiency'), advances('Renske', 'Melee', 'Stealth', 22, 56, 'Parry'),
        explores(FUSILIERS, 245, 'Trade'), buy('Father Tobit', 'Sniper scope')),
      hire(FUSILIERS, model('Hanno', 'Shock Trooper', 'Flamethrower')),
      epitaph('Piet', 'Carried the ladder.'),
      aftermath(CHOIR, promotes(CHOIR, 'Slag', 4), explores(CHOIR, 356)),
      battle({ draw: [PROCESSION, GATE], fell: { 'Old Benedek': [1], Yusuf: [5], 'Zahra the Measurer': [64] }, after: { Gatebreaker: DEED } }),
      aftermath(PROCESSION, promotes(PROCESSION, 'Sister Thorn', 5), explores(PROCESSION, 126), settle('Old Benedek', 'martyr', 'raise')),
      aftermath(GATE, promotes(GATE, 'Gatebreaker', 'Murad', 1, 2), explores(GATE, 466), sell('Davud', 'Jezzail')),
    ],
    '2026-10-13': [
      battle({ win: [CHOIR], loss: [PROCESSION], fell: { 'Brother Lash': [24], 'The Debtor': [1] }, after: { Slag: DEED } }),
      aftermath(CHOIR, promotes(CHOIR, 'Slag', 'Cinder', 6, 2), advances('Canon Vorst', 'Melee', 'Wildcard', 34, 46, 'Glory Hound'), explores(CHOIR, 246)),
      aftermath(PROCESSION, promotes(PROCESSION, 'Sister Thorn', 3), settle(PROCESSION, 'exploration', 'reinforce')),
      hire(PROCESSION, model('Sister Rue', 'Stigmatic Nun', 'Pistol, Misericordia')),
      battle({ win: [GATE], loss: [FUSILIERS], fell: { 'Sister Maud': [65, 2], Wil: [6], Emre: [2] }, after: { 'Selim Kara': DEED } }),
      aftermath(GATE, promotes(GATE, 'Murad', 'Kemal', 4, 5), advances('Selim Kara', 'Ranged', 'Stealth', 66, 33, 'A Patron skill', 'Janissary Training'), explores(GATE, 123, '2 glory')),
      aftermath(FUSILIERS, promotes(FUSILIERS, 'Big Casimir', 5), explores(FUSILIERS, 346)),
      closePeriod('The Winter Push'),
      dispatch('The mud has frozen', 'The guns can move again. Every warband in the salient has orders for the cathedral ridge.'),
    ],
    '2026-11-03': [
      [battle({ win: [FUSILIERS], loss: [PROCESSION], fell: { 'The Ox of God': [35], Anselm: [3] }, after: { 'Big Casimir': DEED } }),
        note('A quarrel over a relic, which turned out to be a door hinge.')],
    ],
  },
};
