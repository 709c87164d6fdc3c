import { remembered } from '../../base/remembered.ts';
import type { HolderKind } from '../../model/holders.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { isStep } from '../../rules/nested-steps.ts';

export type Key = string | number;

/** Somewhere inside one rule. The rule may be one that is not in the rule set yet. */
export interface Spot {
  rules: RuleSet;
  section: keyof RuleSet;
  rule: unknown;
  path: Key[];
}

export const inside = (spot: Spot, ...keys: Key[]): Spot => ({ ...spot, path: [...spot.path, ...keys] });

export const childOf = (part: unknown, key: Key): unknown => (part as Record<Key, unknown> | undefined)?.[key];

/** A copy with something else at the end of a path. */
function replaced(part: unknown, [key, ...rest]: Key[], value: unknown): unknown {
  if (key === undefined) return value;
  const inner = replaced(childOf(part, key), rest, value);
  if (typeof key === 'string') return { ...(part as object), [key]: inner };
  return ((part ?? []) as unknown[]).toSpliced(key, 1, inner);
}

/** The same spot, once it holds this. */
export const holding = (spot: Spot, value: unknown): Spot => ({ ...spot, rule: replaced(spot.rule, spot.path, value) });

/** Each rule of the rule set, and each section that is a single value. */
export function rootsOf(rules: RuleSet): Spot[] {
  return (Object.keys(rules) as (keyof RuleSet)[]).flatMap((section) =>
    [rules[section]].flat().map((rule): Spot => ({ rules, section, rule, path: [] })),
  );
}

function stepPathsIn(part: unknown, path: Key[]): [Step, Key[]][] {
  if (typeof part !== 'object' || part === null) return [];
  const keys: Key[] = Array.isArray(part) ? [...part.keys()] : Object.keys(part);
  const deeper = keys.flatMap((key) => stepPathsIn(childOf(part, key), [...path, key]));
  return isStep(part) ? [[part, path], ...deeper] : deeper;
}

const stepPaths = remembered((rule: object) => new Map(stepPathsIn(rule, [])));

/** Where a step stands in the rules. One that is not in them yet stands alone, with this subject. */
export function spotOfStep(rules: RuleSet, step: Step, subject: HolderKind): Spot {
  for (const root of rootsOf(rules)) {
    const path = typeof root.rule === 'object' && root.rule && stepPaths(root.rule).get(step);
    if (path) return { ...root, path };
  }
  return { rules, section: 'procedures', rule: { id: '', for: subject, steps: [step] }, path: ['steps', 0] };
}
