import type { Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import type { Row } from '../../model/table.ts';
import type { MarkStep } from '../../rules/known-marks.ts';
import { add, d6, either, leaves, note, rollOn, row, type StatId, type Totals } from '../phrases.ts';

export const rises = (id: string): MarkStep => ({ do: 'mark', mark: 'advance', detail: id, stats: { [id]: 1 } });

const chooseAmong = (where: string, otherwise: Step[]): Step => ({
  do: 'pick',
  from: 'stats',
  as: 'stat',
  where,
  label: 'Which stat rises?',
  steps: [rises('{stat.id}')],
  ...(otherwise.length > 0 && { else: otherwise }),
});

const anyStat = chooseAmong('canRise(stat.id)', [note('Every stat is at its maximum.')]);
const eitherOf = (a: StatId, b: StatId, otherwise: Step[]): Step =>
  chooseAmong(`stat.id in ['${a}', '${b}'] && canRise(stat.id)`, otherwise);

/** The die decides only if both can rise. */
const rollBetween = (a: StatId, b: StatId): Step =>
  either(
    `canRise('${a}') && canRise('${b}')`,
    [d6(`${a} or ${b}`, row([1, 3], `+1 ${a}`, '', rises(a)), row([4, 6], `+1 ${b}`, '', rises(b)))],
    [eitherOf(a, b, [anyStat])],
  );

const newSkill = (range: Totals): Row =>
  row(range, 'New skill', 'A caster may roll for a spell instead.', {
    do: 'learn',
    what: 'skill',
    mark: 'skill',
    spell: 'spell',
  });

const heroAdvance: Table = {
  id: 'heroAdvance',
  name: 'Hero Advance',
  text: 'Hired swords roll here too, at the henchmen’s totals of experience.',
  dice: '2D6',
  rows: [
    newSkill([2, 5]),
    row(6, 'Strength or Attacks', 'D6. 1–3: +1 S. 4–6: +1 A.', rollBetween('S', 'A')),
    row(7, 'Weapon Skill or Ballistic Skill', '+1 to whichever the player chooses.', eitherOf('WS', 'BS', [anyStat])),
    row(8, 'Initiative or Leadership', 'D6. 1–3: +1 I. 4–6: +1 Ld.', rollBetween('I', 'Ld')),
    row(9, 'Wounds or Toughness', 'D6. 1–3: +1 W. 4–6: +1 T.', rollBetween('W', 'T')),
    newSkill([10, 12]),
  ],
};

const once = (range: Totals, id: StatId): Row => ({
  ...row(range, `+1 ${id}`, '', rises(id)),
  reroll: { when: `!canRise('${id}')`, because: `${id} has risen once, or is at its maximum` },
});

const skillList = (from?: string): Step => ({ do: 'learn', what: 'list', mark: 'training', ...(from && { from }) });

const restRollAgain: Step = {
  do: 'roll',
  table: 'henchmanAdvance',
  reroll: { when: 'total >= 10', because: 'Only one of the group has talent' },
};

/** Ruling V13. */
const uppityGoblin: Step[] = [
  note('The Orcs kill a Goblin who gets above themselves.'),
  add('members', -1),
  either('self.members == 0', [leaves('dead')], [restRollAgain]),
];

const ladsGotTalent: Step[] = [
  { do: 'ask', type: 'text', bind: 'lad', label: 'What is the new hero called?' },
  { do: 'let', bind: 'stillDue', value: 'advancesDue()' },
  {
    do: 'recruit',
    name: '{lad}',
    role: 'hero',
    like: 'self',
    steps: [
      add('advances', '-max(0, stillDue)'),
      either(
        "self.is('ostlanders-ogre')",
        [skillList('combat'), skillList('strength')],
        [{ do: 'repeat', times: 2, steps: [skillList()] }],
      ),
      rollOn('heroAdvance'),
    ],
  },
  add('members', -1),
  either('self.members == 0', [leaves('promoted')], [restRollAgain]),
];

const henchmanAdvance: Table = {
  id: 'henchmanAdvance',
  name: 'Henchman Advance',
  text: 'Each stat rises once at most.',
  dice: '2D6',
  rows: [
    once([2, 4], 'I'),
    once(5, 'S'),
    {
      ...row([6, 7], '+1 WS or +1 BS', 'The player chooses.', eitherOf('WS', 'BS', [])),
      reroll: {
        when: "!canRise('WS') && !canRise('BS')",
        because: 'WS and BS have both risen, or are at their maximums',
      },
    },
    once(8, 'A'),
    once(9, 'Ld'),
    {
      ...row(
        [10, 12],
        'The Lad’s Got Talent',
        'One of them becomes a hero, and the rest roll again.',
        either("!self.is('goblin')", ladsGotTalent, uppityGoblin),
      ),
      reroll: {
        when: "self.is('never-hero') || force.heroes >= mostHeroes() && !self.is('goblin')",
        because:
          "{self.is('never-hero') ? 'They never become heroes' : 'The warband has ' + string(mostHeroes()) + ' heroes already'}",
      },
    },
  ],
};

export const advanceTables = [heroAdvance, henchmanAdvance];
