import { id } from '../../base/schemas.ts';
import type { z } from '../../base/zod.ts';
import type { World } from '../../model/state.ts';
import type { RunContext, Section } from '../../rules/run-context.ts';

/** `key` tells the deeds of one request apart, and starts the paths of their prompts. */
export const keyed = { key: id };
export const about = { ...keyed, subject: id };

/** One kind of thing that a user does outside the fighting: its schema, its behaviour and its title. */
export interface DeedKind<Schema extends z.ZodMiniType> {
  schema: Schema;
  perform(deed: z.infer<Schema>, run: RunContext, section: Section): void;
  /** Read against the world before the deed. */
  title(deed: z.infer<Schema>, world: World): string;
}

export function deedKind<Schema extends z.ZodMiniType>(kind: DeedKind<Schema>): DeedKind<Schema> {
  return kind;
}
