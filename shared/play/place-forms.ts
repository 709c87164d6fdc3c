import type { Id } from '../base/schemas.ts';
import { joinList } from '../base/typed.ts';
import type { Place } from '../model/place.ts';
import { hasMap, placesOf } from '../model/places.ts';
import type { World } from '../model/state.ts';
import type { DeedOf, Intent } from './deeds/index.ts';

/** A place as its form holds it. */
export function placeForm(place: Place): Omit<DeedOf<'editPlace'>, 'kind' | 'key'> {
  const { id, name, worth, tags, notes, boons, links } = place;
  return { place: id, name, worth: worth ? `${worth}` : '', tags: joinList(tags), notes, boons, links };
}

/** The deeds that add these places. A link is made with the later of its two places. */
export function addingPlaces(places: Place[]): Omit<DeedOf<'addPlace'>, 'key'>[] {
  return places.map((place, index) => {
    const later = new Set<Id>(places.slice(index).map(({ id }) => id));
    const linkedFrom = places.slice(0, index).filter(({ links }) => links.includes(place.id));
    const links = [...new Set([...place.links.filter((id) => !later.has(id)), ...linkedFrom.map(({ id }) => id)])];
    return { kind: 'addPlace', ...placeForm({ ...place, links }), ...(place.holder && { holder: place.holder }) };
  });
}

/** The next season has the same places and map, with everything to win again. They come before any force names one. */
export function placesForNextSeason(world: World): Intent[] {
  const places = placesOf(world).map(({ holder, ...place }) => place);
  const pins = Object.fromEntries(places.flatMap(({ id, pin }) => (pin ? [[id, pin]] : [])));
  return [...addingPlaces(places), ...(hasMap(world) ? [{ kind: 'map', ...world.campaign.map, pins } as const] : [])];
}
