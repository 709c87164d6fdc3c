// Earlier formats knew the fate of one who had left only by its label.
import { isObject, type Json } from '../../../base/json.ts';
import { remembered } from '../../../base/remembered.ts';
import { CHANGES, versionsIn, within, type Upgrade } from '../upgrade.ts';

const stepOf = ({ step }: Json): Json => (isObject(step) ? step : {});

const editsFates = remembered((entry: Json) => versionsIn({ earlier: [entry] }, 'fates').length > 0);

/** The edits to fates that are in every copy which has the entry. Format 1 did not say what a step had seen. */
function editsSeenBy(entry: Json, earlier: Json[]): Json[] {
  const edits = earlier.filter(editsFates);
  const { after } = stepOf(entry);
  if (edits.length === 0 || !Array.isArray(after)) return edits;
  const seen = new Set<unknown>(after);
  for (const { id, after } of earlier.map(stepOf).reverse())
    if (seen.has(id) && Array.isArray(after)) for (const step of after) seen.add(step);
  return edits.filter((edit) => seen.has(stepOf(edit)['id']));
}

export const fates: Upgrade = {
  entry: (entry, { firstRules, earlier = [] }) =>
    within(entry, CHANGES, (change) => {
      if (change['kind'] !== 'fate' || !change['gone']) return change;
      const known = versionsIn({ firstRules, earlier: editsSeenBy(entry, earlier.filter(isObject)) }, 'fates');
      const fate = known.findLast(({ label }) => label === change['gone']);
      return fate ? { ...change, fate: fate['id'] } : change;
    }),
};
