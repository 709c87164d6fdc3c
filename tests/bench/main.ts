import { existsSync } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.js';
import { Bench } from './bench.ts';
import { generate, pathsIn, SIZES } from './campaign/generate.ts';
import { machineFloors, type MachineFloors } from './floors.ts';
import { options } from './options.ts';
import { MAX_PAIRING_MS, timePairing } from './pairing.ts';
import { catalogueReading } from './rows/catalogue.ts';
import { commandLine } from './rows/command-line.ts';
import { inbox } from './rows/from-home.ts';
import { houseRules } from './rows/house-rules.ts';
import { inputs, saving } from './rows/inputs.ts';
import { correction, files, merging, reports } from './rows/jobs.ts';
import { memory } from './rows/memory.ts';
import { firstOverview, migration, pageLoad, starting } from './rows/opening.ts';
import { phones, stalls } from './rows/phones.ts';
import { portraits } from './rows/portraits.ts';
import { screens } from './rows/screens.ts';
import { Scoreboard, type Club } from './scoreboard.ts';

const { seed, repeats } = options;

function pairing(board: Scoreboard) {
  board.limit('Pairing 40 players', timePairing(seed, 40, 'bye'), MAX_PAIRING_MS);
  board.limit('Pairing 41, with a three-way game', timePairing(seed, 41, 'three'));
}

// Groups of rows, by the names that --only matches.
const WITHOUT_A_CAMPAIGN = { catalogue: catalogueReading, pairing };
const IN_ANY_GAME = {
  load: pageLoad,
  overview: firstOverview,
  inputs,
  screens,
  editor: houseRules,
  saving,
  correction,
  reports,
  inbox,
  merging,
  commands: commandLine,
  memory,
};
const IN_MOUSILLON = { ...IN_ANY_GAME, starting, migration, files, phones, stalls };

const wanted = <Group>(groups: Record<string, Group>) =>
  Object.entries(groups).filter(([name]) => new RegExp(options.only).test(name));

function groupsFor({ game, size }: Club) {
  if (game !== 'mousillon') return wanted(IN_ANY_GAME);
  return wanted(size === 'usual' ? { ...IN_MOUSILLON, portraits } : IN_MOUSILLON);
}

const board = new Scoreboard();
const scratch = await mkdtemp(join(tmpdir(), 'muster-roll-bench-'));
const browser = await chromium.launch({ executablePath: findChromium() });

async function folderOf({ game, size }: Club) {
  const folder = join(options.keep ?? scratch, `${game}-${size}-${seed}`);
  const { format1: lastWritten } = pathsIn(folder);
  if (!existsSync(lastWritten)) {
    await rm(folder, { recursive: true, force: true });
    await generate(browser, folder, game, size, seed);
  }
  return folder;
}

async function timeClub(club: Club, machine: MachineFloors) {
  const folder = await folderOf(club);
  const bench = await Bench.setUp({ browser, board, club, machine, repeats, folder, scratch });
  const { forces, characters } = SIZES[club.size];
  const megabytes = ((await stat(bench.paths.file)).size / 1e6).toFixed(1);
  board.begin(`${forces} forces of ${characters}; ${bench.state.campaign.battles} battles; ${megabytes} MB`, club);
  for (const [name, group] of groupsFor(club))
    await group(bench).catch((error) => board.fault(`${name} failed. ${error.stack}`));
}

async function timeAll(clubs: Club[]) {
  const alone = wanted(WITHOUT_A_CAMPAIGN);
  if (alone.length > 0) board.begin('work that needs no campaign');
  for (const [, group] of alone) await group(board);
  const machine = await machineFloors(browser);
  for (const club of clubs) await timeClub(club, machine);
  const { misses } = board;
  console.log(misses.length === 0 ? '\nEvery target is met.' : `\n${misses.length} missed:\n${misses.join('\n')}`);
}

console.log(
  `Seed ${seed}. Node ${process.version}, Chromium ${browser.version()}, ${cpus().length} ${process.arch} cores.`,
);
try {
  const asked = options.sizes.flatMap((size) => options.games.map((game) => ({ game, size })));
  const clubs = asked.filter((club) => groupsFor(club).length > 0);
  for (const club of clubs) await folderOf(club);
  if (!options.generate) await timeAll(clubs);
} finally {
  await browser.close();
  await rm(scratch, { recursive: true, force: true });
}
console.log(`It took ${Math.round(process.uptime())} s.`);
// A group that failed may have left a server listening.
process.exit();
