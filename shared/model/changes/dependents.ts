import type { Id } from '../../base/schemas.ts';
import { concerned, placesConcerned, type Change } from './index.ts';
import { forcesSharing } from '../place-holders.ts';
import type { PlaceHolder } from '../place.ts';
import { sameHolder } from '../places.ts';
import type { World } from '../state.ts';

/** Correcting such a change replays every later entry. No rule reads the map, so nothing is replayed for that. */
export const isCampaignWide = (change: Change): boolean =>
  concerned(change).length === 0 && placesConcerned(change).length === 0 && change.kind !== 'map';

/** The holders whose later battles would pay differently without this change, though they need not touch its place. */
function holdersAffected(change: Change, { campaign }: World): (PlaceHolder | undefined)[] {
  if (change.kind === 'holdPlace') return sameHolder(change.from, change.to) ? [] : [change.from, change.to];
  if (change.kind !== 'editPlace' || !change.to.boons) return [];
  return [campaign.places.find(({ id }) => id === change.place)?.holder];
}

/** The places whose own histories a change is in, and the forces that it affects through them. */
export function touchedThroughPlaces(change: Change, world: World): Id[] {
  // The close of a period asks of every place whether it pays.
  if (change.kind === 'period') return world.campaign.places.map(({ id }) => id);
  const forces = holdersAffected(change, world).flatMap((holder) => forcesSharing(world, holder));
  return [...placesConcerned(change), ...forces.map(({ id }) => id)];
}
