import { expect, test } from './club-night.ts';

test('a player shares out promotion dice and explores on a phone', async ({ app, phonesOf }) => {
  const campaign = await app.call('openExample', { game: 'trench-crusade' });
  const [phone] = await phonesOf(campaign, ['Nadia']);
  const { page } = phone;
  const give = (die, name) => phone.tap(name, page.getByRole('group', { name: `Die ${die} of 2 goes to` }));

  await phone.goTo('Roster');
  await phone.tap('Trade');
  await give(1, 'Big Casimir');
  await give(2, 'Big Casimir');
  await phone.roll(phone.card('Promotions'), '6');
  await phone.tap('Call reinforcements instead');
  await expect(page.getByLabel('Balance')).toContainText('Ducats for reinforcements');
  expect(await page.evaluate(() => document.documentElement.scrollWidth), 'The figures fit the screen').toBe(360);
  await phone.tap('Not now', phone.card('Exploration'));
  await phone.tap('Explore');
  await phone.tap('Rare places');
  await phone.roll(phone.card('Exploration'), '3444');
  await expect(phone.card('Exploration')).toContainText(/\+150 ducats.*Black Market/s);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  await phone.tap('Record');
  await expect(phone.card('Big Casimir')).toContainText('Elite');
});
