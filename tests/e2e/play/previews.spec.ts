import { battle } from '../../../scripts/play/moves.ts';
import { ashes } from '../ashes.ts';
import { expect, test, type Player } from '../player.ts';

let seat: Awaited<ReturnType<typeof ashes>>;

// Ulf's Leg Wound, a 22, is reopened.
test.beforeEach(async ({ player, page, app }) => {
  seat = await ashes(app);
  await page.goto(`${app.url}#/c/${seat.campaign}/chronicle`);
  await player.press('Correct', player.entry('Wolves v Ravens'));
});

/** One face is the second die's. */
async function retype({ page }: Player, faces: string) {
  await page.getByLabel(`Ulf, Serious Injuries, die ${3 - faces.length}`).click();
  await page.keyboard.type(faces);
}

test('Save previews the last thing typed, though another window has recorded something', async ({ player, page }) => {
  await retype(player, '6');
  await retype(player, '33');
  await seat.play(battle({ win: ['Ravens'], loss: ['Wolves'] }));
  await expect(page.getByRole('button', { name: /^Undo/ })).toContainText('Ravens v Wolves');
  await player.press('Save the correction…');
  await expect(player.dialog).toContainText('Nervous Condition');
  await expect(player.dialog).not.toContainText('Chest Wound');
});

test('a preview that failed is asked for again', async ({ player, page, problems }) => {
  await page.route('**/api/preview', (route) => route.abort(), { times: 1 });
  await retype(player, '6');
  await player.press('Save the correction…');
  await expect(page.getByText('lost touch with Muster Roll')).toBeVisible();
  await player.press('Save the correction…');
  await expect(player.dialog).toContainText('Chest Wound');
  expect(problems.splice(0).filter((problem) => !problem.includes('net::ERR_FAILED'))).toEqual([]);
});
