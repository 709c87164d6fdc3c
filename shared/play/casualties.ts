import type { Id, Values } from '../base/schemas.ts';
import { countersFor, counterValue, sizeCounter } from '../model/attributes.ts';
import type { Character, Matter } from '../model/holders.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { characterOf, Overlay } from '../model/state.ts';
import { forOneMember } from '../rules/groups.ts';
import { CASUALTY_RULE } from '../rules/matters.ts';
import type { RunContext, Section } from '../rules/run-context.ts';
import type { StepContext } from '../rules/step-context.ts';
import { stepContextFor } from '../rules/steps/index.ts';

export function rollCasualties(context: StepContext, count: number): void {
  for (let model = 1; model <= count && context.target(); model++) forOneMember(context, `${model}`).reach('casualty');
}

/** Every counter but a group's size. */
function earningsOf(rules: RuleSet, character: Character): Record<Id, number> {
  const counters = countersFor(rules, character).filter(({ id }) => id !== sizeCounter(rules, character.role));
  return Object.fromEntries(counters.map((counter) => [counter.id, counterValue(character, counter)]));
}

/** The matter keeps all that the roll will need to know about the battle. */
export function putOff(context: StepContext, character: Character, amount: number): void {
  const { id, marks } = character;
  const { result = 'draw', opponents = [], fields = {} } = context.at.side ?? {};
  const { id: kind, name: label, holds } = CASUALTY_RULE;
  const fell = { result, opponents, fields, marks, fought: [...(context.evaluator.battleFacts?.fought ?? [])] };
  const remembered = earningsOf(context.rules, character);
  const matter: Matter = { id: context.run.newId(id, kind), kind, label, holds, amount, fell, remembered };
  if (context.target()) context.change({ kind: 'open', who: id, matter });
}

/** Someone who left at the fall would have earned nothing since. `waiting` is the character before the roll. */
function takeBackEarnings(run: RunContext, section: Section, waiting: Character, atFall: Values): void {
  const { rules } = run.evaluator;
  const now = earningsOf(rules, characterOf(run.world, waiting.id));
  for (const [counter, held] of Object.entries(earningsOf(rules, waiting))) {
    const earned = Math.min(held - Number(atFall[counter] ?? held), now[counter] ?? 0);
    if (earned > 0) run.change(section, { kind: 'counter', who: waiting.id, counter, by: -earned });
  }
}

/** Makes a casualty roll that was put off, as if the battle had only just ended. */
export function rollLate(run: RunContext, section: Section, character: Character, matter: Matter): void {
  const { fell, amount = 1, remembered = {} } = matter;
  if (!fell) return;
  const before = new Overlay(run.world.snapshot());
  before.put({ ...character, marks: fell.marks });
  run.evaluator.enter({ fought: new Set(fell.fought ?? [character.id]), fell: new Set([character.id]), before });
  try {
    rollCasualties(stepContextFor(run, section, character.id, fell), amount);
    if (characterOf(run.world, character.id).gone) takeBackEarnings(run, section, character, remembered);
  } finally {
    run.evaluator.enter(undefined);
  }
}
