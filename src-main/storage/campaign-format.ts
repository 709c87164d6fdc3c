import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { checkSize } from '../../shared/base/files.ts';
import { readJsonObject } from '../../shared/base/json.ts';
import { Refusal, refuse } from '../../shared/base/refusal.ts';
import { conform } from '../../shared/base/schemas.ts';
import { campaignFile, entry, FORMAT, type CampaignFile, type Entry } from '../../shared/journal/entry.ts';
import { merged } from '../../shared/journal/journal.ts';
import { migratedCampaign } from '../../shared/journal/migration.ts';
import type { Draft } from '../../shared/play/request.ts';
import { requireSound } from '../../shared/rules/checker.ts';
import { AlteredFile, requireUnaltered, sealed, sealFor, unsealed, type WrittenFile } from './seals.ts';

/** A campaign file's bytes up to the end of its last entry, kept so that a save encodes only what is new. */
export interface Encoded {
  journal: readonly Entry[];
  chunks: Buffer[];
  hash: Hash;
}

const newHash = (): Hash => createHash('sha1');
const ending = (hash: Hash): Buffer => Buffer.from(`\n],"checksum":"${hash.copy().digest('hex')}"}\n`);
const ENDING_BYTES = ending(newHash()).length;
const JOURNAL_OPENS = '\n"journal":[';
const MAX_CHUNKS = 32;

function begun({ format, id, name, rules }: CampaignFile): Encoded {
  const first = JSON.stringify({ format, id, name, seal: sealFor({ id, name, rules }) }).slice(0, -1);
  const head = Buffer.from(`${first},\n"rules":${JSON.stringify(rules)},${JOURNAL_OPENS}`);
  return { journal: [], chunks: [head], hash: newHash().update(head) };
}

/** One entry to a line. */
export function encode(file: CampaignFile, earlier?: Encoded): Encoded {
  const extended = earlier?.journal.every((entry, index) => file.journal[index] === entry);
  const { journal, chunks, hash } = earlier && extended ? earlier : begun(file);
  const lines = file.journal
    .slice(journal.length)
    .map((entry, index) => `${journal.length + index > 0 ? ',' : ''}\n${sealed(entry)}`);
  const added = Buffer.from(lines.join(''));
  // The first chunk is most of the file, and is never copied.
  const tail = [...chunks.slice(1), added];
  return {
    journal: file.journal,
    chunks: [...chunks.slice(0, 1), ...(tail.length > MAX_CHUNKS ? [Buffer.concat(tail)] : tail)],
    hash: hash.copy().update(added),
  };
}

export const bytesOf = ({ chunks, hash }: Encoded): Buffer[] => [...chunks, ending(hash)];

/** A file's bytes with unfinished work added, for a backup. */
export function withDrafts(bytes: Buffer[], drafts: Draft[]): Buffer[] {
  const end = bytes
    .at(-1)
    ?.toString()
    .replace(/\}\n$/, () => `,\n"drafts":${JSON.stringify(drafts)}}\n`);
  return drafts.length > 0 ? bytes.with(-1, Buffer.from(end ?? '')) : bytes;
}

/** Files with one digest hold the same bytes. */
export const digestOf = ({ hash }: Encoded): string => hash.copy().update(ending(hash)).digest('hex');

export async function digestAt(path: string): Promise<string> {
  const hash = newHash();
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

/** Such a file is not damaged, so no backup should take its place. */
export class NewerFormat extends Refusal {}

function campaignIn({ checksum, seal, ...file }: Record<string, unknown>): Record<string, unknown> {
  if ('tables' in file && !('journal' in file)) refuse('It is a rules file, not a campaign.');
  if (Number(file['format']) > FORMAT && 'id' in file)
    throw new NewerFormat('It was saved by a newer version of Muster Roll. Update this one to open it.');
  if (!('journal' in file)) refuse('It is not a campaign file.');
  const { journal } = file;
  return migratedCampaign({ ...file, journal: Array.isArray(journal) ? journal.map(unsealed) : journal });
}

/** Steps are numbered without gaps, so a line that was deleted or repeated shows. */
function checkComplete(journal: Entry[]): void {
  const ids = new Set<string>();
  const steps = new Set<string>();
  let clock = 0;
  for (const { id, step, replaces } of journal) {
    if (ids.has(id)) refuse(`It is damaged: the entry "${step.title}" is in it twice.`);
    const hasItsPast =
      replaces.every((earlier) => ids.has(earlier)) && (step.after ?? []).every((seen) => steps.has(seen));
    if (step.clock > clock + 1 || !hasItsPast) refuse(`It is damaged: an entry before "${step.title}" is missing.`);
    ids.add(id);
    steps.add(step.id);
    clock = step.clock;
  }
}

/** Checks that a campaign is well formed and whole. Entries are checked one by one, so that the first fault ends the work. */
export function checkCampaign(data: Record<string, unknown>): CampaignFile {
  const { journal, ...head } = campaignIn(data);
  const file = conform(campaignFile, { ...head, journal: Array.isArray(journal) ? [] : journal }, 'It is damaged');
  requireSound(file.rules, 'Its rules are damaged. ');
  (journal as unknown[]).forEach((one, index) => conform(entry, one, `Entry ${index + 1} is damaged`));
  file.journal = merged([], journal as Entry[]);
  checkComplete(file.journal);
  return file;
}

/** A file's bytes before its ending, and their hash, if its checksum still fits them. */
function checksummed(bytes: Uint8Array): { body: Buffer; hash: Hash } | undefined {
  const all = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const body = all.subarray(0, -ENDING_BYTES);
  const hash = newHash().update(body);
  return ending(hash).equals(all.subarray(-ENDING_BYTES)) ? { body, hash } : undefined;
}

function hasOurLayout(bytes: Uint8Array): boolean {
  const end = Buffer.from(bytes.subarray(-ENDING_BYTES)).toString();
  return bytes[0] === '{'.charCodeAt(0) && /^\n\],"checksum":"\w+"\}\n$/.test(end);
}

export interface Decoded {
  file: CampaignFile;
  /** The file's own bytes, if it was in an earlier format. */
  original?: Buffer;
  encoded?: Encoded;
}

function originalOf(data: Record<string, unknown>, bytes: Uint8Array): Buffer | undefined {
  return data['format'] === FORMAT ? undefined : Buffer.from(bytes);
}

/** Checks a file in full, as one that comes from elsewhere must be. `data` saves parsing it twice. */
export function decode(bytes: Uint8Array, data = readCampaignJson(bytes)): Decoded {
  const file = checkCampaign(data);
  if (checksummed(bytes)) return { file, original: originalOf(data, bytes) };
  requireUnaltered(data as unknown as WrittenFile);
  // Format 1 can vouch for the rest only by its checksum, which says nothing once an editor has laid it out again.
  if (data['format'] === 1 && hasOurLayout(bytes)) throw new AlteredFile('It has been changed outside Muster Roll.');
  return { file, original: originalOf(data, bytes) };
}

export function readCampaignJson(bytes: Uint8Array): Record<string, unknown> {
  checkSize('campaign', bytes.length);
  return readJsonObject(bytes, 'campaign file');
}

/** Reads our own layout an entry at a time, as the whole file in one string would take twice its size again. */
function parsedByLine(body: Buffer): Record<string, unknown> {
  const journal: unknown[] = [];
  const head = body.indexOf(JOURNAL_OPENS) + JOURNAL_OPENS.length;
  for (let from = head; from < body.length;) {
    const next = body.indexOf('\n', from + 1);
    journal.push(JSON.parse(body.toString('utf8', from, next < 0 ? body.length : next - 1)));
    from = next < 0 ? body.length : next;
  }
  return { ...JSON.parse(`${body.toString('utf8', 0, head)}]}`), journal };
}

/** Entries are checked as they are written, so a file of ours whose checksum still fits needs no second check. */
export function decodeOwn(bytes: Buffer): Decoded {
  const intact = checksummed(bytes);
  if (!intact) return decode(bytes);
  const data = parsedByLine(intact.body);
  const file = campaignIn(data) as CampaignFile;
  const original = originalOf(data, bytes);
  return original
    ? { file, original }
    : { file, encoded: { journal: file.journal, chunks: [intact.body], hash: intact.hash } };
}
