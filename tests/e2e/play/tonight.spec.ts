import { battle, force, recruit } from '../../../scripts/play/moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { expectAccessible } from '../axe.ts';
import { expect, MARINE, test } from '../player.ts';

const PLAYERS = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gil', 'Hal', 'Ida', 'Jo'];

/** Each player has a company with one captain. */
async function club(app, page, players) {
  const seat = await Seat.found(app.call, 'Thursdays', 'crusade-of-vengeance');
  await seat.play(
    ...players.flatMap((name) => [
      force(`${name}’s Company`, name),
      recruit(`${name}’s Company`, `Captain ${name}`, { stats: MARINE.slice(2) }),
    ]),
  );
  await page.goto(`${app.url}#/c/${seat.campaign}`);
  return seat;
}

test('a night for ten is planned in two actions, and the wall shows a result as it comes in', async ({
  app,
  page,
  player,
}) => {
  const { campaign } = await club(app, page, PLAYERS);
  await player.goTo('Tonight');
  await player.press('Pair them');
  const games = page.getByRole('region', { name: 'Games' }).getByRole('listitem');
  await expect(games).toHaveCount(5);
  await expectAccessible(page, 'Tonight');

  const wall = await page.context().newPage();
  await wall.goto(`${app.url}#/c/${campaign}/wall`);
  await expect(wall.getByText('To play')).toHaveCount(5);

  await page.getByRole('button', { name: /^Play: .*Ann’s/ }).click();
  await player.press('Won', player.side('Ann’s Company'));
  await player.press('Record');
  await expect(page.getByRole('button', { name: /^Play: / })).toHaveCount(4);
  await expect(wall.getByRole('region', { name: 'Tables' })).toContainText('Ann’s Company won');
  await expect(wall.getByRole('region', { name: 'Standings' }).getByRole('row').nth(1)).toContainText('Ann’s Company');
  await expectAccessible(wall, 'The wall display');
  await wall.keyboard.press('Escape');
  await expect(wall.getByRole('heading', { name: '1 of 5 games played' })).toBeVisible();
});

test('a challenge, a swap, a latecomer and rolled scenarios reach the printed fixtures', async ({
  app,
  page,
  player,
}) => {
  await club(app, page, PLAYERS.slice(0, 6));
  const game = (name) => page.getByRole('region', { name: 'Games' }).getByRole('listitem').filter({ hasText: name });
  await player.goTo('Tonight');
  await player.press('Pin a challenge');
  await player.fill(player.dialog, { Challenger: 'Ann’s Company', Opponent: 'Bob’s Company' });
  await player.confirm();
  await page.getByRole('checkbox', { name: 'Flo' }).uncheck();
  await expectAccessible(page, 'Planning a night');
  await player.press('Pair them');
  await expect(game('Ann’s')).toContainText('Bob’s Company');

  const waiting = await game('Sitting out').locator('.name').innerText();
  await game('Ann’s')
    .getByRole('button', { name: /^Change/ })
    .click();
  await player.fill(player.dialog, { 'Side 2': `${waiting}’s Company (${waiting}, sitting out)` });
  await expectAccessible(page, 'Changing a game');
  await player.confirm('Save');
  await expect(game('Sitting out')).toContainText('Bob');

  await page.getByRole('checkbox', { name: 'Flo' }).check();
  await player.press('Pair again');
  await expect(game('Flo’s')).toContainText('Bob’s Company');
  await expect(game('Ann’s')).toContainText(`${waiting}’s Company`);

  await player.press('Roll scenarios');
  await player.dialog.getByRole('textbox').fill('Ambush\n');
  await player.confirm('Roll');
  await expect(game('Scenario: Ambush.')).toHaveCount(3);
  await page.getByRole('link', { name: 'Print the fixtures' }).click();
  await expect(page.getByRole('region', { name: 'Preview' }).getByText('Scenario: Ambush.')).toHaveCount(3);
});

test('bonus points change the standings, and an award is listed with the leaders', async ({ app, page, player }) => {
  const seat = await club(app, page, PLAYERS.slice(0, 2));
  await seat.play(battle({ win: ['Ann’s Company'], loss: ['Bob’s Company'] }));
  await page.getByRole('link', { name: 'Scores and awards' }).click();
  await player.press('Give points');
  await player.fill(player.dialog, { For: 'Bob’s Company', Points: '4', Reason: 'Painting' });
  await player.confirm();
  await expect(page.getByRole('row').nth(1)).toContainText('Bob’s Company');
  await expect(page.getByRole('columnheader', { name: 'Bonus' })).toBeVisible();

  await player.press('Give an award');
  await player.fill(player.dialog, { Award: 'Bravest', To: 'Bob’s Company', 'Who in it': 'Captain Bob' });
  await expectAccessible(page, 'Giving an award');
  await player.confirm();
  await expect(page.getByRole('listitem').filter({ hasText: 'Bravest' })).toContainText('Captain Bob');
  await expect(page.getByRole('listitem').filter({ hasText: 'Longest service' })).toContainText('1 battle');
  await expectAccessible(page, 'Scores and awards');
});
