import { battle } from '../../scripts/play/moves.ts';
import { addPlace } from '../../scripts/play/place-moves.ts';
import { pocketOf } from '../../shared/reports/writers/pocket.ts';
import { expectAccessible } from './axe.ts';
import { bandOf, clubNight, expect, heroOf, test } from './phones/club-night.ts';

// The screens that no other test stops to check.

test('the rest of a club night’s screens are accessible', async ({ app, page, player }) => {
  const seat = await clubNight(app.call, ['Ann', 'Ben', 'Cat', 'Dev']);
  const visit = async (path: string, sign: string) => {
    await page.goto(`${app.url}#/c/${seat.campaign}${path}`);
    await expect(page.getByRole('main')).toContainText(sign);
  };
  const lookAt = async (path: string, sign: string) => {
    await visit(path, sign);
    await expectAccessible(page, sign);
  };
  /** Opens a dialog by keyboard, which starts at its first blank, and which Escape gives back to the button. */
  const lookInto = async (name: string | RegExp, start: string, screen = name as string) => {
    const button = page.getByRole('button', { name, exact: true }).first();
    await button.press('Enter');
    await expect(player.dialog.getByLabel(start).first()).toBeFocused();
    await expectAccessible(page, screen);
    await page.keyboard.press('Escape');
    await expect.soft(button, screen).toBeFocused();
  };

  await seat.play(addPlace('Old Ruins', { holder: bandOf('Ann') }), addPlace('Sump'));
  await seat.play(battle({ win: [bandOf('Ann')], loss: [bandOf('Ben')], fell: { [heroOf('Ben', 'Cook')]: [12] } }));
  await lookAt('', 'Old Ruins');
  await visit('/places', 'Old Ruins');
  await lookInto('Edit', 'Name', 'Editing a place');
  await lookInto('Hand over', 'Who holds it now?');
  await visit('/tonight', 'games played');
  await lookInto('Pin a challenge', 'Challenger');
  await visit('/scores', 'Bonus points');
  await lookInto('Give points', 'For');
  await visit('/chronicle', 'Old Ruins');
  await lookInto('Write a dispatch', 'Headline');
  await page.getByRole('link', { name: 'Hall of the fallen' }).click();
  await lookInto(/epitaph/, 'Epitaph', 'An epitaph');
  await player.goTo(bandOf('Ann'));
  await expectAccessible(page, 'A roster that is on no list');
  await lookInto('Match them', 'A note');

  await lookAt('/share?kind=fixtures', 'They have not met');
  await lookAt('/share?kind=digest', 'beat');

  await visit('/editor?page=boons', 'boon');
  await player.press('Add a boon');
  await expectAccessible(page, 'Boons');
  await lookAt('/editor?page=types', 'Types for any list');
  await lookAt('/editor?page=equipmentLists', 'Equipment lists');
  await lookAt('/editor?page=skillLists', 'Skills and spells');
  await lookAt('/editor?page=addLists', 'Paste or open');

  // Only a game with no scenarios of its own asks for the club's.
  await page.goto(`${app.url}#/c/${await app.call('openExample', { game: 'crusade-of-vengeance' })}/tonight`);
  await player.press('Pair them');
  await lookInto('Roll scenarios', 'The scenarios');

  const pocket = await page.context().newPage();
  await pocket.setViewportSize({ width: 360, height: 740 });
  await pocket.setContent(pocketOf(await app.call('report', { campaign: seat.campaign, request: { kind: 'pocket' } })));
  await expectAccessible(pocket, 'The saved pocket edition');
});

test('the rest of a phone’s pages are accessible', async ({ app, phonesOf }) => {
  const seat = await clubNight(app.call, ['Ann', 'Ben']);
  await seat.play(battle({ win: [bandOf('Ann')], loss: [bandOf('Ben')], fell: { [heroOf('Ben', 'Cook')]: [61] } }));
  const [ann, ben] = await phonesOf(seat.campaign, ['Ann', 'Ben']);

  await ben.page.getByText('Enter a battle that is not listed').tap();
  await expectAccessible(ben.page, 'My night, with things to do');
  await ben.tap('Settle');
  await ben.tap('Ransom');
  await ben.page.getByLabel('The ransom').fill('10');
  await expectAccessible(ben.page, 'A ransom');
  await ben.page.getByRole('dialog').locator('footer .primary').tap();
  await expect(ann.page.getByText('This concerns you too')).toBeVisible();
  await expectAccessible(ann.page, 'Being asked to agree');

  await ben.page.getByRole('button', { name: /Choose another name/ }).tap();
  await ben.tap('Ben');
  await expect(ben.page.getByRole('heading', { name: 'Waiting for the organiser' })).toBeVisible();
  await expectAccessible(ben.page, 'Waiting for the organiser');
});
