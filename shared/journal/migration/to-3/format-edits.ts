import { within, type Upgrade } from '../upgrade.ts';

/** An edit of format 1 could replace every section, the format's number among them, and would put the old one back. */
export const formatEdits: Upgrade = {
  change: (change) =>
    within(change, 'ruleEdits', (edit) => (edit['section'] === 'format' ? { ...edit, now: 3 } : edit)),
};
