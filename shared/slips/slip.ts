import { valueHash } from '../base/hash.ts';
import { id, name, whole, type Id } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { concerned } from '../model/changes/index.ts';
import { changesIn } from '../model/part.ts';
import { playerOwning } from '../play/parties.ts';
import { draft, type Draft } from '../play/request.ts';
import type { Outcome } from '../play/run.ts';

export const MOST_STEPS = 50;

const moment = z.iso.datetime({ offset: true });
const step = z.strictObject({ draft, seen: whole });

/** What a player sends back from home. It is a request, and nothing in it is believed without being run again. */
export const slip = z.strictObject({
  campaign: id,
  /** A newcomer is not in the campaign yet. */
  sender: z.strictObject({ id, name }),
  /** The time of the latest entry that its home edition had. */
  edition: moment,
  /** By the sender's clock. It only puts slips in order. */
  made: moment,
  steps: z.array(step).check(z.minLength(1), z.maxLength(MOST_STEPS)),
});

export type Slip = z.infer<typeof slip>;
export type Sender = Slip['sender'];

/** A hash of what a draft does, with the ids that it makes. Of a battle, only the player's own side counts. */
export function seenBy(player: Id, { request }: Draft, { parts, world }: Outcome): number {
  const isOwn = (id: Id): boolean => playerOwning(world, id) === player;
  return valueHash(changesIn(parts).filter((change) => !request.battle || concerned(change).some(isOwn)));
}
