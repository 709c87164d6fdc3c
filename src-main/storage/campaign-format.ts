import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { dequal } from 'dequal/lite';
import { checkSize } from '../../shared/base/files.ts';
import { readJsonObject, readJsonText } from '../../shared/base/json.ts';
import { Refusal, refuse } from '../../shared/base/refusal.ts';
import { conform } from '../../shared/base/schemas.ts';
import { campaignFile, entry, FORMAT, type CampaignFile, type Entry } from '../../shared/journal/entry.ts';
import { merged } from '../../shared/journal/journal.ts';
import { migratedCampaign, migratedEntry } from '../../shared/journal/migration/index.ts';
import type { RuleSet } from '../../shared/model/rule-set.ts';
import type { Draft } from '../../shared/play/request.ts';
import { requireSound } from '../../shared/rules/checker.ts';
import { entryLines, headLength, JOURNAL_OPENS } from './entry-lines.ts';
import { AlteredFile, requireUnaltered, sealed, sealFor, unsealed, type WrittenFile } from './seals.ts';

/** A campaign file's bytes up to the end of its last entry, kept so that a save encodes only what is new. */
export interface Encoded {
  rules: RuleSet;
  journal: readonly Entry[];
  chunks: Buffer[];
  hash: Hash;
}

const JOURNAL_CLOSES = '\n],"checksum":';
const CLOSE = '}\n';

const newHash = (): Hash => createHash('sha1');
const ending = (hash: Hash): Buffer => Buffer.from(`${JOURNAL_CLOSES}"${hash.copy().digest('hex')}"${CLOSE}`);
const ENDING_BYTES = ending(newHash()).length;
const DRAFTS_OPEN = ',\n"drafts":';

function begun({ format, id, name, rules }: CampaignFile): Encoded {
  const first = JSON.stringify({ format, id, name, seal: sealFor({ id, name, rules }) }).slice(0, -1);
  const head = Buffer.from(`${first},\n"rules":${JSON.stringify(rules)},${JOURNAL_OPENS}`);
  return { rules, journal: [], chunks: [head], hash: newHash().update(head) };
}

/** One entry to a line. A merge puts entries in among the others, and then all are written afresh. */
export function encode(file: CampaignFile, earlier?: Encoded): Encoded {
  const carriesOn = earlier?.journal.every((entry, index) => file.journal[index] === entry);
  const { journal, chunks, hash } = earlier && carriesOn ? earlier : begun(file);
  const lines = file.journal
    .slice(journal.length)
    .map((entry, index) => Buffer.from(`${journal.length + index > 0 ? ',' : ''}\n${sealed(entry)}`));
  const added = Buffer.concat(lines);
  return { rules: file.rules, journal: file.journal, chunks: [...chunks, added], hash: hash.copy().update(added) };
}

export const bytesOf = ({ chunks, hash }: Encoded): Buffer[] => [...chunks, ending(hash)];

/** A file's bytes with unfinished work added, for a backup. */
export function withDrafts(bytes: Buffer[], drafts: Draft[]): Buffer[] {
  const end = bytes
    .at(-1)
    ?.toString()
    .replace(/\}\n$/, () => `${DRAFTS_OPEN}${JSON.stringify(drafts)}}\n`);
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

/**
 * Checks that a campaign is well formed and whole. Entries are taken one by one, so that the first fault ends the
 * work. The rules and entries of `known` files have been checked before.
 */
export function checkCampaign(
  data: Record<string, unknown>,
  written = data['journal'] as Iterable<unknown>,
  known: Encoded[] = [],
): CampaignFile {
  const head = campaignIn(Array.isArray(data['journal']) ? { ...data, journal: [] } : data);
  const file = conform(campaignFile, head, 'It is damaged');
  if (!known.some(({ rules }) => dequal(rules, file.rules))) requireSound(file.rules, 'Its rules are damaged. ');
  const sound = new Set<unknown>(known.flatMap(({ journal }) => journal));
  const journal: unknown[] = [];
  const earlier: unknown[] = [];
  for (const one of written) {
    const read = migratedEntry(unsealed(one), data['format'], { firstRules: data['rules'], earlier });
    earlier.push(one);
    journal.push(read);
    if (!sound.has(read)) conform(entry, read, `Entry ${journal.length} is damaged`);
  }
  file.journal = merged([], journal as Entry[]);
  checkComplete(file.journal);
  return file;
}

/** A file's bytes before its ending, and their hash, if its checksum still fits them. */
function checksummed(bytes: Uint8Array): { body: Buffer; hash: Hash; drafts?: Buffer } | undefined {
  const all = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const body = all.subarray(0, Math.max(0, all.lastIndexOf(JOURNAL_CLOSES)));
  const hash = newHash().update(body);
  const end = all.subarray(body.length);
  if (end.equals(ending(hash))) return { body, hash };
  const beforeDrafts = Buffer.concat([ending(hash).subarray(0, -CLOSE.length), Buffer.from(DRAFTS_OPEN)]);
  const hasDrafts =
    end.subarray(0, beforeDrafts.length).equals(beforeDrafts) && end.subarray(-CLOSE.length).toString() === CLOSE;
  return hasDrafts ? { body, hash, drafts: end.subarray(beforeDrafts.length, -CLOSE.length) } : undefined;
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

export function readCampaignJson(bytes: Uint8Array): Record<string, unknown> {
  checkSize('campaign', bytes.length);
  return readJsonObject(bytes, 'campaign file');
}

const headOf = (body: Buffer): string => `${body.toString('utf8', 0, headLength(body))}]}`;

/** A file that something else has laid out, or cut short. */
function decodeWhole(bytes: Uint8Array): Decoded {
  const data = readCampaignJson(bytes);
  const file = checkCampaign(data);
  requireUnaltered(data as unknown as WrittenFile);
  // Format 1 can vouch for the rest only by its checksum, which says nothing once an editor has laid it out again.
  if (data['format'] === 1 && hasOurLayout(bytes)) throw new AlteredFile('It has been changed outside Muster Roll.');
  return { file, original: originalOf(data, bytes) };
}

/** A line that stands in the same place in a `known` file is not parsed again. */
function* entriesIn(body: Buffer, known: Encoded[], parse: (line: string) => unknown): Iterable<unknown> {
  const files = known.map(({ journal, chunks }) => ({ journal, lines: [...entryLines(chunks)] }));
  let index = 0;
  for (const line of entryLines([body])) {
    const same = files.find(({ lines }) => lines[index]?.equals(line));
    yield same ? same.journal[index] : parse(line.toString());
    index++;
  }
}

/**
 * Checks a file in full, as one that comes from elsewhere must be. Our own layout is read an entry at a time, as the
 * whole file in one string would take twice its size again.
 */
export function decode(bytes: Uint8Array, known: Encoded[] = []): Decoded {
  checkSize('campaign', bytes.length);
  const intact = checksummed(bytes);
  if (!intact) return decodeWhole(bytes);
  const drafts = intact.drafts && { drafts: readJsonText(intact.drafts.toString()) };
  const data = { ...readCampaignJson(Buffer.from(headOf(intact.body))), ...drafts };
  const file = checkCampaign(data, entriesIn(intact.body, known, readJsonText), known);
  return { file, original: originalOf(data, bytes) };
}

/** Entries are checked as they are written, so a file of ours whose checksum still fits needs no second check. */
export function decodeOwn(bytes: Buffer, known: Encoded[] = []): Decoded {
  const intact = checksummed(bytes);
  if (!intact || intact.drafts) return decode(bytes, known);
  const journal = Array.from(entriesIn(intact.body, known, JSON.parse), unsealed);
  const data = { ...JSON.parse(headOf(intact.body)), journal };
  const file = campaignIn(data) as CampaignFile;
  const original = originalOf(data, bytes);
  return original
    ? { file, original }
    : { file, encoded: { rules: file.rules, journal: file.journal, chunks: [intact.body], hash: intact.hash } };
}
