import { snapshotOf, type Snapshot } from '../model/patch.ts';
import type { State } from '../model/state.ts';

export const forcesBehind: (...given: unknown[]) => string[] = () => [];
export const rostersNeededBy = forcesBehind;
export const excerptOf: (state: State, ...rest: unknown[]) => Snapshot = snapshotOf;
