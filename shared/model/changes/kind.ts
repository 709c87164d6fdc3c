import type { Id } from '../../base/schemas.ts';
import type { z } from '../../base/zod.ts';
import type { Item, Mark, Matter } from '../holders.ts';
import type { Overlay, World } from '../state.ts';
import type { Facts } from '../wording/fact.ts';

/** What changes name only by its id, for telling them once it may be gone. */
export interface Things {
  items: Map<Id, Item>;
  marks: Map<Id, Mark>;
  matters: Map<Id, Matter>;
  /** The name that each renaming did away with. */
  formerNames: Map<unknown, string>;
}

/** One primitive alteration of state: its schema, its behaviour and its facts. */
export interface ChangeKind<Schema extends z.ZodMiniType> {
  schema: Schema;
  /** Refuses when a precondition fails. */
  apply(change: z.infer<Schema>, world: Overlay): void;
  /** Each names a phrase in `wording/`. It is given the world before the change, or a later one and `things`. */
  facts(change: z.infer<Schema>, world: World, things?: Things): Facts;
  /** Its facts' lines are clauses of one sentence. */
  runsOn?: boolean;
}

export function changeKind<Schema extends z.ZodMiniType>(kind: ChangeKind<Schema>): ChangeKind<Schema> {
  return kind;
}
