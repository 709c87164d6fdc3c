import type { World } from '../../shared/model/state.ts';
import type { Lens } from '../../shared/rules/evaluator.ts';
import { afterPaint } from '../ui/pacing.svelte.ts';

let Loaded = $state.raw<typeof Lens>();

/** The expression language is a third of the first screen's cost, so that screen is drawn before it is fetched. */
export async function loadLens(): Promise<void> {
  await afterPaint();
  Loaded = (await import('../../shared/rules/evaluator.ts')).Lens;
}

/** Undefined for the first moment after start-up. What is worked out through it appears when it does. */
export function lensOn(world: World): Lens | undefined {
  return Loaded && new Loaded(world);
}
