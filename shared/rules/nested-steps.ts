import type { Step } from '../model/step.ts';

/** Every step inside a rule set or a part of one, outermost first. */
export function stepsIn(part: unknown): Step[] {
  if (typeof part !== 'object' || part === null) return [];
  if (!Array.isArray(part)) return Object.values(part).flatMap(stepsIn);
  return part.flatMap((inner: unknown) => {
    const isStep = typeof inner === 'object' && inner !== null && 'do' in inner;
    return isStep ? [inner as Step, ...stepsIn(inner)] : stepsIn(inner);
  });
}
