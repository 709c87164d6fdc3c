import type { Id } from '../../base/schemas.ts';
import type { Evaluator } from '../evaluator.ts';

/** How near a force is to one of the game's ceilings. */
export interface Gauge {
  id: Id;
  label: string;
  used: number;
  most: number;
}

export function gaugesOf(evaluator: Evaluator, force: Id): Gauge[] {
  return (evaluator.rules.ceilings ?? []).map(({ used, most, ...ceiling }) => ({
    ...ceiling,
    used: Number(evaluator.about(force, used)),
    most: Number(evaluator.about(force, most)),
  }));
}

export const gaugeText = ({ used, most }: Gauge): string => `${used}/${most}`;
