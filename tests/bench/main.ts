import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.js';
import { Bench } from './bench.ts';
import { generate, pathsIn, SIZES, type SizeName } from './campaign/generate.ts';
import { MAX_PAIRING_MS, timePairing } from './pairing.ts';
import { catalogueReading } from './rows/catalogue.ts';
import { commandLine } from './rows/command-line.ts';
import { inputs, saving } from './rows/inputs.ts';
import { correction, files, merging, reports } from './rows/jobs.ts';
import { memory } from './rows/memory.ts';
import { migration, pageLoad, starting } from './rows/opening.ts';
import { phones, stalls } from './rows/phones.ts';
import { portraits } from './rows/portraits.ts';
import { screens } from './rows/screens.ts';
import { Scoreboard } from './scoreboard.ts';

const text = { type: 'string' } as const;
const { values: options } = parseArgs({ options: { seed: text, size: text, keep: text, only: text } });
const seed = Number(options.seed ?? randomInt(1_000_000));

function pairing(board: Scoreboard) {
  board.limit('Pairing 40 players', timePairing(seed, 40, 'bye'), MAX_PAIRING_MS);
  board.limit('Pairing 41, with a three-way game', timePairing(seed, 41, 'three'));
}

// Groups of rows, by the names that --only matches.
const WITHOUT_A_CAMPAIGN = { catalogue: catalogueReading, pairing };
const ON_ANY = {
  load: pageLoad,
  starting,
  inputs,
  screens,
  saving,
  correction,
  reports,
  merging,
  migration,
  files,
  commands: commandLine,
  memory,
  phones,
  stalls,
};
const GROUPS = { usual: { ...ON_ANY, portraits }, big: ON_ANY, tenfold: ON_ANY };

const wanted = <Group>(groups: Record<string, Group>) =>
  Object.entries(groups).filter(([name]) => new RegExp(options.only ?? '').test(name));

const board = new Scoreboard();
const scratch = await mkdtemp(join(tmpdir(), 'muster-roll-bench-'));
const browser = await chromium.launch({ executablePath: findChromium() });

async function benchCampaign(size: SizeName) {
  const groups = wanted(GROUPS[size]);
  if (groups.length === 0) return;
  const folder = join(options.keep ?? scratch, `${size}-${seed}`);
  const { file, format1: lastWritten } = pathsIn(folder);
  if (!existsSync(lastWritten)) {
    await rm(folder, { recursive: true, force: true });
    await generate(browser, folder, size, seed);
  }
  const bench = await Bench.setUp({ browser, board, folder, scratch });
  const { forces, characters } = SIZES[size];
  const megabytes = ((await stat(file)).size / 1e6).toFixed(1);
  const { battles } = bench.state.campaign;
  board.begin(size, `${forces} forces of ${characters}; ${battles} battles; ${megabytes} MB`);
  for (const [name, group] of groups)
    await group(bench).catch((error) => board.fault(`${name} failed. ${error.stack}`));
}

console.log(
  `Seed ${seed}. Node ${process.version}, Chromium ${browser.version()}, ${cpus().length} ${process.arch} cores.`,
);
try {
  const alone = wanted(WITHOUT_A_CAMPAIGN);
  if (alone.length > 0) board.begin('alone', 'work that needs no campaign');
  for (const [, group] of alone) await group(board);
  for (const size of options.size ? [options.size] : ['usual', 'big']) await benchCampaign(size as SizeName);
} finally {
  await browser.close();
  await rm(scratch, { recursive: true, force: true });
}
const { misses } = board;
console.log(misses.length === 0 ? '\nEvery target is met.' : `\n${misses.length} missed:\n${misses.join('\n')}`);
console.log(`It took ${Math.round(process.uptime())} s.`);
// A group that failed may have left a server listening.
process.exit();
