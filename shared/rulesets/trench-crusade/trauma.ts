import type { NamedExpression } from '../../model/named-expression.ts';
import type { Action, Counter, MarkRule, MatterRule, Procedure, RuleSet, Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import type { Row } from '../../model/table.ts';
import { add, call, d6, either, figure, gains, leaves, note, rollOn, row, when } from '../phrases.ts';
import { idOf } from './ids.ts';
import { choice, earns, forEach, forKit, forOne, has, lost, lostIfTicked, onlyIf, option } from './phrases.ts';

const injury = (label: string, text: string, { gained = [], ...more }: Partial<MarkRule> = {}): MarkRule => ({
  id: idOf(label),
  label,
  text,
  tags: ['injury'],
  ...more,
  gained: [...gained, add('scars', 1)],
});

const treatment: Step[] = [
  {
    do: 'check',
    that: 'force.ducats >= 10',
    rule: '{self.name}’s treatment costs 10 ducats, and the strongbox has {force.ducats}.',
  },
  add('ducats', '-min(10, force.ducats)'),
];
const shakes = d6('Shell-shocked', row([1, 2], 'Shaken', '−1 die throughout this game.'), row([3, 6], 'Steady', ''));
const dropsHeavyKit = forKit("!kit.is('fixed')", ...lostIfTicked('{kit.name} is Heavy, and is lost'));

// prettier-ignore
export const traumaMarks: MarkRule[] = [
  injury('Severe Nerve Damage', 'Every roll is Risky.'),
  injury('Hand Wound', '−1 die in melee with that hand.', { details: ['left', 'right'] }),
  injury('Lost an Eye', '−1 die at range.'),
  injury('Chest Wound', 'Attackers add 1 injury die.'),
  injury('Insomniac', 'Deploys first, and is no Infiltrator.'),
  injury('Head Wound', 'Gains no XP until a promotion die rolls a 6.'),
  injury('Shell-shocked', 'A D6 each game: on 1–2, −1 die throughout.', { before: [shakes] }),
  injury('Dark Memory', '−1 die in melee against that warband.'),
  injury('Paranoid', 'Deploys more than 8″ from friends.'),
  injury('Lost Arm', 'Uses one one-handed item only.'),
  injury('Leg Wound', '−1 die to Dash.', { stats: { move: -2 } }),
  injury('Expensive Treatment', 'Costs 10 ducats before each game played.', { before: treatment }),
  injury('Possessed', 'Must Dash first.'),
  injury('Muscle Damage', 'Can have no Heavy kit.', { gained: [dropsHeavyKit] }),
  injury('Minor Wound', 'Misses the next game.'),
  { id: 'hardened', label: 'Hardened', text: 'Negates Fear.' },
  { id: 'prominentScar', label: 'Prominent Scar', text: '+1 die in melee against that warband.' },
  { id: 'martyrPenitent', label: 'Martyr Penitent', told: 'became a Martyr Penitent', stats: { melee: 1 } },
];

const reminderOf = (title: string): string => traumaMarks.find(({ label }) => label === title)?.text ?? '';

/** A row whose injury gives a Battle Scar, and is rolled again if the model has it. */
const scarring = (total: number, title: string, step = gains(idOf(title))): Row => ({
  ...row(total, title, `${reminderOf(title)} A Battle Scar.`, step),
  reroll: { when: has(idOf(title)), because: '{self.name} has that injury already' },
});

const withFoe = (label: string, ...steps: Step[]): Step => ({ do: 'pick', from: 'opponents', as: 'foe', label, steps });
const againstFoe = (mark: string): Step => withFoe('Against which warband?', gains(mark, '{foe.name}'));

const ransom = withFoe(
  'Who is the captor?',
  { do: 'ask', type: 'number', label: 'Ransom, in ducats', bind: 'price', min: 0, max: 'force.ducats' },
  add('ducats', '-price'),
  { do: 'as', who: 'foe', steps: [add('ducats', 'price')] },
);

const whichHand = d6(
  'Which hand?',
  row([1, 3], 'Left', '', gains('handWound', 'left')),
  row([4, 6], 'Right', '', gains('handWound', 'right')),
);

const losesAnEye = either(
  "self.is('sniperPriest')",
  [note('For a Sniper Priest, that is a Full Recovery.')],
  [either(has('lostAnEye'), [leaves('unfit')], [gains('lostAnEye')])],
);

const dies = call('die');

// prettier-ignore
export const traumaTables: Table[] = [
  {
    id: 'trauma',
    name: 'Trauma',
    text: 'For an elite who was taken Out of Action. A third Battle Scar makes a model Unfit for Duty.',
    dice: 'D66',
    rows: [
      row(11, 'Dead', 'All their kit is lost.', dies),
      row(12, 'Captured', 'The players agree a ransom now. If none is paid, the captive dies.', choice('Is a ransom paid?', option('Ransomed', ransom), option('Executed', dies))),
      scarring(13, 'Severe Nerve Damage'),
      scarring(14, 'Hand Wound', whichHand),
      row(15, 'Lost an Eye', '−1 die at range, and a Battle Scar. A second removes the model. A Sniper Priest recovers.', losesAnEye),
      scarring(16, 'Chest Wound'),
      scarring(21, 'Insomniac'),
      scarring(22, 'Head Wound'),
      scarring(23, 'Shell-shocked'),
      scarring(24, 'Dark Memory', againstFoe('darkMemory')),
      scarring(25, 'Paranoid'),
      scarring(26, 'Lost Arm'),
      scarring(31, 'Leg Wound'),
      scarring(32, 'Expensive Treatment'),
      scarring(33, 'Possessed'),
      scarring(34, 'Muscle Damage'),
      scarring(35, 'Minor Wound', { do: 'mark', mark: 'minorWound', out: true, lasts: { clock: 'battles', count: 1 } }),
      row(36, 'Robbed', 'Loses all kit that is not fixed.', forKit("!kit.is('fixed')", lost)),
      row([41, 63], 'Full Recovery', ''),
      row(64, 'Hardened', 'Negates Fear.', gains('hardened')),
      row(65, 'Bitter Lessons', '+D3 XP.', { do: 'roll', dice: 'D3', label: 'Experience', bind: 'lesson' }, earns('lesson')),
      row(66, 'Prominent Scar', '+1 die in melee against that warband.', againstFoe('prominentScar')),
    ],
  },
  {
    id: 'survival',
    name: 'Survival',
    text: 'For a troop who was taken Out of Action.',
    dice: 'D6',
    rows: [row([1, 2], 'Dead', 'All their kit is lost.', dies), row([3, 6], 'Survives', '')],
  },
];

export const traumaExpressions: NamedExpression[] = [
  figure('scarsThatRemove', 3, 'Battle Scars that make a model Unfit for Duty', 'Trauma'),
  {
    id: 'lastScar',
    value:
      "scarsThatRemove() + self.marks.warLuck + self.marks.endureTheSuffering + min(1, self.holds('damascusArmour'))",
    words: 'the scar that makes them Unfit for Duty',
  },
  {
    id: 'mayRerollTrauma',
    value: 'self.marks.tisButAScratch + self.marks.healingArts > 0',
    words: 'a skill lets them re-roll trauma',
    opposite: 'no skill lets them re-roll trauma',
  },
];

export const scars: Counter = {
  id: 'scars',
  label: 'Battle Scars',
  short: 'Scars',
  one: 'Battle Scar',
  on: 'character',
  roles: ['elite'],
  steps: [when('self.scars >= lastScar()', leaves('unfit'))],
};

const HAS_ENGINE = "force.holds('resurrectionEngine') > 0";
const spendEngine = forKit("kit.is('resurrectionEngine')", lost);

const secondChance: Step[] = [
  { do: 'roll', table: 'trauma', unapplied: true, bind: 'first' },
  choice(
    'Does it stand?',
    option('Keep it', { do: 'row', table: 'trauma', total: 'first' }),
    onlyIf('mayRerollTrauma()', option('Re-roll', rollOn('trauma'))),
    onlyIf(
      HAS_ENGINE,
      option(
        'Use the resurrection engine',
        { do: 'as', who: 'force', steps: [spendEngine] },
        forEach('true', spendEngine),
      ),
    ),
  ),
];

// prettier-ignore
export const traumaProcedures: Procedure[] = [
  { id: 'eliteFalls', name: 'An elite is taken Out of Action', on: 'casualty', when: "self.role == 'elite'", steps: [either(`mayRerollTrauma() || ${HAS_ENGINE}`, secondChance, [rollOn('trauma')])] },
  {
    id: 'troopFalls',
    name: 'A troop is taken Out of Action',
    on: 'casualty',
    when: "self.role == 'troop'",
    steps: [either("self.is('wretched') && force.holds('eternalDebt') > 0", [note('Eternal Debt: the Wretched always survive.')], [rollOn('survival')])],
  },
  { id: 'die', name: 'Dying', steps: [either("self.is('trenchPilgrim') && self.marks.martyrPenitent == 0", [{ do: 'open', matter: 'martyr' }], [leaves('dead')])] },
];

export const fates: RuleSet['fates'] = [
  { id: 'dead', label: 'Dead', steps: [{ do: 'move' }] },
  { id: 'unfit', label: 'Unfit for Duty', steps: [{ do: 'move', to: 'force' }] },
  { id: 'retired', label: 'Retired', steps: [{ do: 'move', to: 'force' }] },
];

export const hospital: MatterRule = {
  id: 'hospital',
  name: 'Field hospital',
  text: 'One model is treated. On 2D6, 7 or more removes a scar, and 2 adds one.',
  for: 'force',
  ways: [
    {
      id: 'treat',
      label: 'Treat a model',
      steps: [
        forOne('Who is treated?', 'model.scars > 0', {
          do: 'roll',
          dice: '2D6',
          label: 'Treatment',
          rows: [
            row(2, 'Botched', '', add('scars', 1)),
            row([3, 6], 'No change', ''),
            row([7, 12], 'Healed', '', add('scars', -1)),
          ],
        }),
      ],
    },
    { id: 'skip', label: 'Treat nobody', steps: [] },
  ],
};

export const retire: Action = {
  id: 'retire',
  label: 'Retire, leaving their kit',
  when: 'self.scars >= 2',
  steps: [leaves('retired')],
};
