import { isObject } from '../base/json.ts';
import type { Step } from '../model/step.ts';

export const isStep = (part: unknown): part is Step => isObject(part) && 'do' in part;

/** Every step inside a rule set or a part of one, outermost first. */
export function stepsIn(part: unknown): Step[] {
  if (!Array.isArray(part)) return isObject(part) ? Object.values(part).flatMap(stepsIn) : [];
  return part.flatMap((inner: unknown) => (isStep(inner) ? [inner, ...stepsIn(inner)] : stepsIn(inner)));
}
