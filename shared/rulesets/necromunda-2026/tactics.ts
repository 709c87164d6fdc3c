import type { Field, Procedure, Table } from '../../model/rule-set.ts';
import { rollOn, row, set } from '../phrases.ts';

// prettier-ignore
const TACTICS = [
  ['Point-blank Shot', 'Hidden Stash', 'Suppressing Fire'],
  ['Burst of Courage', 'Adrenaline Surge', 'Desperate Effort'],
  ['Grenade Bouquet', 'Quick Finish', 'Remorseless Killer'],
  ['Last Gasp', 'Thundering Charge', 'Chain Attack'],
  ['Opening Volley', 'You!', 'Rapid Healing'],
  ['Reckless Attack', 'Rapid Fire', 'Crossfire'],
];

export const tacticsField: Field = {
  id: 'tactics',
  label: 'Gang Tactics',
  on: 'force',
  type: 'list',
  suggestions: TACTICS.flat(),
};

export const gangTactics: Table = {
  id: 'tactics',
  name: 'Gang Tactic',
  for: 'force',
  dice: 'D66',
  rows: TACTICS.flatMap((names, tens) =>
    names.map((name, pair) => {
      const from = 10 * (tens + 1) + 2 * pair + 1;
      return {
        ...row([from, from + 1], name, '', set('tactics', `force.tactics + ['${name}']`)),
        reroll: { when: `among('${name}', force.tactics)`, because: 'The gang has that Tactic already' },
      };
    }),
  ),
};

export const bringTactics: Procedure = {
  id: 'bringTactics',
  name: 'Gang Tactics of a new Leader or Champion',
  steps: [{ do: 'repeat', times: "self.role == 'leader' ? 2 : 1", steps: [rollOn('tactics')] }],
};
