import { within, type Upgrade } from '../upgrade.ts';
import { customs } from './customs.ts';
import { fates } from './fates.ts';
import { purposes } from './purposes.ts';

/** An edit of format 1 could replace every section, the format's number among them, and would put the old one back. */
const formatEdits: Upgrade = {
  ruleEdits: (edits) => edits.map((edit) => (edit['section'] === 'format' ? { ...edit, now: 3 } : edit)),
};

/** Matching in format 2 only linked names, so an entry that did it must replay as it was recorded. */
const matches: Upgrade = {
  entry: (entry) =>
    within(entry, 'content.request.deeds', (deed) => (deed['kind'] === 'match' ? { ...deed, namesOnly: true } : deed)),
};

export const TO_3: Upgrade[] = [formatEdits, matches, fates, ...purposes, ...customs];
