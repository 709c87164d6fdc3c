import { refuse } from '../../base/refusal.ts';
import { id, name, type Id, type Value } from '../../base/schemas.ts';
import { sameName } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { ruleName } from '../attributes.ts';
import { altered } from '../holders.ts';
import { mapEdits, MAX_PLACES, newPlace, pin, placeHolder, placeParticulars } from '../place.ts';
import type { Place, PlaceParticulars } from '../place.ts';
import { assignable, holderName, NO_SUCH_PLACE, placeCalled, placeFields, sameHolder } from '../places.ts';
import { forceOf, type Overlay, type World } from '../state.ts';
import { changeKind } from './kind.ts';

function stored({ campaign }: World, id: Id): Place {
  const place = campaign.places.find((place) => place.id === id) ?? refuse(NO_SUCH_PLACE);
  return place.removed ? refuse(`${place.name} has been removed at that point.`) : place;
}

function put(world: Overlay, place: Place): void {
  const { places } = world.campaign;
  const index = places.findIndex(({ id }) => id === place.id);
  if (index < 0 && places.filter(({ removed }) => !removed).length >= MAX_PLACES)
    refuse(`A campaign can have ${MAX_PLACES} places at most.`);
  world.amend({ places: index < 0 ? [...places, place] : places.with(index, place) });
}

function sayParticulars({ worth, tags, notes, boons }: Partial<PlaceParticulars>, world: World): string[] {
  const clauses = [
    worth !== undefined && `worth ${worth}`,
    tags && `tags: ${tags.join(', ') || 'none'}`,
    boons && `boons: ${boons.map((boon) => ruleName(world.campaign.rules.boons, boon)).join(', ') || 'none'}`,
    notes !== undefined && 'notes rewritten',
  ];
  return clauses.filter((clause) => typeof clause === 'string');
}

const addPlace = changeKind({
  schema: z.strictObject({ kind: z.literal('addPlace'), place: id, as: placeParticulars }),
  apply({ place, as }, world) {
    if (world.campaign.places.some(({ id }) => id === place)) refuse(`${as.name} is in the campaign already.`);
    put(world, { ...newPlace(place, as.name), ...as });
  },
  say: ({ as: { name, worth } }) => `New place: ${name}${worth ? `, worth ${worth}` : ''}`,
});

/** Makes sure of a record for a place that fields name, so that the next change has one to alter. */
const keepPlace = changeKind({
  schema: z.strictObject({ kind: z.literal('keepPlace'), place: id, name }),
  apply({ place, name }, world) {
    const { removed, ...kept } = world.campaign.places.find(({ id }) => id === place) ?? placeCalled(name);
    put(world, { ...kept, id: place });
  },
  say: () => '',
});

/** Fields hold a place's name, since the rules compare and print it, so a new name is written into them. */
function renameInFields(world: Overlay, from: string, to: string): void {
  const renamed = (name: string): string => (sameName(name, from) ? to : name);
  for (const holder of assignable(world)) {
    const values = placeFields(world.campaign.rules, holder.kind).flatMap(({ id }): [Id, Value][] => {
      const value = holder.fields[id];
      if (typeof value === 'string') return [[id, renamed(value)]];
      return Array.isArray(value) ? [[id, value.map(renamed)]] : [];
    });
    if (values.length > 0) world.put(altered(holder, { fields: { ...holder.fields, ...Object.fromEntries(values) } }));
  }
}

const editPlace = changeKind({
  schema: z.strictObject({ kind: z.literal('editPlace'), place: id, to: z.partial(placeParticulars) }),
  apply({ place, to }, world) {
    const was = stored(world, place);
    const formerly = to.name === undefined ? was.formerly : [...was.formerly, was.name];
    put(world, { ...was, ...to, formerly });
    if (to.name !== undefined) renameInFields(world, was.name, to.name);
  },
  say({ place, to }, world) {
    const renaming = to.name === undefined ? [] : [`now called ${to.name}`];
    return `${stored(world, place).name}: ${[...renaming, ...sayParticulars(to, world)].join(', ')}`;
  },
});

const removePlace = changeKind({
  schema: z.strictObject({ kind: z.literal('removePlace'), place: id }),
  apply({ place }, world) {
    const { holder, pin, ...rest } = stored(world, place);
    if (holder) refuse(`${rest.name} is held by ${holderName(world, holder)} at that point.`);
    for (const other of rest.links.map((id) => stored(world, id)))
      put(world, { ...other, links: other.links.filter((id) => id !== place) });
    put(world, { ...rest, links: [], removed: true });
  },
  say: ({ place }, world) => `${stored(world, place).name} is removed`,
});

/** With the same holder on both sides, it changes nothing, and holds its part back if the place is in other hands. */
const holdPlace = changeKind({
  schema: z.strictObject({
    kind: z.literal('holdPlace'),
    place: id,
    from: z.optional(placeHolder),
    to: z.optional(placeHolder),
  }),
  apply({ place, from, to }, world) {
    const { holder, ...rest } = stored(world, place);
    if (!sameHolder(holder, from)) refuse(`${rest.name} is held by ${holderName(world, holder)} at that point.`);
    if (to && 'force' in to) forceOf(world, to.force);
    if (!sameHolder(from, to)) put(world, to ? { ...rest, holder: to } : rest);
  },
  say({ place, from, to }, world) {
    const { name } = stored(world, place);
    if (sameHolder(from, to)) return to ? `${name} stays with ${holderName(world, to)}` : `${name} stays unclaimed`;
    if (!to) return `${name} is no longer held by ${holderName(world, from)}`;
    return `${name} goes to ${holderName(world, to)}${from ? `, from ${holderName(world, from)}` : ''}`;
  },
});

const linkPlaces = changeKind({
  schema: z.strictObject({ kind: z.literal('linkPlaces'), place: id, other: id, linked: z.boolean() }),
  apply({ place, other, linked }, world) {
    function link(from: Place, to: Id): void {
      const others = from.links.filter((id) => id !== to);
      put(world, { ...from, links: linked ? [...others, to] : others });
    }
    link(stored(world, place), other);
    link(stored(world, other), place);
  },
  say: ({ place, other, linked }, world) =>
    `${stored(world, place).name} is ${linked ? '' : 'no longer '}linked to ${stored(world, other).name}`,
});

const pinPlace = changeKind({
  schema: z.strictObject({ kind: z.literal('pinPlace'), place: id, pin: z.optional(pin) }),
  apply(change, world) {
    const { pin, ...rest } = stored(world, change.place);
    put(world, change.pin ? { ...rest, pin: change.pin } : rest);
  },
  say(change, world) {
    const { name, pin } = stored(world, change.place);
    return `${name} is ${!change.pin ? 'taken off' : pin ? 'moved on' : 'put on'} the map`;
  },
});

const map = changeKind({
  schema: z.strictObject({ kind: z.literal('map'), ...mapEdits }),
  apply(change, world) {
    const was = world.campaign.map;
    const picture = change.picture === undefined ? was.picture : change.picture;
    world.amend({ map: { regions: change.regions ?? was.regions, ...(picture && { picture }) } });
  },
  say({ picture, regions }) {
    const sentences = [
      picture !== undefined && (picture ? 'The map has a new picture' : 'The map has no picture'),
      regions !== undefined && (regions ? 'Regions are drawn round the pins' : 'The map shows pins without regions'),
    ];
    return sentences.filter(Boolean).join('. ');
  },
});

export const placeChanges = { addPlace, keepPlace, editPlace, removePlace, holdPlace, linkPlaces, pinPlace, map };
