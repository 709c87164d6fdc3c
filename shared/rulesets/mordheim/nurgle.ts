import type { MarkRule, Procedure } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import type { Modifier } from '../../model/table.ts';
import { either, gains, leaves, note, when } from '../phrases.ts';
import { howManyStanding, loseOne } from './followers.ts';

// The Carnival of Chaos: its daemons, and the Rot that it spreads.

/** A daemon is gone on 1–3, where others are on 1–2. */
export const daemonModifiers: Modifier[] = [
  { id: 'daemon', label: 'A daemon', by: -1, automatic: true, when: "self.is('daemon')" },
  {
    id: 'cart',
    label: 'A daemon whose Plague Cart fought',
    by: 1,
    automatic: true,
    when: "self.is('daemon') && force.carts > 0",
  },
];

const leadership = (bind: string, label: string): Step => ({ do: 'roll', dice: '2D6', label, bind });

/** Ruling V9. */
const holdsTogether: Step[] = [
  leadership('test', 'Ld test'),
  either('test > self.stat.Ld', [
    either(
      'force.carts > 0',
      [leadership('again', 'Ld test, again for the Plague Cart'), either('again > self.stat.Ld', loseOne)],
      loseOne,
    ),
  ]),
];

export const nurgleProcedures: Procedure[] = [
  {
    id: 'instability',
    name: 'Daemonic instability',
    on: 'afterBattle',
    for: 'force',
    when: "force.is('carnival') && force.holds('daemon') > 0 && battle.result != 'win'",
    steps: [
      { do: 'ask', type: 'tick', bind: 'routed', label: 'The warband routed' },
      {
        do: 'pick',
        when: 'routed',
        how: 'all',
        from: 'members',
        as: 'daemon',
        where: "daemon.is('daemon') && daemon.fought",
        steps: [
          {
            do: 'as',
            who: 'daemon',
            steps: [
              howManyStanding('How many of {self.name} stayed standing?'),
              { do: 'repeat', times: 'standing', singly: true, steps: holdsTogether },
            ],
          },
        ],
      },
    ],
  },
  {
    id: 'bornStrong',
    name: 'A Brute’s strength',
    on: 'join',
    when: "self.is('carnival-brute')",
    steps: [{ do: 'learn', what: 'skill', mark: 'skill', skill: 'strongman' }],
  },
];

const PROOF = ['vampire', 'zombie', 'dire-wolf', 'the-possessed', 'daemon', 'carnival-plague-cart'];

const isRotProof = (who: string): string =>
  [...PROOF.map((trait) => `${who}.is('${trait}')`), `${who}.holds('blessing-of-rot') > 0`].join(' || ');

const spreads: Step = {
  do: 'pick',
  how: 'random',
  from: 'members',
  as: 'victim',
  where: `victim.id != self.id && !victim.captive && victim.marks.rot == 0 && !(${isRotProof('victim')})`,
  label: 'Who catches the Rot?',
  steps: [{ do: 'as', who: 'victim', steps: [{ do: 'repeat', times: 1, singly: true, steps: [gains('rot')] }] }],
};

/** Ruling V15. */
export const rot: MarkRule = {
  id: 'rot',
  label: 'Nurgle’s Rot',
  text: 'Before each battle, a D6 over T costs 1 T for good. A 6 also infects a comrade.',
  gained: [either(isRotProof('self'), [note('The Rot cannot take hold.'), { do: 'unmark', mark: 'rot' }])],
  before: [
    {
      do: 'repeat',
      times: 'self.headcount',
      singly: true,
      steps: [
        { do: 'roll', dice: 'D6', label: 'Nurgle’s Rot', bind: 'test' },
        either('test == 6 || test > self.stat.T', [
          { do: 'mark', label: 'Wasted by the Rot', stats: { T: -1 } },
          when('test == 6', spreads),
          when('self.stat.T == 0', leaves('dead')),
        ]),
      ],
    },
  ],
};
