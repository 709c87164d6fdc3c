import { changesOf, entry, type Entry } from '../../shared/journal/entry.ts';
import { change } from '../../shared/model/changes/index.ts';
import { deed } from '../../shared/play/deeds/index.ts';

const kindsOf = (union: typeof deed | typeof change): string[] =>
  union.def.options.flatMap(({ shape }) => shape.kind.def.values);

function absent(what: string, known: string[], found: string[]): string[] {
  return known.filter((kind) => !found.includes(kind)).map((kind) => `the ${what} "${kind}"`);
}

/** Each kind of deed, change and cause that the format allows and none of these entries has. */
export function kindsMissingFrom(entries: Entry[]): string[] {
  const deeds = entries.flatMap(({ content }) => content.request?.deeds ?? []).map(({ kind }) => kind);
  const changes = entries.flatMap(changesOf).map(({ kind }) => kind);
  const causes = entries.map(({ cause }) => cause);
  return [
    ...absent('deed', kindsOf(deed), deeds),
    ...absent('change', kindsOf(change), changes),
    ...absent('cause', entry.shape.cause.options, causes),
  ];
}
