import { readFile } from 'node:fs/promises';
import { army } from '../armies.ts';
import { HUMAN } from '../player.ts';
import { expect, FORUM_POST, test } from './organiser.ts';

test('a table from a forum post is pasted into blank rules, given effects, and fought with', async ({
  organiser,
  page,
}) => {
  await organiser.startBlank();
  await organiser.paste(FORUM_POST);
  await expect(page.getByLabel('The table’s name')).toHaveValue('Back Alley Injuries');
  await expect(page.getByLabel('Your game’s stats')).toHaveValue('WS');
  await page.getByLabel('Your game’s stats').fill('WS+ T');
  await expect(page.getByRole('checkbox', { name: 'WS worse by 1 for good' })).toBeChecked();
  await organiser.press('Add the table');

  const lucky = await organiser.openRow('5–6');
  await organiser.addEffect(lucky, 'Change a stat');
  await organiser.fill(lucky, { Stat: 'T', 'Worse or better': 'better by' });
  await organiser.addEffect(lucky, 'Gain or lose experience, gold or the like');
  await organiser.fill(lucky, { Amount: 'd3' });
  await expect(lucky).toContainText('+1 T for good; +D3 experience.');
  await expect(lucky).toContainText('1/3');
  await organiser.roll(page.getByRole('region', { name: 'Try it' }), '3');
  await expect(page.getByRole('region', { name: 'Try it' })).toContainText('misses the next game');
  await organiser.saveRules();

  await organiser.addArmy('Rats', 'Ann', '4 3', ['Ash', 'Bo', 'Cy', 'Di']);
  await organiser.addCharacter('Ed', '4 3', { 'Equipment, with commas between': 'Knife' });
  await organiser.addArmy('Cats', 'Ben', '4 3', ['Flo']);
  await organiser.fight('Cats', 'Rats', { Ash: '1', Bo: '2', Cy: '3', Di: '52', Ed: '4' });
  await expect(organiser.matter(/Bo/)).toContainText('Captured');
  await expect(page.getByRole('region', { name: 'Out of the next game' })).toContainText('Broken Hand');
  await organiser.expectFigures('Rats', 'Cy', '5+ 3 0');
  await organiser.expectFigures('Rats', 'Di', '4+ 4 2');
  await expect(organiser.line('Ed')).not.toContainText('Knife');
  await organiser.expectGone('Rats', 'Ash', 'Dead');
});

test('a pasted table takes the place of a built-in one, leaves the past alone, and is undone in one step', async ({
  given,
  organiser,
  page,
}) => {
  await given('mordheim', army('Lilies', 'Ann', HUMAN, ['Aubin']), army('Drowned', 'Ben', HUMAN, ['Count']));
  await organiser.fight('Lilies', 'Drowned', { Count: '26' });

  await organiser.goTo('Rules');
  await page.getByRole('link', { name: 'Paste a table' }).click();
  await organiser.paste('1-3 Limp: -1 Movement, and he misses the next game\n4+ Fine');
  await expect(page.getByRole('button', { name: 'Add the table' })).toBeDisabled();
  await organiser.press('D6');
  await page.getByRole('checkbox', { name: 'Misses the next game' }).uncheck();
  await expect(page.getByRole('radio', { name: 'In place of Serious Injuries' })).toBeChecked();
  await organiser.press('Add the table');
  await organiser.saveRules();

  await organiser.fight('Lilies', 'Drowned', { Count: '2' });
  await expect(page.getByText('Everyone can play.')).toBeVisible();
  await organiser.expectFigures('Drowned', 'Count', '3 3 3 3 2 1 3 1 7 2');
  await organiser.press(/^Undo: /);
  await organiser.press(/^Undo: Edit the rules/);
  await organiser.goTo('Rules');
  await expect(page.getByRole('link', { name: 'New table' })).toHaveCount(0);
});

test('gaps, broken references and bad JSON are named as they are typed, and unsaved work is never lost', async ({
  organiser,
  page,
  app,
}) => {
  await organiser.startBlank();
  await organiser.paste(FORUM_POST);
  await page.reload();
  await organiser.press('Add the table');
  await organiser.tableRow('5–6').getByLabel('Roll', { exact: true }).fill('6');
  await expect(organiser.toFix).toContainText('Back Alley Injuries: No row covers 5.');
  await organiser.press('Save the rules');
  await expect(page.getByText('Not saved yet.')).toBeVisible();
  await organiser.press('Add a row');
  await organiser.tableRow('5').getByLabel('Title').fill('Dazed');

  await organiser.turnTo('Stats');
  await organiser.press('Remove WS');
  await expect(page.getByRole('list', { name: 'What uses it' })).toHaveText('Tables: Back Alley Injuries');
  await organiser.confirm('Remove it and mend these');
  await expect(organiser.toFix).toContainText('Nothing to fix');
  await organiser.press('Undo an edit');
  await organiser.press('Remove WS');
  await organiser.confirm('Remove it, and leave these to me');
  await expect(organiser.toFix).toContainText('Row 3 (Broken Hand): "WS" is not among the stats.');
  await organiser.press('Undo an edit');
  await expect(organiser.toFix).toContainText('Nothing to fix');

  await organiser.turnTo('Advanced', 'JSON');
  await organiser.press('Fates');
  const json = page.getByLabel('The rules as JSON');
  await json.fill('{ "fates": [{ "id": "dead" "label": "Slain" }] }');
  await expect(page.getByText('It is damaged near line 1')).toBeVisible();
  await organiser.goTo('Overview');
  await page.reload();
  await organiser.press('Unsaved rules');
  await organiser.toFix.getByRole('link', { name: 'JSON' }).click();
  await expect(json).toHaveValue(/"dead" "label"/);
  await json.fill('{ "fates": [{ "id": "dead", "label": "Slain" }] }');
  const kept = page.waitForResponse(/editDraft/);
  await organiser.press('Apply');
  await kept;

  await app.restart();
  await organiser.turnTo('Tables');
  await expect(organiser.tableRow('1')).toContainText('Leaves the campaign (Slain).');
  await expect(organiser.tableRow('5').getByLabel('Title')).toHaveValue('Dazed');
  await organiser.saveRules();
  await expect(page.getByRole('button', { name: 'Unsaved rules' })).toHaveCount(0);
});

test('the forms make a price rolled before deciding, a counted injury and a roll that does not stand', async ({
  organiser,
  page,
}) => {
  await organiser.startBlank();
  await organiser.paste('Wounds (D6)\n1-2 Dying\n3-4 Niggle\n5-6 Fine');
  await organiser.press('Add the table');
  const dying = await organiser.openRow('1–2');
  await organiser.addEffect(dying, 'Pay, or suffer');
  await organiser.fill(dying, { Price: '2d6 x 10', 'Paid in': 'A new counter for each force…', 'Its name': 'Credits' });
  await organiser.press('Add it');
  await organiser.addEffect(dying.getByRole('group', { name: 'If it is not paid' }), 'Die');
  await expect(dying).toContainText('Pay 10 × 2D6 (−10 × 2D6 credits), or Do not pay (leaves the campaign (Dead))');

  const niggle = await organiser.openRow('3–4');
  await organiser.addEffect(niggle, 'Gain a trait');
  await niggle.getByLabel('Roll again if').check();
  await organiser.fill(niggle, { Times: '2' });
  await expect(niggle.getByLabel('A character can have it more than once')).toBeChecked();
  await organiser.choose('Add a modifier', '1 for each Niggle');
  await organiser.saveRules();

  await organiser.addArmy('Rats', 'Ann', '', [], { Credits: '100' });
  await organiser.press('Add a character');
  await organiser.fill(organiser.dialog, { Name: 'Ash' });
  await organiser.confirm('Save');
  await organiser.addForce('Cats', 'Ben');
  await organiser.fight('Cats', 'Rats', { Ash: '3' });
  await organiser.fight('Cats', 'Rats', { Ash: '2' });
  await organiser.beginBattle('Cats', 'Rats');
  await organiser.roll('Ash', '1');
  await expect(organiser.row('Ash')).toContainText('Nobody can have this again');
  await organiser.roll('Ash', '4');
  await expect(organiser.row('Ash')).toContainText('Fine');
  await expect(page.getByRole('main')).not.toContainText('self.');
});

test('rules saved as a file start another campaign, and a file that is not rules is refused', async ({
  organiser,
  page,
}) => {
  await organiser.startCampaign('Mordheim');
  await organiser.edit('Name and file');
  await page.getByLabel('Their name').fill('Our Town');
  const downloading = page.waitForEvent('download');
  await organiser.press('Save as a file');
  const file = await downloading;
  expect(file.suggestedFilename()).toBe('Our Town.rules.json');
  await organiser.openFile('bowl.json', await readFile('tests/fixtures/rules/blood-bowl.json', 'utf8'));
  await organiser.saveRules();
  await expect(page.getByRole('heading', { name: 'Rules of Blood Bowl' })).toBeVisible();

  await page.getByRole('link', { name: 'All campaigns' }).click();
  await page.getByRole('link', { name: 'New campaign' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Second');
  await organiser.openFile('list.json', '{ "roster": {} }');
  await expect(page.getByText('list.json was not opened. It is not a rules file.')).toBeVisible();
  await organiser.openFile('ours.json', await readFile(await file.path(), 'utf8'));
  await expect(page.getByRole('radio', { name: /^Our Town/ })).toBeChecked();
  await organiser.press('Start the campaign');
  await organiser.goTo('Rules');
  await expect(page.getByRole('heading', { name: 'Rules of Our Town' })).toBeVisible();
});
