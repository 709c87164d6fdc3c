import { sum } from 'd3-array';
import { bytesInBase64, MAX_PICTURE_BYTES } from '../base/pictures.ts';
import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import type { Journal } from './journal.ts';
import { firstUses, picturesIn } from './pictures.ts';

/** However few play today, room is left for those who join later. */
const FEWEST_SHARES = 10;

const inMegabytes = (bytes: number): string => `${Number((bytes / 2 ** 20).toFixed(1))} MB`;

/** What one player may add from a phone. The organiser counts as one more player. */
const shareOfRoom = (players: number): number => MAX_PICTURE_BYTES.campaign / Math.max(FEWEST_SHARES, players + 1);

/** The room that a journal's pictures take or, with a player, those that this player brought in. */
function roomTaken(journal: Journal, player?: Id): number {
  const uses = firstUses(journal);
  const isCounted = (id: Id): boolean => !player || uses.get(id)?.step.by?.player === player;
  return sum(picturesIn(journal), ([id, picture]) => (isCounted(id) ? bytesInBase64(picture) : 0));
}

/** Refuses a new step whose pictures go past the campaign's room, or past the share of the player who made it. */
export function requireRoom(before: Journal, after: Journal, players: number): void {
  const goesPast = (limit: number, player?: Id): boolean =>
    roomTaken(after, player) > Math.max(limit, roomTaken(before, player));
  const player = after.at(-1)?.step.by?.player;
  const share = shareOfRoom(players);
  if (player && goesPast(share, player))
    refuse(
      `There is no room for another picture of yours: each player has ${inMegabytes(share)}. The organiser can remove an old one.`,
    );
  const { campaign } = MAX_PICTURE_BYTES;
  if (goesPast(campaign))
    refuse(`There is no room for another picture: a campaign holds ${inMegabytes(campaign)} of them.`);
}
