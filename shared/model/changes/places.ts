import { refuse } from '../../base/refusal.ts';
import { id, name, type Id, type Value } from '../../base/schemas.ts';
import { sameName } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { ruleName } from '../attributes.ts';
import { altered } from '../holders.ts';
import { mapEdits, MAX_PLACES, newPlace, pin, placeHolder, placeParticulars } from '../place.ts';
import type { Place } from '../place.ts';
import { assignable, holderName, NO_SUCH_PLACE, placeCalled, placeFields, sameHolder } from '../places.ts';
import { forceOf, type Overlay, type World } from '../state.ts';
import { fact, linesOf } from '../wording/fact.ts';
import { changeKind, eachOf } from './kind.ts';

const known = ({ campaign }: World, id: Id): Place | undefined => campaign.places.find((place) => place.id === id);

function stored(world: World, id: Id): Place {
  const place = known(world, id) ?? refuse(NO_SUCH_PLACE);
  return place.removed ? refuse(`${place.name} has been removed at that point.`) : place;
}

function put(world: Overlay, place: Place): void {
  const { places } = world.campaign;
  const index = places.findIndex(({ id }) => id === place.id);
  if (index < 0 && places.filter(({ removed }) => !removed).length >= MAX_PLACES)
    refuse(`A campaign can have ${MAX_PLACES} places at most.`);
  world.amend({ places: index < 0 ? [...places, place] : places.with(index, place) });
}

const addPlace = changeKind({
  schema: z.strictObject({ kind: z.literal('addPlace'), place: id, as: placeParticulars }),
  apply({ place, as }, world) {
    if (world.campaign.places.some(({ id }) => id === place)) refuse(`${as.name} is in the campaign already.`);
    put(world, { ...newPlace(place, as.name), ...as });
  },
  facts: ({ as: { name, worth } }) => [fact('placeAdded', { name, worth: worth || '' })],
  creates: ({ place, as }) => [{ kind: 'place', id: place, name: as.name }],
  likeness: ({ as }) => ({ place: as.name }),
});

/** Makes sure of a record for a place that fields name, so that the next change has one to alter. */
const keepPlace = changeKind({
  schema: z.strictObject({ kind: z.literal('keepPlace'), place: id, name }),
  apply({ place, name }, world) {
    const { removed, ...kept } = known(world, place) ?? placeCalled(name);
    put(world, { ...kept, id: place });
  },
  facts: () => [],
  sets: () => [],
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
  facts({ place, to: { name, worth, tags, boons, notes } }, world) {
    const changes = linesOf([
      name !== undefined && fact('renamed', { name }),
      worth !== undefined && fact('worthSet', { worth }),
      tags && fact('tagsSet', { tags: tags.join(', ') }),
      boons && fact('boonsSet', { boons: boons.map((boon) => ruleName(world.campaign.rules.boons, boon)).join(', ') }),
      notes !== undefined && fact('notesRewritten'),
    ]);
    return [fact('placeEdited', { name: known(world, place)?.name, changes: changes.join(', ') })];
  },
  sets: ({ place, to }) => eachOf(place, to),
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
  facts: ({ place }, world) => [fact('placeRemoved', { name: known(world, place)?.name })],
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
  facts({ place, from, to }, world) {
    const [giver, taker] = [from, to].map((holder) => holder && holderName(world, holder));
    const blanks = { name: known(world, place)?.name, from: giver, to: taker };
    if (sameHolder(from, to)) return [fact(to ? 'placeKept' : 'placeUnclaimed', blanks)];
    return [fact(to ? 'placeTaken' : 'placeLost', blanks)];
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
  facts: ({ place, other, linked }, world) => [
    fact(linked ? 'linked' : 'unlinked', { name: known(world, place)?.name, other: known(world, other)?.name }),
  ],
  sets: () => [],
});

const pinPlace = changeKind({
  schema: z.strictObject({ kind: z.literal('pinPlace'), place: id, pin: z.optional(pin) }),
  apply(change, world) {
    const { pin, ...rest } = stored(world, change.place);
    put(world, change.pin ? { ...rest, pin: change.pin } : rest);
  },
  facts(change, world) {
    const { name, pin } = known(world, change.place) ?? {};
    return [fact(!change.pin ? 'unpinned' : pin ? 'pinMoved' : 'pinned', { name })];
  },
  sets: ({ place, pin }) => eachOf(place, { pin }),
});

const map = changeKind({
  schema: z.strictObject({ kind: z.literal('map'), ...mapEdits }),
  apply(change, world) {
    const was = world.campaign.map;
    const picture = change.picture === undefined ? was.picture : change.picture;
    world.amend({ map: { regions: change.regions ?? was.regions, ...(picture && { picture }) } });
  },
  facts: ({ picture, regions }) => [
    picture !== undefined && fact(picture ? 'mapPictured' : 'mapUnpictured'),
    regions !== undefined && fact(regions ? 'regionsDrawn' : 'regionsHidden'),
  ],
  sets: (change) => eachOf('map', change),
});

export const placeChanges = { addPlace, keepPlace, editPlace, removePlace, holdPlace, linkPlaces, pinPlace, map };
