import { addPlace } from '../../../scripts/play/place-moves.ts';
import { army } from '../armies.ts';
import { ashes } from '../ashes.ts';
import { expectAccessible } from '../axe.ts';
import { expect, HUMAN, test } from '../player.ts';

const TERRITORIES = 'Territory\tWorth\tIncome\tNext to\nOld Ruins\t2\tD6x10 gold\tSump\nSump\t1\t\tForge\nForge\t1';

const pin = (page, name) => page.getByRole('group', { name: 'The map' }).getByRole('button', { name });

async function pasteTerritories(player) {
  await player.goTo('Campaign');
  await player.page.getByRole('link', { name: 'Add places' }).click();
  await player.press('Paste places');
  await player.dialog.getByRole('textbox').fill(TERRITORIES);
}

test('a Dominion round is played and corrected, and the place, its income and the map follow', async ({
  given,
  player,
  page,
}) => {
  const stakes = page.getByRole('region', { name: 'Places' });
  const expectGold = async (force, gold) => {
    await player.goTo(force);
    await expect(player.fact('Gold crowns')).toHaveText(new RegExp(`^\\s*${gold}\\b`));
  };
  await given('mordheim', army('Ravens', 'Ann', HUMAN, ['Ulf']), army('Wolves', 'Bob', HUMAN, ['Bran']));
  await expect(page.getByRole('link', { name: 'Places' })).toHaveCount(0);
  await pasteTerritories(player);
  await expectAccessible(page, 'Pasting places');
  await player.confirm('Add 3 places');
  await player.press('Make a map');
  await player.press('Pin them all');
  await page.getByLabel('Draw regions').check();
  await player.press('Save the map');

  await player.beginBattle('Ravens', 'Wolves');
  await page.getByLabel('Stake a place').selectOption({ label: 'Old Ruins (unclaimed)' });
  await player.roll(stakes, '4');
  await expect(player.summary).toContainText('Old Ruins goes to Ravens');
  await expectAccessible(page, 'A battle with a stake');
  await player.record();
  await expectGold('Ravens', 540);
  await player.goTo('Places');
  await expect(pin(page, 'Old Ruins: Ravens')).toBeVisible();
  await expectAccessible(page, 'The map');

  await player.goTo('Chronicle');
  await player.press('Correct', player.entry('Ravens v Wolves'));
  await player.press('Lost', player.side('Ravens'));
  await player.roll(stakes, '2');
  await player.press('Save the correction…');
  await expect(player.dialog).toContainText(/Old Ruins\s*was\s*Held by Ravens\s*becomes\s*Held by Wolves/);
  await player.confirm('Save');
  await expectGold('Ravens', 500);
  await expectGold('Wolves', 520);
  await player.goTo('Places');
  await expect(pin(page, 'Old Ruins: Wolves')).toBeVisible();
  await expect(page.getByRole('img', { name: /^The map/ })).toContainText('Wolves');
  await expect(page.getByRole('img', { name: /^The map/ })).not.toContainText('Ravens');
  await player.press('Earlier');
  await expect(pin(page, 'Old Ruins: unclaimed')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(pin(page, 'Old Ruins: Ravens')).toBeVisible();
});

test('closing a period asks for the dice of a place that pays then, and its holder gets the income', async ({
  given,
  player,
}) => {
  await given('mordheim', army('Ravens', 'Ann', HUMAN, ['Ulf']));
  await pasteTerritories(player);
  await player.dialog.getByRole('textbox').fill('Territory\tHeld by\tIncome\nOld Ruins\tRavens\tD6x10 gold');
  await player.press(/^When a .* ends$/);
  await player.confirm('Add 1 place');
  await player.goTo('Campaign');
  await player.press(/^Close this/);
  await player.roll(player.dialog, '4');
  await player.confirm('Record');
  await player.goTo('Ravens');
  await expect(player.fact('Gold crowns')).toHaveText(/^\s*540\b/);
});

test('the club’s own picture is pinned by pointer and keyboard, and nothing but a picture is taken', async ({
  player,
  page,
  app,
}) => {
  const seat = await ashes(app);
  await page.goto(`${app.url}#/c/${seat.campaign}`);
  await pasteTerritories(player);
  await player.confirm('Add 3 places');
  await player.press('Make a map');
  const chooser = page.locator('input[type=file]').first();
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>';
  for (const [name, mimeType, text] of [
    ['notes.png', 'image/png', 'Not a picture'],
    ['map.svg', 'image/svg+xml', svg],
  ]) {
    await chooser.setInputFiles({ name, mimeType, buffer: Buffer.from(text) });
    await expect(page.getByText(`${name} is not a picture that can be read here.`)).toBeVisible();
  }
  await chooser.setInputFiles({ name: 'city.png', mimeType: 'image/png', buffer: await page.screenshot() });
  const picture = page.getByRole('group', { name: 'The map' }).locator('img');
  await expect(picture).toHaveAttribute('src', /^data:image\/jpeg/);

  await player.press('Pin Sump');
  const sheet = (await picture.boundingBox())!;
  await pin(page, 'Sump').hover();
  await page.mouse.down();
  await page.mouse.move(sheet.x + sheet.width * 0.75, sheet.y + sheet.height * 0.5);
  await page.mouse.up();
  await page.keyboard.press('Shift+ArrowDown');
  await expectAccessible(page, 'Arranging the map');
  await player.press('Save the map');
  await expect(page.getByRole('button', { name: 'Arrange the map', exact: true })).toBeVisible();
  await app.restart();
  await expect(picture).toHaveAttribute('src', /^data:image\/jpeg/);
  const { campaign } = await app.call('open', { campaign: seat.campaign });
  expect(campaign.places[1].pin!.x).toBeCloseTo(750, -1);
  expect(campaign.places[1].pin!.y).toBeCloseTo(550, -1);

  const box = async () => (await picture.boundingBox())!;
  const whole = await box();
  await pin(page, 'Sump').press('+');
  await expect.poll(async () => (await box()).width).toBeGreaterThan(whole.width * 1.2);
  const zoomed = await box();
  await page.keyboard.press('ArrowRight');
  await expect.poll(async () => (await box()).x).toBeLessThan(zoomed.x - 20);
  await page.keyboard.press('0');
  await expect.poll(box).toEqual(whole);
});

test('a map is made, rearranged and read with the keyboard alone', async ({ player, page, app }) => {
  const { keyboard } = page;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const seat = await ashes(app);
  await seat.play(addPlace('Sump'), addPlace('Forge'));
  await page.goto(`${app.url}#/c/${seat.campaign}/places`);
  await button('Make a map').press('Enter');
  await expect(page.getByRole('region', { name: 'Arrange the map' }).locator(':focus')).toHaveCount(1);
  await button('Pin them all').press('Enter');
  await expect(pin(page, 'Sump')).toBeFocused();

  // The view follows a pin that is moved past its edge.
  for (const key of ['Tab', '+', '+', '+', ...Array(12).fill('Shift+ArrowUp')]) await keyboard.press(key);
  await expect(pin(page, 'Forge')).toBeInViewport({ ratio: 0.2 });
  await button('Take Forge off the map').press('Enter');
  await expect(button('Pin Forge')).toBeFocused();
  await keyboard.press('Enter');
  await expect(pin(page, 'Forge')).toBeFocused();
  await button('Save the map').press('Enter');
  await expect(button('Arrange the map')).toBeFocused();

  for (const key of ['Tab', 'Tab', 'Enter']) await keyboard.press(key);
  await expect(player.side('Forge')).toContainText('Unclaimed');
  await expect(pin(page, 'Forge')).toBeFocused();
});
