import { slipOf } from '../../../scripts/play/slips.ts';
import { openHistory } from '../../../shared/journal/history.ts';
import { editionOf } from '../../../shared/slips/edition.ts';
import { readFile } from 'node:fs/promises';
import { decode } from '../../../src-main/storage/campaign-format.ts';
import type { Bench } from '../bench.ts';
import { toast, type Laptop } from '../laptop.ts';
import { median, timeInput } from '../stopwatch.ts';
import { reportedBy, tonightsBattles } from '../tonight.ts';

const GAMES_BY_SLIP = 5;

/** Both players of each game report it. */
async function weekOfSlips(bench: Bench) {
  const { file } = decode(await readFile(bench.paths.file));
  const edition = editionOf(file.id, openHistory(file, file.journal));
  const battles = tonightsBattles(bench).slice(0, GAMES_BY_SLIP);
  return battles.flatMap(({ draft, sides }) =>
    sides.map(({ force }) => slipOf(edition, force.player, reportedBy(bench.state, force, draft))),
  );
}

async function takeIn({ campaign }: Bench, laptop: Laptop, slips: string[]) {
  const { page } = laptop;
  await page.evaluate(`location.hash = '#/c/${campaign}/slips'`);
  const chooser = page.locator('main input[type=file]');
  await chooser.waitFor({ state: 'attached' });
  const file = { name: 'slips.txt', mimeType: 'text/plain', buffer: Buffer.from(slips.join('\n')) };
  const cards = { selector: 'main article', count: GAMES_BY_SLIP };
  const reading = await timeInput(page, () => chooser.setInputFiles(file), cards);
  return { reading, accepting: await timeInput(page, laptop.button('Accept all that are clean.*'), toast('Accepted')) };
}

export async function inbox(bench: Bench) {
  const slips = await weekOfSlips(bench);
  const runs = await bench.fromCold((laptop) => takeIn(bench, laptop, slips));
  bench.report('job', `The inbox: reading ${slips.length} slips`, median(runs.map(({ reading }) => reading)));
  bench.report('job', 'The inbox: accepting them', median(runs.map(({ accepting }) => accepting)));
}
