import type { Report } from '../../shared/reports/model.ts';
import { sheetOf, type Medium } from '../../shared/reports/writers/html.ts';
import { LOOK } from '../../shared/reports/writers/look.ts';

/** The page's policy forbids `<style>` and `style=""`, but not a sheet that is built by script. */
export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

const CLASSES: Medium = { dress: (parts) => `class="${parts.join(' ')}"`, picture: (svg) => svg };

// On the screen, each page is a column.
const look = styleSheet(
  `${Object.entries(LOOK)
    .map(([part, style]) => `.${part}{${style}}`)
    .join('')}@media screen{.newPage{break-before:column}}`,
);

/** Draws a report in a shadow root, where none of the app's own styles reach it. */
export function drawOn(host: HTMLElement, report: Report): void {
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [look];
  root.innerHTML = sheetOf(report, CLASSES);
}
