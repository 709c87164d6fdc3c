import jsQR from 'jsqr';
import { expectAccessible } from '../axe.ts';
import { launch } from '../launch.ts';
import { Player } from '../player.ts';
import { clubNight, expect, heroOf, test, useAnyPort } from './club-night.ts';
import { Phone } from './phone.ts';
import { CLUB_ADDRESS } from './wifi.ts';

/** Reads a code from what is on the screen, with a decoder that shares nothing with the encoder. */
async function scan(code) {
  const png = (await code.screenshot()).toString('base64');
  const { pixels, width, height } = await code.page().evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
    return { pixels: [...data], width, height };
  }, png);
  return jsQR(Uint8ClampedArray.from(pixels), width, height)?.data;
}

test('the organiser shows a code, admits a phone, removes it, and turns phones off', async ({
  app,
  browser,
  page,
  player,
}) => {
  await useAnyPort(app);
  const { campaign } = await clubNight(app.call, ['Ann', 'Ben']);
  await page.clock.install();
  await page.goto(`${app.url}#/c/${campaign}`);
  await player.goTo('Phones');
  await expectAccessible(page, 'Phones, off');
  // Left to itself, the button would listen on this machine's own network.
  await page.route('**/letPhonesJoin', (route) =>
    route.continue({ postData: { input: { ...route.request().postDataJSON().input, address: '127.0.0.1' } } }),
  );
  await player.press('Let phones join');
  await page.emulateMedia({ colorScheme: 'dark' });
  const url = await scan(page.getByRole('img', { name: /^Code for http/ }));
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  await expect(page.getByText(url, { exact: true })).toBeVisible();
  await expect(page.getByText('Turn off any VPN')).toBeHidden();
  await page.clock.fastForward(35_000);
  await expect(page.getByText('Turn off any VPN')).toBeVisible();
  await page.getByText('Show a code for the Wi-Fi too').click();
  await player.fill(page.getByRole('main'), { 'Network name': 'Hall; back', Password: 'a:b' });
  expect(await scan(page.getByRole('img', { name: /^Code for joining/ }))).toBe('WIFI:T:WPA;S:Hall\\; back;P:a\\:b;;');

  const phone = await Phone.scan(browser, url, 'Ann');
  await expectAccessible(phone.page, 'Who are you?');
  await phone.join(async () => {
    const number = await phone.page.locator('.code').textContent();
    await expect(page.getByRole('region', { name: 'Phones asking to join' })).toContainText(number);
    await expectAccessible(page, 'Phones, on');
    await player.press('Admit Ann');
  });
  await expect(page.getByRole('region', { name: 'At the tables' })).toContainText(/Ann\s+Connected/);

  await phone.tap('Enter your side');
  await phone.roll(heroOf('Ann', 'Blade'), '22');
  await phone.page.goto(CLUB_ADDRESS);
  await phone.tap('Enter your side');
  await expect(phone.row(heroOf('Ann', 'Blade'))).toContainText('Leg Wound');

  await player.press('Remove Ann’s phone');
  await expect(phone.page.getByText('The laptop does not admit this phone any more.')).toBeVisible();
  await phone.join(() => player.press('Admit Ann'));
  await expect(player.page.getByText('Connected · number')).toBeVisible();
  await player.press('Turn phones off');
  await expect(phone.page.getByText('The organiser has turned phones off.')).toBeVisible();
  await expect(phone.page.getByText('when the Wi-Fi is back')).toHaveCount(0);
  await expect(fetch(url)).rejects.toThrow();
  expect(phone.problems).toEqual([]);
  await phone.close();
});

test('a phone asks to join once, though the answer is lost or the name was wrong', async ({ app, browser }) => {
  await useAnyPort(app);
  const { campaign, state } = await clubNight(app.call, ['Ann', 'Ben']);
  const { open } = await app.call('letPhonesJoin', { campaign, address: '127.0.0.1' });
  const waiting = async () =>
    (await app.call('phones', {})).open.phones.map(({ player }) => state.holders.get(player).name);
  const phone = await Phone.scan(browser, open.url, 'Ann');
  await phone.page.evaluate(`location.hash = '#/c/${campaign}/club'`);
  phone.wifi.loseReplyTo('join');
  await phone.tap('Ben');
  await expect(phone.page.getByRole('heading', { name: 'Waiting for the organiser' })).toBeVisible();
  expect(await waiting()).toEqual(['Ben']);

  await phone.tap('I chose the wrong name');
  await phone.join(async () => {
    await expect.poll(waiting).toEqual(['Ann']);
    await app.call('admitPhone', { phone: (await app.call('phones', {})).open.phones[0].id });
  });
  await expect(phone.card('Next game')).toBeVisible();
  expect(phone.problems).toEqual([]);
  await phone.close();
});

test('a friend who is sent a player’s address must ask, and can be admitted under the wall display', async ({
  app,
  browser,
  page,
  phonesOf,
  player,
}) => {
  const { campaign } = await clubNight(app.call, ['Ann', 'Ben']);
  const [ann] = await phonesOf(campaign, ['Ann']);
  await ann.goTo('Roster');
  await page.goto(`${app.url}#/c/${campaign}/wall`);
  const friend = await Phone.scan(browser, (await app.call('phones', {})).open.url, 'Ben');
  await friend.page.goto('about:blank');
  await friend.page.goto(ann.page.url());
  await expect(friend.page.getByRole('heading', { name: 'Who are you?' })).toBeVisible();
  await player.press('Full screen');
  await friend.join(() => page.getByRole('dialog', { name: 'Wall display' }).getByLabel('Admit Ben').click());
  await friend.close();
});

test('--phones prints where phones can join, and says why if they cannot', async ({ folder }) => {
  const args = ['--data', folder];
  await expect(launch([...args, '--phones', '127.0.0.1'])).rejects.toThrow('Phones join one campaign.');
  const first = await launch(args);
  await clubNight(first.call, ['Ann', 'Ben']).finally(first.stop);
  await expect(launch([...args, '--phones', 'club.muster.json'])).rejects.toThrow(
    'not an address on a private network',
  );

  const app = await launch([...args, '--phones', '127.0.0.1']);
  try {
    await expect.poll(app.output).toMatch(/^Phones can join at http:\/\/127\.0\.0\.1:\d+\/$/m);
    const [url] = app.output().match(/(?<=Phones can join at )\S+/);
    const welcome = await fetch(`${url}welcome`, { method: 'POST' });
    expect((await welcome.json()).value.name).toBe('Club night');
  } finally {
    await app.stop();
  }
});

test('two tabs type into one battle, and neither wipes the other’s dice', async ({ app, context, page, player }) => {
  const { campaign } = await clubNight(app.call, ['Ann', 'Ben']);
  await page.goto(`${app.url}#/c/${campaign}`);
  await player.beginBattle('The Ann Band', 'The Ben Band');
  await expect
    .poll(async () => JSON.stringify(await app.call('open', { campaign }).then(({ drafts }) => drafts)))
    .toContain('win');
  const other = new Player(await context.newPage());
  await other.page.goto(page.url());
  await other.roll(heroOf('Ben', 'Cook'), '26');
  await player.roll(heroOf('Ann', 'Blade'), '22');
  for (const { summary } of [player, other]) await expect(summary).toContainText(/Leg Wound[^]*Chest Wound/);

  await other.page.getByLabel(`${heroOf('Ben', 'Scout')} played`).uncheck();
  await expect(page.getByLabel(`${heroOf('Ben', 'Scout')} played`)).not.toBeChecked();
  await page.keyboard.press('Control+z');
  await expect(other.summary).not.toContainText('Leg Wound');
  await expect(other.summary).toContainText('Chest Wound');
  await expect(other.page.getByLabel(`${heroOf('Ben', 'Scout')} played`)).not.toBeChecked();
});
