import { randomInt } from 'node:crypto';
import { cp, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Browser } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.js';
import { stateFrom } from '../../shared/model/patch.ts';
import { forcesOf } from '../../shared/model/state.ts';
import { CLI, launch } from '../e2e/launch.ts';
import { timeCatalogue } from './catalogue.ts';
import { Features } from './features.ts';
import { browserFloors, fileFloors, idleNodeMemory, peakMemory, timeProcess } from './floors.ts';
import { generate, SIZES } from './generate.ts';
import { MAX_PAIRING_MS, timePairing } from './pairing.ts';
import { medianOf, openWindow, timeLoad } from './stopwatch.ts';

const { values: options } = parseArgs({
  options: { seed: { type: 'string' }, size: { type: 'string' }, keep: { type: 'string' } },
});
const seed = Number(options.seed ?? randomInt(1_000_000));

/** The most that each kind of work may take, as a multiple of its floor: usual, then large. */
const TARGETS = {
  load: [4, 6],
  open: [3, 3],
  key: [1.2, 1.2],
  screen: [3, 4],
  save: [1.5, 1],
  job: [3, 6],
  memory: [3, 6],
};
/** Its floor is the XML parser alone. */
const MAX_CATALOGUE_RATIO = 3;
const MAX_SCRIPT_KB = 350;
let misses = 0;

function report(label: string, figure: number, floor: number, target?: number, unit = 'ms') {
  const missed = target !== undefined && figure / floor > target;
  misses += Number(missed);
  const cells = [
    `${figure.toFixed(1)} ${unit}`.padStart(11),
    `${floor.toFixed(1)} ${unit}`.padStart(10),
    `${(figure / floor).toFixed(2)} ×`.padStart(8),
  ];
  console.log(label.padEnd(32), ...cells, target ? `  ≤ ${target}${missed ? '  MISSED' : ''}` : '');
}

/** In a process that has only just started. */
function timeOpening(dataDir: string) {
  return medianOf(5, async () => {
    const app = await launch(['--data', dataDir]);
    const campaign = await app.call('last');
    const from = performance.now();
    const response = await fetch(new URL('api/open', app.url), {
      method: 'POST',
      body: JSON.stringify({ input: { campaign } }),
    });
    await response.arrayBuffer();
    const ms = performance.now() - from;
    await app.stop();
    return ms;
  });
}

async function benchApp(browser: Browser, dataDir: string, file: string, column: number) {
  const { load, click } = await browserFloors(browser);
  const { read, write } = await fileFloors(file);
  const against = (kind: keyof typeof TARGETS, floor: number) => (label: string, figure: number) =>
    report(label, figure, floor, TARGETS[kind][column]);
  const key = against('key', click);
  const screen = against('screen', click);
  const save = against('save', write + click);
  const job = against('job', read + load);
  against('open', read)('Opening the campaign file', await timeOpening(dataDir));

  const app = await launch(['--data', dataDir]);
  try {
    const opened = await app.call('open', { campaign: await app.call('last') });
    const state = stateFrom(opened);
    const forces = forcesOf(state).slice(0, 2);
    const roster = `${app.url}#/c/${opened.id}/force/${forces[0].id}`;
    const loadRoster = () => timeLoad(browser, roster, { selector: 'table[aria-label=Roster] a' });
    against('load', load)('Page load to a usable roster', await medianOf(9, async () => (await loadRoster()).ms));
    report('JavaScript for that screen', (await loadRoster()).scripts / 1000, MAX_SCRIPT_KB, 1, 'kB');

    const page = await openWindow(browser);
    await page.goto(roster);
    await page.waitForTimeout(1000);
    const features = new Features(page, state, forces);
    for (const [label, ms] of Object.entries({ ...(await features.screens()), ...(await features.searching()) }))
      screen(label, ms);
    const { die, tick, record, undo } = await features.battle();
    key('Typing a die', die);
    key('Ticking a box', tick);
    save('Record', record);
    save('Undo', undo);
    job('The status sheet', await features.statusSheet());
    job('A backup', await features.backup());
    job('An import', await features.importing());
    const { waits, replay } = await features.correction('2020-01-02');
    job('Correcting the first battle', waits);
    report('Its preview, from start to end', replay, read + load);
    report('Peak memory of the main process', peakMemory(app.pid), idleNodeMemory(), TARGETS.memory[column], 'MB');
    await page.close();
  } finally {
    await app.stop();
  }
  return read;
}

/** These have no targets. Each floor is an empty Node process, plus reading the campaign where the command must. */
async function benchCommandLine(file: string, read: number) {
  const node = await timeProcess('-e', '0');
  report('muster-roll roll', await timeProcess(CLI, 'roll', 'mousillon', '2,3', '6', '1,4', '2'), node);
  report('muster-roll odds', await timeProcess(CLI, 'odds', 'mousillon'), node);
  report('muster-roll sheet', await timeProcess(CLI, 'sheet', file), node + read);
  report('muster-roll check', await timeProcess(CLI, 'check', file), node + read);
}

const scratch = await mkdtemp(join(tmpdir(), 'muster-roll-bench-'));
const browser = await chromium.launch({ executablePath: findChromium() });
console.log(
  `Seed ${seed}. Node ${process.version}, Chromium ${browser.version()}, ${cpus().length} ${process.arch} cores.`,
);
try {
  const catalogue = timeCatalogue();
  report(`Reading a ${catalogue.megabytes} MB catalogue`, catalogue.reading, catalogue.parsing, MAX_CATALOGUE_RATIO);
  report('Pairing 40 players', timePairing(seed, 40, 'bye'), MAX_PAIRING_MS, 1);
  report('Pairing 41, with a three-way game', timePairing(seed, 41, 'three'), MAX_PAIRING_MS);
  for (const [column, [name, size]] of Object.entries(SIZES).entries()) {
    if (options.size && options.size !== name) continue;
    // With --keep, a campaign is generated once and each run times a fresh copy of it.
    const source = join(options.keep ?? scratch, `${name}-${seed}`);
    const dataDir = join(scratch, name);
    await stat(source).catch(() => generate(source, size, seed));
    await cp(source, dataDir, { recursive: true, preserveTimestamps: true });
    const file = join(dataDir, 'campaigns', (await readdir(join(dataDir, 'campaigns')))[0]);
    const megabytes = ((await stat(file)).size / 1e6).toFixed(1);
    console.log(
      `\n${name}: ${size.forces} forces, the biggest of ${size.biggest}; ${size.battles} battles; ${megabytes} MB`,
    );
    console.log(''.padEnd(32), 'measured'.padStart(11), 'floor'.padStart(10), 'ratio'.padStart(8), '  target');
    await benchCommandLine(file, await benchApp(browser, dataDir, file, column));
  }
} finally {
  await browser.close();
  await rm(scratch, { recursive: true, force: true });
}
console.log(misses === 0 ? '\nEvery target is met.' : `\n${misses} missed.`);
