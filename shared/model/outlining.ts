import type { Id } from '../base/schemas.ts';
import type { Force } from './holders.ts';
import { bookKey, concernsAnotherForce, type Gist, type Outline } from './outline.ts';
import { placeNamesAmong } from './places.ts';
import { livingOf, membersOf, type World } from './state.ts';

const distinct = (texts: string[]): string[] => [...new Set(texts)];

/** Sorted, because lists that are much alike compress well. */
function byKey(found: { key: Id; text: string }[]): Record<Id, string[]> {
  const textsOf = (wanted: Id): string[] => found.flatMap(({ key, text }) => (key === wanted ? text : []));
  const keys = distinct(found.map(({ key }) => key)).sort();
  return Object.fromEntries(keys.map((key) => [key, distinct(textsOf(key)).sort()]));
}

function gistFrom(world: World, force: Force): Gist {
  const members = membersOf(world, force);
  const living = livingOf(world, force);
  const values = members.flatMap(({ fields }) =>
    Object.entries(fields).flatMap(([key, value]) =>
      [value].flat().flatMap((text) => (typeof text === 'string' ? { key, text } : [])),
    ),
  );
  const details = members.flatMap(({ marks }) =>
    marks.flatMap(({ kind, detail }) => (kind && detail ? { key: kind, text: detail } : [])),
  );
  const bookRows = living.flatMap(({ marks }) =>
    marks.flatMap(({ book }) => (book ? bookKey(book.table, book.total) : [])),
  );
  return {
    values: byKey(values),
    details: byKey(details),
    places: distinct(placeNamesAmong(world.campaign.rules, living)),
    bookRows: distinct(bookRows),
    membersSent: living.filter(concernsAnotherForce).map(({ id }) => id),
  };
}

export function outlineOf(world: World, force: Force): Outline {
  const { members, items, ...rest } = force;
  return { ...rest, gist: gistFrom(world, force) };
}
