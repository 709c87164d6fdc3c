import { army, recruit } from '../armies.ts';
import { expect, HUMAN, test } from '../player.ts';

test.beforeEach(({ given }) =>
  given(
    'mousillon',
    army('Lilies', 'Ann', HUMAN, ['Aubin']),
    recruit('Lilies', 'Margot', { stats: HUMAN, items: 'Sword, Helmet' }),
    army('Drowned', 'Ben', HUMAN, ['Count'], { warbandType: 'Undead' }),
  ),
);

test('a beaten hero misses one game after a restart, earns nothing from it, and is then back', async ({
  player,
  app,
  page,
}) => {
  await player.fight('Drowned', 'Lilies', { Margot: '35' });
  await app.restart();
  await expect(page.getByRole('region', { name: 'Out of the next game' })).toContainText('Margot');

  await player.beginBattle('Drowned', 'Lilies');
  await expect(page.getByLabel('Margot played')).toBeDisabled();
  await expect(player.row('Margot')).toContainText('Cannot play. Badly Beaten (misses the next game)');
  await player.record();
  await app.restart();
  await expect(page.getByRole('region', { name: 'Out of the next game' })).toContainText('Everyone can play');
  await player.expectFigures('Lilies', 'Margot', `${HUMAN} 1`);
  await player.expectFigures('Lilies', 'Aubin', `${HUMAN} 2`);
});

test('a captive is ransomed, is captured again, and is killed and raised', async ({ player, page }) => {
  await player.fight('Drowned', 'Lilies', { Margot: '61' });
  await player.choose('Settle', 'Ransom', player.matter('Margot: Held by Drowned'));
  await player.dialog.getByLabel('The ransom').fill('600');
  await expect(player.dialog).toContainText('Not enough gold crowns: Lilies has 500');
  await player.dialog.getByLabel('The ransom').fill('40');
  await player.confirm();
  await player.goTo('Lilies');
  await expect(player.fact('Gold crowns')).toHaveText('460');
  await expect(player.line('Margot')).toContainText('Sword, Helmet');

  await player.fight('Drowned', 'Lilies', { Margot: '61' });
  await player.goTo('Drowned');
  await player.choose('Settle', 'Killed, and raised as a skeleton', player.matter('Margot: Held by Drowned'));
  await player.confirm();
  await expect(player.fact('Gold crowns')).toHaveText('540');
  await expect(player.line('Skeleton of Margot')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/Stash\s*Sword, Helmet/);
  await player.expectGone('Lilies', 'Margot', 'Dead');
});

test('the plague spreads in place, and Fight On and an old wound are asked about before the next battle', async ({
  player,
}) => {
  // Aubin: plague, Infectious, then Fight On for Aubin and Full Recovery for Margot, whose own roll is 32.
  await player.fight('Lilies', 'Drowned', { Aubin: '14' + '22' + '44' + '45', Margot: '32' });
  await player.beginBattle('Lilies', 'Drowned');
  await player.press('Record');
  await expect(player.page.getByRole('button', { name: 'Fights on' })).toBeFocused();
  await player.press('Sits it out and is cured');
  await player.roll('Margot', '1');
  await player.record();
  await player.expectFigures('Lilies', 'Aubin', `${HUMAN} 2`);
  await player.expectFigures('Lilies', 'Margot', `${HUMAN} 1`);
  await expect(player.line('Aubin')).not.toContainText('Fight On');
});

test('a duel shows both profiles, and a loser rolls again until the result is 11 to 35', async ({ player }) => {
  await player.fight('Lilies', 'Drowned', { Margot: '64' });
  await player.press('Profiles', player.matter('Margot: Duel to fight'));
  await expect(player.page.getByRole('row', { name: 'The knight, mounted' })).toBeVisible();
  await player.page.keyboard.press('Escape');
  await player.press('Lost', player.matter('Margot: Duel to fight'));
  for (const profile of ['Margot', 'The knight, mounted', 'The knight, on foot']) {
    await expect(player.dialog.getByRole('row', { name: profile })).toBeVisible();
  }
  await player.roll(player.dialog, '4426');
  await expect(player.dialog).toContainText('11 to 35: roll again');
  await player.confirm();
  await player.expectFigures('Lilies', 'Margot', '4 3 3 3 2 1 3 1 7 1');
});
