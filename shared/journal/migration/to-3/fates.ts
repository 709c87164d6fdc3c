// Earlier formats knew the fate of one who had left only by its label.
import type { Json } from '../../../base/json.ts';
import { CHANGES, objectsIn, versionsIn, within, type Upgrade } from '../upgrade.ts';

const stepOf = (entry: Json): Json => objectsIn(entry['step'])[0] ?? {};

/** Only these are in every copy that has the entry. Format 1 did not say what a step had seen. */
function seenBy(entry: Json, earlier: unknown[] = []): unknown[] {
  const { after } = stepOf(entry);
  if (!Array.isArray(after)) return earlier;
  const seen = new Set<unknown>(after);
  for (const step of objectsIn(earlier).map(stepOf).reverse())
    if (seen.has(step['id'])) for (const id of [step['after']].flat()) seen.add(id);
  return objectsIn(earlier).filter((other) => seen.has(stepOf(other)['id']));
}

export const fates: Upgrade = {
  entry: (entry, { firstRules, earlier }) =>
    within(entry, CHANGES, (change) => {
      if (change['kind'] !== 'fate' || !change['gone']) return change;
      const known = versionsIn({ firstRules, earlier: seenBy(entry, earlier) }, 'fates');
      const fate = known.findLast(({ label }) => label === change['gone']);
      return fate ? { ...change, fate: fate['id'] } : change;
    }),
};
