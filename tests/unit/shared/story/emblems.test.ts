import fc from 'fast-check';
import { expect, test } from 'vitest';
import { battle, deed, editForce } from '../../../../scripts/play/moves.ts';
import { contrastBetween, readableOn } from '../../../../shared/base/contrast.ts';
import { PALETTE } from '../../../../shared/model/colours.ts';
import { crestOf, teamCrest } from '../../../../shared/model/crest.ts';
import { initialsOf, monogramOf } from '../../../../shared/model/monogram.ts';
import { chartSvg } from '../../../../shared/reports/writers/chart.ts';
import { exchange, shop, twoLaptops } from '../../support/laptops.ts';
import { tinyJpeg } from '../../support/pictures.ts';
import { windowOn } from '../../support/table.ts';

const DAY = '2026-02-01';
const colour = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);
const styling = (table, name, emblem) =>
  table.play(DAY, deed({ kind: 'emblem', subject: table.named(name).id, ...emblem }));
const crest = (table, name) => crestOf(table.seat.state, table.named(name));
const picture = (table) => table.ask('addPicture', { jpeg: tinyJpeg() });

test('contrast is measured as WCAG measures it', () => {
  expect(contrastBetween('#000000', '#ffffff')).toBeCloseTo(21);
  // The lightest grey that passes on white, and the next.
  expect(contrastBetween('#767676', '#ffffff')).toBeCloseTo(4.54, 2);
  expect(contrastBetween('#777777', '#ffffff')).toBeCloseTo(4.48, 2);
});

test('whatever colour a player picks, its monogram can be read and its line shows in light and dark', () => {
  const holds = (picked, background) => {
    const { ink, colour, shade } = monogramOf({ name: 'Ravens', colour: picked, shape: 'shield' });
    for (const field of [colour, shade]) expect(contrastBetween(ink, field)).toBeGreaterThanOrEqual(4.5);
    expect(contrastBetween(readableOn(background, picked), background)).toBeGreaterThanOrEqual(4.5);
    const lines = [{ name: 'Ravens', pen: 0, colour: picked, values: [0, 3] }];
    const [, stroke] = chartSvg({ title: '', battles: [0, 1], periods: [], lines }, 330, 140).match(/stroke="(#\w+)"/);
    for (const page of ['#ffffff', '#fffcf5', '#25211d'])
      expect(contrastBetween(stroke, page)).toBeGreaterThanOrEqual(3);
  };
  fc.assert(fc.property(colour, colour, holds), { seed: 19, numRuns: 300 });
});

test.each([
  ['The Children of the Comet', 'CC'],
  ['Aubin de Marais', 'AM'],
  ['Ægir “the Late”', 'ÆL'],
  ['ulf', 'U'],
  ['The', 'T'],
  ['💀', ''],
])('the monogram of %s is "%s"', (name, initials) => expect(initialsOf(name)).toBe(initials));

test('forces start in different colours, and a choice reaches members and charts until it is undone', async () => {
  const table = await shop();
  for (let played = 0; played < 2; played++) await table.play(DAY, battle({ win: ['Ravens'], loss: ['Wolves'] }));
  const colours = async () => [
    crest(table, 'Ulf').colour,
    ...(await table.ask('trends'))[0].lines.map(({ colour }) => colour),
  ];
  await styling(table, 'Ravens', { colour: '#112233' });
  expect(await colours()).toEqual(['#112233', '#112233', PALETTE.Azure]);
  await table.undo();
  expect(await colours()).toEqual([PALETTE.Crimson, PALETTE.Crimson, PALETTE.Azure]);
  await expect(styling(table, 'Ravens', { colour: 'red"><b' })).rejects.toThrow('A colour is written like');
});

test('a colour from one laptop and a banner from another both survive a merge', async () => {
  const { a, b } = await twoLaptops();
  const banner = await picture(b);
  await styling(a, 'Ravens', { colour: '#112233' });
  await styling(b, 'Ravens', { picture: banner });
  await exchange(a, b);
  for (const table of [a, b]) {
    expect(crest(table, 'Ravens')).toMatchObject({ colour: '#112233', picture: banner });
    expect(await table.ask('review')).toEqual([]);
  }
});

test('a portrait stays when an earlier battle is corrected into a death, and can be taken down', async () => {
  const table = await shop();
  const slot = await table.play(DAY, battle({ win: ['Wolves'], loss: ['Ravens'], fell: { Ulf: [6] } }));
  const portrait = await picture(table);
  await styling(table, 'Ulf', { picture: portrait });
  await table.correct(slot, [1]);
  expect([crest(table, 'Ulf').picture, await table.ask('review')]).toEqual([portrait, []]);
  await styling(table, 'Ulf', { picture: '' });
  expect(crest(table, 'Ulf').picture).toBeUndefined();
});

test('the next season keeps portraits, colours and a team’s banner', async () => {
  const table = await shop();
  const id = await picture(table);
  await styling(table, 'Ulf', { picture: id });
  await styling(table, 'Ravens', { colour: '#112233' });
  await table.play(
    DAY,
    editForce('Ravens', { team: 'North' }),
    deed({ kind: 'teamEmblem', team: 'north', picture: id }),
  );
  const survivors = [table.named('Ulf').id];
  const next = await windowOn(table.club, await table.ask('nextSeason', { id: 'next', name: 'Next', survivors }));
  for (const kept of [crest(next, 'Ulf'), teamCrest(next.seat.state, 'North')])
    expect(kept).toMatchObject({ colour: '#112233', picture: id });
  expect(await next.ask('picture', { id })).toContain(tinyJpeg());
});
