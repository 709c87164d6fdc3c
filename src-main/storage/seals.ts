import { createHash } from 'node:crypto';
import { fingerprint } from '../../shared/base/hash.ts';
import { Refusal } from '../../shared/base/refusal.ts';
import { counted } from '../../shared/base/words.ts';
import { changesIn, type Part } from '../../shared/model/part.ts';

// A seal is a short digest, written at the end of each entry, that shows which one has been changed outside the app.

const sealOf = (json: string): string => createHash('sha1').update(json).digest('hex').slice(0, 10);

export const sealFor = (data: object): string => sealOf(JSON.stringify(data));

/** An object as JSON, with its seal as its last key. */
export function sealed(data: object): string {
  const json = JSON.stringify(data);
  return `${json.slice(0, -1)},"seal":"${sealOf(json)}"}`;
}

/** The object without its seal. Anything else is left for the schema to refuse. */
export function unsealed(data: unknown): unknown {
  if (typeof data !== 'object' || data === null || !('seal' in data)) return data;
  const { seal, ...rest } = data;
  return rest;
}

interface WrittenEntry {
  seal?: string;
  step: { title: string };
  content: { parts: Part[]; print?: number };
}

/** A campaign file as it was parsed, once it is known to be well formed. */
export interface WrittenFile {
  format: number;
  id: string;
  name: string;
  rules: object;
  seal?: string;
  journal: WrittenEntry[];
}

/** Such a file can be used, if the user says that the change was meant. */
export class AlteredFile extends Refusal {}

/** Format 1 has no seals, but each entry has a hash of its changes. */
function isIntact({ seal, ...entry }: WrittenEntry, format: number): boolean {
  if (format > 1) return seal === sealFor(entry);
  const { parts, print } = entry.content;
  return parts.length === 0 || print === fingerprint(changesIn(parts));
}

export function requireUnaltered({ format, id, name, rules, seal, journal }: WrittenFile): void {
  const altered = [...journal.entries()].filter(([, entry]) => !isIntact(entry, format));
  const places = altered.map(([index, { step }]) => `entry ${index + 1}, "${step.title}"`);
  if (format > 1 && seal !== sealFor({ id, name, rules })) places.unshift('the name or rules that it began with');
  if (places.length === 0) return;
  const more = places.length > 1 ? `, and in ${counted(places.length - 1, 'more entry', 'more entries')}` : '';
  throw new AlteredFile(`It has been changed outside Muster Roll, in ${places[0]}${more}.`);
}
