import { id, type Id } from '../../base/schemas.ts';
import type { z } from '../../base/zod.ts';
import type { World } from '../../model/state.ts';
import type { RunContext, Section } from '../../rules/run-context.ts';
import { Form } from '../form.ts';

/** `key` tells the deeds of one request apart, and starts the paths of their prompts. */
export const keyed = { key: id };
export const about = { ...keyed, subject: id };

/** What the screens, the phones and the reports need to know of a kind. Each is false if left out. */
interface DeedTraits {
  /** Its dialog is saved, not recorded, and takes no note for the chronicle. */
  isForm?: boolean;
  /** Its dialog needs the room. */
  isWide?: boolean;
  /** Its dialog can be filled in whoever has left the campaign. */
  standsAlone?: boolean;
  /** Its title says all that it does, so a basket leaves its changes to the summary. They count once it is complete. */
  isSelfEvident?: boolean;
  /** A player may do it from a phone, for a subject of their own. */
  isForPlayers?: boolean;
  /** A list's limits are checked only on the force's own page, so a phone may do it nowhere else. */
  canBreakLimits?: boolean;
  /** A battle's report tells it among what followed. */
  isAftermath?: boolean;
  /** It also holds what its user left alone, so a replay would only offer to put back other people's edits. */
  restates?: boolean;
  /** Whoever joins by it, such as one promoted from a group, cannot have been there for an earlier battle. */
  comesOfPlay?: boolean;
}

/** One kind of thing that a user does outside the fighting: its schema, its behaviour and its title. */
export interface DeedKind<Schema extends z.ZodMiniType> extends DeedTraits {
  schema: Schema;
  /** `form` reads what was typed, and lists its problems in the section. */
  perform(deed: z.infer<Schema>, run: RunContext, section: Section, form: Form): void;
  /** Read against the world before the deed. */
  title(deed: z.infer<Schema>, world: World): string;
  /** Whether what its dialog is about is still in the campaign, so that there is something to fill in. */
  hasSubject?(deed: z.infer<Schema>, world: World): boolean;
  /** Its recruits who were given no name. A merge knows them by their type and kit. */
  unnamed?(deed: z.infer<Schema>): Id[];
}

export function deedKind<Schema extends z.ZodMiniType>(kind: DeedKind<Schema>): DeedKind<Schema> {
  return kind;
}
