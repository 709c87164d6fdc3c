import type { Id } from '../base/schemas.ts';
import type { Entry } from './entry.ts';

interface Named {
  slot: Id;
  title: string;
}

/** What a player's phone offers to go back to. */
export interface Recent {
  /** The latest that one of their forces fought. */
  battle?: Named & { force: Id };
  /** The latest entry that concerns them, if they recorded it alone. */
  ownStep?: Named;
}

const named = ({ slot, content }: Entry): Named => ({ slot, title: content.title });

/** `entries` are those in force, and `forces` are the player's. */
export function recentFor(entries: readonly Entry[], player: Id, forces: Id[]): Recent {
  const forceIn = ({ content }: Entry): Id | undefined =>
    content.request?.battle?.sides.find(({ force = '' }) => forces.includes(force))?.force;
  const battle = entries.findLast(forceIn);
  const latest = entries.findLast(
    ({ content, step }) => content.touches.includes(player) || step.by?.player === player,
  );
  return {
    ...(battle && { battle: { ...named(battle), force: forceIn(battle) as Id } }),
    ...(latest?.step.by?.player === player && { ownStep: named(latest) }),
  };
}
