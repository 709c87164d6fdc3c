import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FORMAT } from '../shared/journal/entry.ts';
import { decode } from '../src-main/storage/campaign-format.ts';
import { kindsMissingFrom } from './samples/coverage.ts';
import { sampleFiles } from './samples/files.ts';

const FOLDER = join(import.meta.dirname, '..', 'tests', 'samples', `format-${FORMAT}`);

if (existsSync(FOLDER))
  throw new Error(`The samples of format ${FORMAT} are frozen. Later versions must open them as they are.`);

const files = Object.entries(await sampleFiles());
const campaigns = files.filter(([name]) => name.endsWith('.muster.json'));
const missing = kindsMissingFrom(campaigns.flatMap(([, contents]) => decode(Buffer.from(contents)).file.journal));
if (missing.length > 0) throw new Error(`Nothing was frozen, because no sample has ${missing.join(', ')}.`);

await mkdir(FOLDER, { recursive: true });
for (const [name, contents] of files) await writeFile(join(FOLDER, name), contents);
