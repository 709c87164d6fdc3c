import type { Id } from '../../base/schemas.ts';
import { capitalised } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import type { Overlay, World } from '../state.ts';
import { factsIn, linesOf, type Fact } from '../wording/fact.ts';
import { campaignChanges } from './campaign.ts';
import { holdingChanges } from './holdings.ts';
import type { ChangeKind, Creation, SetValue, Things } from './kind.ts';
import { link } from './lists.ts';
import { isNightChange, namedIn, nightChanges } from './nights.ts';
import { placeChanges } from './places.ts';
import { progressChanges } from './progress.ts';
import { rosterChanges } from './roster.ts';
import { teamEmblem } from './teams.ts';

const KINDS = {
  ...rosterChanges,
  ...holdingChanges,
  ...progressChanges,
  ...campaignChanges,
  link,
  teamEmblem,
  ...placeChanges,
  ...nightChanges,
};

type Schema = (typeof KINDS)[keyof typeof KINDS]['schema'];
export type Change = z.infer<Schema>;

export const change = z.discriminatedUnion(
  'kind',
  Object.values(KINDS).map(({ schema }) => schema) as [Schema, ...Schema[]],
);

const kindOf = (change: Change): ChangeKind<z.ZodMiniType> => KINDS[change.kind];

export function applyChange(change: Change, world: Overlay): void {
  kindOf(change).apply(change, world);
}

export const factsOfChange = (change: Change, world: World, things?: Things): Fact[] =>
  factsIn(kindOf(change).facts(change, world, things));

/** Its line in a summary, read against the world before it. An empty one is left out. */
export function sayChange(change: Change, world: World): string {
  const lines = linesOf(factsOfChange(change, world));
  return kindOf(change).runsOn ? capitalised(lines.join(', ')) : lines.join('. ');
}

export const createdBy = (change: Change): Creation[] => kindOf(change).creates?.(change) ?? [];

export const likenessOf = (change: Change): object | undefined => kindOf(change).likeness?.(change);

export const valuesSetBy = (change: Change): SetValue[] | undefined => kindOf(change).sets?.(change);

/** The holders that a change is about, its subject first. A change to the campaign or a place has none. */
export function concerned(change: Change): Id[] {
  if (isNightChange(change)) return namedIn(change);
  if (change.kind === 'enlist') return [change.holder.id];
  if (change.kind === 'played') return change.sides.map(({ force }) => force);
  if (change.kind === 'part' && change.to) return [change.who, change.to];
  return 'who' in change ? [change.who] : [];
}

/** The places that a change is about. */
export function placesConcerned(change: Change): Id[] {
  if (change.kind === 'linkPlaces') return [change.place, change.other];
  return 'place' in change ? [change.place] : [];
}
