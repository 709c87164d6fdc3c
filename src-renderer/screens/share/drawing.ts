import type { Report } from '../../../shared/reports/model.ts';
import { sheetOf } from '../../../shared/reports/writers/html.ts';
import { sheetRule, stylesFor } from '../../../shared/reports/writers/look.ts';
import type { Medium } from '../../../shared/reports/writers/markup.ts';
import type { PocketPage } from '../../../shared/reports/writers/pocket.ts';

/** The page's policy forbids `<style>` and `style=""`, but not a sheet that is built by script. */
export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

const CLASSES: Medium = { styling: (names) => `class="${names.join(' ')}"`, picture: (svg) => svg };

/** In a shadow root, none of the app's own styles reach it. */
function fill(host: HTMLElement, css: string, html: string): ShadowRoot {
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [styleSheet(css)];
  root.innerHTML = html;
  return root;
}

export function drawOn(host: HTMLElement, report: Report): void {
  const rules = Object.entries(stylesFor(report)).map(([name, style]) => `.${name}{${style}}`);
  // On the screen, each page is a column.
  fill(
    host,
    `${rules.join('')}${sheetRule(report)}@media screen{.newPage{break-before:column}}`,
    sheetOf(report, CLASSES),
  );
}

/** A roster is laid out only when it is scrolled near. */
const UNSEEN_ROSTERS = 'table[data-tint]{content-visibility:auto;contain-intrinsic-block-size:auto 1500px}';

export function drawPocketOn(host: HTMLElement, { css, body }: PocketPage): void {
  const root = fill(host, css + UNSEEN_ROSTERS, body);
  // Its links name parts of itself, which the app would take for the address of a screen.
  for (const link of root.querySelectorAll<HTMLAnchorElement>('a[href^="#"]')) {
    link.onclick = (event) => {
      event.preventDefault();
      // Where a part lies is known only once the rosters above it have their true heights.
      root.adoptedStyleSheets = [styleSheet(css)];
      root.querySelector(link.hash)?.scrollIntoView();
    };
  }
}
