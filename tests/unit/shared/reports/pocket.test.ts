import { parse } from 'parse5';
import { expect, test } from 'vitest';
import { battle, deed, recruit } from '../../../../scripts/play/moves.ts';
import { pocketOf } from '../../../../shared/reports/writers/pocket.ts';
import { builtIn } from '../../../../shared/rulesets/index.ts';
import { elementsOf, example, readHtml } from './readers.ts';
import { shop } from '../../support/laptops.ts';
import { tinyJpeg } from '../../support/pictures.ts';

const DAY = '2026-02-01';
const pocket = async (table) => pocketOf(await table.ask('report', { request: { kind: 'pocket' } }));

test.each(builtIn)(
  'the pocket edition of $name has everyone, and needs no script and no other file',
  async ({ id }) => {
    const { seat, report } = await example(id);
    const html = pocketOf(await report({ kind: 'pocket' }));
    const { text } = readHtml(html);
    for (const { name, gone } of seat.state.holders.values()) if (!gone) expect(text).toContain(name);
    expect(text).toMatch(/Standings.*Recent battles/);
    const elements = elementsOf(parse(html));
    const attributes = elements.flatMap(({ attrs }) => attrs);
    const ids = attributes.flatMap(({ name, value }) => (name === 'id' ? `#${value}` : []));
    expect(elements.filter(({ tagName }) => /^(script|link|details|iframe)$/.test(tagName))).toEqual([]);
    expect(html).not.toMatch(/url\((?!#)|@import/);
    const addresses = attributes.flatMap(({ name, value }) => (/^(src|href|on.*)$/.test(name) ? value : []));
    expect(addresses.filter((address) => !address.startsWith('data:') && !ids.includes(address))).toEqual([]);
  },
);

test('it says what each player owes', async () => {
  const table = await shop();
  await table.play(DAY, battle({ win: ['Wolves'], loss: ['Ravens'], fell: { Ulf: [4], Inga: [4] } }));
  expect(readHtml(await pocket(table)).text).toContain('To do Ann: Held (Ulf and Inga) Recent battles');
});

test('with 18 MB of pictures it stays under 8 MB, and has photographs, portraits and monograms', async () => {
  const table = await shop();
  const add = (mark) => table.ask('addPicture', { jpeg: tinyJpeg(mark.padEnd(900_000, '.')) });
  const names = Array.from({ length: 10 }, (_, at) => `Recruit ${at}`);
  await table.play(DAY, ...names.map((name) => recruit('Ravens', name, { stats: '3 4' })));
  const slot = await table.play(DAY, battle({ win: ['Wolves'], loss: ['Ravens'] }));
  const faces = [];
  const photographs = [];
  for (const name of names) {
    faces.push(deed({ kind: 'emblem', subject: table.named(name).id, picture: await add(name) }));
    photographs.push({ picture: await add(`Of ${name}`), caption: '', width: 4, height: 3 });
  }
  await table.play(DAY, ...faces, deed({ kind: 'story', battle: slot, headline: '', text: '', photographs }));
  const html = await pocket(table);
  expect(Buffer.byteLength(html)).toBeLessThan(8_000_000);
  expect(Buffer.byteLength(html)).toBeGreaterThan(6_000_000);
  for (const look of ['photograph', 'framed round']) expect(html.includes(`<img class="${look}"`), look).toBe(true);
  expect(html.includes('data-initials="R9"')).toBe(true);
});
