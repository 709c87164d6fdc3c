import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { battle, byHand, deed, editForce, settle } from '../../../scripts/play/moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { localDay } from '../../../shared/base/words.ts';
import { latestNight } from '../../../shared/model/fixtures.ts';
import { forcesOf } from '../../../shared/model/state.ts';
import { expectAccessible } from '../axe.ts';
import { bandOf, clubNight, expect, test } from '../phones/club-night.ts';

const beat = (winner, loser) => battle({ win: [bandOf(winner)], loss: [bandOf(loser)] });

test('the organiser chooses how the table is ranked, and a battle then asks for scores', async ({
  app,
  page,
  player,
}) => {
  const seat = await clubNight(app.call, ['Ann', 'Ben']);
  await page.goto(`${app.url}#/c/${seat.campaign}/scores`);
  await page.getByLabel('Rank by').selectOption('Points for each game');
  await page.getByLabel('Tie-break 1').selectOption('Score difference');
  await player.press('Rank it this way');
  await expect(page.getByRole('columnheader', { name: 'Avg' })).toBeVisible();
  await expectAccessible(page, 'Scores');

  await player.goTo('Tonight');
  await page.getByRole('button', { name: /^Play: / }).click();
  await page.getByLabel(`Score of ${bandOf('Ann')}`).fill('4');
  await page.getByLabel(`Score of ${bandOf('Ben')}`).fill('9');
  await page.getByRole('button', { name: 'Drew' }).first().click();
  await player.record();
  await page.goto(`${app.url}#/c/${seat.campaign}/wall`);
  const rows = page.getByRole('region', { name: 'Standings' }).getByRole('row');
  await expect(rows.nth(1)).toContainText(/The Ben Band.*ahead on score difference.*\+5\s*1\s*1\.00/s);
});

test('a battle asks nothing for the league until friendlies are allowed, and a friendly scores nothing', async ({
  app,
  page,
  player,
}) => {
  const seat = await clubNight(app.call, ['Ann', 'Ben']);
  await page.goto(`${app.url}#/c/${seat.campaign}/tonight`);
  await page.getByRole('button', { name: /^Play: / }).click();
  await page.getByRole('button', { name: 'Won' }).first().click();
  await expect(page.getByLabel(/^(Friendly|Score of)/)).toHaveCount(0);
  const battlePage = page.url();

  await page.goto(`${app.url}#/c/${seat.campaign}/scores`);
  await page.getByLabel('Allow friendlies').check();
  await player.press('Rank it this way');
  await expect(page.getByRole('button', { name: 'Rank it this way' })).toBeDisabled();
  await page.goto(battlePage);
  await page.getByLabel('Friendly').check();
  await player.record();
  const { state } = await Seat.take(app.call, seat.campaign);
  const { campaign } = state;
  expect({ battles: campaign.battles, wins: forcesOf(state).map(({ record }) => record.win) }).toEqual({
    battles: 1,
    wins: [0, 0],
  });
});

test('Tonight leaves out those in another game, asks who may choose a scenario, and asks before next week’s game', async ({
  app,
  page,
  player,
}) => {
  await clubNight(app.call, ['Cat', 'dev'], 'Sewers');
  const seat = await clubNight(app.call, ['Ann', 'Ben', 'Cat', 'Dev']);
  await seat.play(byHand(bandOf('Ann'), 'addItem', 'Mordheim map'), settle(bandOf('Ann'), 'map', 'read', 4));
  await page.goto(`${app.url}#/c/${seat.campaign}/tonight`);
  await expect(page.getByText('Cat and Dev are playing in Sewers.')).toBeVisible();
  await player.press('Leave them out');
  await player.press('Pair again');
  const games = page.getByRole('region', { name: 'Games' }).getByRole('listitem');
  await expect(games).toHaveCount(1);

  await player.press('Roll scenarios');
  await page.getByLabel('The Ann Band may choose the scenario').selectOption('Skirmish');
  await player.press('Roll the rest');
  await expect(games).toContainText('Scenario: Skirmish.');

  const nextWeek = new Date(Date.now() + 7 * 86_400_000);
  const night = { ...latestNight(seat.state), date: localDay(nextWeek) };
  await (await Seat.take(app.call, seat.campaign)).play(deed({ kind: 'night', night }));
  await page.goto(`${app.url}#/c/${seat.campaign}/tonight/${night.date}/1`);
  const play = games.first().getByRole('button', { name: /^Play: / });
  await play.click();
  await expect(player.dialog).toContainText('If you begin it now, it has today’s date.');
  await player.press('Go back');
  expect((await app.call('open', { campaign: seat.campaign })).drafts).toEqual([]);
  await page.clock.setFixedTime(nextWeek);
  await play.click();
  await expect(page.getByLabel('Date')).toHaveValue(night.date);
});

test('a post says that it leaves its chart behind, a blog gets it as a file, and no label is cut off', async ({
  app,
  context,
  page,
  player,
}) => {
  const seat = await clubNight(app.call, ['Ann', 'Ben']);
  await seat.play(beat('Ann', 'Ben'));
  await seat.play(beat('Ben', 'Ann'));
  await seat.play(editForce(bandOf('Ann'), { name: 'WOMBWELL’S MAMMOTH MARAUDERS' }));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${app.url}#/c/${seat.campaign}/share`);
  await page.getByLabel('Kind of forum').selectOption('XenForo');
  await player.press('Copy BBCode');
  await expect(page.getByText('The post leaves behind 1 picture')).toBeVisible();
  expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(/^\[size=7\]/);

  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Save with pictures')]);
  const files = unzipSync(await readFile(await download.path()));
  expect(strFromU8(files['post.html'])).toContain('src="drawing-1.png"');
  expect(strFromU8(files['drawing-1.png'].slice(1, 4))).toBe('PNG');

  await player.press('Club night');
  await page.getByLabel('From').fill('2020-01-01');
  await expect(page.getByText(/^1 Jan 2020 to /)).toBeVisible();

  await player.press('Pocket edition');
  const chart = page.getByRole('img', { name: /battle by battle/ }).first();
  const cutOff = await chart.evaluate((svg: SVGSVGElement) =>
    [...svg.querySelectorAll('text')]
      .filter((text) => text.getBBox().x < 0 || text.getBBox().x + text.getBBox().width > svg.viewBox.baseVal.width)
      .map(({ textContent }) => textContent),
  );
  expect(cutOff).toEqual([]);
});
