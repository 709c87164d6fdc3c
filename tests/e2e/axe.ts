import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const WINDOW = { width: 1366, height: 768 };
const AT_200_PERCENT = { width: WINDOW.width / 2, height: WINDOW.height / 2 };

/** What axe finds wrong, by all its rules unless some are named. Loading it costs as much as a run, so a page keeps it. */
export async function violations(page: Page, runOnly?: string[]) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'], selectors: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  }, runOnly);
}

/** What scrolls sideways or lies outside the window. A wide table may scroll within its own frame. */
function spills() {
  const frames = [document.documentElement, ...document.querySelectorAll('dialog[open], dialog[open] .body')];
  const wide = frames.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
  const outside = [...document.querySelectorAll('dialog[open] footer button')].filter(
    (button) => button.getBoundingClientRect().bottom > innerHeight,
  );
  return [...wide, ...outside].map(({ outerHTML }) => outerHTML.slice(0, 80));
}

/** Controls that are out of sight, or under something else, when they have the focus. */
function hiddenWhenFocused() {
  const start = document.activeElement as HTMLElement;
  const scope = [...document.querySelectorAll('dialog[open], :popover-open')].at(-1) ?? document;
  const controls = [...scope.querySelectorAll<HTMLElement>('a[href], button, input, select, textarea, summary')];
  const lost = controls.filter((control) => {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.matches(':disabled')) return false;
    control.focus();
    const shown = control.matches('[type=file], .unseen') ? (control.closest('label') ?? control) : control;
    const [{ left, top, width, height }] = shown.getClientRects();
    const isSeen = (share: number) =>
      shown.contains(document.elementFromPoint(left + width * share, top + height * share));
    return ![0.2, 0.5, 0.8].some(isSeen);
  });
  start.focus();
  return lost.map(({ outerHTML }) => outerHTML.slice(0, 160));
}

/** Checks what is showing: with axe in light and in dark, with reduced motion, and at 200% zoom, by keyboard too. */
export async function expectAccessible(page: Page, screen: string) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  expect.soft(await violations(page), screen).toEqual([]);
  expect.soft(await page.evaluate(() => document.getAnimations().length), `${screen} is still`).toBe(0);

  // Only the colours differ in the dark.
  await page.emulateMedia({ colorScheme: 'dark' });
  expect.soft(await violations(page, ['color-contrast', 'link-in-text-block']), `${screen}, dark`).toEqual([]);

  // A phone is narrower than that already, and has no keyboard.
  const size = page.viewportSize() ?? WINDOW;
  const isLaptop = size.width > AT_200_PERCENT.width;
  if (isLaptop) await page.setViewportSize(AT_200_PERCENT);
  await expect
    .configure({ soft: true })
    .poll(() => page.evaluate(spills), { message: `${screen}, at 200%`, timeout: 2000 })
    .toEqual([]);
  if (isLaptop) expect.soft(await page.evaluate(hiddenWhenFocused), `${screen}, by keyboard`).toEqual([]);
  await page.setViewportSize(size);
  expect.soft(await page.getByText('Something went wrong').allTextContents(), `${screen}, resized`).toEqual([]);
}
