import type { Locator, Page } from '@playwright/test';
import type { Move } from '../../scripts/play/page.ts';
import { Seat } from '../../scripts/play/seat.ts';
import { forcesOf } from '../../shared/model/state.ts';
import { expect, test as base } from './fixtures.ts';

export { expect };

export const HUMAN = '4 3 3 3 3 1 3 1 7';
export const MARINE = '6 5 4 4 3 5 3 10 3+';

/** Someone at the laptop, who knows the screens only by what they say. */
export class Player {
  constructor(readonly page: Page) {}

  get dialog() {
    return this.page.getByRole('dialog').last();
  }

  get summary() {
    return this.page.getByRole('list', { name: 'Changes' });
  }

  press(name: string | RegExp, within: Locator | Page = this.page) {
    return within.getByRole('button', { name, exact: true }).click();
  }

  async goTo(name: string) {
    await this.page.getByRole('navigation', { name: 'Campaign' }).getByRole('link', { name, exact: true }).click();
  }

  async fill(within: Locator, fields: Record<string, string>) {
    for (const [label, value] of Object.entries(fields)) {
      const field = within.getByLabel(label, { exact: true });
      if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption({ label: value });
      else await field.fill(value);
    }
  }

  async startCampaign(game: string, name = 'Club night') {
    await this.page.getByRole('link', { name: 'New campaign' }).click();
    await this.page.getByLabel('Name', { exact: true }).fill(name);
    await this.page.getByRole('radio', { name: new RegExp(`^${game} `) }).check();
    await this.press('Start the campaign');
    await expect(this.page.getByRole('heading', { name: /^Muster the first / })).toBeVisible();
  }

  /** Presses the dialog's main button, and waits for the step to be saved. */
  async confirm(button = 'Record') {
    await this.press(button, this.dialog);
    await expect(this.page.getByRole('dialog')).toHaveCount(0);
  }

  async addForce(name: string, player: string, fields: Record<string, string> = {}) {
    await this.press(/^\+ Add an? /);
    // A game with lists starts on the muster page.
    const typeItIn = this.page.getByRole('button', { name: 'Type it in, with no list' });
    await expect(this.dialog.or(typeItIn)).toBeVisible();
    if (await typeItIn.isVisible()) await typeItIn.click();
    await this.fill(this.dialog, { Name: name, Player: player, ...fields });
    await this.confirm('Save');
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText(name);
  }

  /** Fills the form for the force whose roster is showing, and leaves it open. */
  async describe(name: string, stats: string, { role = '', ...fields }: Record<string, string> = {}) {
    await this.press('Add a character');
    if (role) await this.press(role, this.dialog);
    await this.fill(this.dialog, { Name: name, WS: stats, ...fields });
    const race = this.dialog.getByLabel('Race', { exact: true });
    if (!fields.Race && (await race.count())) await race.selectOption('Human');
  }

  /** With no recruiting steps. */
  async addCharacter(name: string, stats: string, fields: Record<string, string> = {}) {
    await this.describe(name, stats, fields);
    const isVeteran = this.dialog.getByLabel('Already in the campaign');
    if (await isVeteran.count()) await isVeteran.check();
    await this.confirm('Save');
  }

  async addArmy(
    name: string,
    player: string,
    stats: string,
    characters: string[],
    fields: Record<string, string> = {},
  ) {
    await this.addForce(name, player, fields);
    for (const character of characters) await this.addCharacter(character, stats);
  }

  side(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** A character's row on the Battle page. */
  row(name: string) {
    return this.page.getByRole('group', { name, exact: true });
  }

  async beginBattle(first: string, second: string, result = 'Won') {
    await this.press('New battle');
    for (const name of [first, second]) await this.press(new RegExp(`^${name} `), this.page.getByRole('main'));
    await this.press(result, this.side(first));
  }

  /** Clicks the first empty die and types on, as the boxes move on by themselves. */
  async roll(within: Locator | string, faces: string) {
    const place = typeof within === 'string' ? this.row(within) : within;
    await place.locator('.die:placeholder-shown').first().click();
    await this.page.keyboard.type(faces);
  }

  async record() {
    await this.press('Record');
    await expect(this.page.getByRole('heading', { name: 'Standings' })).toBeVisible();
  }

  async fight(winner: string, loser: string, dice: Record<string, string> = {}) {
    await this.beginBattle(winner, loser);
    for (const [name, faces] of Object.entries(dice)) await this.roll(name, faces);
    await this.record();
  }

  /** A character's line on the roster that is showing. */
  line(name: string) {
    return this.page.getByRole('row').filter({ has: this.page.getByRole('link', { name, exact: true }) });
  }

  /** Checks the figures that the roster shows for a character, without their arrows. */
  async expectFigures(force: string, name: string, figures: string) {
    await this.goTo(force);
    const cells = this.line(name).locator('td.figure');
    await expect
      .poll(async () =>
        (await cells.allTextContents())
          .map((text) => text.match(/[\d+-]+/)?.[0])
          .join(' ')
          .trim(),
      )
      .toBe(figures);
  }

  async expectGone(force: string, name: string, fate: string) {
    await this.goTo(force);
    await expect(this.page.getByRole('table', { name: 'Roster' }).getByRole('link', { name })).toHaveCount(0);
    await this.page.getByText('The fallen and departed').click();
    await expect(this.line(name)).toContainText(fate);
  }

  /** A counter or field at the head of a roster or a character's page. */
  fact(label: string) {
    return this.page.locator('dl > div').filter({ hasText: label }).locator('dd');
  }

  matter(name: string | RegExp) {
    return this.page.getByRole('group', { name });
  }

  async choose(menu: string, item: string | RegExp, within: Locator | Page = this.page) {
    await this.press(menu, within);
    await this.press(item, this.page.locator(':popover-open'));
  }

  async openCharacter(force: string, name: string) {
    await this.goTo(force);
    await this.page.getByRole('table', { name: 'Roster' }).getByRole('link', { name, exact: true }).click();
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText(name);
  }

  entry(title: string | RegExp) {
    return this.page.getByRole('article', { name: title });
  }
}

export const test = base.extend<{
  player: Player;
  given: (game: string, ...moves: (Move | Move[])[]) => Promise<void>;
}>({
  player: async ({ app, page }, use) => {
    await expect(page).toHaveURL(new RegExp(`^${app.url}`));
    await use(new Player(page));
  },

  /** Starts a campaign without the forms, which are slow. Each move is an entry, and the last force's roster is shown. */
  given: ({ app, page }, use) =>
    use(async (game, ...moves) => {
      const seat = await Seat.found(app.call, 'Club night', game);
      for (const move of moves.flat()) await seat.play(move);
      const { id, name } = forcesOf(seat.state).at(-1)!;
      await page.goto(`${app.url}#/c/${seat.campaign}/force/${id}`);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    }),
});
