import type { HolderKind } from '../../model/holders.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { quoted } from '../../rules/syntax.ts';
import type { Control } from '../controls.ts';
import { objectControls } from './form.ts';
import { STEP_SCHEMAS } from './schemas.ts';
import type { Schema } from './shapes.ts';
import { spotOfStep } from './spots.ts';
import { freshName, startOf } from './starts.ts';
import { stepLabel } from '../labels.ts';

/** The plain form that every step has. */
export function stepControls(
  rules: RuleSet,
  step: Step,
  subject: HolderKind,
  onchange: (step: Step) => void,
): Control[] {
  return objectControls(STEP_SCHEMAS[step.do] as Schema, {
    spot: spotOfStep(rules, step, subject),
    value: step,
    onchange,
  });
}

/** A line of the menu "Add an effect" for a step that has only the plain form. */
export interface StepOffer {
  label: string;
  group?: string;
  make(rules: RuleSet, subject: HolderKind): Step;
}

function newStep(kind: string, rules: RuleSet, subject: HolderKind): Step {
  // A roll needs either dice or a table, which its schema cannot say.
  const given = { do: kind, ...(kind === 'roll' && { dice: 'D6', bind: freshName(rules, 'roll') }) };
  return startOf(STEP_SCHEMAS[kind] as Schema, spotOfStep(rules, given as Step, subject), given) as Step;
}

const COMMON: StepOffer[] = [
  {
    label: 'Ask for a number',
    make: (rules) => ({
      do: 'ask',
      type: 'number',
      label: 'How many?',
      bind: freshName(rules, 'number'),
      default: '0',
      min: 0,
    }),
  },
  {
    label: 'Pick one character',
    make(rules) {
      const as = freshName(rules, 'character');
      return { do: 'pick', from: 'members', as, label: 'Who?', steps: [{ do: 'as', who: as, steps: [] }] };
    },
  },
  {
    label: 'Pick a mark of one kind',
    make(rules) {
      const as = freshName(rules, 'mark');
      const kind = rules.markKinds?.[0]?.id ?? rules.marks?.[0]?.id ?? '';
      const steps: Step[] = [{ do: 'unmark', which: as }];
      return { do: 'pick', from: 'marks', as, where: `${as}.is(${quoted(kind)})`, label: 'Which?', steps };
    },
  },
];

export const NEW_STEPS: StepOffer[] = [
  ...COMMON,
  ...Object.keys(STEP_SCHEMAS).map((kind): StepOffer => ({
    label: stepLabel(kind),
    group: 'Any step, in full',
    make: (rules, subject) => newStep(kind, rules, subject),
  })),
];
