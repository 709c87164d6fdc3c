import { bandOf, clubNight, expect, test } from './club-night.ts';

test('an empty page stays open for whoever is still on it, and leaves no tab once both have gone', async ({
  app,
  phonesOf,
  player,
  page,
}) => {
  const { campaign } = await clubNight(app.call, ['Ann']);
  const [ann] = await phonesOf(campaign, ['Ann']);
  const tab = page.getByRole('navigation', { name: 'Unfinished' }).getByRole('link');
  const starters = async () =>
    Object.values((await app.call('open', { campaign })).statuses).map(({ startedBy }) => startedBy ?? 'laptop');

  await ann.goTo('Roster');
  await ann.tap('Trade');
  await tab.click();
  await expect(page.getByLabel('Balance')).toBeVisible();
  await player.goTo('Chronicle');
  await expect(page.getByText(bandOf('Ann')).first()).toBeVisible();
  await expect(ann.page.getByLabel('Balance')).toBeVisible();

  await tab.click();
  const balance = await page.getByLabel('Balance').elementHandle();
  await ann.goTo('My night');
  await expect.poll(starters).toEqual(['laptop']);
  expect(await balance.evaluate(({ isConnected }) => isConnected), 'The page was not even drawn again').toBe(true);
  await player.goTo('Chronicle');
  await expect.poll(starters).toEqual([]);
});
