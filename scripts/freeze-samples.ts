import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FORMAT } from '../shared/journal/entry.ts';
import { readRulesFile } from '../shared/journal/rules-file.ts';
import { decode } from '../src-main/storage/campaign-format.ts';
import { missingFrom } from './samples/coverage.ts';
import { RULES_FILE, sampleFiles } from './samples/files.ts';

const FOLDER = join(import.meta.dirname, '..', 'tests', 'samples', `format-${FORMAT}`);

if (existsSync(FOLDER))
  throw new Error(`The samples of format ${FORMAT} are frozen. Later versions must open them as they are.`);

const files = await sampleFiles();
const bytesOf = (name: string): Buffer => Buffer.from(files[name] ?? '');
const names = Object.keys(files);
const campaigns = names.filter((name) => name.endsWith('.muster.json')).map((name) => decode(bytesOf(name)).file);
const missing = missingFrom(campaigns, readRulesFile(bytesOf(RULES_FILE)));
if (missing.length > 0) throw new Error(`Nothing was frozen, because no sample has ${missing.join(', ')}.`);

await mkdir(FOLDER, { recursive: true });
for (const name of names) await writeFile(join(FOLDER, name), bytesOf(name));
