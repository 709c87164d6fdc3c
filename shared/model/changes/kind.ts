import type { z } from '../../base/zod.ts';
import type { Overlay, World } from '../state.ts';

/** One primitive alteration of state: its schema, its behaviour and its sentence. */
export interface ChangeKind<Schema extends z.ZodMiniType> {
  schema: Schema;
  /** Refuses when a precondition fails. */
  apply(change: z.infer<Schema>, world: Overlay): void;
  /** Read against the world before the change. An empty sentence leaves the change out of summaries. */
  say(change: z.infer<Schema>, world: World): string;
}

export function changeKind<Schema extends z.ZodMiniType>(kind: ChangeKind<Schema>): ChangeKind<Schema> {
  return kind;
}
