import type { Id } from '../base/schemas.ts';
import { series } from '../base/words.ts';
import { placesHeldBy, sharesIn } from './place-holders.ts';
import type { Place } from './place.ts';
import { placesOf } from './places.ts';
import { neighboursOf } from './regions.ts';
import type { World } from './state.ts';

/**
 * What is unusual about these forces fighting for a place. Clubs differ on how far an attack can reach, so none of it
 * stops the battle. A force that holds nothing can start anywhere, and a place with no neighbours is open to all.
 */
export function stakeWarnings(world: World, place: Place, forceIds: Id[]): string[] {
  const forces = forceIds.map((id) => world.holders.get(id)).filter((holder) => holder?.kind === 'force');
  const neighbours = neighboursOf(world.campaign.map, placesOf(world), place);
  const attackers = forces.filter((force) => !sharesIn(world, force, place.holder));
  const distant = attackers.filter((force) => {
    const held = placesHeldBy(world, force);
    return neighbours.length > 0 && held.length > 0 && !held.some(({ id }) => neighbours.some((one) => one.id === id));
  });
  const names = distant.map(({ name }) => name);
  const isUndefended = place.holder && forces.length > 1 && attackers.length === forces.length;
  return [
    ...(isUndefended ? [`The holder of ${place.name} is not in this battle.`] : []),
    ...(distant.length > 0 ? [`${place.name} is not next to any place held by ${series(names, 'or')}.`] : []),
  ];
}
