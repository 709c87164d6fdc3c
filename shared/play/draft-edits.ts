import { dequal } from 'dequal/lite';
import { MAX_PATH } from '../base/limits.ts';
import { z } from '../base/zod.ts';
import type { Deed } from './deeds/index.ts';
import type { Battle, Draft, Side } from './request.ts';

/** One small change to a draft. Two people's edits to different parts of it never overwrite each other. */
export const draftEdit = z.strictObject({
  /** Keys into the draft's `treeOf`. */
  path: z.array(z.string().check(z.maxLength(2 * MAX_PATH))).check(z.minLength(1), z.maxLength(20)),
  /** Missing if the edit removes what is there. */
  value: z.optional(z.unknown()),
});
export type DraftEdit = z.infer<typeof draftEdit>;

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null && !Array.isArray(value);

const asSet = (ids?: string[]): Tree | undefined => ids && Object.fromEntries(ids.map((id) => [id, true]));

/** A list as an object. Things that have the same name are told apart by their number. */
function keyed<Thing>(things: Thing[], nameOf: (thing: Thing) => string): Record<string, Thing> {
  const counts = new Map<string, number>();
  const entries = things.map((thing) => {
    const name = nameOf(thing);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return [`${name} ${counts.get(name)}`, thing];
  });
  return Object.fromEntries(entries);
}

/** What someone else has added meanwhile is not in the order, and comes last. */
function inOrder(things: unknown, order: unknown): Tree[] {
  const byKey = new Map(Object.entries(things ?? {}));
  const keys = new Set([...(Array.isArray(order) ? order : []), ...byKey.keys()]);
  return [...keys].map((key) => byKey.get(key)).filter(isTree);
}

function deedTree(deed: Deed): Tree & Pick<Deed, 'key'> {
  if (deed.kind !== 'hire') return deed;
  const recruits = keyed(deed.recruits, ({ id }) => id);
  return { ...deed, recruits, recruitOrder: Object.keys(recruits) };
}

const deedFrom = ({ recruitOrder, ...deed }: Tree): Tree =>
  deed.kind === 'hire' ? { ...deed, recruits: inOrder(deed.recruits, recruitOrder) } : deed;

function battleTree({ sides: list, putOff, ...battle }: Battle): Tree {
  const withSets = list.map((side) => ({ ...side, fielded: asSet(side.fielded), benched: asSet(side.benched) }));
  const sides = keyed(withSets, ({ force = 'outsider' }) => force);
  return { ...battle, sides, sideOrder: Object.keys(sides), putOff: asSet(putOff) };
}

/** A draft with its lists turned into objects, so that an edit can name one side, one deed or one character. */
function treeOf({ corrects, inputs, throws, request: { battle, deeds: list, ...request } }: Draft): Tree {
  const deeds = keyed(list.map(deedTree), ({ key }) => key);
  const own = { corrects, inputs, throws: keyed(throws, ({ path }) => path), request };
  return { ...own, deeds, deedOrder: Object.keys(deeds), battle: battle && battleTree(battle) };
}

function battleFrom({ sides, sideOrder, putOff, ...battle }: Tree): Battle {
  const ordered = inOrder(sides, sideOrder).map(({ fielded, benched, ...side }) => ({
    ...side,
    fielded: Object.keys(fielded ?? {}),
    ...(isTree(benched) && { benched: Object.keys(benched) }),
  }));
  return { ...battle, sides: ordered as Side[], putOff: Object.keys(putOff ?? {}) } as Battle;
}

function draftFrom(slot: string, { corrects, inputs, throws, request, deeds, deedOrder, battle }: Tree): Draft {
  return {
    slot,
    ...(corrects !== undefined && { corrects }),
    request: {
      ...(request as Tree),
      ...(isTree(battle) && { battle: battleFrom(battle) }),
      deeds: inOrder(deeds, deedOrder).map(deedFrom),
    },
    inputs,
    throws: Object.values(throws ?? {}),
  } as Draft;
}

function editsAt(path: string[], before: unknown, after: unknown): DraftEdit[] {
  if (before === after) return [];
  if (!isTree(before) || !isTree(after))
    return dequal(before, after) ? [] : [{ path, ...(after !== undefined && { value: after }) }];
  const old = new Map(Object.entries(before));
  const now = new Map(Object.entries(after));
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((key) =>
    editsAt([...path, key], old.get(key), now.get(key)),
  );
}

export const draftEditsBetween = (before: Draft, after: Draft): DraftEdit[] =>
  editsAt([], treeOf(before), treeOf(after));

/** An edit inside something that has been removed meanwhile changes nothing. */
function edited(tree: Tree, [key = '', ...inner]: string[], value: unknown): Tree {
  const { [key]: present, ...others } = tree;
  if (inner.length === 0) return value === undefined ? others : { ...tree, [key]: value };
  return Object.hasOwn(tree, key) && isTree(present) ? { ...tree, [key]: edited(present, inner, value) } : tree;
}

/** The result of edits that come from outside must still be checked against the draft's schema. */
export function withDraftEdits(draft: Draft, edits: readonly DraftEdit[]): Draft {
  if (edits.length === 0) return draft;
  return draftFrom(
    draft.slot,
    edits.reduce((tree, { path, value }) => edited(tree, path, value), treeOf(draft)),
  );
}
