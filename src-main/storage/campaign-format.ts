import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { checkSize } from '../../shared/base/files.ts';
import { readJsonObject } from '../../shared/base/json.ts';
import { Refusal, refuse } from '../../shared/base/refusal.ts';
import { conform } from '../../shared/base/schemas.ts';
import { campaignFile, entry, FORMAT, type CampaignFile, type Entry } from '../../shared/journal/entry.ts';
import { merged } from '../../shared/journal/journal.ts';
import { requireSound } from '../../shared/rules/checker.ts';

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
  const head = Buffer.from(
    `${JSON.stringify({ format, id, name }).slice(0, -1)},\n"rules":${JSON.stringify(rules)},${JOURNAL_OPENS}`,
  );
  return { journal: [], chunks: [head], hash: newHash().update(head) };
}

/** One entry to a line. */
export function encode(file: CampaignFile, earlier?: Encoded): Encoded {
  const extended = earlier?.journal.every((entry, index) => file.journal[index] === entry);
  const { journal, chunks, hash } = earlier && extended ? earlier : begun(file);
  const lines = file.journal
    .slice(journal.length)
    .map((entry, index) => `${journal.length + index > 0 ? ',' : ''}\n${JSON.stringify(entry)}`);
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

/** Files with one digest hold the same bytes. */
export const digestOf = ({ hash }: Encoded): string => hash.copy().update(ending(hash)).digest('hex');

export async function digestAt(path: string): Promise<string> {
  const hash = newHash();
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

/** Such a file is not damaged, so no backup should take its place. */
export class NewerFormat extends Refusal {}

function campaignIn({ checksum, ...file }: Record<string, unknown>): Record<string, unknown> {
  if ('tables' in file && !('journal' in file)) refuse('It is a rules file, not a campaign.');
  if (Number(file['format']) > FORMAT && 'id' in file)
    throw new NewerFormat('It was saved by a newer version of Muster Roll. Update this one to open it.');
  return 'journal' in file ? file : refuse('It is not a campaign file.');
}

/** Steps are numbered without gaps, so a line that was deleted or repeated shows. */
function checkComplete(journal: Entry[]): void {
  const ids = new Set<string>();
  let clock = 0;
  for (const { id, step, replaces } of journal) {
    if (ids.has(id)) refuse(`It is damaged: the entry "${step.title}" is in it twice.`);
    if (step.clock > clock + 1 || !replaces.every((earlier) => ids.has(earlier)))
      refuse(`It is damaged: an entry before "${step.title}" is missing.`);
    ids.add(id);
    clock = step.clock;
  }
}

/** Checks every part of a campaign. Entries are checked one by one, so that the first fault ends the work. */
export function checkCampaign(data: Record<string, unknown>): CampaignFile {
  const { journal, ...head } = campaignIn(data);
  const file = conform(campaignFile, { ...head, journal: Array.isArray(journal) ? [] : journal }, 'It is damaged');
  requireSound(file.rules, 'Its rules are damaged. ');
  (journal as unknown[]).forEach((one, index) => conform(entry, one, `Entry ${index + 1} is damaged`));
  file.journal = merged([], journal as Entry[]);
  checkComplete(file.journal);
  return file;
}

/** For a file that comes from elsewhere. */
export function decode(bytes: Uint8Array): CampaignFile {
  checkSize('campaign', bytes.length);
  return checkCampaign(readJsonObject(bytes, 'campaign file'));
}

/** Reads our own layout an entry at a time, as the whole file in one string would take twice its size again. */
function parsedByLine(body: Buffer): Record<string, unknown> {
  const journal: Entry[] = [];
  const head = body.indexOf(JOURNAL_OPENS) + JOURNAL_OPENS.length;
  for (let from = head; from < body.length;) {
    const next = body.indexOf('\n', from + 1);
    journal.push(JSON.parse(body.toString('utf8', from, next < 0 ? body.length : next - 1)));
    from = next < 0 ? body.length : next;
  }
  return { ...JSON.parse(`${body.toString('utf8', 0, head)}]}`), journal };
}

/** Entries are checked as they are written, so a file of ours whose checksum still fits needs no second check. */
export function decodeOwn(bytes: Buffer): { file: CampaignFile; encoded?: Encoded } {
  const body = bytes.subarray(0, -ENDING_BYTES);
  const hash = newHash().update(body);
  if (!ending(hash).equals(bytes.subarray(-ENDING_BYTES))) return { file: decode(bytes) };
  const file = campaignIn(parsedByLine(body)) as CampaignFile;
  return { file, encoded: { journal: file.journal, chunks: [body], hash } };
}
