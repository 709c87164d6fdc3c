import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WINDOW = { width: 1366, height: 768 };
const AT_200_PERCENT = { width: WINDOW.width / 2, height: WINDOW.height / 2 };

async function violations(axe: AxeBuilder) {
  // The app has no frames, so axe need not open a second page to gather their results.
  const { violations } = await axe.setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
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

/** Checks what is showing: with axe in light and in dark, with reduced motion, and at 200% zoom. */
export async function expectAccessible(page: Page, screen: string) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  expect.soft(await violations(new AxeBuilder({ page })), screen).toEqual([]);
  expect.soft(await page.evaluate(() => document.getAnimations().length), `${screen} is still`).toBe(0);

  // Only the colours differ in the dark.
  await page.emulateMedia({ colorScheme: 'dark' });
  const colours = new AxeBuilder({ page }).withRules(['color-contrast', 'link-in-text-block']);
  expect.soft(await violations(colours), `${screen}, dark`).toEqual([]);

  // A phone is narrower than that already.
  const size = page.viewportSize() ?? WINDOW;
  if (size.width > AT_200_PERCENT.width) await page.setViewportSize(AT_200_PERCENT);
  await expect
    .configure({ soft: true })
    .poll(() => page.evaluate(spills), { message: `${screen}, at 200%`, timeout: 2000 })
    .toEqual([]);
  await page.setViewportSize(size);
  expect.soft(await page.getByText('Something went wrong').allTextContents(), `${screen}, resized`).toEqual([]);
}
