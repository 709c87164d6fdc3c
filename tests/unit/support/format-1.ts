import { readFile } from 'node:fs/promises';
import { fingerprint } from '../../../shared/base/hash.ts';
import { testClub } from './club.ts';
import { windowOn } from './table.ts';

export const GAMES = ['crusade-of-vengeance', 'mousillon', 'heroes-and-villains', 'mordheim'];

export const sample = (name) => readFile(new URL(`../../samples/format-1/${name}.json`, import.meta.url), 'utf8');

/** A window on a file that has been opened on a fresh laptop. */
export async function opened(text) {
  const club = await testClub();
  return windowOn(club, (await club.call('openFile', Buffer.from(text))).campaign);
}

/** The file after a laptop that is still on format 1 has replaced these sections of its rules. */
export function withOldEdit(text, id, rules) {
  const { checksum, ...file } = JSON.parse(text);
  const { step } = file.journal.at(-1);
  const changes = [{ kind: 'campaign', rules }];
  const content = {
    title: 'Edit the rules',
    at: step.at,
    request: { deeds: [{ kind: 'campaign', key: 'rules', rules }], note: '' },
    parts: [{ lines: [{ kind: 'change', text: `Rules edited: ${Object.keys(rules)}` }], changes }],
    touches: ['campaign'],
    print: fingerprint(changes),
    basis: 0,
  };
  const own = { id, at: step.at, clock: step.clock + 1, title: content.title };
  const entry = {
    id: `${id}.0`,
    slot: id,
    revision: 1,
    replaces: [],
    place: `i000000000${own.clock}${id}`,
    step: own,
    cause: 'record',
    content,
  };
  return JSON.stringify({ ...file, journal: [...file.journal, entry] });
}
