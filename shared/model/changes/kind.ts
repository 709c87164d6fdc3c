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
  /** The value that each setting of a field did away with. */
  formerValues: Map<unknown, unknown>;
  /** The rank that each rise of a counter brought, if it brought one. */
  ranks: Map<unknown, string>;
}

/** Something that a change gives a new id to. */
export interface Creation {
  id: Id;
  kind: string;
  name: string;
  owner?: Id;
}

/** A value that a change sets, after words that tell it from every other value in the campaign. */
export type SetValue = [what: string, value: unknown];

export const eachOf = (owner: string, values: object = {}): SetValue[] =>
  Object.entries(values).map(([key, value]) => [`${owner} ${key}`, value]);

/** One primitive alteration of state: its schema, its behaviour and its facts. */
export interface ChangeKind<Schema extends z.ZodMiniType> {
  schema: Schema;
  /** Refuses when a precondition fails. */
  apply(change: z.infer<Schema>, world: Overlay): void;
  /** Each names a phrase in `wording/`. It is given the world before the change, or a later one and `things`. */
  facts(change: z.infer<Schema>, world: World, things?: Things): Facts;
  /** Its facts' lines are clauses of one sentence. */
  runsOn?: boolean;
  /** An owner comes before what it owns. A merge pairs these with their namesakes in another recording. */
  creates?(change: z.infer<Schema>): Creation[];
  /** What two laptops' recordings of it have in common. Without it, they must be alike in everything. */
  likeness?(change: z.infer<Schema>): object;
  /** Only for a kind that does no harm if it counts twice. A merge shows where two laptops set one value differently. */
  sets?(change: z.infer<Schema>): SetValue[];
}

export function changeKind<Schema extends z.ZodMiniType>(kind: ChangeKind<Schema>): ChangeKind<Schema> {
  return kind;
}
