import { stateFrom } from '../../../shared/model/patch.ts';
import type { State } from '../../../shared/model/state.ts';
import type { App, Bench } from '../bench.ts';
import { openFile } from '../heavy-commands.ts';
import { toast, type Laptop } from '../laptop.ts';
import { median, medianOf, repeated, timeInput } from '../stopwatch.ts';
import { begin, dieOf, tonightsBattles, type ReadyBattle } from '../tonight.ts';

const SUMMARY = 'aside';
/** Even, so that a page is left as it was found. */
const toggles = ({ warmRuns }: Bench) => 2 * warmRuns;

async function openBattle({ campaign, game }: Bench, { page }: Laptop, app: App, draft: ReadyBattle['draft']) {
  await begin(app, campaign, { draft });
  await page.locator(`header a[href$="${draft.slot}"]`).click();
  await page.locator(SUMMARY, { hasText: game.injuries[1].title }).waitFor();
  await page.waitForTimeout(500);
}

async function inBattle(bench: Bench, laptop: Laptop, app: App) {
  const { page } = laptop;
  const [{ draft, sides }] = tonightsBattles(bench);
  const { hero } = sides[0];
  const { injuries } = bench.game;
  await openBattle(bench, laptop, app, draft);
  const die = await medianOf(toggles(bench), async (run) => {
    const { face, title } = injuries[run % 2];
    // A die that kept the focus ignores spare keys until it is clicked.
    await page.locator(dieOf(bench, hero)).click();
    return timeInput(page, face, { selector: SUMMARY, text: title });
  });
  bench.report('input', 'A die', die);
  const fell = page.locator(`[aria-label="${hero.name} fell"]`);
  const tick = await medianOf(toggles(bench), (run) =>
    timeInput(page, fell, { selector: SUMMARY, text: injuries[1].title, absent: run % 2 === 0 }),
  );
  bench.report('input', 'A tick', tick);
}

async function onMusterPage(bench: Bench, laptop: Laptop) {
  const { page } = laptop;
  await laptop.link(bench.force.name).click();
  await laptop.button('Hire').click();
  await page.locator('nav[aria-label=Types] button').first().click();
  const chip = page.locator('.open button[aria-pressed]:has(b)').nth(1);
  const ms = await medianOf(toggles(bench), (run) =>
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
  const ms = await medianOf(bench.warmRuns, async () => {
    const bought = await timeInput(page, chip, { selector: '.basket section' });
    await page.locator('.basket [title^="Take out"]').click();
    return bought;
  });
  bench.report('input', 'An item in the basket', ms);
}

export const inputs = (bench: Bench) =>
  bench.withLaptop(async (laptop, app) => {
    await inBattle(bench, laptop, app);
    if (!bench.force.listed) return;
    await onMusterPage(bench, laptop);
    await inBasket(bench, laptop);
  });

async function recordAndUndo(bench: Bench, laptop: Laptop, app: App, state: State, merge: 'before' | 'after') {
  const { page } = laptop;
  const [{ draft }] = tonightsBattles({ game: bench.game, state });
  const overview = { selector: 'h2', text: 'Standings' };
  const rounds = await repeated(bench.warmRuns, async (round) => {
    await openBattle(bench, laptop, app, { ...draft, slot: `${merge}-${round}` });
    const record = await timeInput(page, laptop.button('Record'), [toast('Recorded'), overview]);
    return { record, undo: await timeInput(page, page.locator('header .step'), toast('Undone')) };
  });
  const when = merge === 'after' ? ', after merging an early copy' : '';
  bench.report('save', `Record${when}`, median(rounds.map(({ record }) => record)));
  bench.report('save', `Undo${when}`, median(rounds.map(({ undo }) => undo)));
}

export const saving = (bench: Bench) =>
  bench.withLaptop(async (laptop, app) => {
    const { campaign, paths } = bench;
    await recordAndUndo(bench, laptop, app, bench.state, 'before');
    await app.call('merge', { campaign, offer: (await openFile(app, paths.earlyCopy)).offer });
    await recordAndUndo(bench, laptop, app, stateFrom(await app.call('open', { campaign })), 'after');
  });
