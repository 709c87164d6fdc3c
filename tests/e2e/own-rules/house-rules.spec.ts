import { builtIn } from '../../../shared/rulesets/index.ts';
import { army, recruit } from '../armies.ts';
import { expectAccessible } from '../axe.ts';
import { HUMAN } from '../player.ts';
import { expect, test } from './organiser.ts';

test('Mordheim’s underdog bonus is changed in at most 6 actions, and the next battle gives it', async ({
  given,
  organiser,
  page,
}) => {
  await given(
    'mordheim',
    army('Lilies', 'Ann', HUMAN, ['Aubin']),
    army('Drowned', 'Ben'),
    recruit('Drowned', 'Count', { stats: HUMAN, counters: { xp: '30' } }),
  );
  // Ratings of 5 and 35: by the book, a gap of 30 gives nothing.
  await organiser.fight('Drowned', 'Lilies');
  await organiser.expectFigures('Lilies', 'Aubin', `${HUMAN} 1`);

  await page.evaluate(() => {
    window.actions = 0;
    for (const kind of ['click', 'input']) document.addEventListener(kind, () => window.actions++, true);
  });
  await organiser.edit('House rules');
  await page.getByLabel(/^The underdog/).fill('10, 25, 100');
  await expect(page.getByRole('region', { name: 'Experience', exact: true })).toContainText(
    'below 10: 0; 10–24: 1; 25–99: 2; 100 or more: 3',
  );
  await organiser.saveRules();
  expect(await page.evaluate(() => window.actions)).toBeLessThanOrEqual(6);
  await organiser.expectFigures('Lilies', 'Aubin', `${HUMAN} 1`);

  await organiser.edit('Battles');
  const experience = page.getByRole('article', { name: 'Experience', exact: true });
  await organiser.press('Try it', experience);
  await organiser.fill(experience, { 'Try it on': 'Aubin', 'When it is tried': 'in a loss' });
  await expect(experience.getByRole('region', { name: 'Try it' })).toContainText('That includes 2 as an underdog.');
  await organiser.press('Edit', experience);
  await experience.getByRole('button', { name: 'Change', exact: true }).nth(5).click();
  await expectAccessible(page, 'A step’s plain form');

  // Ratings of 6 and 37. Aubin gains 1 for surviving and 2 as the underdog.
  await organiser.fight('Drowned', 'Lilies');
  await organiser.expectFigures('Lilies', 'Aubin', `${HUMAN} 4`);
});

test('a ruling is saved with the rules, and is kept until then', async ({ organiser, page }) => {
  await organiser.startCampaign('Mousillon');
  await organiser.edit('House rules');
  await page.getByRole('radio', { name: /^Roll once/ }).check();
  await organiser.goTo('Overview');
  await organiser.press('Unsaved rules');
  await organiser.saveRules();
  await page.getByRole('navigation', { name: 'Rules' }).getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('radio', { name: /^Roll once/ })).toBeChecked();
});

for (const { name } of builtIn) {
  test(`every page of the editor opens for ${name}, sends nobody to JSON and changes nothing`, async ({
    organiser,
    page,
  }) => {
    await organiser.startCampaign(name.replace(/[()]/g, '.'));
    await organiser.edit();
    const main = page.getByRole('main');
    async function look() {
      await expect(main).not.toContainText(/in JSON|as JSON\.|Works something out|undefined|\(removed\)/);
      await expect(main.getByRole('button', { name: 'Discard the changes' })).toBeDisabled();
    }
    for (const part of ['House rules', 'Battles', 'Buttons', 'To-dos', 'Marks', 'Counters', 'More rules']) {
      await organiser.turnTo(part);
      await look();
    }
    for (const link of await page.getByRole('navigation', { name: 'More rules' }).getByRole('link').all()) {
      await link.dispatchEvent('click');
      await expect(link).toHaveAttribute('aria-current', 'page');
      await look();
    }
  });
}
