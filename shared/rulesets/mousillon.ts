import type { MatterRule, Procedure, Table } from '../model/rule-set.ts';
import type { Step } from '../model/step.ts';
import type { Row } from '../model/table.ts';
import { MOUSILLON_FLAVOUR } from './flavours.ts';
import { badResult, captive, wonFight } from './mordheim/captives.ts';
import { unlessGuarded } from './mordheim/followers.ts';
import { RULEBOOK, warbandRules } from './mordheim/index.ts';
import {
  amputated,
  dead,
  hardened,
  heroInjury,
  laidUp,
  lamed,
  recovers,
  scars,
  seriousInjuries,
  survives,
} from './mordheim/injuries.ts';
import { idOf } from './mordheim/lists/ids.ts';
import { call, d6, either, forGood, gains, misses, note, rollOn, row, rulings } from './phrases.ts';

/** Every result that brings the plague calls one procedure, which knows about immunity. */
const plague = call('plague');
const sixIsPlague = row(6, 'Plague', 'In place of the injury.', plague);

const immunity = (roll: number): Row =>
  row(roll, 'Immunity', 'A result that would bring the plague is a Full Recovery from now on.', gains('immune'));

const injuries = seriousInjuries([
  dead([11, 13]),
  row([14, 21], 'Plague', 'Roll on Plague Effects.', plague),
  row(22, 'Leg Broken', '−1 M for good.', forGood({ M: -1 })),
  row(
    23,
    'Arm Wound',
    'D6. 1: amputated. 2–5: misses the next game. 6: plague.',
    d6('Arm Wound', amputated, laidUp([2, 5], 'Arm Wound'), sixIsPlague),
  ),
  row(
    25,
    'Smashed Leg',
    'D6. 1: can never run. 2–5: misses the next game. 6: plague.',
    d6('Smashed Leg', lamed, laidUp([2, 5], 'Smashed Leg'), sixIsPlague),
  ),
  row(
    34,
    'Hand Injury',
    'D6. 1–5: −1 WS for good. 6: plague.',
    d6('Hand Injury', row([1, 5], '−1 WS', '', { do: 'mark', label: 'Hand Injury', stats: { WS: -1 } }), sixIsPlague),
  ),
  row(35, 'Badly Beaten', 'Misses the next game.', misses()),
  hardened(62),
  scars(63),
  unlessGuarded(row(64, 'Duel', 'Must fight a knight.', { do: 'open', matter: 'duel' })),
  survives(65),
  immunity(66),
]);

/** Rulings M6 and M7. */
const infectious: Step = {
  do: 'pick',
  how: 'random',
  from: 'members',
  as: 'victim',
  where: "victim.role == 'hero' && victim.id != self.id && !victim.captive",
  label: 'Who is infected?',
  steps: [plague, { do: 'as', who: 'victim', steps: [plague] }],
  else: [plague],
};

const weakened = (from: number, stat: string): Row =>
  row([from, from + 2], `−1 ${stat}`, '', { do: 'mark', label: 'Weakened', stats: { [stat]: -1 } });

const plagueEffects: Table = {
  id: 'plague',
  name: 'Plague Effects',
  dice: '2D6',
  rows: [
    dead([2, 3]),
    row(4, 'Infectious', 'The hero rolls again, and so does another hero, picked at random.', infectious),
    row(5, 'Weakened', 'D6. 1–3: −1 S. 4–6: −1 T. For good.', d6('Weakened', weakened(1, 'S'), weakened(4, 'T'))),
    row([6, 7], 'Recovering', 'Misses the next game.', misses()),
    row(8, 'Fight On', 'Sits out the next battle, or plays and risks collapsing.', gains('fightOn')),
    recovers(9),
    hardened(10),
    scars(11),
    immunity(12),
  ],
};

const fightOrRest: Step = {
  do: 'ask',
  type: 'choice',
  bind: 'fightOn',
  label: 'Fight on with the plague?',
  options: [
    {
      value: 'plays',
      label: 'Fights on',
      steps: [note('Roll a D6 as each of the hero’s turns starts: a 1 means collapse.')],
    },
    { value: 'rests', label: 'Sits it out and is cured', steps: [misses(1, 'Resting')] },
  ],
};

const procedures: Procedure[] = [
  {
    id: 'plague',
    name: 'The plague',
    steps: [either('self.marks.immune > 0', [note('Immune to the plague: a Full Recovery.')], [rollOn('plague')])],
  },
  {
    id: 'heroCasualty',
    name: 'Serious injuries',
    on: 'casualty',
    when: "self.role == 'hero'",
    steps: [
      {
        do: 'ask',
        type: 'choice',
        bind: 'how',
        when: 'self.before.marks.fightOn > 0',
        label: 'How did they go down?',
        options: [
          { value: 'collapsed', label: 'Collapsed from the plague' },
          { value: 'felled', label: 'Felled by an enemy' },
        ],
      },
      either("how == 'collapsed'", [plague], [heroInjury]),
    ],
  },
];

const KNIGHT = { M: 4, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 3, Ld: 8 };
/** The source only names them, so their reminders are blanks for the club. */
const FEATS = ['Combat Charge', 'Lancer', 'Sword Master', 'Armour Specialist'].map((name) => ({
  id: idOf(name),
  name,
}));

const duel: MatterRule = {
  id: 'duel',
  name: 'Duel to fight',
  text: 'The hero fights a knight on the table, and cannot play until then. Roll to see who charges. Against a warrior on foot, the knight dismounts.',
  holds: 'out',
  opened: 'was left with a duel to fight',
  profiles: [
    {
      name: 'The knight, mounted',
      stats: KNIGHT,
      text: 'Barded warhorse, shield, full armour and lance (+2 S when charging), for a 2+ save. Has all four Knight’s Feats.',
      keywords: FEATS.map(({ id }) => id),
    },
    {
      name: 'The knight, on foot',
      stats: KNIGHT,
      text: 'Shield and full armour. The source gives no save on foot: agree it at the table.',
    },
  ],
  ways: [
    { ...wonFight, told: 'won the duel' },
    {
      id: 'lost',
      label: 'Lost',
      told: 'lost the duel',
      text: 'An injury from 11 to 35. A survivor keeps their equipment.',
      steps: [
        either(
          "settings.lostDuel == 'reroll'",
          [badResult],
          [
            { do: 'roll', dice: 'D66', label: 'Serious Injuries', bind: 'result' },
            either('result <= 35', [{ do: 'row', table: 'injuries', total: 'result' }], [note('Unhurt.')]),
          ],
        ),
      ],
    },
  ],
};

export const mousillon = warbandRules({
  id: 'mousillon',
  name: 'Mousillon',
  text: 'Mordheim in the City of Lost Souls, with its own injuries, duels and the plague.',
  credits: `From the fan setting “Mousillon, City of Lost Souls”. The plague and the Knight’s Feats are from “Mousillon Campaign Rules Redux” (Labernator/Mordheim on GitHub). ${RULEBOOK}`,
  ...MOUSILLON_FLAVOUR,
  tables: [injuries, plagueEffects],
  procedures,
  marks: [
    { id: 'immune', label: 'Immunity', text: 'Cannot catch the plague.', gained: [{ do: 'unmark', mark: 'fightOn' }] },
    {
      id: 'fightOn',
      label: 'Fight On',
      text: 'A hero who plays rolls a D6 as each of their turns starts, and is out of action on a 1.',
      // The warband's next battle ends it, whether the hero plays or not.
      lasts: { clock: 'battles', count: 1 },
      before: [fightOrRest],
    },
  ],
  glossary: FEATS,
  matters: [captive('Zombie', 'Skeleton'), duel],
  settings: [
    {
      id: 'lostDuel',
      label: 'The injury for a lost duel',
      text: 'The source says “a result from 11 to 35”.',
      options: [
        {
          value: 'reroll',
          label: 'Roll until it is 11 to 35',
          text: 'The loser is always hurt, and dies outright 3 times in 17.',
        },
        { value: 'once', label: 'Roll once', text: '36 or more does no harm. The loser dies outright 3 times in 36.' },
      ],
    },
  ],
  // prettier-ignore
  rulings: rulings(
    ['M1', 'Who rolls the D66?', 'Heroes. Henchmen and hired swords roll the core D6, and never catch the plague.'],
    ['M3', 'A 6 on Arm, Leg or Hand', 'The plague takes the place of the injury.'],
    ['M4', 'Immunity and those rolls', 'The D6 is rolled as usual, and only the 6 becomes a Full Recovery.'],
    ['M5', 'How far immunity reaches', 'It covers Infectious and lost duels, and cancels waiting plague rolls and Fight On. It heals nothing else.'],
    ['M6', 'Whom Infectious can pick', 'Any other living, free hero of the same warband, fielded or not. An immune one shrugs it off. With nobody else, the carrier just rolls again.'],
    ['M7', 'The order of a chain', 'The carrier’s new roll, then the victim’s. Whoever has died rolls no more.'],
    ['M8', 'Fight On', 'A hero who collapses rolls on Plague Effects, and one who is felled rolls the D66. That battle cures anyone who does not collapse.'],
    ['M15', 'A lost duel', 'Roll until the result is 11 to 35. A single roll is a setting. A loser who lives keeps their equipment.'],
    ['M16', 'The duel can wait', 'The hero cannot play until it is settled. The 2+ save is the mounted knight’s.'],
  ),
});
