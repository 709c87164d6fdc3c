import { battle, deed, editForce } from '../../../scripts/play/moves.ts';
import { addPlace } from '../../../scripts/play/place-moves.ts';
import { localDay } from '../../../shared/base/words.ts';
import { bandOf, clubNight, expect, heroOf, test } from './club-night.ts';
import { BROKEN_WORDS } from '../share/phone.ts';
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

test('standings with every column fit 360 px, and a roster lists the places held', async ({ app, phonesOf }) => {
  const seat = await clubNight(app.call, ['Ann', 'Ben', 'Cat']);
  await seat.play(addPlace('Mill', { holder: bandOf('Ann'), worth: '12' }));
  await seat.play(battle({ win: [bandOf('Ann')], loss: [bandOf('Ben')] }), (page) => {
    page.draft.request.battle.date = localDay(new Date());
  });
  await seat.play(editForce(bandOf('Ben'), { name: 'The Disreputable Marienburgers' }));
  await seat.play(deed({ kind: 'bonus', to: { force: seat.state.campaign.forces[1] }, points: '15', reason: 'Paint' }));
  await seat.play(deed({ kind: 'campaign', league: { counts: 'average', bye: 3, scores: true, tieBreaks: ['wins'] } }));
  const [ann] = await phonesOf(seat.campaign, ['Ann']);
  await ann.goTo('Campaign');
  for (const name of ['Byes', 'Places', 'Bonus', 'Avg'])
    await expect(ann.page.getByRole('columnheader', { name })).toBeInViewport({ ratio: 1 });
  expect(await ann.page.evaluate(BROKEN_WORDS)).toEqual([]);
  expect(await ann.page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  const overflowing = (cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length;
  expect(await ann.page.locator('table .figure').evaluateAll(overflowing)).toBe(0);
  await expect(ann.tabs).toBeInViewport({ ratio: 1 });
  await ann.goTo('Roster');
  await expect(ann.page.getByText(/Holds\s+Mill/)).toBeVisible();
});
