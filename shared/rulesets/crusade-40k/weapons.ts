import type { MarkRule, Procedure, Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import type { Row } from '../../model/table.ts';
import type { MarkStep } from '../../rules/known-marks.ts';
import { call, row } from '../phrases.ts';

const MODIFICATIONS = [
  ['Finely Balanced', 'BS or WS better by 1'],
  ['Brutal', '+1 S'],
  ['Armour Piercing', 'AP better by 1'],
  ['Master-worked', '+1 D'],
  ['Heirloom', '+1 A'],
  ['Precise', 'Precision on a Critical Wound'],
] as const;

export const MODIFICATION: MarkRule = {
  id: 'modification',
  label: 'Modification',
  text: `${MODIFICATIONS.map(([name, gain]) => `${name}: ${gain}`).join('. ')}.`,
  tags: ['honour', 'doubled'],
  amount: 1,
};

/** Puts a mark on a weapon that has none. One that is not on the card is typed, and joins the wargear. */
export function onAWeapon(mark: Omit<MarkStep, 'do'>, label = 'Which weapon?'): Step {
  const weapons = { do: 'pick', from: 'items', as: 'weapon' } as const;
  const steps: Step[] = [{ do: 'mark', ...mark, item: 'weapon' }];
  return {
    ...weapons,
    where: '!weapon.marked',
    label,
    none: 'Another weapon',
    steps,
    else: [
      { do: 'ask', type: 'text', bind: 'named', label: 'The weapon’s name', suggest: 'items' },
      { do: 'give', item: '{named}', cost: 0 },
      { ...weapons, where: '!weapon.marked && same(weapon.name, named)', label, steps },
    ],
  };
}

function rowFor(first: number, second: number): Row {
  const total = 10 * (first + 1) + second + 1;
  if (first === second)
    return { ...row(total, 'A double', ''), reroll: { when: 'true', because: 'The two must differ' } };
  const pair = MODIFICATIONS.filter((_, at) => at === first || at === second);
  const title = pair.map(([name]) => name).join(' and ');
  return row(total, title, `${pair.map(([, gain]) => gain).join('; ')}.`, call('modify', { results: `'${title}'` }));
}

export const MODIFICATION_TABLE: Table = {
  id: 'modifications',
  name: 'Weapon Modifications',
  text: 'Two dice give one weapon two different results. It is the CHARACTER’s or the champion’s, if the unit has one.',
  dice: 'D66',
  choosable: 'mayChoose()',
  rows: MODIFICATIONS.flatMap((_, first) => MODIFICATIONS.map((_, second) => rowFor(first, second))),
};

export const MODIFY: Procedure = {
  id: 'modify',
  name: 'Modifying a weapon',
  takes: { results: 'string' },
  steps: [onAWeapon({ mark: 'modification', detail: '{results}' })],
};
