import type { Browser } from '@playwright/test';

/** Runs in the page. A word is broken if its letters lie on two lines. */
export const BROKEN_WORDS = `(() => {
  const broken = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node; (node = walker.nextNode()); ) {
    for (const { 0: word, index } of node.data.matchAll(/[\\p{L}\\p{N}]{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()];
      const isCutOff = boxes.some(({ right }) => right > innerWidth);
      if (isCutOff || boxes.some(({ top }) => top >= boxes[0].top + boxes[0].height / 2)) broken.push(word);
    }
  }
  return broken;
})()`;

/** What goes wrong when a saved page is opened as a phone's file viewer opens it: 360 px wide, with no scripts. */
export async function faultsOnAPhone(browser: Browser, url: string) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, javaScriptEnabled: false });
  const faults: string[] = [];
  page.on('request', (request) => {
    if (request.url() !== url && !request.url().startsWith('data:')) faults.push(`It asks for ${request.url()}`);
  });
  await page.goto(url);
  const width: number = await page.evaluate('document.documentElement.scrollWidth');
  const broken: string[] = await page.evaluate(BROKEN_WORDS);
  await page.close();
  return [
    ...faults,
    ...(width > 360 ? [`It is ${width} px wide`] : []),
    ...broken.map((word) => `"${word}" is broken`),
  ];
}
