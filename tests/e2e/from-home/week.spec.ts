import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { extractText } from 'unpdf';
import { byHand } from '../../../scripts/play/moves.ts';
import { actionsOf } from '../actions.ts';
import { expectAccessible } from '../axe.ts';
import { bandOf, clubNight, heroOf, PLAYERS, test as phoneTest } from '../phones/club-night.ts';
import { Phone } from '../phones/phone.ts';
import { expect, test, type AtHome } from './at-home.ts';

async function buyShield(home: AtHome) {
  await home.goTo('Roster');
  await home.press('Trade');
  await home.press(/^Shield \d+$/);
}

async function report(home: AtHome, name: string, result: string, dice: string) {
  await home.press('Enter your side');
  await home.page.getByLabel('Played on').fill('2026-03-04');
  await home.press(result, home.side(bandOf(name)));
  await home.roll(heroOf(name, 'Cook'), dice);
  await home.press('Confirm my side');
  await expect(home.page.getByText('Your latest battle is on your slip')).toBeVisible();
}

test('five players send slips, two of them of one game, and the organiser takes them in with at most 4 actions', async ({
  app,
  page,
  player: organiser,
  takeHome,
}) => {
  const { campaign } = await clubNight(app.call, PLAYERS.slice(0, 5));
  const home = await takeHome(campaign);
  await expect(home.page.getByRole('heading', { name: 'Standings' })).toBeVisible();
  await expectAccessible(home.page);
  const slips = [];
  for (const [name, result, dice] of [
    ['Ann', 'Won', '22'],
    ['Ben', 'Lost', '11'],
  ]) {
    await home.press(name);
    await report(home, name, result, dice);
    slips.push(await home.slip());
    await home.changeName();
  }
  for (const name of ['Cat', 'Dev', 'Eve']) {
    await home.press(name);
    await buyShield(home);
    await home.page.reload();
    await home.press('Record');
    await expect(home.fact('Gold crowns')).toHaveText('95');
    await home.page.reload();
    slips.push(await home.slip());
    await home.changeName();
  }
  const quoted = slips.map((slip) => slip.replace(/.{60}/g, '$&\n').replace(/^/gm, '> '));

  const actions = await actionsOf(organiser, async () => {
    await organiser.goTo('From home');
    await page.getByLabel('Slips', { exact: true }).fill(quoted.join('\n[19:02] Gus: see you Thursday\n'));
    await expect(page.getByRole('article')).toHaveCount(4);
    await expect(organiser.entry('The Ann Band v The Ben Band')).toContainText('from Ann and Ben');
    await expectAccessible(page);
    await organiser.press('Accept all that are clean (4)');
    await expect(page.getByRole('region', { name: 'In the chronicle' }).getByRole('listitem')).toHaveCount(4);
  });
  expect(actions).toBeGreaterThan(1);
  expect(actions).toBeLessThanOrEqual(4);
  await organiser.expectGone(bandOf('Ben'), heroOf('Ben', 'Cook'), 'Dead');
  await organiser.goTo('Chronicle');
  await expect(organiser.entry('The Ann Band v The Ben Band')).toContainText(/4 Mar\w* 2026.*from home/);
});

test('a slip file whose gold has been spent is opened as a draft, and a browser that keeps nothing says so', async ({
  app,
  page,
  player: organiser,
  takeHome,
}) => {
  const seat = await clubNight(app.call, ['Ann', 'Ben']);
  const home = await takeHome(seat.campaign);
  await home.page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new Error('Blocked');
      },
    }),
  );
  await home.page.reload();
  await expect(home.page.getByText('This browser keeps nothing for this page')).toBeVisible();
  await home.press('Ann');
  await buyShield(home);
  await home.press('Record');
  await home.goTo('Sheet');
  const { text: pages } = await extractText(new Uint8Array(await home.page.pdf()));
  expect(pages).toEqual([expect.stringMatching(/The Ann Band.*Gear: Sword, Shield/s)]);
  await home.goTo('Slip');
  const saving = home.page.waitForEvent('download');
  await home.press('Save as a file');
  const buffer = await readFile(await (await saving).path());

  await seat.play(byHand(bandOf('Ann'), 'setCounter', 'Gold', 2));
  await organiser.goTo('From home');
  const files = [buffer, buffer.subarray(0, -40)].map((buffer) => ({
    name: 'slip.txt',
    mimeType: 'text/plain',
    buffer,
  }));
  await page.getByLabel('A batch of slips file').setInputFiles(files);
  await expect(page.getByText('Slip 2 of 2 was not read. It is cut short')).toBeVisible();
  await expect(page.getByRole('article')).toContainText(/Does not fit.*Gold crowns 2\s+\(was Gold crowns 100\)/s);
  await organiser.press('Open as a draft');
  await expect(page.getByRole('complementary', { name: 'Balance' })).toBeVisible();
});

test('a game that was not planned is dated, has dice thrown at home, and is the same in a second tab', async ({
  app,
  takeHome,
}) => {
  const { campaign } = await clubNight(app.call, ['Ann', 'Ben', 'Cat']);
  const home = await takeHome(campaign);
  await home.press('Ann');
  const tab = await home.page.context().newPage();
  await tab.goto(home.page.url());
  await home.page.getByText('Enter a battle that is not listed').click();
  await home.page.getByLabel('Opponent').selectOption(`${bandOf('Cat')} (Cat)`);
  await home.page.getByLabel('Played on').fill('2026-03-04');
  await home.press('Begin');
  await home.press('Won', home.side(bandOf('Ann')));
  await home.press('Confirm my side');
  await home.press('Explore');
  await home.press(/^Roll for The/, home.dialog);
  await expect(home.dialog.locator('.die').first()).not.toHaveValue('');
  await home.press('Cancel', home.dialog);
  await expect(tab.getByRole('link', { name: 'Send your slip: 1 step' })).toBeVisible();

  const { items } = await app.call('readSlips', { campaign, text: await home.slip(), aside: [] });
  expect(items).toMatchObject([
    { standing: 'clean', shown: { unheard: ['Cat'], draft: { request: { battle: { date: '2026-03-04' } } } } },
  ]);
  await home.press('I have sent it');
  await expect(home.page.getByText('There is nothing to send')).toBeVisible();
  await home.press(/^Take back /);
  await home.goTo('Roster');
  await expect(home.page.getByText('won 0, drawn 0')).toBeVisible();
});

test('with scripts off, the home edition reads as the pocket edition, and says how to do more', async ({
  app,
  takeHome,
}) => {
  const { page } = await takeHome(await app.call('openExample', { game: 'mordheim' }), { javaScriptEnabled: false });
  await expect(page.getByText('An iPhone or iPad runs no script in an attachment')).toBeVisible();
  const written = (format) =>
    execFileSync(process.execPath, ['dist/cli/main.js', 'sheet', 'examples/mordheim.muster.json', '--format', format], {
      maxBuffer: 2 ** 24,
    }).toString();
  const [pocket, home] = ['pocket', 'home'].map(written);
  const main = (file) => file.slice(file.indexOf('<main>'), file.indexOf('</main>'));
  expect(main(home)).toBe(main(pocket).replace('Pocket edition', 'Home edition'));
  expect(Buffer.byteLength(home) - Buffer.byteLength(pocket)).toBeLessThan(1_500_000);
  await expect(page.getByRole('heading', { name: 'Standings' })).toBeVisible();
});

phoneTest(
  'a newcomer musters on a phone at the club, and the organiser accepts it',
  async ({ app, browser, page, player: organiser }) => {
    const { campaign } = await clubNight(app.call, ['Ann', 'Ben']);
    const { open } = await app.call('letPhonesJoin', { campaign, address: '127.0.0.1' });
    await page.goto(`${app.url}#/c/${campaign}`);
    const phone = await Phone.scan(browser, open.url, 'Zed');
    await phone.page.getByText('I am new to this campaign').tap();
    await phone.page.getByLabel('Your name').fill('Zed');
    await phone.tap('Join');
    await organiser.press('Admit Zed');
    await phone.tap('Muster a warband');
    await phone.tap(/^Reikland/);
    for (const type of ['Champion', 'Youngblood']) await phone.tap(new RegExp(`^Add ${type},`));
    await phone.tap('Muster');
    await expect(phone.page.getByText('Waiting for the organiser to accept it')).toBeVisible();
    await page.getByRole('link', { name: 'To accept: Zed' }).click();
    await organiser.press('Muster');
    await phone.goTo('Roster');
    await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText('Zed’s Reikland');
    await phone.close();
    expect(phone.problems).toEqual([]);
  },
);
