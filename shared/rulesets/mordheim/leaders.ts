import type { Action, MatterRule, Procedure } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { either, set, when } from '../phrases.ts';

const promote: Step[] = [
  {
    do: 'pick',
    how: 'all',
    from: 'members',
    as: 'old',
    where: 'old.leader',
    steps: [{ do: 'as', who: 'old', steps: [set('leader', 'false')] }],
  },
  set('leader', 'true'),
];

/** The leader or, until one is appointed, any hero. */
export const actingLeader = (who: string): string => `${who}.leader || ${who}.role == 'hero' && force.leaders == 0`;

export const promotion: Action = {
  id: 'promote',
  label: 'Make leader',
  when: "self.role == 'hero' && !self.leader",
  steps: promote,
};

const firstHeroLeads: Procedure = {
  id: 'firstHeroLeads',
  name: 'The first hero leads',
  on: 'join',
  when: "self.role == 'hero' && force.heroes == 1 && force.leaders == 0",
  steps: [set('leader', 'true')],
};

export const leaderProcedures: Procedure[] = [
  firstHeroLeads,
  {
    id: 'secondLeader',
    name: 'A second leader',
    on: 'recruit',
    when: "self.is('commander')",
    steps: [
      {
        do: 'tally',
        from: 'members',
        as: 'warrior',
        each: 'warrior.battles',
        highest: true,
        bind: 'battles',
        called: 'the battles fought so far',
      },
      either(
        "self.is('vampire')",
        [
          {
            do: 'check',
            that: 'battles == 0 || force.mayHireVampire',
            rule: 'A new Vampire can be hired only after a game without one.',
          },
        ],
        [{ do: 'check', that: 'battles == 0', rule: 'A warband cannot hire a second leader.' }],
      ),
      either('force.leaders > 1', promote),
    ],
  },
  {
    id: 'awaitVampire',
    name: 'A game without a Vampire',
    on: 'afterBattle',
    for: 'force',
    when: "force.is('undead') && force.mayHireVampire != (force.before.holds('vampire') == 0)",
    steps: [set('mayHireVampire', '!force.mayHireVampire')],
  },
];

/** It is due with two leaders too, as when the old one is brought back by hand. */
export const succession: MatterRule = {
  id: 'succession',
  name: 'A new leader is needed',
  text: 'The hero with the highest Leadership takes over. A tie goes to experience, then to a die.',
  for: 'force',
  pressing: true,
  due: 'force.leaders != 1 && force.heroes > 0 ? 1 : 0',
  ways: [
    {
      id: 'appoint',
      label: 'Appoint a leader',
      steps: [
        { do: 'tally', from: 'members', as: 'hurt', where: 'size(hurt.matters.casualty) > 0', bind: 'waiting' },
        { do: 'check', that: 'waiting == 0', strict: true, rule: 'All the warband’s injuries come first.' },
        {
          do: 'check',
          when: "force.is('undead')",
          that: "force.holds('necromancer') + force.holds('vampire') > 0",
          rule: 'With no Vampire and no Necromancer, an Undead warband ends. Withdraw it by editing the force.',
        },
        {
          do: 'pick',
          from: 'members',
          as: 'heir',
          where: "heir.role == 'hero' && !heir.is('flagellant') && !heir.is('ostlanders-ruffian')",
          best: "(heir.is('vampire') ? 200000 : heir.is('necromancer') ? 100000 : 0) + 1000 * heir.lasting.Ld + min(heir.xp, 999)",
          label: 'Who leads?',
          beside: 'Ld {heir.lasting.Ld}, {heir.xp} XP',
          steps: [
            {
              do: 'as',
              who: 'heir',
              steps: [
                ...promote,
                when(
                  "(force.is('sisters') || force.is('possessed') || force.is('carnival')) && !self.is('caster')",
                  set('heir', 'true'),
                ),
              ],
            },
          ],
        },
      ],
    },
  ],
};
