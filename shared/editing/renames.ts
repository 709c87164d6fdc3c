import type { Id } from '../base/schemas.ts';
import { entryId } from '../model/catalogues.ts';
import { plain } from '../model/notation.ts';
import type { CatalogueEntry, RuleSet } from '../model/rule-set.ts';
import type { Modifier } from '../model/table.ts';
import { amended } from './amending.ts';
import { markCountedBy } from './conditions.ts';

/**
 * A catalogue's entries with one renamed. One of the `saved` entries keeps the id that characters know it by.
 * A new one goes by its name, unless that is another's id.
 */
export function withEntryName(
  entries: CatalogueEntry[],
  at: number,
  name: string,
  saved: CatalogueEntry[],
): CatalogueEntry[] {
  const entry = entries[at];
  if (!entry) return entries;
  const others = entries.toSpliced(at, 1).map(entryId);
  const known = entryId(entry);
  const isSaved = saved.some((one) => entryId(one) === known);
  const hasChosenId = entry.id !== undefined && !entry.id.startsWith(`${entry.name} `);
  let id = (isSaved || hasChosenId) && !others.includes(known) ? known : name;
  for (let copy = 2; name && others.includes(id); copy++) id = `${name} ${copy}`;
  return entries.with(at, amended(entry, { name, id: id === name ? undefined : id }));
}

/** Renames a mark, and the modifiers that count it under its name. */
export function withMarkLabel(rules: RuleSet, id: Id, label: string): RuleSet {
  const was = plain(rules.marks?.find((mark) => mark.id === id)?.label ?? '');
  const renamed = (modifier: Modifier): Modifier =>
    modifier.label === was && markCountedBy(String(modifier.by))?.mark === id
      ? { ...modifier, label: plain(label) }
      : modifier;
  return {
    ...rules,
    marks: rules.marks?.map((mark) => (mark.id === id ? { ...mark, label } : mark)),
    tables: rules.tables.map((table) => amended(table, { modifiers: table.modifiers?.map(renamed) })),
  };
}
