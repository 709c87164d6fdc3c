import { bandOf, clubNight, expect, heroOf, test } from './club-night.ts';
import { Phone } from './phone.ts';

test('one code lets a phone into two campaigns, and it says when its player has the bye', async ({
  app,
  browser,
  page,
  phonesOf,
  player,
}) => {
  const streets = await clubNight(app.call, ['Ann', 'Ben'], 'Streets');
  const sewers = await clubNight(app.call, ['Cat', 'Dev', 'Ann'], 'Sewers');
  const [ann] = await phonesOf(streets.campaign, ['Ann']);
  await page.goto(`${app.url}#/c/${sewers.campaign}/phones`);
  await player.press('Let phones join');
  await expect(page.getByText('The same code serves Streets.')).toBeVisible();

  await ann.goTo('Roster');
  const card = ann.card(heroOf('Ann', 'Cook'));
  await expect(card.getByRole('button', { name: 'Dismiss' })).toHaveCount(0);
  await ann.tap('More', card);
  await expect(card.getByRole('button', { name: 'Dismiss' })).toBeVisible();
  await ann.page.keyboard.press('Escape');
  await ann.goTo('My night');
  await ann.card('Also on tonight').getByRole('link', { name: 'Sewers' }).tap();
  await ann.join(() => player.press('Admit Ann'));
  await expect(ann.card('Bye')).toContainText('You have the bye');

  const ben = await Phone.scan(browser, (await app.call('phones', {})).open.url, 'Ben');
  await ben.card('Which campaign?').getByRole('link', { name: 'Streets' }).tap();
  await ben.join(async () => {
    await expect(page.getByText('Ben asks to join Streets')).toBeVisible();
    await player.press('Admit Ben');
  });
  await expect(ben.card('Next game')).toContainText(bandOf('Ann'));

  await player.press('Turn off for this campaign only');
  await expect(ann.card('Next game')).toContainText(bandOf('Ben'));
  await expect(ben.outOfTouch).toHaveCount(0);
  await ben.close();
});
