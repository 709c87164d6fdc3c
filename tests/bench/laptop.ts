import type { Page } from '@playwright/test';
import type { Force } from '../../shared/model/holders.ts';
import type { Sign } from './stopwatch.ts';

export const heading = (text: string): Sign => ({ selector: 'h1', text });
export const toast = (text?: string): Sign => ({ selector: '.toast', text });

const TO_DO: Sign = { selector: 'main section:has(li button) > h2', text: '^To do$' };
export const ROSTER_ROWS = 'table[aria-label=Roster] tbody tr';

export const WHOLE_OVERVIEW: Sign[] = [TO_DO, { selector: '[aria-label=Places] svg' }, { selector: '.chart svg' }];

/** A screenful of its rows, its figures and its buttons. */
export const workingRoster = ({ name }: Force): Sign[] => [
  heading(name),
  { selector: ROSTER_ROWS, count: 10 },
  { selector: 'main dl button' },
  { selector: 'main .at-end button' },
];

/** Finds things on the laptop's screen. Roles are avoided, as working them out is slow on a large page. */
export class Laptop {
  constructor(readonly page: Page) {}

  link(name: string) {
    return this.page.locator('nav[aria-label=Campaign] a', { hasText: new RegExp(`^\\s*${name}\\s*$`) });
  }

  button(name: string) {
    return this.page.locator('button', { hasText: new RegExp(`^\\s*${name}\\s*$`) }).last();
  }

  get searchBox() {
    return this.page.locator('main input[type=search]');
  }
}
