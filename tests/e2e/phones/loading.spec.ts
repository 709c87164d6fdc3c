import { bandOf, clubNight, expect, test } from './club-night.ts';

test('a battle that a phone begins while the laptop’s window is loading gets its tab', async ({
  app,
  page,
  phonesOf,
}) => {
  const { campaign } = await clubNight(app.call, ['Ann', 'Ben'], 'Streets');
  const [ann] = await phonesOf(campaign, ['Ann']);
  const held = [];
  await page.route('**/events', (route) => held.push(route));
  await page.reload();
  await expect.poll(() => held.length).toBe(1);

  await ann.tap('Enter your side');
  await expect(ann.page.getByRole('heading', { level: 1 })).toContainText(bandOf('Ben'));
  await expect.poll(async () => (await app.call('open', { campaign })).drafts).toHaveLength(1);
  await held[0].continue();
  await expect(page.getByRole('navigation', { name: 'Unfinished' })).toContainText('Ann v Ben');
});
