import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BrowserContextOptions } from '@playwright/test';
import { expect, Player, test as base } from '../player.ts';

export { expect };

/** A player with the home edition, who knows it only by what it says. */
export class AtHome extends Player {
  async goTo(name: string) {
    await this.page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name }).click();
  }

  async arriveAs(name: string) {
    await this.page.getByText('I am new to this campaign').click();
    await this.page.getByLabel('Your name').fill(name);
    await this.press('Join');
  }

  async changeName() {
    await this.goTo('To do');
    await this.press(/Choose another name$/);
  }

  async slip() {
    await this.goTo('Slip');
    return this.page.getByLabel('Slip', { exact: true }).inputValue();
  }
}

type Open = (campaign: string, options?: BrowserContextOptions) => Promise<AtHome>;

/** `takeHome` saves a campaign's home edition, and opens it from the disk on a phone's screen, with no network. */
export const test = base.extend<{ takeHome: Open }>({
  takeHome: async ({ app, browser, folder, player: organiser, problems }, use) => {
    const contexts = [];
    await use(async (campaign, options) => {
      await organiser.page.goto(`${app.url}#/c/${campaign}/share`);
      await expect(organiser.page.getByRole('heading', { name: 'Play from home' })).toBeVisible();
      // A club that has never played from home has no inbox in its side bar.
      const inbox = organiser.page.getByRole('link', { name: 'From home', exact: true });
      await expect(inbox).toHaveCount(Math.min(contexts.length, 1));
      const saving = organiser.page.waitForEvent('download');
      await organiser.press('Save the home edition');
      const file = join(folder, `home-${contexts.length}.html`);
      await (await saving).saveAs(file);
      const context = await browser.newContext({ viewport: { width: 360, height: 740 }, offline: true, ...options });
      contexts.push(context);
      const { href } = pathToFileURL(file);
      context.on('request', (request) => {
        if (!request.url().startsWith(href) && !/^(data|blob):/.test(request.url()))
          problems.push(`Home asked for ${request.url()}`);
      });
      context.on('console', (message) => message.type() === 'error' && problems.push(`Home: ${message.text()}`));
      context.on('weberror', (event) => problems.push(`Home: ${event.error().stack}`));
      const page = await context.newPage();
      await page.goto(href);
      return new AtHome(page);
    });
    for (const context of contexts) await context.close();
  },
});
