import { id, name } from '../base/schemas.ts';
import { z } from '../base/zod.ts';

export const REPORT_KINDS = [
  'status',
  'force',
  'cards',
  'battle',
  'digest',
  'fixtures',
  'fallen',
  'rules',
  'pocket',
] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

/** The parts of a report that can be left out. */
export const EXTRAS = [
  'chart',
  'items',
  'notes',
  'fallen',
  'boxes',
  'rolls',
  'catalogues',
  'rulings',
  'places',
] as const;
export type Extra = (typeof EXTRAS)[number];

/** These are left out unless they are asked for. */
export const OPTIONAL_EXTRAS: Extra[] = ['rolls'];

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
  /** The first day of a digest that covers several. */
  from: z.optional(z.iso.date()),
  /** The day of a digest, or its last. If left out, that of the latest battle or, after `from`, no end. */
  day: z.optional(z.iso.date()),
  /** The night of a sheet of fixtures, such as `2027-01-02/1`. The latest, if left out. */
  night: z.optional(name),
  without: z.optional(z.array(z.enum(EXTRAS))),
  with: z.optional(z.array(z.enum(EXTRAS))),
});
export type ReportRequest = z.infer<typeof reportRequest>;

export function includes(request: ReportRequest, extra: Extra): boolean {
  return OPTIONAL_EXTRAS.includes(extra) ? (request.with ?? []).includes(extra) : !request.without?.includes(extra);
}
