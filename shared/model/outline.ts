import type { Id } from '../base/schemas.ts';
import type { World } from './state.ts';

export { membersOf as membersAtHand } from './state.ts';
export class RosterMissing extends Error {}
export const requireRosters: (world: World, forces: Id[]) => void = () => undefined;
