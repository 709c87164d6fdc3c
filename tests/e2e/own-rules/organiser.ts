import type { Locator } from '@playwright/test';
import { expect, test as base, Player } from '../player.ts';

export { expect };

export const FORUM_POST = `Back Alley Injuries

Roll a D6 for every ganger who went down.
1 - Dead
He is killed.
2 - Dragged Off
He is captured.
3 - Broken Hand
WS worse by 1, and he misses the next game.
4 - Mugged
He loses all his equipment.
5+ - Lucky
Something good comes of it.`;

/** A player who also edits the rules. */
export class Organiser extends Player {
  get toFix() {
    return this.page.getByRole('status', { name: 'To fix' });
  }

  async startBlank() {
    await this.page.getByRole('link', { name: 'New campaign' }).click();
    await this.page.getByLabel('Name', { exact: true }).fill('Club night');
    await this.page.getByRole('radio', { name: /^House rules/ }).check();
    await this.press('Start the campaign');
    await expect(this.page.getByRole('heading', { name: 'Paste a table' })).toBeVisible();
  }

  async edit(part?: string) {
    await this.goTo('Rules');
    await this.page.getByRole('link', { name: 'Edit the rules' }).click();
    if (part) await this.turnTo(part);
  }

  async turnTo(part: string, page?: string) {
    await this.page.getByRole('navigation', { name: 'Parts of the rules' }).getByRole('link', { name: part }).click();
    if (page) await this.page.getByRole('navigation', { name: part }).getByRole('link', { name: page }).click();
  }

  async paste(text: string) {
    await this.page.getByLabel('From a forum post').fill(text);
  }

  tableRow(range: string) {
    return this.page.getByRole('group', { name: `Row ${range}`, exact: true }).first();
  }

  async openRow(range: string) {
    await this.tableRow(range)
      .getByRole('button', { name: /^Effects/ })
      .first()
      .click();
    return this.tableRow(range);
  }

  /** Adds to the outermost list of effects in a place. */
  async addEffect(within: Locator, effect: string) {
    await within.getByRole('button', { name: 'Add an effect' }).last().click();
    await this.press(effect, this.page.locator(':popover-open'));
  }

  async saveRules() {
    await this.press('Save the rules');
    await expect(this.page.getByRole('heading', { name: /^Rules of/ })).toBeVisible();
  }

  async openFile(name: string, text: string) {
    await this.page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  }
}

export const test = base.extend<{ organiser: Organiser }>({
  organiser: ({ player }, use) => use(new Organiser(player.page)),
});
