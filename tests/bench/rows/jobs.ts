import type { Locator } from '@playwright/test';
import type { Bench } from '../bench.ts';
import { OPENING_NOTE } from '../campaign/season.ts';
import { heading, ROSTER_ROWS, toast, type Laptop } from '../laptop.ts';
import { median, timed, timeInput } from '../stopwatch.ts';

// Each job is the sum of its waits, the first time that it is done after the process has started.

/** Save is pressed as soon as the battle is changed, so that no part of the preview passes in a pause. */
async function correct({ game }: Bench, laptop: Laptop) {
  const { page } = laptop;
  await laptop.link('Chronicle').click();
  await laptop.searchBox.fill(OPENING_NOTE);
  await page.waitForFunction(() => document.querySelectorAll('article').length === 1);
  const reopening = await timeInput(page, laptop.button('Correct'), { selector: '.side' });
  const wrong = {
    result: page.locator('.side [aria-pressed=false]', { hasText: /Won|Lost/ }),
    casualty: page.locator('.side [aria-label$=" fell"]:checked'),
  }[game.corrects].first();
  const save = await laptop.button('Save the correction…').elementHandle();
  const changeAndSave = () => wrong.click().then(() => save!.dispatchEvent('click'));
  const preview = await timeInput(page, changeAndSave, { selector: 'dialog', text: 'What changes today' });
  const chronicle = [heading('Chronicle'), { selector: 'article' }];
  return reopening + preview + (await timeInput(page, laptop.button('Save'), chronicle));
}

async function drawStatusSheet(laptop: Laptop) {
  const { page } = laptop;
  const begun = { selector: '.desk .more, .desk .leaf', text: 'Show every page|Page 2 of' };
  const first = await timeInput(page, laptop.link('Print and share'), begun);
  const more = laptop.button('Show every page');
  if ((await more.count()) === 0) return first;
  return first + (await timeInput(page, more, { selector: '.desk .leaf', text: 'Page 1 of' }));
}

async function timeDownload({ page }: Laptop, button: Locator) {
  await button.hover();
  await page.mouse.down();
  return timed(() => Promise.all([page.waitForEvent('download'), page.mouse.up()]));
}

async function savePocketEdition(laptop: Laptop) {
  const { page } = laptop;
  const ready = { selector: 'button:enabled', text: 'Save the pocket edition' };
  const preview = await timeInput(page, laptop.button('Pocket edition'), ready);
  return preview + (await timeDownload(laptop, laptop.button(ready.text)));
}

async function backUp(laptop: Laptop) {
  await laptop.link('Backups').click();
  return timeInput(laptop.page, laptop.button('Back up now'), toast());
}

/** Fifteen characters from a spreadsheet. */
async function importRoster(laptop: Laptop) {
  const { page } = laptop;
  const rows = Array.from(
    { length: 15 },
    (_, row) => `Imported,Guest,Recruit ${row},Hero,4,3,3,3,3,1,3,1,7,Sword,Human`,
  );
  const buffer = Buffer.from(['Force,Player,Name,Role,M,WS,BS,S,T,W,I,A,Ld,Items,Race', ...rows].join('\n'));
  await laptop.link('Overview').click();
  await page.locator('main a', { hasText: 'Import a roster' }).click();
  const chooser = page.locator('main input[type=file]');
  await chooser.waitFor({ state: 'attached' });
  const choose = () => chooser.setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer });
  const preview = await timeInput(page, choose, { selector: 'button', text: 'Import 15 characters' });
  await laptop.button('They come as they stand').click();
  return preview + (await timeInput(page, laptop.button('Import 15 characters'), { selector: ROSTER_ROWS }));
}

async function merge(laptop: Laptop, otherCopy: string) {
  const { page } = laptop;
  await laptop.link('Backups').click();
  const chooser = page.locator('main input[type=file]');
  await chooser.waitFor({ state: 'attached' });
  const choose = () => chooser.setInputFiles(otherCopy);
  const comparing = await timeInput(page, choose, { selector: 'dialog', text: 'have diverged' });
  return comparing + (await timeInput(page, laptop.button('Merge'), toast('Merged')));
}

export async function correction(bench: Bench) {
  bench.report('job', 'Correcting the first battle', median(await bench.fromCold((laptop) => correct(bench, laptop))));
}

export async function reports(bench: Bench) {
  const runs = await bench.fromCold(async (laptop) => ({
    sheet: await drawStatusSheet(laptop),
    pocket: await savePocketEdition(laptop),
    home: await timeDownload(laptop, laptop.button('Save the home edition')),
  }));
  bench.report('job', 'Every page of the status sheet', median(runs.map(({ sheet }) => sheet)));
  bench.report('job', 'The pocket edition', median(runs.map(({ pocket }) => pocket)));
  bench.report('job', 'The home edition', median(runs.map(({ home }) => home)));
}

/** Its floor reads both files. */
export async function merging(bench: Bench) {
  const { read, load } = bench.floors;
  const runs = await bench.fromCold((laptop) => merge(laptop, bench.paths.otherCopy));
  bench.board.ratio('A merge', median(runs), 2 * read + load, bench.target('job'));
}

export const files = (bench: Bench) =>
  bench.withLaptop(async (laptop) => {
    bench.report('job', 'An import', await importRoster(laptop));
    await laptop.page.getByLabel('Dismiss').click();
    bench.report('job', 'A backup', await backUp(laptop));
  });
