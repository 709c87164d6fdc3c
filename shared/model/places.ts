import { sum } from 'd3-array';
import { idFrom } from '../base/hash.ts';
import type { Id } from '../base/schemas.ts';
import { folded, sameName } from '../base/words.ts';
import type { Holder } from './holders.ts';
import { newPlace, type Boon, type Place, type PlaceHolder } from './place.ts';
import type { Field, RuleSet } from './rule-set.ts';
import { forcesOf, holdersOf, livingIn, playersOf, type Campaign, type World } from './state.ts';

/** The fields whose values are the names of places. */
export const placeFields = (rules: RuleSet, on?: Field['on']): Field[] =>
  (rules.fields ?? []).filter((field) => field.place && (!on || field.on === on));

/** The place names in a holder's or a battle's fields. */
export function placeNamesIn(rules: RuleSet, on: Field['on'], values: Record<Id, unknown>): string[] {
  const typed = placeFields(rules, on).flatMap(({ id }) => values[id] ?? []);
  return typed.flatMap((name) => (typeof name === 'string' && name.trim()) || []);
}

/** Everyone who can have a place's name in a field. */
export function assignable(world: World): Holder[] {
  if (placeFields(world.campaign.rules).length === 0) return [];
  return holdersOf(world);
}

/** The place names that the players, the forces and the living have in their fields. */
export function namesInUse(world: World): string[] {
  const { rules } = world.campaign;
  if (placeFields(rules).length === 0) return [];
  const forces = forcesOf(world);
  const holders = [...playersOf(world), ...forces, ...livingIn(world, forces)];
  return holders.flatMap(({ kind, fields }) => placeNamesIn(rules, kind, fields));
}

/** A place that is only a name in some field. Its id comes from the name, so every laptop gives it the same. */
export const placeCalled = (name: string): Place => newPlace(idFrom('place', folded(name)), name);

export function placeNamed(places: readonly Place[], name: string): Place | undefined {
  return (
    places.find((place) => sameName(place.name, name)) ??
    places.find(({ formerly }) => formerly.some((old) => sameName(old, name)))
  );
}

/** These places, and one more for each name that none of them has had. */
export function withNamed(places: Place[], names: string[]): Place[] {
  const all = [...places];
  for (const name of new Set(names)) if (!placeNamed(all, name)) all.push(placeCalled(name));
  return all;
}

/** Those that the club has added, and those that it has named in fields. */
export function placesOf(world: World): Place[] {
  const { places } = world.campaign;
  const names = namesInUse(world);
  const kept = places.filter(({ removed }) => !removed);
  const returned = new Set(names.flatMap((name) => (placeNamed(kept, name) ? [] : placeNamed(places, name))));
  return withNamed([...kept, ...places.filter((place) => returned.has(place))], names);
}

export const NO_SUCH_PLACE = 'It concerns a place that is not in the campaign at that point.';

export const dealsPlaces = ({ procedures }: RuleSet): boolean => procedures.some(({ on }) => on === 'deal');

export const hasMap = ({ campaign }: World): boolean =>
  campaign.map.picture !== undefined || campaign.places.some(({ pin }) => pin);

/** The same for every spelling of a team's name. It is empty for nobody. */
export function holderKey(holder: PlaceHolder | undefined): string {
  if (!holder) return '';
  return 'force' in holder ? `force ${holder.force}` : `team ${folded(holder.team)}`;
}

export const sameHolder = (a?: PlaceHolder, b?: PlaceHolder): boolean => holderKey(a) === holderKey(b);

export function holderName(world: World, holder: PlaceHolder | undefined): string {
  if (!holder) return 'nobody';
  return 'force' in holder ? (world.holders.get(holder.force)?.name ?? 'a force that has gone') : holder.team;
}

/** The points that a force or a team has from the places that it holds in its own name. */
export function worthHeld({ places }: Campaign, holder: PlaceHolder): number {
  return sum(places, (place) => (sameHolder(place.holder, holder) ? place.worth : 0));
}

/** A boon that has been taken out of the rules does nothing. */
export const boonsOf = (rules: RuleSet, { boons }: Pick<Place, 'boons'>): Boon[] =>
  boons.flatMap((id) => rules.boons?.find((boon) => boon.id === id) ?? []);

/** For a list of places. A boon that the place is named after is told by its reminder. */
export const boonsInBrief = (rules: RuleSet, place: Place): string =>
  boonsOf(rules, place)
    .map(({ name, text }) => (place.name.startsWith(name) && text) || name)
    .join(', ');
