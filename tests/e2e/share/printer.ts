import { getDocumentProxy } from 'unpdf';
import { Seat } from '../../../scripts/play/seat.ts';
import { expect } from '../fixtures.ts';

const POINTS_TO_A_MM = 72 / 25.4;

export const openExample = async (app, game) => Seat.take(app.call, await app.call('openExample', { game }));

export async function drawn(page) {
  await expect(page.getByRole('button', { name: 'Print', exact: true })).toBeEnabled();
  await page.evaluate(() => document.fonts.ready);
}

export async function show(page, app, { campaign }, query = '') {
  await page.goto(`${app.url}#/c/${campaign}/share?${query}`);
  await drawn(page);
}

/** A PDF breaks lines and spaces letters as it likes, so text is compared without spaces. */
const squeezed = (text) => text.normalize('NFKC').replace(/\s/g, '').toLowerCase();

/** The page as Chromium prints it, with the options that the desktop app uses, read back by PDF.js. Sizes are in mm. */
export async function printed(page) {
  const pdf = await getDocumentProxy(
    new Uint8Array(await page.pdf({ preferCSSPageSize: true, printBackground: true })),
  );
  const leaves = await Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1)));
  return Promise.all(
    leaves.map(async (leaf) => {
      const { items } = await leaf.getTextContent();
      const words = items.filter(({ str }) => str.trim());
      const text = squeezed(words.map(({ str }) => str).join(''));
      return {
        size: leaf.view.slice(2).map((points) => Math.round(points / POINTS_TO_A_MM)),
        left: Math.min(...words.map(({ transform }) => transform[4])) / POINTS_TO_A_MM,
        right: Math.max(...words.map(({ transform, width }) => transform[4] + width)) / POINTS_TO_A_MM,
        text,
        has: (phrase) => text.includes(squeezed(phrase)),
      };
    }),
  );
}
