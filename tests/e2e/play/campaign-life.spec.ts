import { expect, MARINE, test } from '../player.ts';

test('a campaign comes from a notebook, changes hands, closes a sub-era, finishes and starts its next season', async ({
  player,
  page,
}) => {
  const { dialog } = player;
  await player.startCampaign('Heroes and Villains', 'First season');
  await player.addArmy('Word Host', 'Ben', MARINE, ['Kor'], { Army: 'Word Bearers', 'Team, if any': 'Traitors' });
  await player.addArmy('Ninth Chapter', 'Ann', MARINE, ['Titus', 'Remus'], {
    Army: 'Ultramarines',
    'Team, if any': 'Loyalists',
  });

  await test.step('as it stands', async () => {
    await player.press('Edit the force');
    await dialog.getByText('Battles that were fought before').click();
    await player.fill(dialog, { Won: '2', Lost: '1' });
    await player.confirm('Save');
    await player.openCharacter('Ninth Chapter', 'Titus');
    await player.choose('Adjust', 'Add an injury, trait or skill');
    await player.fill(dialog, {
      'Injury, trait or skill': 'Bionic arm',
      'A note for the chronicle': 'From the notebook',
    });
    await dialog.getByLabel('It changes stats').check();
    await player.fill(dialog, { S: '1' });
    await player.confirm();
    await expect(player.entry(/by hand/)).toContainText(/From the notebook.*Bionic arm \(\+1 S\)/);
    await player.openCharacter('Ninth Chapter', 'Remus');
    await player.choose('Adjust', /Record a capture/);
    await player.press('Captured', dialog);
    await player.press('Word Host', dialog);
    await player.confirm();
  });

  await test.step('teams and a change of hands', async () => {
    await player.goTo('Ninth Chapter');
    await player.press('Edit the force');
    await player.fill(dialog, { Player: 'Cat' });
    await player.confirm('Save');
    await player.goTo('Campaign');
    await player.fill(page.getByRole('main'), { 'Points for a win': '5' });
    await player.press('Save');
    await player.goTo('Overview');
    for (const [grouping, leader] of [
      ['Forces', /Ninth Chapter\s*Cat/],
      ['Players', /Ann/],
      ['Teams', /Loyalists/],
    ] as const) {
      await player.press(grouping);
      const first = page.getByRole('row').nth(1);
      await expect(first).toContainText(leader);
      await expect(first.locator('td').last()).toHaveText('10');
    }
  });

  await player.goTo('Campaign');
  await player.press('Close this sub-era');
  await expect(dialog).toContainText(/Still to do.*Remus\s*Held by Word Host/);
  await player.confirm();
  await player.goTo('Campaign');
  await player.press('Finish the campaign');
  await expect(page.getByRole('main')).toContainText(/Final honours\s*Champion\s*Ninth Chapter · 10 points/);

  await page.getByRole('link', { name: 'Start the next season' }).click();
  await page.getByLabel('Its name').fill('Second season');
  await page.getByLabel('Titus').check();
  await player.press('Start the next season');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Second season');
  await expect(player.line('Ninth Chapter').locator('td').last()).toHaveText('0');
  await player.expectFigures('Ninth Chapter', 'Titus', '6 5 5 4 3 5 3 10 3+ 0');
  await expect(player.line('Remus')).toHaveCount(0);
});

test('the D12 setting is offered with its odds, and moves the odds on the rules page', async ({ player, page }) => {
  await player.startCampaign('Crusade of Vengeance');
  await player.goTo('Rules');
  const death = page.getByRole('row', { name: /Death/ });
  await expect(death).toContainText('1/36');
  await player.press('In a challenge (−1)');
  await expect(death).toContainText('1/12');
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: /D12, as printed.*2 in 12/ }).check();
  await page.getByRole('link', { name: 'Character Death Table' }).click();
  await expect(death).toContainText('1/6');
});

test('Quick roll follows a casualty through, takes two-digit faces, and saves nothing', async ({
  player,
  page,
  app,
}) => {
  await page.getByRole('link', { name: 'Quick roll' }).click();
  const roll = page.getByRole('region', { name: 'The roll' });
  await page.getByRole('radio', { name: /D12, as printed/ }).check();
  await page.getByLabel('Their side lost').check();
  await player.roll(roll, '12' + '2');
  await expect(roll).toContainText(/Miraculous Recovery \(\+1 T\).*Mission 2/);
  await player.press('Mousillon');
  await player.roll(roll, '23' + '6' + '14' + '2');
  await expect(roll).toContainText('Weakened (−1 S)');
  expect((await app.call('home')).campaigns).toEqual([]);
});

test('a roster can be imported from the top of the Overview, however long that is', async ({ player, page }) => {
  await player.press(/^Heroes and Villains/);
  await expect(page.getByRole('heading', { name: 'Standings' })).toBeVisible();
  const link = page.getByRole('link', { name: 'Import a roster' });
  const title = await page.getByRole('heading', { level: 1 }).boundingBox();
  const button = await link.boundingBox();
  expect(button!.y).toBeLessThan(title!.y + title!.height);
  await link.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Import a roster');
});

test('the last campaign reopens by itself', async ({ player, page, app }) => {
  await player.press(/^Mordheim/);
  await expect(page.getByRole('heading', { name: 'Standings' })).toBeVisible();
  await app.restart();
  await page.goto(app.url);
  await expect(page.getByRole('heading', { name: 'Standings' })).toBeVisible();
});
