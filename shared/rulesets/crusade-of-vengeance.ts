import type { MatterRule, RuleSet, Table } from '../model/rule-set.ts';
import type { Step } from '../model/step.ts';
import type { Row } from '../model/table.ts';
import type { MarkStep } from '../rules/known-marks.ts';
import { COMMON_RULINGS } from './common-rulings.ts';
import { CRUSADE_FLAVOUR } from './flavours.ts';
import { either, FAR_FUTURE_STATS, leaves, misses, note, rollOn, row, rulings, when } from './phrases.ts';

const NEXT_BATTLE = { clock: 'fought', count: 1 } as const;

/** Ruling C5. Two periods end before it does: this phase and the next. */
const hurt = (stats: Record<string, number>): Step =>
  either(
    "settings.injuriesLast == 'phase'",
    [{ do: 'mark', stats, lasts: { clock: 'periods', count: 2 } }],
    [{ do: 'mark', stats, lasts: NEXT_BATTLE }],
  );

/** Ruling C7. */
const benefit = (mark: Omit<MarkStep, 'do'>): Step =>
  either("settings.boonsLast == 'battle'", [{ do: 'mark', ...mark, lasts: NEXT_BATTLE }], [{ do: 'mark', ...mark }]);

const death: Table = {
  id: 'death',
  name: 'Character Death Table',
  text: 'Rolled for each character who was removed as a casualty. High is good.',
  dice: '2D6',
  variants: [{ when: "settings.dice == 'D12'", dice: 'D12' }],
  modifiers: [
    {
      id: 'cause',
      label: 'How did they fall?',
      options: [
        { label: 'In the ordinary way', by: 0 },
        { label: 'In a challenge', by: -1 },
        { label: 'In a challenge with the enemy Commander, their Warlord', by: -2 },
        { label: 'Running away, or through morale', by: 1 },
        { label: 'Not to the enemy', by: 2 },
      ],
    },
    {
      id: 'strength',
      label: 'How strong was the last blow?',
      options: [
        { label: 'Neither', by: 0 },
        { label: '{doubleStrength()} or more', by: -2 },
        { label: '{lowStrength()}', by: 1 },
      ],
    },
  ],
  rows: [
    row(2, 'Death', 'The character is dead.', leaves('dead')),
    row(3, 'Crippled', '−1 WS, −1 W and −1 A for the next battle or phase.', hurt({ WS: -1, W: -1, A: -1 })),
    row(4, 'Severely Wounded', '−1 W and −1 A for the next battle or phase.', hurt({ W: -1, A: -1 })),
    row(5, 'Badly Wounded', '−1 W for the next battle or phase.', hurt({ W: -1 })),
    row(6, 'Recovery (shaken)', '−1 Ld for the next battle or phase.', hurt({ Ld: -1 })),
    row([7, 9], 'Recovery', 'No lasting harm.'),
    row(10, 'Good Recovery', 'May re-roll one miss in shooting and one in melee.', benefit({ mark: 'goodRecovery' })),
    row(11, 'Excellent Recovery', '+1 WS.', benefit({ stats: { WS: 1 } })),
    row(12, 'Miraculous Recovery', '+1 T.', benefit({ stats: { T: 1 } })),
  ],
};

const held = (mission: number): Row =>
  row(mission, `Captured: Mission ${mission}`, 'Held until rescued.', { do: 'open', matter: `rescue${mission}` });

const capture: Table = {
  id: 'capture',
  name: 'Captured!',
  text: 'Rolled next for a survivor whose side lost.',
  dice: 'D6',
  rows: [
    held(1),
    held(2),
    held(3),
    row(4, 'Escaped, barely', 'Stranded behind enemy lines, and misses the next battle.', misses()),
    row(5, 'Escaped', 'Back at once.'),
    row(6, 'Escaped with information', 'Back, and knows something about the enemy.', {
      do: 'pick',
      from: 'opponents',
      as: 'enemy',
      label: 'About whom?',
      steps: [{ do: 'mark', mark: 'intelligence', label: 'Intelligence on {enemy.name}' }],
    }),
  ],
};

function rescue(mission: number, briefing: string): MatterRule {
  return {
    id: `rescue${mission}`,
    name: `Captured: Mission ${mission}`,
    label: `Held by {matter.against.name}: Mission ${mission}`,
    text: `${briefing} Play a standard Eternal War mission, with the rescuers attacking. A victory frees the captive.`,
    holds: 'captive',
    against: 'Who is the captor?',
    mission: {
      name: 'The rescue of {self.name}',
      steps: [
        either("battle.result == 'win'", [{ do: 'close' }], [note('Still a captive. The rescue can be tried again.')]),
      ],
    },
    ways: [
      { id: 'release', label: 'Release', text: 'On the organiser’s word, with no rescue.', steps: [] },
      { id: 'writeOff', label: 'Write off', text: 'The captive leaves the campaign.', steps: [leaves('writtenOff')] },
    ],
  };
}

const FORTIFIED = 'The defender gets one free fortification, and the captive is an objective under the Relic rules.';

export const crusadeOfVengeance: RuleSet = {
  format: 3,
  id: 'crusade-of-vengeance',
  name: 'Crusade of Vengeance',
  text: 'Warhammer 40,000, 6th edition. Characters are wounded, captured and rescued.',
  credits: 'From the campaign’s post of 14 September 2012 at rottimus.blogspot.com.',
  period: 'Phase',
  ...CRUSADE_FLAVOUR,
  stats: FAR_FUTURE_STATS,
  roles: [{ id: 'character', label: 'Character' }],
  marks: [
    {
      id: 'goodRecovery',
      label: 'Good Recovery',
      text: 'Each battle, may re-roll one missed shot and one missed melee attack.',
    },
    { id: 'intelligence', label: 'Intelligence', text: 'Spent as the club agrees.', stacks: true },
  ],
  fates: [
    { id: 'dead', label: 'Dead' },
    { id: 'writtenOff', label: 'Written off' },
    { id: 'retired', label: 'Retired' },
  ],
  // Ruling C3. Without a Toughness to work from, the question is put in words.
  expressions: [
    {
      id: 'doubleStrength',
      value: "self.before.stat.T > 0 ? 'S' + string(2 * self.before.stat.T) : 'Strength of double the Toughness'",
      words: 'Strength of double the Toughness',
    },
    {
      id: 'lowStrength',
      value:
        "self.before.stat.T > 0 ? 'S' + string(self.before.stat.T - 1) + ' or less' : 'Strength below the Toughness'",
      words: 'Strength below the Toughness',
    },
  ],
  tables: [death, capture],
  procedures: [
    {
      id: 'casualty',
      name: 'The casualty roll',
      on: 'casualty',
      steps: [rollOn('death'), when("battle.result == 'loss'", rollOn('capture'))],
    },
  ],
  actions: [
    {
      id: 'spendIntelligence',
      label: 'Spend intelligence',
      when: 'self.marks.intelligence > 0',
      steps: [
        {
          do: 'pick',
          from: 'marks',
          as: 'known',
          where: "known.kind == 'intelligence'",
          steps: [{ do: 'unmark', which: 'known' }],
        },
      ],
    },
  ],
  matters: [
    rescue(1, `The captive is in a fortified facility. ${FORTIFIED}`),
    rescue(2, `The captive is at a temporary forward base. ${FORTIFIED}`),
    rescue(
      3,
      'The captive is in transit, and the column can be ambushed. The attacker may read the defender’s army list.',
    ),
  ],
  settings: [
    {
      id: 'dice',
      label: 'Dice for the Character Death Table',
      text: 'The source heads the table “D12”, but its rows run from 2 to 12.',
      prominent: true,
      options: [
        { value: '2D6', label: '2D6', text: 'Fits the rows. With no modifier, Death is 1 in 36.' },
        { value: 'D12', label: 'D12, as printed', text: 'A 1 counts as Death. With no modifier, Death is 2 in 12.' },
      ],
    },
    {
      id: 'injuriesLast',
      label: 'How long a wound lasts',
      text: 'The source says “the next battle or phase”.',
      options: [
        { value: 'battle', label: 'The next battle fought', text: 'Sitting out a battle heals nothing.' },
        { value: 'phase', label: 'Until the next phase ends', text: 'It lasts however many battles are fought.' },
      ],
    },
    {
      id: 'boonsLast',
      label: 'How long results 10 to 12 last',
      text: 'The source gives them no duration.',
      options: [
        { value: 'always', label: 'For good', text: '+1 WS and +1 T build up over the campaign.' },
        { value: 'battle', label: 'The next battle only', text: 'The old profile returns after one battle.' },
      ],
    },
  ],
  // prettier-ignore
  rulings: [
    ...rulings(
      ['C1', 'D12 or 2D6?', '2D6, since the table has no row 1 and its harmless rows sit on the 2D6 peak. The D12 is a setting.'],
      ['C2', 'Which modifiers combine?', 'One cause and one strength, for a sum from −4 to +3.'],
      ['C3', '“Double” the Toughness', 'Strength of at least twice the Toughness that the character had in that battle.'],
      ['C4', '“Commander”', 'The enemy Warlord.'],
      ['C5', '“Battle or phase”', 'The next battle that the character fights. The end of the next phase is a setting.'],
      ['C6', 'Stat limits', 'W stops at 1 and the others at 0. None passes 10.'],
      ['C7', 'How long do 10 to 12 last?', 'For good, or one battle as a setting. 11 and 12 stack; a second 10 adds nothing.'],
      ['C8', 'Do the dead roll for capture?', 'No.'],
      ['C9', 'Draws', 'Only a loss brings the capture roll. With several opponents, the app asks which is the captor.'],
      ['C10', 'Hurt or improved, and captured', 'Both apply.'],
      ['C11', 'Escaped with information', 'The character gains a note of intelligence on that enemy, to spend as the club agrees.'],
      ['C12', 'A rescue lost, drawn or never played', 'The captivity goes on, and the rescue can be tried again. The organiser can release the captive or write them off.'],
      ['C13', 'A rescue is a battle', 'The captor defends, and rescuers can fall. The captive does not roll. Each captive needs a separate mission.'],
    ),
    ...COMMON_RULINGS,
  ],
};
