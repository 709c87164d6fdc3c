import type { Page } from '@playwright/test';
import type { Force } from '../../shared/model/holders.ts';
import { livingOf, type State } from '../../shared/model/state.ts';
import { median, medianOf, timeInput } from './stopwatch.ts';

const heading = (text: string) => ({ selector: 'h1', text });
const SUMMARY = 'aside';
const TOAST = '.toast';

/** Times what a player does, on the biggest force. */
export class Features {
  constructor(
    private readonly page: Page,
    private readonly state: State,
    private readonly forces: Force[],
  ) {}

  private link(name: string) {
    return this.page.getByRole('navigation', { name: 'Campaign' }).getByRole('link', { name, exact: true });
  }

  private button(name: string) {
    return this.page.locator('button', { hasText: new RegExp(`^\\s*${name}\\s*$`) }).last();
  }

  async screens() {
    const [{ name }] = this.forces;
    const tour = {
      'Changing screen: Overview': [this.link('Overview'), { selector: 'h2', text: 'Standings' }],
      'Changing screen: Chronicle': [this.link('Chronicle'), { selector: 'article' }],
      'Changing screen: Rules': [this.link('Rules'), { selector: 'main table' }],
      'Changing screen: Roster': [this.link(name), heading(name)],
      'Opening a character': [this.page.locator('table a.name').first(), { selector: 'table[aria-label=Profile]' }],
    } as const;
    const times = Object.keys(tour).map((label) => [label, [] as number[]] as const);
    for (let round = 0; round < 7; round++) {
      for (const [label, taken] of times) taken.push(await timeInput(this.page, ...tour[label]));
    }
    return Object.fromEntries(times.map(([label, taken]) => [label, median(taken)]));
  }

  private async search(screen: string, stem: string, sign: (found: boolean) => object) {
    await this.link(screen).click();
    await this.page.getByRole('searchbox').fill(`${stem}#`);
    await this.page.waitForTimeout(500);
    return medianOf(7, async () => {
      const found = await timeInput(this.page, 'Backspace', sign(true));
      await timeInput(this.page, '#', sign(false));
      return found;
    });
  }

  async searching() {
    return {
      'Searching the rosters': await this.search(this.forces[0].name, 'sword', (found) => ({
        selector: 'table[aria-label=Found]',
        absent: !found,
      })),
      'Searching the chronicle': await this.search('Chronicle', 'plague', (found) => ({
        selector: 'article',
        absent: !found,
      })),
    };
  }

  /** Answers whatever the rules ask before the battle, as harmlessly as it can. */
  private async clearQuestions() {
    const waiting = this.page.locator('[data-waiting]').first();
    while ((await waiting.count()) > 0) {
      const die = waiting.locator('.die:placeholder-shown').first();
      await ((await die.count()) > 0 ? die.fill('5') : waiting.locator('button').first().click());
    }
  }

  private async beginBattle() {
    await this.button('New battle').click();
    for (const { name } of this.forces) await this.page.locator('.picker button', { hasText: name }).click();
    await this.page.locator('.side button', { hasText: 'Won' }).first().click();
    await this.clearQuestions();
  }

  async battle() {
    const { page, forces } = this;
    await this.beginBattle();
    const healthy = livingOf(this.state, forces[0]).filter(
      ({ marks, matters }) => matters.length === 0 && !marks.some(({ lasts }) => lasts),
    );
    const { name } = healthy.find(({ role }) => role === 'hero')!;
    const [tens, units] = [1, 2].map((die) => page.locator(`.die[aria-label="${name}, Serious Injuries, die ${die}"]`));
    await tens.fill('2');
    const results = [
      ['2', 'Leg Broken'],
      ['6', 'Chest Wound'],
    ];
    const die = await medianOf(15, async (run) => {
      const [key, text] = results[run % 2];
      await units.focus();
      return timeInput(page, key, { selector: SUMMARY, text });
    });
    const fell = page.locator(`[aria-label="${name} fell"]`);
    const tick = await medianOf(14, (run) =>
      timeInput(page, fell, { selector: SUMMARY, text: 'Leg Broken', absent: run % 2 === 0 }),
    );

    const record = [];
    const undo = [];
    for (let round = 0; round < 7; round++) {
      record.push(await timeInput(page, this.button('Record'), { selector: TOAST, text: 'Recorded' }));
      undo.push(await timeInput(page, page.locator('header .step'), { selector: TOAST, text: 'Undone' }));
      await this.beginBattle();
      await tens.fill('2');
      await units.fill('2');
    }
    await this.button('Throw this battle away').click();
    return { die, tick, record: median(record), undo: median(undo) };
  }

  /**
   * Changes the first battle's result: reopening it, previewing the change and saving it, added together. It takes turns
   * between the two results that it did not have, so that no run finds the replays of the last one still true.
   * The preview starts when the result is changed, so part of it is over before Save is pressed. `replay` is all of it.
   */
  async correction(date: string) {
    const { page } = this;
    const side = page.locator('.side').first();
    let results: string[];
    const replays: number[] = [];
    page.on('requestfinished', (request) => {
      if (request.url().endsWith('/api/preview')) replays.push(request.timing().responseEnd);
    });
    const waits = await medianOf(5, async (run) => {
      await this.link('Chronicle').click();
      await page.getByRole('searchbox').fill(date);
      await page.waitForFunction(() => document.querySelectorAll('article').length === 1);
      const reopen = await timeInput(page, this.button('Correct'), { selector: '.side' });
      results ??= await side.getByRole('group').first().locator('[aria-pressed=false]').allInnerTexts();
      await side.getByRole('button', { name: results[run % 2], exact: true }).click();
      const preview = await timeInput(page, this.button('Save the correction…'), { selector: 'dialog' });
      return reopen + preview + (await timeInput(page, this.button('Save'), heading('Chronicle')));
    });
    return { waits, replay: median(replays) };
  }

  statusSheet() {
    return medianOf(5, async () => {
      await this.link('Rules').click();
      return timeInput(this.page, this.link('Print and share'), { selector: '.desk .leaf' });
    });
  }

  /** Fifteen characters from a spreadsheet: showing the preview and recording it, added together. */
  importing() {
    const { page } = this;
    return medianOf(3, async (run) => {
      const rows = Array.from(
        { length: 15 },
        (_, row) => `Imported ${run},Guest ${run},Recruit ${run}-${row},Hero,4,3,3,3,3,1,3,1,7,Sword,Human`,
      );
      const buffer = Buffer.from(['Force,Player,Name,Role,M,WS,BS,S,T,W,I,A,Ld,Items,Race', ...rows].join('\n'));
      await this.link(this.forces[1].name).click();
      await page.getByRole('link', { name: 'Import', exact: true }).click();
      const chooser = page.locator('main input[type=file]');
      await chooser.waitFor({ state: 'attached' });
      const choose = () => chooser.setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer });
      const preview = await timeInput(page, choose, { selector: 'button', text: 'Import 15 characters' });
      await this.button('They come as they stand').click();
      return (
        preview + (await timeInput(page, this.button('Import 15 characters'), { selector: 'table[aria-label=Roster]' }))
      );
    });
  }

  async backup() {
    await this.link('Backups').click();
    return medianOf(3, async () => {
      if (await this.page.locator(TOAST).count()) await this.page.getByLabel('Dismiss').click();
      return timeInput(this.page, this.button('Back up now'), { selector: TOAST });
    });
  }
}
