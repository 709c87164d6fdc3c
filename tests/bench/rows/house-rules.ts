import type { Bench } from '../bench.ts';
import { heading } from '../laptop.ts';
import { medianOf, timeInput } from '../stopwatch.ts';

const NOTICE = { selector: 'main [role=status]', text: 'It was' };

/** Opens the editor, and changes the first figure of its House rules page by a digit. */
export const houseRules = (bench: Bench) =>
  bench.withLaptop(async (laptop) => {
    const { page } = laptop;
    const opening = await medianOf(bench.warmRuns, async () => {
      await laptop.link('Rules').click();
      return timeInput(page, page.locator('main a', { hasText: /^\s*Edit/ }).first(), heading('Edit the rules'));
    });
    bench.report('screen', 'Changing screen: the rules editor', opening);

    await page.locator('main nav a', { hasText: 'House rules' }).click();
    await page.locator('.sheet input').first().press('End');
    const typing = await medianOf(2 * bench.warmRuns, (run) =>
      run % 2 === 0 ? timeInput(page, '1', NOTICE) : timeInput(page, 'Backspace', { ...NOTICE, absent: true }),
    );
    bench.report('input', 'A digit of a house rule', typing);
  });
