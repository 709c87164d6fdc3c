import type { Id } from '../terms.ts';
import type { RuleSet } from './schema.ts';

const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');

/** A mark's effect is shown beside its label, so a title such as "+1 WS" would be said twice, and gives way. */
export function markLabel(rules: RuleSet, title: string, changed: Id[], otherwise: string): string {
  const names = rules.stats
    .filter(({ id }) => changed.includes(id))
    .flatMap(({ label, name = label }) => [label, name]);
  return names.some((name) => lettersOf(name) === lettersOf(title)) ? otherwise : title;
}
