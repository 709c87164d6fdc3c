import { dequal } from 'dequal/lite';
import type { Id } from '../base/schemas.ts';
import { folded } from '../base/words.ts';
import { countersFor, fieldsFor, isComputed, storedValue } from './attributes.ts';
import { entryId } from './catalogues.ts';
import type { Holder, Mark } from './holders.ts';
import type { RuleSet } from './rule-set.ts';
import { holdersOf, type Campaign, type Overlay } from './state.ts';
import type { BookRow } from './table.ts';

/** The stats that were better high and are now better low, or the other way round. */
function turnedStats(before: RuleSet, after: RuleSet): Id[] {
  const isLower = (rules: RuleSet, id: Id): boolean | undefined => {
    const stat = rules.stats.find((one) => one.id === id);
    return stat && stat.better === 'lower';
  };
  return after.stats.map(({ id }) => id).filter((id) => isLower(before, id) === !isLower(after, id));
}

function turnedMark(mark: Mark, turned: Id[]): Mark {
  const shifts = Object.entries(mark.stats ?? {});
  if (!shifts.some(([id]) => turned.includes(id))) return mark;
  return { ...mark, stats: Object.fromEntries(shifts.map(([id, by]) => [id, turned.includes(id) ? 0 - by : by])) };
}

export function turnedBookRows(rows: Record<string, BookRow>, turned: Id[]): Record<string, BookRow> {
  const turn = (row: BookRow): BookRow =>
    row.stat && row.by && turned.includes(row.stat) ? { ...row, by: 0 - row.by } : row;
  return Object.fromEntries(Object.entries(rows).map(([total, row]) => [total, turn(row)]));
}

function withMarksTurned(holder: Holder, turned: Id[]): Holder {
  const turn = (marks: Mark[]): Mark[] => marks.map((mark) => turnedMark(mark, turned));
  const matters = holder.matters.map((matter) =>
    matter.fell ? { ...matter, fell: { ...matter.fell, marks: turn(matter.fell.marks) } } : matter,
  );
  return { ...holder, marks: turn(holder.marks), matters };
}

/** A value that was never stored reads as its rule's start, so it is stored before that start changes. */
function withStartsStored(holder: Holder, before: RuleSet, after: RuleSet): Holder {
  const counters = { ...holder.counters };
  for (const { id, start = 0 } of countersFor(before, holder)) {
    const now = after.counters?.find((counter) => counter.id === id);
    // A group whose size was never stored has one member, whatever its counter starts at.
    const isSize = after.roles.some(({ members }) => members === id);
    if (now && !isSize && (now.start ?? 0) !== start) counters[id] ??= start;
  }
  const fields = { ...holder.fields };
  for (const field of fieldsFor(before, holder).filter((field) => !isComputed(field))) {
    const now = after.fields?.find(({ id, type }) => id === field.id && type === field.type);
    if (now && !dequal(now.start, field.start)) fields[field.id] ??= storedValue({}, field);
  }
  return { ...holder, counters, fields };
}

/** The new name of each renamed entry of a catalogue of items, by its old name as that is compared. */
function renamedItems(before: RuleSet, after: RuleSet): Map<string, string> {
  const names = new Map<string, string>();
  for (const { id, itemTag, entries } of after.catalogues ?? []) {
    const earlier = (itemTag && before.catalogues?.find((catalogue) => catalogue.id === id)?.entries) || [];
    const was = new Map(earlier.map((entry) => [entryId(entry), entry.name]));
    for (const entry of entries) {
      const name = was.get(entryId(entry));
      if (name && entry.name && name !== entry.name) names.set(folded(name), entry.name);
    }
  }
  return names;
}

/** An item is tied to its entry by its name, and so is a matter that is about one, such as its loss. */
function withItemsRenamed(holder: Holder, names: Map<string, string>): Holder {
  if (names.size === 0) return holder;
  const items = holder.items.map((item) => ({ ...item, name: names.get(folded(item.name)) ?? item.name }));
  const matters = holder.matters.map((matter) => {
    const detail = names.get(folded(matter.detail ?? ''));
    return detail ? { ...matter, detail } : matter;
  });
  return { ...holder, items, matters };
}

/**
 * Keeps the meaning of what the campaign holds across a change of rules: penalties stay penalties when a stat is turned
 * round, no counter moves because its start did, and items follow their rule's name. `world` has the new
 * rules already.
 */
export function carryOver(world: Overlay, before: RuleSet): void {
  const { rules, book } = world.campaign;
  const turned = turnedStats(before, rules);
  const names = renamedItems(before, rules);
  for (const holder of holdersOf(world)) {
    const renamed = withItemsRenamed(holder, names);
    const carried = withStartsStored(withMarksTurned(renamed, turned), before, rules);
    if (!dequal(carried, holder)) world.put(carried);
  }
  if (turned.length === 0) return;
  const tables = Object.entries(book).map(([table, rows]) => [table, turnedBookRows(rows, turned)]);
  world.amend({ book: Object.fromEntries(tables) as Campaign['book'] });
}
