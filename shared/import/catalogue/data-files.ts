import { decodeText } from '../../base/encodings.ts';
import { checkSize } from '../../base/files.ts';
import { isObject, readJsonText } from '../../base/json.ts';
import { refuse } from '../../base/refusal.ts';
import { listOf, nameOf, parseXml, textOf, type Element } from '../elements.ts';
import { MAX_LINKED_FILES } from '../limits.ts';
import { isZip, unzip } from '../unzip.ts';

/** A catalogue or a game system. */
export interface DataFile {
  id: string;
  name: string;
  /** It only holds things for other catalogues to use. */
  isLibrary: boolean;
  /** Of BattleScribe's format, such as "2.03". */
  version: string;
  root: Element;
}

/** A file that another one uses, known by its id. */
export interface Link {
  id: string;
  /** As a message names it. */
  description: string;
  /** Whether what a force can take from it is on the other's list too. */
  lendsEntries: boolean;
}

export const DATA_FILE_NAME = /\.((cat|gst)z?|json)$/i;
const JSON_ROOT = /^\s*\{\s*"(catalogue|gameSystem)"/;
const ROOT_ID = /<(?:catalogue|gameSystem)\b[^<>]*?\sid=["']([^"']+)/;
const HEAD_BYTES = 4096;

function unpacked(bytes: Uint8Array): Uint8Array {
  checkSize('catalogue', bytes.length);
  if (!isZip(bytes)) return bytes;
  const [file, another] = unzip(bytes, /\.(cat|gst)$/i, 'catalogue').values();
  if (another) refuse('This zip file holds several catalogues. Unpack it, and open them together.');
  return file ?? refuse('This zip file holds no catalogue (.cat) or game system (.gst).');
}

/** A file's id. XML has it at the start, which saves the work of reading it all. */
export function dataFileId(bytes: Uint8Array): string | undefined {
  const head = decodeText(unpacked(bytes).subarray(0, HEAD_BYTES));
  return JSON_ROOT.test(head) ? readDataFile(bytes).id : ROOT_ID.exec(head)?.[1];
}

export function readDataFile(bytes: Uint8Array): DataFile {
  const text = decodeText(unpacked(bytes)).trim();
  const parsed = text.startsWith('<') ? parseXml(text) : text.startsWith('{') ? readJsonText(text) : undefined;
  const { catalogue, gameSystem, roster } = isObject(parsed) ? parsed : ({} as Element);
  if (roster) refuse('This is a roster, not a catalogue. Use “Import a roster” for it.');
  const root = catalogue ?? gameSystem;
  if (!isObject(root)) refuse('This is not a BattleScribe catalogue (.cat, .json) or game system (.gst, .json).');
  return {
    id: textOf(root, 'id'),
    name: nameOf(root),
    isLibrary: !catalogue || textOf(root, 'library') === 'true',
    version: textOf(root, 'battleScribeVersion'),
    root,
  };
}

export function linksOf({ root }: DataFile): Link[] {
  const system = textOf(root, 'gameSystemId');
  return [
    ...(system ? [{ id: system, description: 'its game system (a .gst file)', lendsEntries: true }] : []),
    ...listOf(root, 'catalogueLinks', 'catalogueLink').map((link) => ({
      id: textOf(link, 'targetId'),
      description: `the catalogue “${nameOf(link)}”`,
      lendsEntries: textOf(link, 'importRootEntries') === 'true',
    })),
  ];
}

/** Follows a file's links through those at hand. The file itself comes first. */
export function linkedFiles(file: DataFile, atHand: readonly DataFile[]): { files: DataFile[]; missing: Link[] } {
  const files = new Map([[file.id, file]]);
  const missing = new Map<string, Link>();
  for (const each of files.values()) {
    for (const link of linksOf(each)) {
      const found = files.get(link.id) ?? atHand.find(({ id }) => id === link.id);
      if (found) files.set(link.id, found);
      else missing.set(link.id, link);
      if (files.size + missing.size > MAX_LINKED_FILES)
        refuse(`This catalogue uses more than ${MAX_LINKED_FILES} files.`);
    }
  }
  return { files: [...files.values()], missing: [...missing.values()] };
}
