import { battle } from '../../../scripts/play/moves.ts';
import { ashes } from '../ashes.ts';
import { expect, test, type Player } from '../player.ts';

let seat: Awaited<ReturnType<typeof ashes>>;
let asked: number;

// Ulf's Leg Wound, a 22, is reopened.
test.beforeEach(async ({ player, page, app }) => {
  seat = await ashes(app);
  asked = 0;
  page.on('request', (request) => (asked += Number(request.url().endsWith('/api/preview'))));
  await page.goto(`${app.url}#/c/${seat.campaign}/chronicle`);
  await player.press('Correct', player.entry('Wolves v Ravens'));
});

/** One face is the second die's. */
async function retype({ page }: Player, faces: string) {
  await page.getByLabel(`Ulf, Serious Injuries, die ${3 - faces.length}`).click();
  await page.keyboard.type(faces);
}

async function retypeAndWait(player: Player, faces: string) {
  await Promise.all([player.page.waitForResponse('**/api/preview'), retype(player, faces)]);
}

test('a correction is previewed as it is typed, and Save asks for nothing more', async ({ player }) => {
  await retypeAndWait(player, '6');
  await player.press('Save the correction…');
  await expect(player.dialog).toContainText('Chest Wound');
  expect(asked).toBe(1);
});

test('Save shows the last thing typed, though an earlier preview is still on its way', async ({ player, page }) => {
  let release = () => {};
  const released = new Promise<void>((go) => (release = go));
  await page.route('**/api/preview', (route) => released.then(() => route.continue()));
  await Promise.all([page.waitForRequest('**/api/preview'), retype(player, '6')]);
  await retype(player, '33');
  await player.press('Save the correction…');
  release();
  await expect(player.dialog).toContainText('Nervous Condition');
  await expect(player.dialog).not.toContainText('Chest Wound');
});

test('a preview is worked out again once another window has recorded something', async ({ player, page }) => {
  await retypeAndWait(player, '6');
  await seat.play(battle({ win: ['Ravens'], loss: ['Wolves'] }));
  await expect(page.getByRole('button', { name: /^Undo/ })).toContainText('Ravens v Wolves');
  await player.press('Save the correction…');
  await expect(player.dialog).toContainText('Chest Wound');
  expect(asked).toBeGreaterThan(1);
});

test('a preview that failed unseen is asked for again', async ({ player, page }) => {
  await page.route('**/api/preview', (route) => route.abort(), { times: 1 });
  await Promise.all([page.waitForEvent('requestfailed'), retype(player, '6')]);
  await player.press('Save the correction…');
  await expect(player.dialog).toContainText('Chest Wound');
});
