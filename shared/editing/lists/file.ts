import { checkSize } from '../../base/files.ts';
import { readJsonObject } from '../../base/json.ts';
import { refuse } from '../../base/refusal.ts';
import { conform, type Id } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { entriesOf, linesOn } from '../../model/listed.ts';
import { lists, type Faction, type Lists } from '../../model/lists.ts';
import { listsOf } from './adding.ts';

const FORMAT = 1;

/** One faction with its own types, and all that they refer to. */
export function listsFor(rules: Partial<Lists>, faction: Faction): Lists {
  const all = listsOf(rules);
  const types = all.types
    .filter(({ factions }) => factions?.includes(faction.id))
    .map((type) => ({ ...type, factions: [faction.id] }));
  const idsIn = (key: 'kit' | 'equipment' | 'skills'): Id[] => types.flatMap((type) => type[key] ?? []);
  const equipmentLists = entriesOf(all.equipmentLists, idsIn('equipment'));
  const wanted = new Set([...idsIn('kit'), ...linesOn(equipmentLists).map(({ item }) => item)]);
  // A set's loop reaches what is added during it, so a chain of likenesses is followed to its end.
  for (const id of wanted) for (const { like } of entriesOf(all.items, [id])) if (like) wanted.add(like);
  const skillLists = entriesOf(all.skillLists, idsIn('skills'));
  return { factions: [faction], types, items: entriesOf(all.items, [...wanted]), equipmentLists, skillLists };
}

export function listFileText(content: Lists): string {
  return `${JSON.stringify({ format: FORMAT, lists: content }, null, 2)}\n`;
}

export function readListFile(bytes: Uint8Array): Lists {
  checkSize('rule set', bytes.length);
  const data = readJsonObject(bytes, 'list file');
  if (!('lists' in data)) refuse('It is not a list file.');
  if (Number(data['format']) > FORMAT) refuse('It comes from a newer Muster Roll.');
  return conform(z.strictObject({ format: z.literal(FORMAT), lists }), data, 'The list file is not well formed').lists;
}
