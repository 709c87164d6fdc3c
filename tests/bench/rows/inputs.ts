import type { App, Bench } from '../bench.ts';
import { toast, type Laptop } from '../laptop.ts';
import { median, medianOf, repeated, timeInput } from '../stopwatch.ts';
import { begin, dieOf, INJURIES, tonightsBattles, type ReadyBattle } from '../tonight.ts';

const SUMMARY = 'aside';
/** Even, so that a page is left as it was found. */
const TOGGLES = 10;

async function openBattle({ campaign }: Bench, { page }: Laptop, app: App, draft: ReadyBattle['draft']) {
  await begin(app, campaign, { draft });
  await page.locator(`header a[href$="${draft.slot}"]`).click();
  await page.locator(SUMMARY, { hasText: 'Leg Broken' }).waitFor();
  await page.waitForTimeout(500);
}

async function inBattle(bench: Bench, laptop: Laptop, app: App) {
  const { page } = laptop;
  const [{ draft, sides }] = tonightsBattles(bench.state);
  const { hero } = sides[0];
  await openBattle(bench, laptop, app, draft);
  const die = await medianOf(TOGGLES, async (run) => {
    const { face, title } = INJURIES[run % 2];
    await page.locator(dieOf(hero, 2)).focus();
    return timeInput(page, face, { selector: SUMMARY, text: title });
  });
  bench.report('input', 'A die', die);
  const fell = page.locator(`[aria-label="${hero.name} fell"]`);
  const tick = await medianOf(TOGGLES, (run) =>
    timeInput(page, fell, { selector: SUMMARY, text: 'Leg Broken', absent: run % 2 === 0 }),
  );
  bench.report('input', 'A tick', tick);
}

async function onMusterPage(bench: Bench, laptop: Laptop) {
  const { page } = laptop;
  await laptop.link(bench.force.name).click();
  await laptop.button('Hire').click();
  await page.locator('nav[aria-label=Types] button').first().click();
  const chip = page.locator('.open button[aria-pressed]:has(b)').nth(1);
  const ms = await medianOf(TOGGLES, (run) =>
    timeInput(page, chip, { selector: '.open [aria-label^="One more "]', absent: run % 2 === 1 }),
  );
  bench.report('input', 'An item on the muster page', ms);
}

async function inBasket(bench: Bench, laptop: Laptop) {
  const { page } = laptop;
  await laptop.link(bench.force.name).click();
  await laptop.button('Trade').click();
  await laptop.button('The stash.*').click();
  const chip = page.locator('[aria-labelledby=trading] button:has(b)').last();
  const ms = await medianOf(7, async () => {
    const bought = await timeInput(page, chip, { selector: '.basket section' });
    await page.locator('.basket [title="Take out"]').click();
    return bought;
  });
  bench.report('input', 'An item in the basket', ms);
}

export const inputs = (bench: Bench) =>
  bench.withLaptop(async (laptop, app) => {
    await inBattle(bench, laptop, app);
    await onMusterPage(bench, laptop);
    await inBasket(bench, laptop);
  });

export const saving = (bench: Bench) =>
  bench.withLaptop(async (laptop, app) => {
    const { page } = laptop;
    const [{ draft }] = tonightsBattles(bench.state);
    const overview = { selector: 'h2', text: 'Standings' };
    const rounds = await repeated(5, async (round) => {
      await openBattle(bench, laptop, app, { ...draft, slot: `round-${round}` });
      const record = await timeInput(page, laptop.button('Record'), [toast('Recorded'), overview]);
      return { record, undo: await timeInput(page, page.locator('header .step'), toast('Undone')) };
    });
    bench.report('save', 'Record', median(rounds.map(({ record }) => record)));
    bench.report('save', 'Undo', median(rounds.map(({ undo }) => undo)));
  });
