import { dequal } from 'dequal/lite';
import { MAX_NAME } from '../../base/limits.ts';
import { refuse } from '../../base/refusal.ts';
import { id, prose, type Id } from '../../base/schemas.ts';
import { readName, readNumber, readText, splitList } from '../../base/typed.ts';
import { z } from '../../base/zod.ts';
import {
  mapEdits,
  MAX_PLACES,
  pin,
  placeHolder,
  type Place,
  type PlaceHolder,
  type PlaceParticulars,
} from '../../model/place.ts';
import { holderName, namesInUse, placeFields, placeNamed, placesOf, sameHolder } from '../../model/places.ts';
import type { World } from '../../model/state.ts';
import { tickPrompt } from '../../rules/asking.ts';
import type { RunContext, Section } from '../../rules/run-context.ts';
import { contextForNobody } from '../../rules/steps/index.ts';
import { Form } from '../form.ts';
import { actsAt, changeOfHands } from '../places/boons.ts';
import { keptPlace } from '../places/kept.ts';
import { deedKind, keyed } from './kind.ts';

const ids = z.array(id).check(z.maxLength(MAX_PLACES));

const placeForm = z.strictObject({
  ...keyed,
  place: id,
  name: prose,
  worth: prose,
  tags: prose,
  notes: prose,
  boons: ids,
  links: ids,
});
type PlaceForm = z.infer<typeof placeForm>;

const placeName = (world: World, id: Id): string => placesOf(world).find((place) => place.id === id)?.name ?? 'a place';

function readParticulars(run: RunContext, form: Form, typed: PlaceForm): PlaceParticulars {
  const name = form.read('name', readName(typed.name), '');
  // Where fields go by a place's name, two of one name could not be told apart.
  const namesake = placeFields(run.evaluator.rules).length > 0 && placeNamed(placesOf(run.world), name);
  if (namesake && namesake.id !== typed.place)
    form.complain('name', `${namesake.name} has that name already, or once had it.`);
  const worth = form.read('worth', readNumber(typed.worth.trim() || '0', 'Its worth'), 0);
  const tags = splitList(typed.tags).map((tag) => form.read('tags', readText(tag, 'A tag', MAX_NAME), ''));
  form.finish();
  return { name, worth, tags, notes: typed.notes.trim(), boons: typed.boons };
}

function relink(run: RunContext, section: Section, { place, links }: PlaceForm, was: Id[]): void {
  for (const other of was.filter((id) => !links.includes(id)))
    run.change(section, { kind: 'linkPlaces', place, other, linked: false });
  for (const other of new Set(links.filter((id) => id !== place && !was.includes(id))))
    run.change(section, { kind: 'linkPlaces', place, other: keptPlace(run, section, other).id, linked: true });
}

const isInPlay = ({ place }: { place: Id }, world: World): boolean => placesOf(world).some(({ id }) => id === place);

/** A place that starts in someone's hands comes as it stands, so no boon is paid for gaining it. */
const addPlace = deedKind({
  schema: z.extend(placeForm, { kind: z.literal('addPlace'), holder: z.optional(placeHolder) }),
  isForm: true,
  standsAlone: true,
  perform(deed, run, section, form) {
    const { place, holder } = deed;
    run.change(section, { kind: 'addPlace', place, as: readParticulars(run, form, deed) });
    if (holder) run.change(section, { kind: 'holdPlace', place, to: holder });
    relink(run, section, deed, []);
  },
  title: ({ name }) => `Add ${name.trim() || 'a place'}`,
});

const editPlace = deedKind({
  restates: true,
  schema: z.extend(placeForm, { kind: z.literal('editPlace') }),
  isForm: true,
  perform(deed, run, section, form) {
    const read = readParticulars(run, form, deed);
    const was = keptPlace(run, section, deed.place);
    const changed = Object.entries(read).filter(([key, value]) => !dequal(value, was[key as keyof Place]));
    if (changed.length > 0) run.change(section, { kind: 'editPlace', place: was.id, to: Object.fromEntries(changed) });
    relink(run, section, deed, was.links);
  },
  hasSubject: isInPlay,
  title: ({ place }, world) => `Edit ${placeName(world, place)}`,
});

/** A change by hand may only be mending the record, so its boons can be left out. */
function handOver(run: RunContext, section: Section, place: Place, to: PlaceHolder | undefined): void {
  const { rules } = run.evaluator;
  run.change(section, { kind: 'holdPlace', place: place.id, from: place.holder, to });
  const hasBoons = (to && actsAt(rules, place, 'gained')) || (place.holder && actsAt(rules, place, 'lost'));
  // A place that comes with a force from its last season has been gained already.
  if (!hasBoons || run.options.founding) return;
  const context = contextForNobody(run, section);
  const prompt = tickPrompt(context, {
    name: 'boons',
    label: 'Apply what its boons do when it changes hands',
    fallback: true,
  });
  context.show(prompt);
  if (prompt.value) changeOfHands(run, section, place, to);
}

const givePlace = deedKind({
  /** `to` is left out until it is chosen, and is null for nobody. */
  schema: z.strictObject({
    kind: z.literal('givePlace'),
    ...keyed,
    place: id,
    to: z.optional(z.nullable(placeHolder)),
  }),
  perform(deed, run, section, form) {
    const place = keptPlace(run, section, deed.place);
    const to = deed.to ?? undefined;
    if (deed.to === undefined) form.complain('to', 'Say who holds it now.');
    else if (sameHolder(place.holder, to))
      form.complain('to', `${place.name} is held by ${holderName(run.world, to)} already.`);
    form.finish();
    handOver(run, section, place, to);
  },
  hasSubject: isInPlay,
  title: ({ place }, world) => `Hand over ${placeName(world, place)}`,
});

const removePlace = deedKind({
  schema: z.strictObject({ kind: z.literal('removePlace'), ...keyed, place: id }),
  perform(deed, run, section) {
    const places = placesOf(run.world);
    const place = keptPlace(run, section, deed.place);
    const { id, name } = place;
    if (namesInUse(run.world).some((used) => placeNamed(places, used)?.id === id))
      refuse(`${name} cannot be removed while a force or a character is assigned to it.`);
    if (place.holder) handOver(run, section, place, undefined);
    run.change(section, { kind: 'removePlace', place: id });
  },
  title: ({ place }, world) => `Remove ${placeName(world, place)}`,
});

const map = deedKind({
  restates: true,
  /** A pin of null takes its place off the map. */
  schema: z.strictObject({ kind: z.literal('map'), ...keyed, ...mapEdits, pins: z.record(id, z.nullable(pin)) }),
  perform({ picture, regions, pins }, run, section) {
    const was = run.world.campaign.map;
    const edits = {
      ...(picture !== undefined && picture?.id !== was.picture?.id && { picture }),
      ...(regions !== undefined && regions !== was.regions && { regions }),
    };
    if (Object.keys(edits).length > 0) run.change(section, { kind: 'map', ...edits });
    for (const [place, given] of Object.entries(pins)) {
      const pin = given ?? undefined;
      if (!dequal(keptPlace(run, section, place).pin, pin)) run.change(section, { kind: 'pinPlace', place, pin });
    }
  },
  title: () => 'Arrange the map',
});

export const placeDeeds = { addPlace, editPlace, givePlace, removePlace, map };
