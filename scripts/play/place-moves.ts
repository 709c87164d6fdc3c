import { idFrom } from '../../shared/base/hash.ts';
import { refuse } from '../../shared/base/refusal.ts';
import { newPlace, type Place, type PlaceHolder } from '../../shared/model/place.ts';
import { placeNamed, placesOf } from '../../shared/model/places.ts';
import { dealKey } from '../../shared/play/deeds/deal.ts';
import type { DeedOf } from '../../shared/play/deeds/index.ts';
import { yieldKey } from '../../shared/play/places/boons.ts';
import { placeForm } from '../../shared/play/place-forms.ts';
import { stakeKey } from '../../shared/play/places/stakes.ts';
import { findNamed, type Answer, type Move, type Page } from './page.ts';

/** A place's form, with its links by name. */
type Typed = Partial<Omit<DeedOf<'editPlace'>, 'kind' | 'key'>>;

const placeOn = ({ world }: Page, name: string): Place =>
  placeNamed(placesOf(world), name) ?? refuse(`No place is called ${name}.`);

/** A name that is no force's is a team's. */
function holderCalled({ world }: Page, name: string): PlaceHolder {
  const force = findNamed(world, name);
  return force ? { force: force.id } : { team: name };
}

function filledIn(page: Page, place: Place, { links, ...typed }: Typed): Required<Typed> {
  return { ...placeForm(place), ...typed, ...(links && { links: links.map((name) => placeOn(page, name).id) }) };
}

export function addPlace(name: string, { holder, ...typed }: Typed & { holder?: string } = {}): Move {
  return (page) => {
    const form = filledIn(page, newPlace(idFrom(page.draft.slot, name), name), typed);
    page.add({ kind: 'addPlace', ...form, ...(holder && { holder: holderCalled(page, holder) }) });
  };
}

export function editPlace(name: string, typed: Typed): Move {
  return (page) => page.add({ kind: 'editPlace', ...filledIn(page, placeOn(page, name), typed) });
}

export function givePlace(name: string, to: string | null, ...answers: Answer[]): Move {
  return (page) =>
    page.add(
      { kind: 'givePlace', place: placeOn(page, name).id, to: to === null ? to : holderCalled(page, to) },
      answers,
    );
}

export function removePlace(name: string): Move {
  return (page) => page.add({ kind: 'removePlace', place: placeOn(page, name).id });
}

export function arrangeMap(
  at: Record<string, [x: number, y: number]>,
  edits: Pick<DeedOf<'map'>, 'regions' | 'picture'> = {},
): Move {
  return (page) => {
    const pins = Object.entries(at).map(([name, [x, y]]) => [placeOn(page, name).id, { x, y }]);
    page.add({ kind: 'map', ...edits, pins: Object.fromEntries(pins) });
  };
}

/** Deals to these forces, each with its dice. */
export function deal(dice: Record<string, Answer[]>): Move {
  return (page) => {
    page.add({ kind: 'deal', forces: Object.keys(dice).map((name) => page.named(name).id) });
    const key = page.draft.request.deeds.at(-1)?.key ?? '';
    for (const [name, answers] of Object.entries(dice)) page.answer(dealKey(key, page.named(name).id), answers);
  };
}

/** Stakes a place on the page's battle. */
export function stake(name: string, ...answers: Answer[]): Move {
  return (page) => {
    const battle = page.draft.request.battle ?? refuse('Only a battle can stake a place.');
    const { id } = placeOn(page, name);
    battle.stakes = [...(battle.stakes ?? []), id];
    page.redraw();
    page.answer(stakeKey(id), answers);
  };
}

/** The dice for what a place pays a force after the page's battle or, with no force, at the close that is on the page. */
export function collect(name: string, force: string | null, ...answers: Answer[]): Move {
  return (page) => {
    const owner = force === null ? (page.draft.request.deeds.at(-1)?.key ?? '') : page.named(force).id;
    page.answer(yieldKey(owner, placeOn(page, name).id), answers);
  };
}
