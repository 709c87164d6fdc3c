import type { Player } from './player.ts';

/** Counts the clicks and keys of some work. Names are filled in without keys, so their letters do not count. */
export async function actionsOf({ page }: Player, work: () => Promise<void>) {
  await page.evaluate(() => {
    window.actions = 0;
    window.count ??= () => window.actions++;
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, window.count, true);
  });
  await work();
  return page.evaluate(() => window.actions);
}
