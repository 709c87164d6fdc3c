import type { Step } from '../model/step.ts';
import { isStep, stepsIn } from '../rules/nested-steps.ts';

/** Wherever steps lie in a rule set or a part of one, replaces each with what `change` gives, innermost first. */
export function mapSteps<Part>(part: Part, change: (step: Step) => Step | Step[]): Part {
  if (typeof part !== 'object' || part === null) return part;
  if (!Array.isArray(part)) {
    return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, mapSteps(inner, change)])) as Part;
  }
  return part.flatMap((inner: unknown) => {
    const mapped = mapSteps(inner, change);
    return isStep(mapped) ? change(mapped) : [mapped];
  }) as Part;
}

/** The tables that any step inside this part rolls on, in order. */
export function tablesRolledIn(part: unknown): string[] {
  return stepsIn(part).flatMap((step) => (step.do === 'roll' && step.table) || []);
}
