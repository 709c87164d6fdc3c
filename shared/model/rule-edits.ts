import { dequal } from 'dequal/lite';
import { valueHash } from '../base/hash.ts';
import { id, name, whole, type Id } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import type { RuleSet } from './rule-set.ts';

/** An edit names the rule that it changes, so that edits to different rules never overwrite each other. */
export const ruleEdit = z.strictObject({
  /** A key of the rule set. */
  section: name,
  /** One rule of that section. Without it, the edit is to the section's whole value. */
  id: z.optional(id),
  /** The `valueHash` of what the editor saw there. Without it, the edit applies whatever is there. */
  was: z.optional(whole),
  /** Missing if the edit removes it. */
  now: z.optional(z.unknown()),
  /** An edit with this only rearranges the section. */
  order: z.optional(z.array(id)),
});
export type RuleEdit = z.infer<typeof ruleEdit>;

export interface AnyRule {
  id: Id;
}
export type RuleAddress = Pick<RuleEdit, 'section' | 'id'>;

/** They describe the file, and are no part of the game. */
const FILE_KEYS = ['$schema', 'format'];

export const addressOf = ({ section, id }: RuleAddress): string => (id === undefined ? section : `${section}/${id}`);

const sectionOf = (rules: RuleSet, section: string): unknown => rules[section as keyof RuleSet];

export function rulesIn(rules: RuleSet, section: string): AnyRule[] {
  const value = sectionOf(rules, section);
  return Array.isArray(value) ? (value as AnyRule[]) : [];
}

export function valueAt(rules: RuleSet, { section, id }: RuleAddress): unknown {
  return id === undefined ? sectionOf(rules, section) : rulesIn(rules, section).find((rule) => rule.id === id);
}

/** Every rule, and every section that is a single value. */
export function addressesIn(rules: RuleSet): RuleAddress[] {
  return Object.entries(rules).flatMap(([section, value]): RuleAddress[] => {
    if (FILE_KEYS.includes(section) || value === undefined) return [];
    return Array.isArray(value) ? (value as AnyRule[]).map(({ id }) => ({ section, id })) : [{ section }];
  });
}

/** The rules that `order` names trade places among themselves. Any other stays where it is. */
function arranged(list: AnyRule[], order: Id[]): AnyRule[] {
  const positions = new Map(order.map((id, position) => [id, position]));
  const named = list.filter(({ id }) => positions.has(id));
  named.sort((a, b) => (positions.get(a.id) ?? 0) - (positions.get(b.id) ?? 0));
  return list.map((rule) => (positions.has(rule.id) ? (named.shift() as AnyRule) : rule));
}

function editedSection(rules: RuleSet, { section, id, now, order }: RuleEdit): unknown {
  const list = rulesIn(rules, section);
  if (order) return arranged(list, order);
  if (id === undefined) return now;
  if (now === undefined) return list.filter((rule) => rule.id !== id);
  return list.some((rule) => rule.id === id) ? list.map((rule) => (rule.id === id ? now : rule)) : [...list, now];
}

/** Applies edits whether or not they clash. */
export function withEdits(rules: RuleSet, edits: readonly RuleEdit[]): RuleSet {
  return edits.reduce((soFar, edit) => {
    const sections = Object.entries({ ...soFar, [edit.section]: editedSection(soFar, edit) });
    return Object.fromEntries(sections.filter(([, value]) => value !== undefined)) as RuleSet;
  }, rules);
}

/** Whether someone else has changed the same rule, in another way, since the edit was begun. */
export function clashes(rules: RuleSet, edit: RuleEdit): boolean {
  if (edit.was === undefined) return false;
  const present = valueHash(valueAt(rules, edit));
  return present !== edit.was && present !== valueHash(edit.now);
}

function editAt(before: RuleSet, after: RuleSet, address: RuleAddress): RuleEdit[] {
  const old = valueAt(before, address);
  const now = valueAt(after, address);
  if (old === now) return [];
  const was = valueHash(old);
  if (was === valueHash(now)) return [];
  // Only the app writes `basedOn`, so there is nobody to ask about a clash in it.
  return [{ ...address, ...(address.section !== 'basedOn' && { was }), ...(now !== undefined && { now }) }];
}

const idsIn = (rules: RuleSet, section: string): Id[] => rulesIn(rules, section).map(({ id }) => id);

function sectionEdits(before: RuleSet, after: RuleSet, section: string): RuleEdit[] {
  const order = idsIn(after, section);
  const isList = [before, after].some((rules) => Array.isArray(sectionOf(rules, section)));
  // An id that is used twice names no one rule. The checker says so once the section is in place.
  if (!isList || new Set(order).size < order.length) return editAt(before, after, { section });
  const earlier = idsIn(before, section);
  const ids = [...new Set([...earlier, ...order])];
  const edits = ids.flatMap((id) => editAt(before, after, { section, id }));
  const unarranged = ids.filter((id) => order.includes(id));
  return dequal(order, unarranged) ? edits : [...edits, { section, order }];
}

/** The edits that turn one rule set into another. */
export function editsBetween(before: RuleSet, after: RuleSet): RuleEdit[] {
  const sections = [...new Set([...Object.keys(before), ...Object.keys(after)])].sort();
  return sections
    .filter((section) => !FILE_KEYS.includes(section) && sectionOf(before, section) !== sectionOf(after, section))
    .flatMap((section) => sectionEdits(before, after, section));
}

/** What a newer revision of a built-in game would change in a campaign's rules. */
export interface RulesUpdate {
  /** What has changed, in players' words. */
  notes: string[];
  /** Each clashes, and so is asked about, if the club has changed that rule too. */
  edits: RuleEdit[];
}
