import type { TypedValues } from '../../shared/base/schemas.ts';
import { typedFields } from '../../shared/model/attributes.ts';
import type { Field, RuleSet } from '../../shared/model/rule-set.ts';

/** What a script picks from each list that a form insists on, unless it says otherwise: the usual entry, or the first. */
export function usualChoices(rules: RuleSet, kind: Field['on']): TypedValues {
  const first = (catalogue?: string): string =>
    rules.catalogues?.find(({ id }) => id === catalogue)?.entries[0]?.name ?? '';
  const lists = typedFields(rules, { kind }).filter(({ required, catalogue }) => required && catalogue);
  return Object.fromEntries(lists.map(({ id, start, catalogue }) => [id, String(start ?? first(catalogue))]));
}
