import type { Character, Matter } from '../model/holders.ts';
import { Overlay } from '../model/state.ts';
import { forOneMember } from '../rules/groups.ts';
import { CASUALTY_RULE } from '../rules/matters.ts';
import type { RunContext, Section } from '../rules/run-context.ts';
import type { StepContext } from '../rules/step-context.ts';
import { stepContextFor } from '../rules/steps/index.ts';

export function rollCasualties(context: StepContext, count: number): void {
  for (let model = 1; model <= count && context.target(); model++) forOneMember(context, `${model}`).reach('casualty');
}

/** The matter keeps all that the roll will need to know about the battle. */
export function putOff(context: StepContext, { id, marks }: Character, amount: number): void {
  const { result = 'draw', opponents = [], fields = {} } = context.at.side ?? {};
  const { id: kind, name: label, holds } = CASUALTY_RULE;
  const fell = { result, opponents, fields, marks, fought: [...(context.evaluator.battleFacts?.fought ?? [])] };
  const matter: Matter = { id: context.run.newId(id, kind), kind, label, holds, amount, fell };
  if (context.target()) context.change({ kind: 'open', who: id, matter });
}

/** Makes a casualty roll that was put off, as if the battle had only just ended. */
export function rollLate(run: RunContext, section: Section, character: Character, { fell, amount = 1 }: Matter): void {
  if (!fell) return;
  const before = new Overlay(run.world.snapshot());
  before.put({ ...character, marks: fell.marks });
  run.evaluator.enter({ fought: new Set(fell.fought ?? [character.id]), fell: new Set([character.id]), before });
  try {
    rollCasualties(stepContextFor(run, section, character.id, fell), amount);
  } finally {
    run.evaluator.enter(undefined);
  }
}
