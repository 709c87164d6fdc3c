import type { Browser, Locator, Page } from '@playwright/test';

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export async function medianOf(runs: number, measure: (run: number) => Promise<number>) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return median(values);
}

/** What the page must show: an element, and perhaps some text in it. `absent` turns that round. */
export interface Sign {
  selector: string;
  text?: string;
  absent?: boolean;
}

/** Runs in the page. It resolves in the first task after the frame that is drawn with the sign in place. */
const UNTIL_SHOWN = `({ selector, text = '', absent = false }) => new Promise((resolve) => {
  const shows = () => [...document.querySelectorAll(selector)].some((element) => element.textContent.includes(text)) !== absent;
  const observer = new MutationObserver(() => {
    if (!shows()) return;
    observer.disconnect();
    requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }));
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
})`;

const REST_MS = 120;
const WINDOW_STARTS_MS = 1500;

/** A new profile, with an empty cache. Chromium spends a second building the window's own parts, which is waited out. */
export async function openWindow(browser: Browser) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.waitForTimeout(WINDOW_STARTS_MS);
  return page;
}

/** From the start of navigation, in a new window. It also counts the JavaScript asked for by then. */
export async function timeLoad(browser: Browser, url: string, sign: Sign) {
  const page = await openWindow(browser);
  await page.addInitScript(`window.shown = (${UNTIL_SHOWN})(${JSON.stringify(sign)})`);
  await page.goto(url, { waitUntil: 'commit' });
  const ms: number = await page.evaluate('window.shown');
  await page.waitForLoadState('load');
  const scripts: number = await page.evaluate(
    `performance.getEntriesByType('resource').filter(({ name, startTime }) => name.endsWith('.js') && startTime < ${ms})
      .reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0)`,
  );
  await page.close();
  return { ms, scripts };
}

/**
 * From the browser's own time stamp on a click or key to the frame that shows the sign.
 * Every input is sent just after a frame, so that the floor and the app wait alike for the next one.
 */
export async function timeInput(page: Page, input: Locator | string | (() => Promise<unknown>), sign: Sign) {
  if (typeof input === 'object') await input.hover();
  await page.waitForTimeout(REST_MS);
  if (typeof input === 'object') await page.mouse.down();
  await page.evaluate(`{
    const began = new Promise((resolve) => {
      for (const type of ['pointerup', 'keydown', 'change']) addEventListener(type, ({ timeStamp }) => resolve(timeStamp), { capture: true, once: true });
    });
    window.took = Promise.all([began, (${UNTIL_SHOWN})(${JSON.stringify(sign)})]).then(([from, to]) => to - from);
    new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  }`);
  if (typeof input === 'function') await input();
  else await (typeof input === 'string' ? page.keyboard.press(input) : page.mouse.up());
  const never = `new Promise((_, fail) => setTimeout(() => fail(new Error('Never shown: ' + ${JSON.stringify(JSON.stringify(sign))})), 30000))`;
  return (await page.evaluate(`Promise.race([window.took, ${never}])`)) as number;
}
