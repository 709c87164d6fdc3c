import { id, name } from '../base/schemas.ts';
import { z } from '../base/zod.ts';

export const REPORT_KINDS = ['status', 'force', 'cards', 'battle', 'rules'] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

/** The parts of a report that can be left out. */
export const EXTRAS = ['chart', 'items', 'notes', 'fallen', 'boxes', 'rolls', 'catalogues', 'rulings'] as const;
export type Extra = (typeof EXTRAS)[number];

export const reportRequest = z.strictObject({
  kind: z.enum(REPORT_KINDS),
  /** Every force, if left out. */
  force: z.optional(id),
  /** A battle's slot. The latest, if left out. */
  battle: z.optional(id),
  /** A moment's key, or a battle's slot. Now, if left out. */
  at: z.optional(name),
  /** An earlier moment to compare with. */
  since: z.optional(name),
  without: z.optional(z.array(z.enum(EXTRAS))),
});
export type ReportRequest = z.infer<typeof reportRequest>;
