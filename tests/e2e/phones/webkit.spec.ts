import { Seat } from '../../../scripts/play/seat.ts';
import { findNamed } from '../../../scripts/play/page.ts';
import { hasWebKit, NO_WEBKIT } from '../../../scripts/webkit.js';
import { clubNight, expect, heroOf, test } from './club-night.ts';
import { withWebKit } from './webkit.ts';
import { CLUB_ADDRESS, wifiTo } from './wifi.ts';

test.skip(!hasWebKit(), NO_WEBKIT);

test('in WebKit, a player joins, rolls on the pad, closes a table, reloads and confirms a battle', async ({
  app,
  folder,
  phonesOf,
}) => {
  const { campaign } = await clubNight(app.call, ['Ann', 'Ben']);
  const [ben] = await phonesOf(campaign, ['Ben']);
  const phones = async () => (await app.call('phones', {})).open;
  const wifi = await wifiTo((await phones()).url);
  const blade = heroOf('Ann', 'Blade');

  await withWebKit({ proxy: wifi.server, home: folder }, async (ann) => {
    await ann.send('window/rect', { width: 400, height: 800 });
    await ann.send('url', { url: CLUB_ADDRESS });
    expect(await ann.evaluate(() => [navigator.vendor, isSecureContext])).toEqual(['Apple Computer, Inc.', false]);
    await ann.press('Ann');
    await expect.poll(ann.text).toContain('Waiting for the organiser');
    await app.call('admitPhone', { phone: (await phones()).phones.find(({ isAdmitted }) => !isAdmitted).id });

    await ann.press('Enter your side');
    await ann.press('Won');
    await ann.click(`//input[@aria-label = "${blade}, Serious Injuries, die 1"]`);
    for (const face of '22') await ann.press(face, '//*[@aria-label = "Dice pad"]');
    await expect.poll(ann.text).toContain('Leg Wound');
    await ann.press(`Table for ${blade}, Serious Injuries`);
    await expect.poll(ann.text).toContain('Nervous Condition');
    const top = await ann.evaluate(() => document.querySelector(':popover-open').getBoundingClientRect().top);
    expect(top).toBeGreaterThanOrEqual(0);
    await ann.press('Close', '//*[@popover]');
    await expect.poll(ann.text).not.toContain('Nervous Condition');

    await ann.send('refresh', {});
    await expect.poll(ann.text).toContain('Leg Wound');
    await ann.press('Confirm my side');
    await ben.tap('Enter your side');
    await expect(ben.page.getByText('Ann has confirmed.')).toBeVisible();
    await ben.tap('Confirm my side');
    await expect.poll(ann.text).toContain('Your latest battle is recorded');
    expect(await ann.text()).not.toContain('Something went wrong');
  }).finally(wifi.close);

  const { state } = await Seat.take(app.call, campaign);
  expect(findNamed(state, blade).marks.map(({ label }) => label)).toEqual(['Leg Wound']);
});
