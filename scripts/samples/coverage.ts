import { changesOf, entry, type CampaignFile, type Entry } from '../../shared/journal/entry.ts';
import { change } from '../../shared/model/changes/index.ts';
import { part } from '../../shared/model/part.ts';
import type { RuleSet } from '../../shared/model/rule-set.ts';
import { deed } from '../../shared/play/deeds/index.ts';
import { request } from '../../shared/play/request.ts';
import { STEP_NAMES } from '../../shared/rules/steps/index.ts';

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

function keysMissingFrom(entries: Entry[]): string[] {
  const unused = (what: string, shape: object, found: object[]): string[] =>
    absent(`${what}'s key`, Object.keys(shape), found.flatMap(Object.keys));
  const contents = entries.map(({ content }) => content);
  const parts = contents.flatMap(({ parts }) => parts);
  const battles = contents.flatMap(({ request }) => request?.battle ?? []);
  // `repeats` and `kills` are only for entries of earlier formats.
  const { kills, ...partKeys } = part.shape;
  const { repeats, ...content } = entry.shape.content.shape;
  return [
    ...unused('entry', entry.shape, entries),
    ...unused('content', content, contents),
    ...unused('part', partKeys, parts),
    ...unused('battle', request.shape.battle.def.innerType.shape, battles),
  ];
}

function stepsIn(value: unknown): string[] {
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([key, inner]) => (key === 'do' ? String(inner) : stepsIn(inner)));
}

/** Whatever the format allows and no sample has: a kind, a key of an entry, or a rule's step. */
export function missingFrom(campaigns: CampaignFile[], rules: RuleSet): string[] {
  const entries = campaigns.flatMap(({ journal }) => journal);
  const steps = stepsIn([rules, campaigns]);
  return [...kindsMissingFrom(entries), ...keysMissingFrom(entries), ...absent('step', STEP_NAMES, steps)];
}
