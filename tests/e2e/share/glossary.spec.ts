import { muster } from '../../../scripts/play/list-moves.ts';
import { byHand } from '../../../scripts/play/moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { forcesOf, livingOf } from '../../../shared/model/state.ts';
import { REFERENCE } from '../../unit/support/warbands.ts';
import { expect, test, useAnyPort } from '../phones/club-night.ts';
import { printed, show } from './printer.ts';

test('the reference warband fits two sides, and a reworded reminder reaches the sheet, a phone and the shop', async ({
  app,
  page,
  phonesOf,
}) => {
  await useAnyPort(app);
  const seat = await Seat.found(app.call, 'Ashes', 'mordheim', {});
  await seat.play(muster('The Band', 'Pat', 'Reikland', REFERENCE));
  await seat.play(byHand('Captain', 'addMark', 'Skill', { Detail: 'Dodge' }));
  const [phone] = await phonesOf(seat.campaign, ['Pat']);
  const [captain] = livingOf(seat.state, forcesOf(seat.state)[0]);
  const home = `${app.url}#/c/${seat.campaign}`;

  await page.goto(`${home}/character/${captain.id}`);
  await page.getByRole('button', { name: 'Reword the reminder for Dodge' }).click();
  await page.getByRole('dialog').getByLabel('Reminder').fill('Ducks on 4+');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Dodge: Ducks on 4+')).toBeVisible();

  await page.goto(`${home}/rules?page=glossary`);
  await page.getByRole('button', { name: 'Paste many' }).click();
  await page.getByLabel('A name and its reminder').fill('Helmet: Shrugs off a stun\nParry: Turns a blow');
  await page.getByRole('button', { name: 'Save 2 reminders' }).click();

  await phone.tabs.getByRole('link', { name: 'Roster' }).click();
  const card = phone.page.getByRole('region', { name: 'Captain', exact: true });
  for (const line of ['Dodge: Ducks on 4+', 'Parry: Turns a blow', 'Pistol: Range 6"'])
    await expect(card).toContainText(line);
  await phone.page.getByRole('button', { name: 'Trade' }).click();
  await phone.page.getByLabel('What each does').check();
  await expect(phone.page.getByRole('button', { name: /^Helmet.*Shrugs off a stun/ })).toBeVisible();

  await show(page, app, seat, 'kind=force');
  for (const paper of ['A4', 'Letter']) {
    await page.getByRole('button', { name: paper, exact: true }).click();
    const pages = await printed(page);
    expect(pages.length).toBeLessThanOrEqual(2);
    expect(pages.every(({ has }) => has('The Band – Warband sheet'))).toBe(true);
    expect(pages.some(({ has }) => has('Dodge: Ducks on 4+'))).toBe(true);
  }
  const sizes = await page
    .locator('.sheet *')
    .evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize) * 0.75));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(8);
});
