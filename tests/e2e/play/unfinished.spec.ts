import { army } from '../armies.ts';
import { expect, HUMAN, Player, test } from '../player.ts';
import { saved } from '../saved-drafts.ts';

const FORCES = ['Ash', 'Birch', 'Cedar', 'Damson'];

test.beforeEach(({ given }) =>
  given('mousillon', ...FORCES.map((name) => army(name, `${name}’s player`, HUMAN, [`${name} captain`]))),
);

const tab = ({ page }: Player, first: string, second: string) =>
  page
    .getByRole('navigation', { name: 'Unfinished' })
    .getByRole('link', { name: `${first}’s player v ${second}’s player` });

test('a half-filled battle survives a reload and a crash, and nothing of it is applied meanwhile', async ({
  player,
  page,
  app,
}) => {
  await player.beginBattle('Ash', 'Birch');
  await player.roll('Ash captain', '22');
  await player.roll('Birch captain', '23');
  await saved(app, '[2,3]');
  await page.reload();
  await expect(player.summary).toContainText('Leg Broken');
  await app.restart();
  await player.expectFigures('Ash', 'Ash captain', `${HUMAN} 0`);
  await tab(player, 'Ash', 'Birch').click();
  await player.roll('Birch captain', '1');
  await player.record();
  await player.expectFigures('Ash', 'Ash captain', '3 3 3 3 3 1 3 1 7 2');
  await expect(tab(player, 'Ash', 'Birch')).toHaveCount(0);
});

test('four battles are finished interleaved, and count in the order they were started', async ({ player, page }) => {
  const tables = [
    ['Ash', 'Birch'],
    ['Cedar', 'Damson'],
    ['Ash', 'Cedar'],
    ['Birch', 'Damson'],
  ];
  for (const [first, second] of tables) await player.beginBattle(first, second);
  const visit = (table: number) => tab(player, ...tables[table]).click();

  await visit(3);
  await player.roll('Damson captain', '3');
  await visit(0);
  await player.roll('Birch captain', '26');
  await visit(2);
  await player.roll('Ash captain', '35');
  await player.record();
  await visit(1);
  await player.roll('Cedar captain', '33');
  await player.record();
  await visit(3);
  await player.roll('Damson captain', '6');
  await player.record();
  await visit(0);
  await expect(page.getByRole('main')).toContainText('comes before later entries');
  await expect(page.getByLabel('Ash captain played')).toBeChecked();
  await player.record();

  // The battle that was typed last was played first, so it does not serve the absence from the one after it.
  await expect(page.getByRole('region', { name: 'Out of the next game' })).toContainText('Ash captain');
  await player.expectFigures('Ash', 'Ash captain', `${HUMAN} 4`);
  await player.expectFigures('Birch', 'Birch captain', '4 3 3 3 2 1 3 1 7 3');
  await player.expectFigures('Cedar', 'Cedar captain', '4 3 3 3 3 1 2 1 7 3');
  await player.expectFigures('Damson', 'Damson captain', `${HUMAN} 2`);
});

test('Ctrl+Z in an unfinished battle takes back its own typing, and never another table’s record', async ({
  player,
  page,
}) => {
  await player.beginBattle('Ash', 'Birch');
  await player.fight('Cedar', 'Damson', { 'Damson captain': '22' });
  await tab(player, 'Ash', 'Birch').click();
  await player.roll('Ash captain', '22');
  for (let times = 0; times < 6; times++) await page.keyboard.press('Control+z');
  await expect(player.summary).not.toContainText('Leg Broken');
  await player.expectFigures('Damson', 'Damson captain', '3 3 3 3 3 1 3 1 7 1');
});

test('two windows stay in step, and a double-click records once', async ({ player, page, context, app }) => {
  const other = new Player(await context.newPage());
  await other.page.goto(app.url);
  await other.goTo('Birch');
  await player.beginBattle('Ash', 'Birch');
  await player.roll('Birch captain', '22');
  await page.getByRole('button', { name: 'Record' }).dblclick();
  await expect(other.line('Birch captain')).toContainText('Leg Broken');
  await other.expectFigures('Birch', 'Birch captain', '3 3 3 3 3 1 3 1 7 1');
  await other.press(/Undo/);
  await player.expectFigures('Birch', 'Birch captain', `${HUMAN} 0`);
});

test('a battle that is thrown away can be brought back', async ({ player }) => {
  await player.beginBattle('Ash', 'Birch');
  await player.roll('Ash captain', '22');
  await player.press('Throw this battle away');
  await expect(tab(player, 'Ash', 'Birch')).toHaveCount(0);
  await player.press('Bring it back');
  await expect(player.summary).toContainText('Leg Broken');
});
