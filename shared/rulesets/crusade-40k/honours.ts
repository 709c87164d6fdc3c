import type { Action, MarkRule, MatterRule, Way } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, call, rollOn, when } from '../phrases.ts';
import { RELIC_MARKS, RELIC_WAYS } from './relics.ts';
import { losesOne } from './terms.ts';
import { TRAIT_MARKS, TRAIT_TABLES } from './traits.ts';
import { MODIFICATION } from './weapons.ts';

export const HONOUR_MARKS: MarkRule[] = [
  ...TRAIT_MARKS,
  MODIFICATION,
  ...RELIC_MARKS,
  { id: 'otherHonour', label: 'Other honour', tags: ['honour'], amount: 1, stacks: true },
];

const makeRoom = when('honours() >= mostHonours()', losesOne('honour', 'It has its most honours. Which is dropped?'));

/** Ruling K1: one from a codex, an agenda or a mission. */
const typed = (mark: string, what: string, points: number): Step[] => [
  { do: 'ask', type: 'text', bind: 'named', label: `The ${what}’s name` },
  { do: 'ask', type: 'number', bind: 'points', label: 'Its Crusade points', default: `${points}` },
  { do: 'mark', mark, label: '{named}', amount: 'points' },
];

const KINDS: Way[] = [
  ...TRAIT_TABLES.map(({ table, name, offered }) => ({
    id: table.id,
    label: `${name} trait`,
    when: offered,
    steps: [rollOn(table.id)],
  })),
  { id: 'modification', label: 'Weapon modification', steps: [rollOn('modifications')] },
  ...RELIC_WAYS,
  { id: 'typed', label: 'Another honour', steps: typed('otherHonour', 'honour', 1) },
];

const taken = add('honoursTaken', 1);

export const HONOUR_DUE: MatterRule = {
  id: 'honour',
  name: 'Battle honour due',
  text: 'Each new rank gives one honour.',
  due: 'honoursDue()',
  taken: { counter: 'honoursTaken', question: 'Were the honours for these ranks taken already?' },
  ways: [
    ...KINDS.map((way) => ({ ...way, steps: [makeRoom, ...way.steps, taken] })),
    {
      id: 'renowned',
      label: 'Renowned Heroes instead',
      when: 'mayBeEnhanced()',
      steps: [call('renownedHeroes'), taken],
    },
  ],
};

export const AWARDS: Action[] = [
  {
    id: 'awardHonour',
    label: 'Honour from another rule',
    when: '!isExempt(self)',
    steps: [makeRoom, ...typed('otherHonour', 'honour', 1)],
  },
  {
    id: 'awardScar',
    label: 'Scar from another rule',
    when: '!isExempt(self) && scars() < mostScars()',
    steps: typed('otherScar', 'scar', -1),
  },
  {
    id: 'markAgain',
    label: 'Mark for Greatness again',
    when: 'self.battles > 0 && !isExempt(self) && !isShamed(self)',
    steps: [{ do: 'ask', type: 'text', bind: 'reason', label: 'Which rule allows it?' }, call('greatness')],
  },
];
