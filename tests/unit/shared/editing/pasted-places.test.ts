import { expect, test } from 'vitest';
import { battle, closePeriod, deed } from '../../../../scripts/play/moves.ts';
import { collect } from '../../../../scripts/play/place-moves.ts';
import { pastedPlaces } from '../../../../shared/editing/pasted-places.ts';
import { readPlaces } from '../../../../shared/import/places.ts';
import { dominion, holders, placeIn } from '../../support/dominion.ts';

const SHEET = [
  ['Territory', 'Held by', 'Points', 'Type', 'Income', 'Next to', 'Card'],
  ['Old Ruins', 'wolves', '2', 'ruin, home', 'D6×10 gold', 'Sump; Mine', '7♦'],
  ['Sump', 'Birds', '', '', 'Ore; May re-roll one injury', '', ''],
  ['Café', 'Di', '-', '', '', 'Old Ruins', ''],
];
const written = (separator, cell = (text) => text, end = '\n') =>
  SHEET.map((row) => row.map(cell).join(separator)).join(end);
const inQuotes = (text) => `"${text}"`;
const paste = (game, text, paidAt = 'afterBattle') =>
  pastedPlaces(game.state, readPlaces(text), 'paste', paidAt as never);
const adding = (game, text, paidAt?) => game.play(...paste(game, text, paidAt).deeds.map((one) => deed(one)));

test('a pasted sheet gives places with their holders, worth, tags and links, and loses no column', () => {
  const { state } = adding(dominion(), written('\t'));
  const id = (name) => placeIn(state, name).id;
  expect(holders(state)).toEqual({ 'Old Ruins': 'Wolves', Sump: 'Birds', Café: 'Foxes' });
  expect(placeIn(state, 'Old Ruins')).toMatchObject({ worth: 2, tags: ['ruin', 'home'], notes: 'Card: 7♦' });
  expect(placeIn(state, 'Old Ruins').links.toSorted()).toEqual(['Sump', 'Mine', 'Café'].map(id).sort());
  expect(state.campaign.rules.boons.slice(3).map(({ name, afterBattle }) => [name, Boolean(afterBattle)])).toEqual([
    ['D6×10 gold', true],
    ['May re-roll one injury', false],
  ]);
});

test('a pasted income is paid when the club says', () => {
  const text = 'Name\tHolder\tBoon\nWell\tWolves\t2D6x5 Gold';
  const each = adding(dominion(), text).play(
    battle({ win: ['Foxes'], loss: ['Wolves'] }),
    collect('Well', 'Wolves', 34),
  );
  const rounds = adding(dominion(), text, 'periodEnd').play(closePeriod('Round 2'), collect('Well', null, 11));
  expect([each.count('Wolves', 'gold'), rounds.count('Wolves', 'gold')]).toEqual([35, 10]);
});

test.each([
  ['commas, a byte-order mark and CRLF', `\ufeff${written(',', inQuotes, '\r\n')}\r\n`],
  ['semicolons', written(';', inQuotes)],
  ['bars', written(' | ')],
  ['padded cells and empty rows', `${written('\t', (text) => ` ${text}\u00a0`)}\n\t\t\t\n\n`],
  ['a row of totals', `${written('\t')}\nTotal\t\t2`],
  ['decomposed accents', written('\t').normalize('NFD')],
])('a sheet saved with %s reads as a clean one', (_, text) => {
  expect(readPlaces(text)).toEqual(readPlaces(written('\t')));
});

test('a plain list is a name on each line, repeats and commas included, and pasting it again adds nothing', () => {
  const text = 'Slag Furnace\n\nSlag Furnace\nThe Bell, Lower Town\n';
  const game = dominion();
  expect(paste(game, text).places.map(({ name }) => name)).toEqual([
    'Slag Furnace',
    'Slag Furnace',
    'The Bell, Lower Town',
  ]);
  expect(paste(adding(game, text), text)).toMatchObject({
    places: [],
    skipped: ['Slag Furnace', 'The Bell, Lower Town'],
  });
});

test.each([
  ['Ford\t2\nMill\t3', 'The first row must name the columns'],
  ['Ford,2\nMill,3', 'The first row must name the columns'],
  ['Name\tHolder\nFord\tBadgers', 'Row 2: No force or team is called “Badgers”.'],
  ['Name\tWorth\n\nFord\ttwo', 'Row 3: Its worth must be a whole number.'],
  ['Name\tWorth\n\t2', 'Row 2: The name cannot be blank.'],
  ['Name\tLinks\nFord\tMill', 'Row 2: It is linked to “Mill”, but no place has that name.'],
  ['Name\tLinks\nPit\t\nPit\t\nFord\tPit', 'Row 4: It is linked to “Pit”, but several places have that name.'],
  ['Name,Notes\nFord,"wet\nMill,dry', 'A quotation mark in row 2'],
  ['Pit\n'.repeat(301), 'That is 301 places'],
  [Array.from({ length: 298 }, (_, index) => `Pit ${index}`).join('\n'), 'has room for 297 more'],
])('a sheet that cannot be read says why: %#', (text, message) => {
  expect(() => paste(dominion(), text)).toThrow(message);
});
