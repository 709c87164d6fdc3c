import type { Browser, Locator, Page } from '@playwright/test';

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** One after another. */
export async function repeated<Result>(runs: number, measure: (run: number) => Promise<Result>) {
  const results: Result[] = [];
  for (let run = 0; run < runs; run++) results.push(await measure(run));
  return results;
}

export const medianOf = async (runs: number, measure: (run: number) => Promise<number>) =>
  median(await repeated(runs, measure));

export async function timed(work: () => unknown) {
  const from = performance.now();
  await work();
  return performance.now() - from;
}

/** What the page must show: `count` elements, perhaps with text that matches a pattern. `absent` turns that round. */
export interface Sign {
  selector: string;
  text?: string;
  count?: number;
  absent?: boolean;
}

/** Runs in the page. It gives the time of the first task after the frame that is drawn with every sign in place. */
const untilShown = (signs: Sign[]) => `new Promise((resolve, reject) => {
  const signs = ${JSON.stringify(signs)};
  const shows = ({ selector, text, count = 1, absent = false }) => {
    const found = [...document.querySelectorAll(selector)].filter((one) => !text || one.textContent.match(text));
    return found.length >= count !== absent;
  };
  const observer = new MutationObserver(() => {
    if (!signs.every(shows)) return;
    observer.disconnect();
    requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }));
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  setTimeout(() => reject(new Error('Never shown: ' + JSON.stringify(signs.filter((sign) => !shows(sign))))), 30000);
})`;

const REST_MS = 120;
const WINDOW_STARTS_MS = 1000;

/** A new profile, with an empty cache. Chromium spends most of a second building the window's own parts. */
export async function openWindow(browser: Browser) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.waitForTimeout(WINDOW_STARTS_MS);
  return page;
}

/** From the start of navigation to each stage, in a window that has loaded nothing yet. */
export async function timeLoad(page: Page, url: string, ...stages: Sign[][]): Promise<number[]> {
  await page.addInitScript(`window.stages = Promise.all([${stages.map(untilShown).join()}])`);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate('window.stages');
}

export async function timeLoadInNewWindow(browser: Browser, url: string, ...stages: Sign[][]) {
  const page = await openWindow(browser);
  return timeLoad(page, url, ...stages).finally(() => page.close());
}

/** Something to click, a key to press, or any other way to give the page its input. */
type Input = Locator | string | (() => Promise<unknown>);

/**
 * From the browser's own time stamp on a click or key to the frame that shows the signs, perhaps in another window.
 * Every input is sent just after a frame, so that the floor and the app wait alike for the next one.
 */
export async function timeInput(page: Page, input: Input, signs: Sign | Sign[], shownOn = page) {
  if (typeof input === 'object') await input.hover();
  await page.waitForTimeout(REST_MS);
  if (typeof input === 'object') await page.mouse.down();
  await shownOn.evaluate(
    `void (window.shown = ${untilShown([signs].flat())}.then((at) => performance.timeOrigin + at))`,
  );
  await page.evaluate(`{
    window.began = new Promise((resolve) => {
      for (const type of ['pointerup', 'keydown', 'change'])
        addEventListener(type, ({ timeStamp }) => resolve(performance.timeOrigin + timeStamp), { capture: true, once: true });
    });
    new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  }`);
  if (typeof input === 'function') await input();
  else await (typeof input === 'string' ? page.keyboard.press(input) : page.mouse.up());
  return (await shownOn.evaluate<number>('window.shown')) - (await page.evaluate<number>('window.began'));
}
