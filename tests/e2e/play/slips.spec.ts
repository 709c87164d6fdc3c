import { army } from '../armies.ts';
import { expectAccessible } from '../axe.ts';
import { expect, test } from '../own-rules/organiser.ts';
import { HUMAN, MARINE } from '../player.ts';

test('a spare key leaves a Death standing, a three-way game has one winner, and a story outlasts Escape', async ({
  given,
  player,
  page,
}) => {
  await given(
    'crusade-of-vengeance',
    army('Ninth', 'Ann', MARINE, ['Titus']),
    army('Host', 'Ben'),
    army('Guard', 'Cy'),
  );
  await player.beginBattle('Ninth', 'Host');
  await player.press('+ Another side or an ally');
  await player.press(/^Guard /, page.getByRole('main'));
  await player.press('Won', player.side('Guard'));
  await expect(player.side('Ninth').getByRole('button', { name: 'Lost' })).toHaveAttribute('aria-pressed', 'true');

  const lastDie = player.row('Titus').getByLabel(/die 2$/);
  await player.roll('Titus', '116 ');
  await expect(lastDie).toHaveValue('1');
  await expect(player.row('Titus').locator('.result')).toContainText(/2\s+Death/);
  await lastDie.click();
  await page.keyboard.type('6');
  await expect(lastDie).toHaveValue('6');
  await lastDie.click();
  await page.keyboard.type('1');
  await player.record();
  await player.expectGone('Ninth', 'Titus', 'Dead');

  await player.goTo('Chronicle');
  await player.press(/story/);
  await player.fill(player.dialog, { 'What happened': 'It rained.' });
  await page.keyboard.press('Escape');
  await player.press(/story/);
  await expect(player.dialog.getByLabel('What happened')).toHaveValue('It rained.');
});

test('a captive’s card offers Play, the name follows the mission, and a season’s end asks about slips', async ({
  player,
  page,
}) => {
  await player.startCampaign('Heroes and Villains', 'First season');
  await player.addArmy('Host', 'Ben', MARINE, [], { Army: 'Word Bearers', Warzones: 'Calth' });
  await player.addArmy('Ninth', 'Ann', MARINE, ['Titus', 'Remus'], { Army: 'Ultramarines', Warzones: 'Calth' });
  await player.fight('Host', 'Ninth', { Titus: '5', Remus: '5' });
  await player.press('Aftermath for Ninth');
  await player.press('Play “The Liberation of Titus”', page.getByRole('region', { name: 'Titus: Captured' }));
  const scenario = page.getByLabel('Scenario', { exact: true });
  await player.press('The Liberation of Remus');
  await expect(scenario).toHaveValue('The Liberation of Remus');
  await scenario.fill('Night raid');
  await player.press('The Liberation of Titus');
  await expect(scenario).toHaveValue('Night raid');

  await player.goTo('Campaign');
  await player.press('Finish the campaign');
  await expect(player.dialog.getByRole('link')).toHaveText('Ninth v Host');
  await expectAccessible(page, 'Finishing with a battle unfinished');
  await player.confirm('Finish it anyway');
  await page.getByRole('link', { name: 'Start the next season' }).click();
  await player.press('Start the next season');
  await expect(player.dialog).toContainText('Nobody is ticked');
  await player.confirm('Go back');
  await player.press('Tick all');
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await player.press('Start the next season');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('First season: the next season');

  await page.goBack();
  await player.press('Tick all');
  await player.press('Start the next season');
  await expect(player.dialog).toContainText(
    'First season: the next season has been started from this campaign already.',
  );
});

test('rows that are swapped in the book grid are previewed, and the hero’s stats stay', async ({
  given,
  player,
  page,
  app,
}) => {
  await given(
    'heroes-and-villains',
    army('Ninth', 'Ann', MARINE, ['Titus'], { army: 'Ultramarines', warzones: 'Calth' }),
    army('Host', 'Ben', MARINE, [], { army: 'Word Bearers', warzones: 'Calth' }),
  );
  const grid = `${app.url}#/c/${await app.call('last')}/import?page=book`;
  await player.fight('Ninth', 'Host');
  const limits = { WS: '7', BS: '6' };
  async function typeRows(...stats) {
    await page.goto(grid);
    for (const [index, stat] of stats.entries()) {
      await player.fill(page.getByRole('region', { name: 'Characteristic Increase' }), {
        [`Result of ${index + 1}`]: `+1 ${stat}`,
        [`Stat of ${index + 1}`]: stat,
        [`Limit of ${index + 1}`]: limits[stat],
      });
    }
    await player.press('Save 2 rows');
  }
  await typeRows('WS', 'BS');
  for (const face of '12') {
    await player.press('Roll an advance', player.matter('Titus: Advance due'));
    await player.press('Characteristic Increase', player.dialog);
    await player.roll(player.dialog, face);
    await player.confirm();
  }
  await typeRows('BS', 'WS');
  await expect(player.dialog.getByLabel('Mend it for Titus')).toBeChecked();
  await expectAccessible(page, 'Mending book rows');
  await player.confirm('Save');
  await player.expectFigures('Ninth', 'Titus', '7 6 4 4 3 5 3 10 3+ 2');
});

test('each of six warbands with an aftermath open has its button', async ({ given, player, page }) => {
  await given(
    'mordheim',
    ...[...'ABCDEF'].map((letter) => army(`Band ${letter}`, `Chief of Band ${letter}`, HUMAN, [letter])),
  );
  for (const [winner, loser] of ['AB', 'CD', 'EF']) await player.fight(`Band ${winner}`, `Band ${loser}`);
  await expect(page.getByRole('button', { name: /^Aftermath for/ })).toHaveCount(6);
});

test('in the editor, a death cannot be moved before another effect or added twice', async ({ organiser, page }) => {
  await organiser.startBlank();
  await organiser.paste('Wounds (D6)\n1-3 Dead\nHe is killed.\n4-6 Fine');
  await organiser.press('Add the table');
  const row = await organiser.openRow('1–3');
  await organiser.addEffect(row, 'Gain a trait that names the enemy');
  await expect(row.locator('.line').last()).toContainText('Leaves the campaign');
  await expect(row.getByRole('button', { name: 'Do this earlier' })).toHaveCount(0);
  await organiser.press('Add an effect', row);
  await expect(page.locator(':popover-open').getByRole('button', { name: /^(Die|Be captured)$/ })).toHaveText([
    'Be captured',
  ]);
});
