import { named } from '../base/named.ts';
import type { Value } from '../base/schemas.ts';
import { valueText } from './attributes.ts';
import type { Faction } from './lists.ts';
import type { CatalogueEntry, Field, RuleSet } from './rule-set.ts';

/** An entry goes by its name until it is renamed, and then keeps that first name as its id. */
export const entryId = ({ id, name }: CatalogueEntry): string => id ?? name;

/** Finds an entry by its id, or else by its name, however that is typed. */
export function findEntry(entries: readonly CatalogueEntry[], key: string): CatalogueEntry | undefined {
  return entries.find((entry) => entryId(entry) === key) ?? named(entries, key);
}

/** What a field can hold, if it is chosen from a catalogue. */
export function entriesFor(rules: RuleSet, { catalogue }: Field): CatalogueEntry[] | undefined {
  return rules.catalogues?.find(({ id }) => id === catalogue)?.entries;
}

/** Those that suit a faction. One that no entry has heard of, such as an imported one, may have any. */
export function entriesSuiting(entries: CatalogueEntry[], faction?: Faction): CatalogueEntry[] {
  const traits = [faction?.id, ...(faction?.tags ?? [])];
  const suits = ({ only }: CatalogueEntry): boolean | undefined => only?.some((trait) => traits.includes(trait));
  return entries.some(suits) ? entries.filter((entry) => suits(entry) ?? true) : entries;
}

/** A field's value as players read it: an entry goes by its present name. */
export function fieldText(rules: RuleSet, field: Field, value: Value): string {
  const entries = entriesFor(rules, field);
  const text = valueText(value);
  return (entries && findEntry(entries, text)?.name) ?? text;
}
