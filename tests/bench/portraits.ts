import { cp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from '@playwright/test';
import { Seat } from '../../scripts/play/seat.ts';
import { JPEG_URL, PICTURE_SIDES } from '../../shared/base/pictures.ts';
import { forcesOf, livingOf, membersOf } from '../../shared/model/state.ts';
import { pocketOf } from '../../shared/reports/writers/pocket.ts';
import { launch } from '../e2e/launch.ts';
import { faultsOnAPhone } from '../e2e/share/phone.ts';
import { median, timeLoad } from './stopwatch.ts';

const PORTRAITS = 200;
const LOADS = 9;

/** Runs in the page. Blotches of colour make a JPEG about as heavy as a photograph's. */
const PAINT = `(side) => {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d');
  for (let blotch = 0; blotch < 1200; blotch++) {
    pen.fillStyle = 'hsl(' + Math.random() * 360 + ' 35% 45% / 0.5)';
    pen.fillRect(Math.random() * side, Math.random() * side, Math.random() * 40, Math.random() * 40);
  }
  return canvas.toDataURL('image/jpeg', 0.82);
}`;

/** The living come first, so every row of the roster that is timed has one. */
async function paintPortraits(browser: Browser, seat: Seat) {
  const { state, campaign } = seat;
  const everyone = [livingOf, membersOf].flatMap((some) => forcesOf(state).flatMap((force) => some(state, force)));
  const page = await browser.newPage();
  const intents = [];
  for (const { id } of [...new Set(everyone)].slice(0, PORTRAITS)) {
    const url: string = await page.evaluate(`(${PAINT})(${PICTURE_SIDES.portrait})`);
    const picture = await seat.call('addPicture', { campaign, jpeg: url.slice(JPEG_URL.length) });
    intents.push({ kind: 'emblem', subject: id, picture } as const);
  }
  await page.close();
  await seat.record(seat.draft(intents));
  return intents.length;
}

/** A roster's load with portraits and without, in turn, and what is wrong with the pocket edition that has them. */
export async function benchPortraits(browser: Browser, dataDir: string) {
  const copy = `${dataDir}-portraits`;
  await cp(dataDir, copy, { recursive: true, preserveTimestamps: true });
  const plain = await launch(['--data', dataDir]);
  const painted = await launch(['--data', copy]);
  try {
    const campaign = await plain.call('last');
    const seat = await Seat.take(painted.call, campaign);
    const count = await paintPortraits(browser, seat);
    const roster = `#/c/${campaign}/force/${seat.state.campaign.forces[0]}`;
    const load = async ({ url }) =>
      (await timeLoad(browser, url + roster, { selector: 'table[aria-label=Roster] a' })).ms;
    const without = [];
    const withThem = [];
    for (let run = 0; run < LOADS; run++) {
      without.push(await load(plain));
      withThem.push(await load(painted));
    }
    const pocket = pocketOf(await painted.call('report', { campaign, request: { kind: 'pocket' } }));
    const path = join(copy, 'pocket.html');
    await writeFile(path, pocket);
    const faults = await faultsOnAPhone(browser, pathToFileURL(path).href);
    return {
      count,
      without: median(without),
      withThem: median(withThem),
      megabytes: Buffer.byteLength(pocket) / 1e6,
      faults,
    };
  } finally {
    await Promise.all([plain.stop(), painted.stop()]);
    await rm(copy, { recursive: true, force: true });
  }
}
