import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../../shared/base/refusal.ts';
import { readRoster, rosterTexts } from '../../../../shared/import/roster/read.ts';
import { tableText } from '../../../../shared/import/table/file.ts';
import { readTable } from '../../../../shared/import/table/read.ts';
import { workbook, workbookParts, zipped } from './workbook-file.ts';

const CREW = [
  ['Name', 'Cost', 'WS', 'Items'],
  ['Zoë "Gaff"', 0.1 + 0.2, 4, 'Axe\nRope'],
  ['007', 20, 3, ''],
];

test('a workbook gives the sheet that looks like a roster, and offers the others', async () => {
  const file = workbook({ Notes: [['Bring dice']], Empty: [], Crew: CREW });
  expect((await rosterTexts(file)).map(({ name }) => name)).toEqual(['Notes', 'Crew']);
  expect(await readRoster(file, 'Eels.xlsx')).toEqual({
    name: 'Eels',
    characters: [
      { name: 'Zoë "Gaff"', type: '', count: 1, points: 0.3, stats: { WS: '4' }, items: ['Axe', 'Rope'] },
      { name: '007', type: '', count: 1, points: 20, stats: { WS: '3' }, items: [] },
    ],
    problems: ['The workbook has 2 sheets, and only “Crew” was read.'],
  });
});

test('a workbook’s tables are offered by sheet, and a range that became a date is a range again', async () => {
  const rows = (title) => [
    ['D6', 'Result'],
    [1, title],
    [new Date('2026-02-06'), 'Fine'],
  ];
  const text = await tableText(workbook({ Wounds: rows('Dead'), Loot: rows('Poor') }));
  expect(readTable(text, { chosen: [1] })).toMatchObject({
    rows: [
      { from: 1, title: 'Poor' },
      { from: 2, to: 6 },
    ],
    tables: [{ name: 'Wounds' }, { name: 'Loot' }],
  });
});

test('formatting that reaches the last row of a sheet is passed over', async () => {
  const rows =
    '<row r="1"><c r="A1" t="inlineStr"><is><t>Ulf</t></is></c></row><row r="1048576"><c r="XFD1048576" s="0"/></row>';
  expect(await rosterTexts(workbook({ Crew: rows }))).toEqual([{ name: 'Crew', text: 'Ulf' }]);
});

test.each([
  ['a cell far down', { Crew: '<row r="900000"><c r="A900000"><v>1</v></c></row>' }, /2000 rows/],
  ['a cell far across', { Crew: '<row r="1"><c r="XFD1"><v>1</v></c></row>' }, /200 columns/],
  ['too many sheets', Object.fromEntries(Array.from({ length: 51 }, (_, at) => [`S${at}`, []])), /50 sheets/],
  ['too much to unpack', { Crew: ' '.repeat(11 * 2 ** 20) }, /10 MB/],
  ['nothing in it', { Crew: [] }, /empty/],
])('a workbook with %s is refused with the cause', async (_, sheets, message) => {
  await expect(rosterTexts(workbook(sheets))).rejects.toThrow(message);
});

test('a workbook with any piece cut out of it is read or refused', async () => {
  const parts = workbookParts({ Crew: CREW });
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(parts)),
    fc.nat(700),
    fc.nat(60),
    (path, at, length) =>
      readRoster(zipped({ ...parts, [path]: parts[path].slice(0, at) + parts[path].slice(at + length) })).then(
        ({ characters }) => characters.length > 0,
        (error) => error instanceof Refusal,
      ),
  );
  await fc.assert(property, { seed: 8, numRuns: 200 });
});

const edited = (sheets, path, from, to) => {
  const parts = workbookParts(sheets);
  return zipped({ ...parts, [path]: parts[path].replace(from, to) });
};
const merged = (rows, range) =>
  edited({ Crew: rows }, 'xl/worksheets/sheet0.xml', '</sheetData>', `</sheetData><mergeCell ref="${range}"/>`);

test('a force that is merged down its column is everyone’s, and a merged name is one character', async () => {
  const rows = (second) => [['Warband', 'Name', 'Items'], ['Eels', 'Ulf', 'Axe'], second];
  expect((await readRoster(merged(rows(['', 'Tam', 'Bow']), 'A2:A3'))).characters).toMatchObject([
    { force: 'Eels', name: 'Ulf' },
    { force: 'Eels', name: 'Tam' },
  ]);
  expect((await readRoster(merged(rows(['', '', 'Bow']), 'B2:B3'))).characters).toMatchObject([
    { name: 'Ulf', items: ['Axe', 'Bow'] },
  ]);
});

const LONG = '<row r="900000"><c r="A900000"><v>1</v></c></row>';

test.each([
  ['cells without addresses', edited({ Crew: CREW }, 'xl/worksheets/sheet0.xml', / r="\w+"/g, '')],
  [
    'a chart’s tab',
    edited({ Crew: CREW, Pie: [] }, 'xl/_rels/workbook.xml.rels', 'worksheets/sheet1', 'chartsheets/a'),
  ],
  ['a long hidden sheet', edited({ Crew: CREW, Data: LONG }, 'xl/workbook.xml', '"Data"', '"Data" state="hidden"')],
  ['a long sheet of blanks', workbook({ Crew: CREW, Sums: LONG.replace('<v>1</v>', '<f>B1</f><v></v>') })],
])('a workbook with %s reads as a plain one', async (_, file) => {
  expect(await readRoster(file)).toEqual(await readRoster(workbook({ Crew: CREW })));
});

test('a sheet that is too long is named, and the others are read', async () => {
  const { characters, problems } = await readRoster(workbook({ Data: LONG, Crew: CREW }));
  expect(characters).toHaveLength(2);
  expect(problems).toContainEqual(expect.stringMatching(/“Data” cannot be read.*2000 rows/));
});

test('one long string that every cell repeats is refused before it has grown', async () => {
  const parts = workbookParts({ Crew: `<row>${'<c t="s"><v>0</v></c>'.repeat(100)}</row>`.repeat(1000) });
  const file = zipped({ ...parts, 'xl/sharedStrings.xml': `<sst><si><t>${'word '.repeat(6000)}</t></si></sst>` });
  await expect(rosterTexts(file)).rejects.toThrow(/limit is 1 MB/);
});
