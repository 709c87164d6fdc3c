import type { Limit } from '../../model/lists.ts';
import type { Field, MatterRule, Procedure, RuleSet, Stat } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, call, either, when } from '../phrases.ts';
import { FREE_SKILLS } from './lists/fighter-types.ts';
import { SPECIALIST_KIT } from './lists/house-lists.ts';
import { SPECIALISATIONS } from './lists/skills.ts';

const rising = (id: string, name: string, min: number, max = 10): Stat => ({ id, label: id, name, min, max });
const target = (id: string, name: string, best: number): Stat => ({
  ...rising(id, name, best, 6),
  suffix: '+',
  better: 'lower',
});
const mental = (id: string, name: string): Stat => ({ ...rising(id, name, 4), standIn: 7 });

export const stats: Stat[] = [
  rising('M', 'Movement', 1, 12),
  target('WS', 'Weapon Skill', 2),
  target('BS', 'Ballistic Skill', 2),
  rising('S', 'Strength', 1),
  rising('T', 'Toughness', 1),
  rising('W', 'Wounds', 0),
  rising('I', 'Initiative', 1),
  rising('A', 'Attacks', 1),
  target('Sv', 'Save', 3),
  mental('Ld', 'Leadership'),
  mental('Cl', 'Cool'),
  mental('Wil', 'Willpower'),
  mental('Int', 'Intelligence'),
];

/** What makes a stat one better (`1`) or one worse (`-1`), and the condition under which it has room to. */
export function shift(id: string, way: 1 | -1): { stats: Record<string, number>; hasRoom: string } {
  const { better, min, max } = stats.find((stat) => stat.id === id) ?? {};
  const by = better === 'lower' ? -way : way;
  return { stats: { [id]: by }, hasRoom: by > 0 ? `self.lasting.${id} < ${max}` : `self.lasting.${id} > ${min}` };
}

export const roles: RuleSet['roles'] = [
  { id: 'leader', label: 'Leader' },
  { id: 'champion', label: 'Champion' },
  { id: 'ganger', label: 'Ganger' },
  { id: 'prospect', label: 'Prospect' },
];

export const headsOf = (id: string, label: string, where: string): Field => ({
  id,
  label,
  on: 'force',
  type: 'number',
  tally: { from: 'members', as: 'fighter', where },
  hidden: true,
});

export const fighterFields: Field[] = [
  headsOf('fighters', 'Fighters', 'true'),
  headsOf('leaders', 'Leaders', "fighter.role == 'leader'"),
  headsOf('champions', 'Champions', "fighter.role == 'champion'"),
  headsOf('redeemers', 'Redemptionist Leaders', "fighter.role == 'leader' && fighter.is('redemptionist')"),
];

const learns = (skill: string): Step => ({ do: 'learn', what: 'skill', mark: 'skill', skill });
export const specialises: Step = { do: 'learn', what: 'skill', mark: 'specialist', from: 'specialisations' };

/** Run whenever a specialisation is gained, by rule or by hand. */
export const specialistSkills: Step[] = SPECIALISATIONS.map(({ id, skill }) => when(`self.is('${id}')`, learns(skill)));

export const promotedTo = (role: 'leader' | 'champion'): Step[] => [
  { do: 'promote', role },
  learns('inspiring'),
  call('bringTactics'),
];

export const fighterProcedures: Procedure[] = [
  {
    id: 'freeSkills',
    name: 'Skills that come with a fighter',
    on: 'join',
    steps: [
      when('commands()', learns('inspiring')),
      ...FREE_SKILLS.map(([type, skill]) => when(`self.is('${type}')`, learns(skill))),
      ...specialistSkills,
    ],
  },
  {
    id: 'hire',
    name: 'Paying for a fighter who is typed in',
    on: 'recruit',
    steps: [
      {
        do: 'ask',
        type: 'number',
        bind: 'price',
        label: 'Credits paid, equipment included',
        default: 'self.worth()',
        min: 0,
      },
      add('credits', '-price'),
    ],
  },
  {
    id: 'firstSkill',
    name: 'A recruit’s skill and Gang Tactics',
    on: 'recruit',
    steps: [
      // One who is imported may have a skill besides Inspiring already.
      either('commands()', [
        when('self.marks.skill < 2', { do: 'learn', what: 'skill', mark: 'skill' }),
        call('bringTactics'),
      ]),
      when("self.role == 'ganger' && self.marks.specialist == 0", specialises),
      ...SPECIALIST_KIT.map(({ item, specialist, rule }): Step => ({
        do: 'check',
        when: "force.is('van-saar') && !commands()",
        that: `self.holds('${item}') == 0 || self.is('${specialist}')`,
        rule: `{self.name}: the Van Saar list has ${rule}.`,
      })),
    ],
  },
];

export const succession: MatterRule = {
  id: 'succession',
  name: 'A new Leader is needed',
  text: 'The best Ld among Champions takes over, Loners last, or else anyone’s. A tie goes to XP, then to the player.',
  for: 'force',
  pressing: true,
  due: 'force.leaders == 0 && force.fighters > 0 ? 1 : 0',
  ways: [
    {
      id: 'appoint',
      label: 'Appoint a Leader',
      steps: [
        {
          do: 'pick',
          from: 'members',
          as: 'heir',
          best: "(heir.is('loner') ? 100000 : heir.role == 'champion' ? 200000 : 0) + 1000 * heir.lasting.Ld + min(heir.xp, 999)",
          label: 'Who leads?',
          beside: 'Ld {heir.lasting.Ld}, {heir.xp} XP',
          steps: [{ do: 'as', who: 'heir', steps: promotedTo('leader') }],
        },
      ],
    },
  ],
};

// prettier-ignore
export const limits: Limit[] = [
  { id: 'oneLeader', for: 'force', that: 'force.leaders == 1', rule: 'A gang has one Leader, and {force.name} has {force.leaders}.' },
  { id: 'champions', for: 'force', that: 'force.champions <= force.fighters - force.champions',
    rule: 'Champions may not outnumber the rest of the gang. {force.name} has {force.champions} among {force.fighters} fighters.' },
  { id: 'onePath', for: 'force',
    that: "!force.is('cawdor') || force.leaders != 1 || 2 * force.holds(force.redeemers > 0 ? 'redemptionist' : 'pious') >= force.fighters",
    rule: 'At least half of a Cawdor gang follows its Leader’s path, Pious or Redemptionist.' },
  { id: 'threeWeapons', that: "self.holds('weapon') + self.holds('bulky') <= weaponSlots()",
    rule: '{self.name} can carry {weaponSlots()} weapons, and the biggest count as two. More can be owned only as alternative sets.' },
];
