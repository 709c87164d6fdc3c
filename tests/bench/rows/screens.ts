import type { Locator } from '@playwright/test';
import type { Bench } from '../bench.ts';
import { heading, ROSTER_ROWS, WHOLE_OVERVIEW, workingRoster, type Laptop } from '../laptop.ts';
import { median, medianOf, timeInput, type Sign } from '../stopwatch.ts';

const shown = (...selectors: string[]): Sign[] => selectors.map((selector) => ({ selector }));

async function tour(bench: Bench, laptop: Laptop) {
  const { page } = laptop;
  const map = shown('[aria-label="The map"] .sheet svg', 'table[aria-label=Places]', 'main input[type=range]');
  const stops: [label: string, link: Locator, signs: Sign[]][] = [
    ['Overview', laptop.link('Overview'), WHOLE_OVERVIEW],
    ['Scores', page.locator('a', { hasText: 'Scores and awards' }), [heading('Scores and awards')]],
    ['Tonight', laptop.link('Tonight'), shown('[aria-label=Games] li button')],
    ['the map', laptop.link('Places'), map],
    ['Chronicle', laptop.link('Chronicle'), shown('article')],
    ['Rules', laptop.link('Rules'), shown('main table')],
    ['a roster', laptop.link(bench.force.name), workingRoster(bench.force)],
    ['a character', page.locator(`${ROSTER_ROWS} a.name`).first(), shown('table[aria-label=Profile]', 'article')],
  ];
  const times = stops.map((): number[] => []);
  for (let round = 0; round < bench.warmRuns; round++)
    for (const [stop, [, link, signs]] of stops.entries()) times[stop].push(await timeInput(page, link, signs));
  for (const [stop, [label]] of stops.entries())
    bench.report('screen', `Changing screen: ${label}`, median(times[stop]));
}

/** A stray last character finds nothing. Taking it away is timed. */
async function search({ warmRuns }: Bench, laptop: Laptop, screen: string, word: string, selector: string) {
  await laptop.link(screen).click();
  await laptop.searchBox.fill(`${word}#`);
  await laptop.page.locator(selector).first().waitFor({ state: 'detached' });
  return medianOf(warmRuns, async () => {
    const found = await timeInput(laptop.page, 'Backspace', { selector });
    await timeInput(laptop.page, '#', { selector, absent: true });
    return found;
  });
}

async function manual(bench: Bench, { page }: Laptop) {
  const opening = await timeInput(page, page.getByLabel('The manual'), { selector: 'dialog article section' });
  bench.report('screen', 'Opening the manual, the first time', opening);
  await page.locator('dialog input').focus();
  bench.report(
    'screen',
    'Searching the manual',
    await timeInput(page, 'e', { selector: 'dialog article li .clipped' }),
  );
}

export const screens = (bench: Bench) =>
  bench.withLaptop(async (laptop) => {
    const { searches } = bench.game;
    await tour(bench, laptop);
    const rosters = await search(bench, laptop, bench.force.name, searches.rosters, 'table[aria-label=Found]');
    bench.report('screen', 'Searching the rosters', rosters);
    bench.report(
      'screen',
      'Searching the chronicle',
      await search(bench, laptop, 'Chronicle', searches.chronicle, 'article'),
    );
    await manual(bench, laptop);
  });
