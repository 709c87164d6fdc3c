import type { MarkRule, Procedure, RuleSet, Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, d6, either, gains, leaves, rollOn, row, when } from '../phrases.ts';
import { shift } from './fighters.ts';

export const recovery: Step = { do: 'mark', mark: 'recovery', out: true };

/** Each with the stat that it makes worse, in the order of rows 51 to 56. */
export const MAIMINGS = [
  { id: 'eyeInjury', label: 'Eye Injury', stat: 'BS' },
  { id: 'handInjury', label: 'Hand Injury', stat: 'WS' },
  { id: 'hobbled', label: 'Hobbled', stat: 'M' },
  { id: 'spinalInjury', label: 'Spinal Injury', stat: 'S' },
  { id: 'enfeebled', label: 'Enfeebled', stat: 'T' },
  { id: 'headInjury', label: 'Head Injury', stat: 'Ld' },
];

/** A stat at its limit is left alone, so that a later advance or bionics move it by just one. */
export function scarred(mark: string, stat: string, way: 1 | -1 = -1): Step {
  const { stats, hasRoom } = shift(stat, way);
  return either(hasRoom, [{ do: 'mark', mark, stats }], [gains(mark)]);
}

const injury = (id: string, label: string, text?: string): MarkRule => ({
  id,
  label,
  tags: ['injury'],
  stacks: true,
  ...(text && { text }),
});

export const injuryMarks: MarkRule[] = [
  {
    id: 'recovery',
    label: 'Recovery',
    text: 'No more battles this cycle, and no action at its end.',
    lasts: { clock: 'periods', count: 1 },
  },
  injury('eternalEnmity', 'Eternal Enmity', 'Hatred of every gang of that type.'),
  injury('bitterEnmity', 'Bitter Enmity', 'Hatred of that gang.'),
  injury('personalEnmity', 'Personal Enmity', 'Hatred of that fighter.'),
  injury('horridScars', 'Horrid Scars', 'Fearsome.'),
  injury('impressiveScars', 'Impressive Scars'),
  ...MAIMINGS.map(({ id, label }) => injury(id, label)),
];

const byFoe = (...steps: Step[]): Step => ({
  do: 'pick',
  from: 'opponents',
  as: 'foe',
  label: 'Which gang did it?',
  steps,
});

const byAttacker = (steps: Step[], otherwise: Step[] = []): Step => ({
  do: 'pick',
  from: 'members',
  of: 'foe.before',
  as: 'attacker',
  where: "attacker.fought || battle.result == ''",
  label: 'Who did it?',
  none: 'No attacker',
  steps,
  else: otherwise,
});

const hatesGang = gains('bitterEnmity', '{foe.name}');

const eternalEnmity = byFoe(
  {
    do: 'ask',
    type: 'text',
    bind: 'house',
    when: "foe.house == ''",
    label: 'What type of gang is it?',
    suggest: 'houses',
  },
  gains('eternalEnmity', '{foe.house + house}'),
);

const personalEnmity = byFoe(
  either(
    'foe.outside',
    [
      { do: 'ask', type: 'text', bind: 'named', label: 'Who did it, if anyone?', default: "''" },
      either("named == ''", [hatesGang], [gains('personalEnmity', '{named}')]),
    ],
    [byAttacker([gains('personalEnmity', '{attacker.name}')], [hatesGang])],
  ),
);

const attackerGains = when(
  'battle.opponents > 0',
  byFoe(byAttacker([{ do: 'as', who: 'attacker', steps: [add('xp', 1)] }])),
);

// prettier-ignore
export const injuryTables: Table[] = [
  {
    id: 'injuries',
    name: 'Lasting Injury',
    dice: 'D66',
    rows: [
      row(11, 'Lesson Learnt', '', { do: 'roll', dice: 'D3', label: 'XP gained', bind: 'lesson' }, add('xp', 'lesson')),
      row(12, 'Eternal Enmity', 'Hatred of that type of gang.', eternalEnmity),
      row(13, 'Bitter Enmity', 'Hatred of that gang.', byFoe(hatesGang)),
      row(14, 'Personal Enmity', 'Hatred of the attacker or, with none, of that gang.', personalEnmity),
      row(15, 'Horrid Scars', 'Fearsome.', gains('horridScars')),
      row(16, 'Impressive Scars', '+1 Ld.', scarred('impressiveScars', 'Ld', 1)),
      row([21, 26], 'Out Cold', 'No lasting harm.'),
      row([31, 46], 'Grievous Wound', '', recovery),
      ...MAIMINGS.map(({ id, label, stat }, index) => row(51 + index, label, `${stat} worse by 1, and Recovery.`, scarred(id, stat), recovery)),
      row([61, 62], 'Captured', '', rollOn('escape')),
      row([63, 65], 'Critical Injury', 'Dies at the cycle’s end without a Medical Escort.', { do: 'open', matter: 'critical' }),
      row(66, 'Memorable Death', 'Dead. The attacker gains 1 XP.', leaves('dead'), attackerGains),
    ],
  },
  {
    id: 'escape',
    name: 'Escape',
    dice: 'D6',
    rows: [
      row(1, 'Executed', '', leaves('dead')),
      row([2, 4], 'Ransomed', 'The ransom is due at the cycle’s end.',
        { do: 'roll', dice: 'D6', label: 'Ransom, × 10', bind: 'ransom' }, { do: 'open', matter: 'ransom', amount: '10 * ransom' }),
      row([5, 6], 'Daring Escape', '', recovery),
    ],
  },
];

export const injuryProcedures: Procedure[] = [
  { id: 'outOfAction', name: 'Out of Action', on: 'casualty', steps: [rollOn('injuries')] },
  {
    id: 'wrapUp',
    name: 'The Seriously Injured',
    on: 'afterBattle',
    when: '!self.fell',
    steps: [
      { do: 'ask', type: 'tick', bind: 'down', label: 'Ended Seriously Injured' },
      when('down', d6('Succumbs?', row([1, 2], 'Succumbs', '', rollOn('injuries')), row([3, 6], 'Recovers', ''))),
    ],
  },
];

const stashed: Step = { do: 'move', to: 'force' };

const deadKit: Step = {
  do: 'ask',
  type: 'choice',
  bind: 'field',
  label: 'Did the gang end with a fighter on the field?',
  oncePerForce: true,
  default: "'held'",
  required: "battle.result != 'win'",
  options: [
    { value: 'held', label: 'Yes, so the equipment is stashed', steps: [stashed] },
    { value: 'left', label: 'No, so it is lost', steps: [{ do: 'move' }] },
  ],
};

export const fates: RuleSet['fates'] = [
  {
    id: 'dead',
    label: 'Dead',
    steps: [
      {
        do: 'tally',
        from: 'items',
        as: 'thing',
        where: "!thing.is('fixed')",
        bind: 'carried',
        called: 'the items carried',
      },
      either("battle.result != '' && carried > 0", [deadKit], [stashed]),
    ],
  },
  { id: 'retired', label: 'Retired', steps: [stashed] },
];
