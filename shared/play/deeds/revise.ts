import { dequal } from 'dequal/lite';
import type { Values } from '../../base/schemas.ts';
import { ruleOf, storedValue } from '../../model/attributes.ts';
import type { Particulars } from '../../model/changes/roster.ts';
import type { Holder } from '../../model/holders.ts';
import type { RunContext, Section } from '../../rules/run-context.ts';

/** Writes down only what differs, so that two people's edits to one holder both survive a merge. */
export function revise(
  run: RunContext,
  section: Section,
  holder: Holder,
  particulars: Particulars,
  fields: Values = {},
): void {
  const differs = ([key, value]: [string, unknown]): boolean => !dequal(value, holder[key as keyof Holder]);
  const to = Object.fromEntries(Object.entries(particulars).filter(differs));
  if (Object.keys(to).length > 0) run.change(section, { kind: 'amend', who: holder.id, to });
  for (const [field, value] of Object.entries(fields)) {
    const before = storedValue(holder.fields, ruleOf(run.evaluator.rules.fields, field, 'field'));
    if (!dequal(value, before)) run.change(section, { kind: 'field', who: holder.id, field, value });
  }
}
