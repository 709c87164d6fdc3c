import { createHash } from 'node:crypto';
import type { CampaignFile } from '../../../shared/journal/entry.ts';

/**
 * A campaign as format 1 laid it out: no seals, and the earlier names for an entry's hashes. Its entries are today's,
 * which gives a file of any size to migrate.
 */
export function inFormat1({ id, name, rules, journal }: CampaignFile) {
  const lines = journal.map(({ content: { changesHash, historyHash, ...content }, ...entry }) =>
    JSON.stringify({ ...entry, content: { ...content, print: changesHash, basis: historyHash } }),
  );
  const head = JSON.stringify({ format: 1, id, name }).slice(0, -1);
  const body = `${head},\n"rules":${JSON.stringify({ ...rules, format: 1 })},\n"journal":[\n${lines.join(',\n')}`;
  return `${body}\n],"checksum":"${createHash('sha1').update(body).digest('hex')}"}\n`;
}
