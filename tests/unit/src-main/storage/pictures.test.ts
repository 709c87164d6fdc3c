import { expect, test } from 'vitest';
import { edit } from '../../../../scripts/play/moves.ts';
import { shop, twoLaptops } from '../../support/laptops.ts';
import { tinyJpeg } from '../../support/pictures.ts';
import { windowOn } from '../../support/table.ts';

const JPEG = tinyJpeg('Ulf');
const URL = `data:image/jpeg;base64,${JPEG}`;

// Any value of a request can name a picture.
const naming = async (table, name) => {
  const id = await table.ask('addPicture', { jpeg: JPEG });
  await table.play('2026-02-01', edit(name, { notes: id }));
  return id;
};

test('a picture is stored once in the campaign’s file, can be chosen again after an Undo, and is in no snapshot', async () => {
  const table = await shop();
  const id = await naming(table, 'Ulf');
  await table.undo();
  expect(await naming(table, 'Inga')).toBe(id);
  expect((await table.text()).split(JPEG)).toHaveLength(2);
  expect(JSON.stringify(await table.ask('open'))).not.toContain(JPEG);
  expect(await (await table.takeHome()).ask('picture', { id })).toBe(URL);
});

test('a merge and the next season carry it', async () => {
  const { a, b } = await twoLaptops();
  const id = await naming(b, 'Ulf');
  expect(await a.ask('picture', { id })).toBeNull();
  await a.mergeIn(await b.text());
  const next = await windowOn(
    a.club,
    await a.ask('nextSeason', { id: 'next', name: 'Next', survivors: [a.named('Ulf').id] }),
  );
  expect([await a.ask('picture', { id }), await next.ask('picture', { id })]).toEqual([URL, URL]);
});

test('an entry that names a picture which is not here is refused', async () => {
  const table = await shop();
  await expect(table.play('2026-02-01', edit('Ulf', { notes: `picture-${'0'.repeat(24)}` }))).rejects.toThrow(
    'Choose it again',
  );
});

test.each([
  [Buffer.from('<svg onload="alert(1)"/>').toString('base64'), 'not a JPEG'],
  [JPEG.slice(0, 12), 'not a JPEG'],
  [tinyJpeg('x', { exif: 4000 }), 'camera’s notes'],
  [tinyJpeg('x'.repeat(1.6 * 2 ** 20)), 'too large'],
])('what is no plain, small JPEG is refused: %#', async (jpeg, verdict) => {
  await expect((await shop()).ask('addPicture', { jpeg })).rejects.toThrow(verdict);
});
