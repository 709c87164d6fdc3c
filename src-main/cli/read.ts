import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { attempt, refuse } from '../../shared/base/refusal.ts';
import {
  DATA_FILE_NAME,
  dataFileId,
  linkedFiles,
  readDataFile,
  type DataFile,
} from '../../shared/import/catalogue/data-files.ts';
import { printedCatalogue } from '../../shared/import/catalogue/printed.ts';
import { readCatalogue } from '../../shared/import/catalogue/read.ts';
import { readRoster } from '../../shared/import/roster/read.ts';
import { tableText } from '../../shared/import/table/file.ts';
import { readTable } from '../../shared/import/table/read.ts';
import { readBytes } from '../storage/read-bytes.ts';

/** The path of each catalogue and game system in a folder, by its id. One that cannot be read is as good as missing. */
async function dataFilesIn(folder: string): Promise<Map<string | undefined, string>> {
  const paths = new Map<string | undefined, string>();
  for (const name of (await readdir(folder)).filter((name) => DATA_FILE_NAME.test(name))) {
    const bytes = await readBytes(join(folder, name), 'catalogue').catch(() => new Uint8Array());
    paths.set(attempt(() => dataFileId(bytes)).value, join(folder, name));
  }
  return paths;
}

async function dataFileAt(path: string): Promise<DataFile> {
  const bytes = await readBytes(path, 'catalogue');
  const { value, problem } = attempt(() => readDataFile(bytes));
  return value ?? refuse(`${basename(path)}: ${problem}`);
}

async function readList(path: string): Promise<object> {
  const file = await dataFileAt(path);
  const beside = await dataFilesIn(dirname(path));
  const atHand: DataFile[] = [];
  for (;;) {
    const id = linkedFiles(file, atHand).missing.find(({ id }) => beside.has(id))?.id;
    const next = id && beside.get(id);
    if (!next) return printedCatalogue(readCatalogue(file, atHand));
    beside.delete(id);
    atHand.push(await dataFileAt(next));
  }
}

const READERS = {
  roster: async (path: string) => readRoster(await readBytes(path, 'roster'), basename(path)),
  table: async (path: string) => readTable(await tableText(await readBytes(path, 'table'))),
  list: readList,
};

export type ReadKind = keyof typeof READERS;

/** What an import would see in a file, as JSON. */
export async function read(kind: ReadKind, path: string): Promise<string> {
  return JSON.stringify(await READERS[kind](path), null, 2);
}
