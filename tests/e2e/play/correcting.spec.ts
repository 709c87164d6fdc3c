import { battle, settle } from '../../../scripts/play/moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { army, recruit } from '../armies.ts';
import { expect, HUMAN, test } from '../player.ts';

test.beforeEach(({ given }) =>
  given(
    'mousillon',
    army('Drowned', 'Ben', HUMAN, ['Count']),
    army('Lilies', 'Ann', HUMAN, ['Aubin']),
    recruit('Lilies', 'Margot', { stats: HUMAN, items: 'Sword' }),
  ),
);

test('Ctrl+Z names what it undid and brings back the dead with their equipment, after a restart too', async ({
  player,
  page,
  app,
}) => {
  await player.fight('Drowned', 'Lilies', { Margot: '11' });
  await app.restart();
  await player.goTo('Lilies');
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('status').last()).toContainText('Undone: Drowned v Lilies');
  await expect(player.line('Margot')).toContainText('Sword');
  await page.keyboard.press('Control+Shift+z');
  await player.expectGone('Lilies', 'Margot', 'Dead');
});

test('correcting Captured to Dead shows what changes, holds back the ransom, and keeps both versions', async ({
  player,
  page,
}) => {
  await player.fight('Drowned', 'Lilies', { Margot: '61' });
  await player.choose('Settle', 'Ransom');
  await player.dialog.getByLabel('The ransom').fill('40');
  await player.confirm();

  await player.goTo('Chronicle');
  await player.press('Correct', player.entry('Drowned v Lilies'));
  await page.getByLabel('Margot, Serious Injuries, die 1').click();
  await page.keyboard.type('1');
  await player.press('Save the correction…');
  await expect(player.dialog).toContainText(/Lilies\s*was\s*Gold crowns 460\s*becomes\s*Gold crowns 500/);
  await expect(player.dialog).toContainText(/Margot: Ransom.*Held back/);
  await player.dialog.getByLabel('The reason').fill('Misread the die');
  await player.confirm('Save');

  const battle = player.entry('Drowned v Lilies');
  await battle.getByText('Dice and answers').click();
  await battle.getByText(/Corrected\s.*Misread the die/).click();
  await expect(battle).toContainText(/11, Dead.*61, Captured/s);
  await player.expectGone('Lilies', 'Margot', 'Dead');
  await player.goTo('Overview');
  await player.press('Leave it held back', player.matter('Review Margot: Ransom'));
  await expect(page.getByRole('heading', { name: 'To review' })).toHaveCount(0);
});

test('a forgotten battle goes in at its date, and one that is struck out stops counting', async ({ player, page }) => {
  await player.fight('Drowned', 'Lilies', { Margot: '35' });
  await player.addArmy('Latecomers', 'Cat', HUMAN, ['Newt']);
  await player.beginBattle('Lilies', 'Latecomers');
  await expect(page.getByLabel('Margot played')).not.toBeChecked();
  await page.getByLabel('Date').fill('2020-02-02');
  await expect(page.getByLabel('Margot played')).toBeChecked();
  await player.record();
  await expect(page.getByRole('region', { name: 'Out of the next game' })).toContainText('Margot');
  await player.expectFigures('Lilies', 'Margot', `${HUMAN} 2`);

  await player.goTo('Chronicle');
  await player.press('Strike out', player.entry('Drowned v Lilies'));
  await player.confirm('Strike it out');
  await player.expectFigures('Lilies', 'Margot', `${HUMAN} 1`);
  await expect(player.line('Margot')).not.toContainText('misses');
});

test('a recruit’s entry can be reopened and changed', async ({ player }) => {
  await player.fight('Drowned', 'Lilies', { Margot: '22' });
  await player.goTo('Chronicle');
  await player.press('Correct', player.entry('Margot joins Lilies'));
  await player.fill(player.dialog, { M: '5' });
  await player.press('Save', player.dialog);
  await expect(player.dialog).toContainText(/M 3\s*becomes\s*M 4/);
  await player.confirm('Save');
  await player.expectFigures('Lilies', 'Margot', `${HUMAN} 1`);
});

test('a correction that takes away an advance leads to the card that must go', async ({ app, player, page }) => {
  // A battle of format 1 can hold its aftermath too.
  const seat = await Seat.take(app.call, await app.call('last'));
  await seat.play(battle({ win: ['Drowned'], loss: ['Lilies'] }), settle('Count', 'advance', 'roll', 44, 1));
  await player.goTo('Chronicle');
  await player.press('Correct', player.entry('Drowned v Lilies'));
  await player.press('Drew', player.side('Drowned'));
  await player.press('Save the correction…');
  await expect(page.getByRole('button', { name: 'Take this out of the battle' })).toBeFocused();
  await page.keyboard.press('Enter');
  await player.press('Save the correction…');
  await player.confirm('Save');
  await player.expectFigures('Drowned', 'Count', `${HUMAN} 1`);
});

test('a ransom that was left unfinished carries on, and its Undo stays in its own campaign', async ({
  player,
  page,
}) => {
  await player.fight('Drowned', 'Lilies', { Margot: '61' });
  await player.choose('Settle', 'Ransom');
  await player.dialog.getByLabel('The ransom').fill('35');
  await page.keyboard.press('Escape');
  await player.choose('Settle', 'Ransom');
  await expect(player.dialog.getByLabel('The ransom')).toHaveValue('35');
  await player.confirm();
  await expect(page.getByRole('button', { name: /^Unfinished/ })).toHaveCount(0);
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page.getByText('Recorded: Margot: Ransom')).toBeVisible();
  await page.getByRole('link', { name: 'All campaigns' }).click();
  await expect(page.getByText('Recorded: Margot: Ransom')).toHaveCount(0, { timeout: 2000 });
});

test('the review list carries on a correction that was left unfinished', async ({ player, page }) => {
  await player.fight('Drowned', 'Lilies', { Margot: '61' });
  await player.choose('Settle', 'Ransom');
  await player.dialog.getByLabel('The ransom').fill('40');
  await player.confirm();
  await player.goTo('Chronicle');
  await player.press('Correct', player.entry('Add Lilies'));
  await player.fill(player.dialog, { 'Gold crowns': '10' });
  await player.press('Save', player.dialog);
  await expect(player.dialog).toContainText('Not enough gold crowns');
  await player.confirm('Save');
  await player.goTo('Overview');
  await player.press('Reopen it');
  await player.dialog.getByLabel('A note for the chronicle').fill('Ask Ben');
  await page.keyboard.press('Escape');
  await player.press('Reopen it');
  await expect(player.dialog.getByLabel('A note for the chronicle')).toHaveValue('Ask Ben');
});

test('a ransom and an advance that have lost their cause are struck out from the review list', async ({
  player,
  page,
}) => {
  await player.fight('Drowned', 'Lilies', { Margot: '61' });
  await player.choose('Settle', 'Ransom');
  await player.dialog.getByLabel('The ransom').fill('40');
  await player.confirm();
  await player.press('Roll an advance', player.matter('Count: Advance due'));
  await player.roll(player.dialog, '441');
  await player.confirm();
  await player.goTo('Chronicle');
  await player.press('Correct', player.entry('Drowned v Lilies'));
  await page.getByLabel('Margot, Serious Injuries, die 1').click();
  await page.keyboard.type('44');
  await player.press('Drew', player.side('Drowned'));
  await player.press('Save the correction…');
  await player.confirm('Save');
  await player.press('Correct', player.entry('Margot: Ransom'));
  await expect(player.dialog).toContainText('This cannot be recorded again');
  await page.keyboard.press('Escape');

  await player.goTo('Overview');
  const ransom = player.matter('Review Margot: Ransom');
  const advance = player.matter('Review Count: Roll an advance');
  await expect(ransom.getByRole('button')).toHaveText(['Strike it out', 'Leave it held back']);
  await expect(advance.getByRole('button')).toHaveText(['Strike it out', 'Let it stand']);
  for (const item of [ransom, advance]) {
    await player.press('Strike it out', item);
    await player.confirm('Strike it out');
    await expect(item).toHaveCount(0);
  }
  await player.expectFigures('Drowned', 'Count', `${HUMAN} 1`);
});

test('Ctrl+Z cannot change a correction behind its preview', async ({ player, page }) => {
  await player.fight('Drowned', 'Lilies', { Margot: '61' });
  await player.goTo('Chronicle');
  await player.press('Correct', player.entry('Drowned v Lilies'));
  await page.getByLabel('Margot, Serious Injuries, die 1').press('1');
  await player.press('Save the correction…');
  await player.dialog.getByRole('button', { name: 'Save' }).press('Control+z');
  await player.confirm('Save');
  await player.expectGone('Lilies', 'Margot', 'Dead');
});
