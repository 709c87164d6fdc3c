import { army } from '../armies.ts';
import { expect, MARINE, test } from '../player.ts';

test.beforeEach(({ given }) =>
  given(
    'crusade-of-vengeance',
    army('Ash Wardens', 'Ann', MARINE, ['Voss', 'Hale']),
    army('Red Maw', 'Ben', MARINE, ['Gorr']),
  ),
);

test('a wound shows after a restart, and is over after the next battle', async ({ player, app }) => {
  await player.fight('Ash Wardens', 'Red Maw', { Voss: '13' });
  await app.restart();
  await player.expectFigures('Ash Wardens', 'Voss', '6 5 4 4 2 5 2 10 3+');
  await expect(player.line('Voss').getByRole('cell', { name: /^\d+ ?For now: Severely Wounded/ })).not.toHaveCount(0);

  await player.fight('Red Maw', 'Ash Wardens');
  await app.restart();
  await player.expectFigures('Ash Wardens', 'Voss', MARINE);
  await player.goTo('Overview');
  await expect(player.line('Red Maw').locator('td')).toHaveText(['1', '2', '1', '0', '1', '3']);
});

test('the odds move as modifiers are chosen, and the modifiers move the result', async ({ player }) => {
  await player.beginBattle('Ash Wardens', 'Red Maw');
  const voss = player.row('Voss');
  await voss.getByLabel('Voss fell').check();
  await expect(voss).toContainText('Death 3%');
  await player.press('S8 or more (−2)', voss);
  await expect(voss).toContainText('Death 17%');
  await player.roll(voss, '22');
  await expect(player.summary).toContainText(/Voss\s*Dead/);
  await expect(voss).not.toContainText('%');
});

test('a captive stays held after a lost rescue, in which a rescuer dies, and a won one frees the captive', async ({
  player,
  page,
}) => {
  await player.fight('Red Maw', 'Ash Wardens', { Voss: '443' });
  for (const screen of ['Ash Wardens', 'Red Maw', 'Overview']) {
    await player.goTo(screen);
    await expect(player.matter('Voss: Held by Red Maw: Mission 3')).toBeVisible();
    await expect(page.getByRole('button', { name: /^Aftermath for / })).toHaveCount(0);
  }

  await player.press(/^Play “The rescue of/);
  await expect(page.getByRole('region', { name: 'Mission' })).toContainText('in transit');
  await expect(player.row('Voss')).toContainText('Cannot play');
  await player.press('Lost', player.side('Ash Wardens'));
  await player.roll('Hale', '11');
  await player.record();
  await player.expectGone('Ash Wardens', 'Hale', 'Dead');

  await player.press(/^Play “The rescue of/);
  await player.press('Won', player.side('Ash Wardens'));
  await player.record();
  await expect(player.matter(/Held by/)).toHaveCount(0);
  await player.beginBattle('Ash Wardens', 'Red Maw');
  await expect(page.getByLabel('Voss played')).toBeChecked();
});

test('allies share a result against an outsider, who can hold a captive if they lose', async ({ player, page }) => {
  await player.beginBattle('Ash Wardens', 'Red Maw');
  await player.press('+ Another side or an ally');
  await player.press('Someone from outside the campaign');
  await page.getByLabel('Opponent’s name').fill('Visiting Orks');
  await page.getByLabel('Allies of Red Maw').selectOption('Allied with Ash Wardens');
  await player.press('Won', player.side('Visiting Orks'));
  await expect(player.summary).toContainText('Ash Wardens lost and Red Maw lost');
  await player.roll('Gorr', '441');
  await expect(player.summary).toContainText('Held by Visiting Orks');
  await player.press('Won', player.side('Red Maw'));
  await expect(player.summary).not.toContainText('Held by');
  await player.record();
  for (const force of ['Ash Wardens', 'Red Maw']) await expect(player.line(force).locator('td').last()).toHaveText('3');
});

test('a roll that is put off keeps the character out until it is made', async ({ player, page }) => {
  await player.beginBattle('Red Maw', 'Ash Wardens');
  await page.getByLabel('Voss fell').check();
  await page.getByLabel('Roll later').check();
  await player.record();
  await player.press('Roll now', player.matter('Voss: Casualty roll to make'));
  await player.roll(player.dialog, '344');
  await player.confirm();
  await expect(page.getByRole('region', { name: 'Out of the next game' })).toContainText('Escaped, barely');
});
