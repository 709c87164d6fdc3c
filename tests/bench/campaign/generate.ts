import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { Autoplay } from '../../../scripts/play/autoplay.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { localDay } from '../../../shared/base/words.ts';
import type { Game } from '../../../shared/model/fixtures.ts';
import { bytesOf, decode, encode } from '../../../src-main/storage/campaign-format.ts';
import { launch } from '../../e2e/launch.ts';
import { inFormat1 } from './format-1.ts';
import { GAMES, type GameName } from './games.ts';
import { Scenery } from './scenery.ts';
import { Scribe } from './scribe.ts';
import { Season } from './season.ts';

export const SIZES = {
  usual: { forces: 12, characters: 15, battles: 100, places: 24, tables: 5 },
  big: { forces: 24, characters: 20, battles: 300, places: 48, tables: 10 },
  tenfold: { forces: 120, characters: 15, battles: 1000, places: 120, tables: 20 },
};
export type SizeName = keyof typeof SIZES;

/** What is generated: a data folder, the file in it, copies that parted from it late and early, and the same in format 1. */
export function pathsIn(folder: string) {
  const dataDir = join(folder, 'data');
  return {
    dataDir,
    file: join(dataDir, 'campaigns', 'Benchmark.muster.json'),
    otherCopy: join(folder, 'other.muster.json'),
    earlyCopy: join(folder, 'early.muster.json'),
    format1: join(folder, 'format-1.muster.json'),
  };
}

const NIGHTS_TO_A_PERIOD = 4;

export async function generate(browser: Browser, folder: string, game: GameName, size: SizeName, seed: number) {
  const { forces, characters, battles, places, tables } = SIZES[size];
  const { dataDir, file, otherCopy, earlyCopy, format1 } = pathsIn(folder);
  const app = await launch(['--data', dataDir]);
  const page = await browser.newPage();
  try {
    const seat = await Seat.found(app.call, 'Benchmark', GAMES[game].rules);
    const play = new Autoplay(seat, seed);
    const founded = decode(Buffer.concat(await seat.call('backUpNow', { campaign: seat.campaign }))).file;
    const scribe = new Scribe(founded, play);
    const scenery = new Scenery(page, play, scribe);
    const season = new Season(play, scribe, characters);
    const save = (path: string) => writeFile(path, bytesOf(encode(scribe.file)));
    const onAnotherLaptop = async (path: string, games: Game[]) => {
      const { history } = scribe;
      for (const game of games) season.fight(game);
      await save(path);
      scribe.history = history;
    };

    await scenery.addMap(places);
    for (let count = 0; count < forces; count++) season.muster();
    for (let night = 1; seat.state.campaign.battles < battles - tables; night++) {
      const planned = season.plan(season.anyForces(2 * tables));
      if (night === 2) await onAnotherLaptop(earlyCopy, planned.splice(0, 1));
      for (const one of planned) {
        season.fight(one);
        season.tidyUp(one);
      }
      if (GAMES[game].hasCycles && night % NIGHTS_TO_A_PERIOD === 0) season.closePeriod();
    }
    await scenery.addPortraits();

    // The last night's aftermaths are still to do, and two of its games are recorded on another laptop.
    const [watched] = seat.state.campaign.forces;
    const games = season.plan(season.anyForces(2 * tables, [watched]));
    const elsewhere = games.filter(({ forces }) => !forces.includes(watched)).slice(0, 2);
    await onAnotherLaptop(otherCopy, elsewhere);
    for (const game of games.filter((one) => !elsewhere.includes(one))) season.fight(game);
    season.plan(seat.state.campaign.forces.slice(0, 2 * tables), localDay(new Date()));

    await app.stop();
    await save(file);
    await writeFile(format1, inFormat1(scribe.file));
  } finally {
    await page.close();
    await app.stop();
  }
}
