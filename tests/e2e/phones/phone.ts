import { expect, type Browser, type Locator, type Page } from '@playwright/test';
import { CLUB_ADDRESS, wifiTo } from './wifi.ts';

/** A player with a touch screen of 360×740, who knows the pages only by what they say. */
export class Phone {
  /** Uncaught exceptions and breaches of the content security policy. */
  readonly problems: string[] = [];

  private constructor(
    readonly name: string,
    readonly page: Page,
    readonly wifi: Awaited<ReturnType<typeof wifiTo>>,
  ) {
    page.on('pageerror', (error) => this.problems.push(`${name}: ${error.stack}`));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
        this.problems.push(`${name}: ${message.text()}`);
    });
  }

  /** Opens the address that the laptop shows. */
  static async scan(browser: Browser, url: string, name: string) {
    const wifi = await wifiTo(url);
    const viewport = { width: 360, height: 740 };
    const context = await browser.newContext({
      viewport,
      hasTouch: true,
      isMobile: true,
      proxy: { server: wifi.server },
    });
    context.setDefaultTimeout(30_000);
    const phone = new Phone(name, await context.newPage(), wifi);
    await phone.page.goto(CLUB_ADDRESS);
    return phone;
  }

  /** Says who it is, and waits for `admit` to have let it in. */
  async join(admit: () => Promise<unknown>) {
    await this.tap(this.name);
    await expect(this.page.getByRole('heading', { name: 'Waiting for the organiser' })).toBeVisible();
    await admit();
    await expect(this.tabs).toBeVisible();
  }

  async reload() {
    await this.page.reload();
    await this.tabs.waitFor();
  }

  get tabs() {
    return this.page.getByRole('navigation', { name: 'Pages' });
  }

  get pad() {
    return this.page.getByRole('region', { name: 'Dice pad' });
  }

  get outOfTouch() {
    return this.page.getByText('Out of touch with the laptop');
  }

  tap(name: string | RegExp, within: Locator | Page = this.page) {
    return within.getByRole('button', { name, exact: true }).tap();
  }

  goTo(name: string) {
    return this.tabs.getByRole('link', { name }).tap();
  }

  card(name: string | RegExp) {
    return this.page.getByRole('region', { name, exact: true });
  }

  row(name: string) {
    return this.page.getByRole('group', { name, exact: true });
  }

  async beginAgainst(force: string) {
    await this.page.getByText('Enter a battle that is not listed').tap();
    await this.page.getByLabel('Opponent').selectOption(force);
    await this.tap('Begin');
  }

  /** Taps the first empty die, then the faces on the pad. */
  async roll(within: Locator | string, faces: string) {
    const place = typeof within === 'string' ? this.row(within) : within;
    await place.locator('.die:placeholder-shown').first().tap();
    for (const face of faces) await this.tap(face, this.pad);
  }

  async close() {
    await this.page.context().close();
    this.wifi.close();
  }
}
