import { remembered } from '../base/remembered.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { Step } from '../model/step.ts';

export interface PlacedStep {
  step: Step;
  /** That of the row, way or action that it is in. */
  title: string;
  /** What must hold for it to run. */
  conditions: string[];
}

/** These steps and all those inside them, in order. */
export function placedSteps(steps: readonly Step[] = [], title = '', outer: string[] = []): PlacedStep[] {
  return steps.flatMap((step) => {
    const conditions = step.when ? [...outer, step.when] : outer;
    return [{ step, title, conditions }, ...inside({ step, title, conditions })];
  });
}

function inside({ step, title, conditions }: PlacedStep): PlacedStep[] {
  if (step.do === 'roll')
    return (step.rows ?? []).flatMap((row) => placedSteps(row.steps, row.title || title, conditions));
  if (step.do === 'ask') return (step.options ?? []).flatMap(({ steps }) => placedSteps(steps, title, conditions));
  if (step.do === 'if') {
    return [
      ...placedSteps(step.then, title, [...conditions, step.test]),
      ...placedSteps(step.else, title, [...conditions, `!(${step.test})`]),
    ];
  }
  const lists = ['steps' in step ? step.steps : [], 'else' in step ? step.else : []];
  return lists.flatMap((steps) => placedSteps(steps, title, conditions));
}

/** The steps of the tables, procedures, actions and matters. */
export const stepsOfRules = remembered(
  ({ tables, procedures, actions = [], matters = [] }: RuleSet): readonly PlacedStep[] => [
    ...tables.flatMap(({ rows }) => rows).flatMap(({ steps, title }) => placedSteps(steps, title)),
    ...procedures.flatMap(({ steps }) => placedSteps(steps)),
    ...[...actions, ...matters.flatMap(({ ways }) => ways)].flatMap(({ steps, label }) => placedSteps(steps, label)),
  ],
);
