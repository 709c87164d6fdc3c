import { army } from '../armies.ts';
import { expect, MARINE, test } from '../player.ts';

test.beforeEach(({ given }) =>
  given(
    'heroes-and-villains',
    army('Word Host', 'Ben', MARINE, ['Kor'], { army: 'Word Bearers', warzones: 'Calth' }),
    army('Ninth Chapter', 'Ann', MARINE, [], { army: 'Ultramarines', warzones: 'Calth' }),
  ),
);

test('a shaken hero has −1 Ld after a restart, for one game', async ({ player, app }) => {
  await player.addCharacter('Titus', MARINE);
  await player.fight('Ninth Chapter', 'Word Host', { Titus: '3' });
  await app.restart();
  await player.expectFigures('Ninth Chapter', 'Titus', '6 5 4 4 3 5 3 9 3+ 2');
  await player.fight('Word Host', 'Ninth Chapter');
  await app.restart();
  await player.expectFigures('Ninth Chapter', 'Titus', `${MARINE} 3`);
});

test('a hero is created in seven steps, and a book row is typed once', async ({ player, page }) => {
  const { dialog } = player;
  await player.describe('Titus', MARINE, { Type: 'Praetor', 'Base cost': '100' });
  await expect(dialog.getByRole('listitem')).toHaveCount(7);
  await dialog.getByRole('combobox', { name: /relic/ }).selectOption('Gladius Invictus');
  await player.press('Strategic', dialog);
  await player.roll(dialog, '225' + '6');
  await player.press('6: Princeps of Deceit', dialog);
  await player.press('Melee Advance', dialog);
  await player.roll(dialog, '4');
  await dialog.getByLabel(/give for Melee Advance 4/).fill('Club Duellist');
  await player.confirm('Save');
  await expect(player.line('Titus')).toContainText(/Calth\s*160.*Princeps of Deceit.*Club Duellist.*Gladius Invictus/);

  await player.fight('Word Host', 'Ninth Chapter');
  await player.press('Roll an advance', player.matter('Kor: Advance due'));
  await player.press('Melee Advance', dialog);
  await player.roll(dialog, '4');
  await player.confirm();
  await expect(player.matter('Kor: Advance due')).not.toContainText('(2)');
  await player.goTo('Word Host');
  await expect(player.line('Kor')).toContainText('Club Duellist');
  await player.goTo('Overview');
  await expect(page.getByRole('listitem').filter({ hasText: 'Calth' })).toContainText(/Kor,\s+Titus/);
});

test('a captive is liberated, and when a second Liberation fails their relic is lost until a hunt is won', async ({
  player,
}) => {
  await player.addCharacter('Titus', MARINE, { 'Equipment, with commas between': 'Bolt pistol, warp shunt field' });
  await player.addCharacter('Remus', MARINE);
  for (const result of ['Won', 'Drew']) {
    await player.fight('Ninth Chapter', 'Word Host', { Titus: '5' });
    await expect(player.matter('Titus: Advance due')).toContainText('once free');
    await expect(player.matter('Titus: Advance due').getByRole('button')).toHaveCount(0);
    await player.press('Play “The Liberation of Titus”', player.matter('Titus: Held by Word Host'));
    await player.press(result, player.side('Ninth Chapter'));
    await player.record();
  }
  await player.expectGone('Ninth Chapter', 'Titus', 'Fatality');

  await player.press(
    'Play “The Relic Hunt for the Warp Shunt Field”',
    player.matter('Ann: Lost relic: Warp Shunt Field'),
  );
  await player.press(/^Word Host /, player.page.getByRole('main'));
  await player.press('Won', player.side('Ninth Chapter'));
  await player.record();
  await player.press('Give it to a hero');
  await player.confirm();
  await player.goTo('Ninth Chapter');
  await expect(player.line('Remus')).toContainText('Warp Shunt Field');
  await expect(player.matter(/relic/)).toHaveCount(0);
});

test('a third hero in a small army needs the organiser’s word, and the record shows it', async ({ player, page }) => {
  for (const name of ['Titus', 'Remus', 'Gaius']) await player.addCharacter(name, MARINE);
  await player.beginBattle('Ninth Chapter', 'Word Host');
  await player.press('Record');
  await expect(page.getByRole('complementary')).toContainText('two heroes or villains at most');
  await page.getByLabel('Go ahead anyway').check();
  await player.record();
  await player.goTo('Chronicle');
  await expect(player.entry('Ninth Chapter v Word Host')).toContainText('Overridden: An army of 4,000 points or less');
});

test('a Primarch’s warzone is asked for once, and their injury roll says which die counts', async ({
  player,
  page,
}) => {
  await player.addForce('Drakes', 'Cy', { Army: 'Salamanders' });
  await player.describe('Vulkan', MARINE, { role: 'Primarch' });
  await player.press('Save');
  await expect(player.dialog.getByLabel('Assigned to')).toBeFocused();
  await page.keyboard.type('Isstvan');
  await player.confirm('Save');
  await player.beginBattle('Drakes', 'Word Host');
  await player.roll('Vulkan', '5');
  await expect(player.row('Vulkan')).toContainText('the lowest die counts');
});
