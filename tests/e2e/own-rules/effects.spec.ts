import { expectAccessible } from '../axe.ts';
import { expect, test } from './organiser.ts';

test('a row shows what it applies beside its wording, and its forms show no expression', async ({
  organiser,
  page,
}) => {
  await organiser.startCampaign('Mordheim');
  await organiser.edit();
  for (const range of ['56', '61']) {
    const row = await organiser.openRow(range);
    if (range === '56') await organiser.openRow('6');
    await expect(row).not.toContainText('{');
    const boxes = await row.locator('input').evaluateAll((all) => all.map((box) => box.value));
    expect(boxes.join()).not.toContain('{');
  }
  await organiser.fill(await organiser.openRow('22'), { Stat: 'WS' });
  await organiser.saveRules();
  const leg = page.getByRole('row', { name: /Leg Wound/ });
  await expect(leg).toContainText('−1 M for good.');
  await expect(leg).toContainText('−1 WS for good');
});

test('a named expression is written, warned about, and chosen as a condition', async ({ organiser, page }) => {
  await organiser.startBlank();
  await organiser.paste('Wounds (D6)\n1-3 Grudge\nNever forgets a face.\n4-6 Fine');
  await organiser.press('Add the table');
  await organiser.turnTo('Advanced', 'Expressions');
  await page.getByLabel('A new one’s name').fill('Is beaten');
  await organiser.press('Add an expression');
  await page.getByLabel('What it works out').fill('battle.result == "lost"');
  await expect(organiser.toFix).toContainText('"lost" is not among the results (win, draw or loss).');
  await page.getByLabel('What it works out').fill('battle.result == "loss"');
  await page.getByLabel('What sentences say in its place').fill('the gang was beaten');
  await expectAccessible(page, 'An expression');

  await organiser.turnTo('Tables');
  const row = await organiser.openRow('1–3');
  await organiser.addEffect(row, 'Only if…');
  await organiser.fill(row, { Condition: 'the gang was beaten' });
  await organiser.addEffect(row.getByRole('group', { name: 'If so' }), 'Gain a trait that names the enemy');
  await expect(row).toContainText('If the gang was beaten');
  await expectAccessible(page, 'Nested effects');
});
