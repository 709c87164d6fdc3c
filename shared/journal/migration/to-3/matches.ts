import { within, type Upgrade } from '../upgrade.ts';

/** Matching in format 2 only linked names, so an entry that did it must replay as it was recorded. */
export const matches: Upgrade = {
  entry: (entry) =>
    within(entry, 'content', (content) =>
      within(content, 'request', (request) =>
        within(request, 'deeds', (deed) => (deed['kind'] === 'match' ? { ...deed, namesOnly: true } : deed)),
      ),
    ),
};
