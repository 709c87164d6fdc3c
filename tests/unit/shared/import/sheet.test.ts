import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { attempt } from '../../../../shared/base/refusal.ts';
import { readRosterText } from '../../../../shared/import/roster/read.ts';
import { accountOfSheet } from '../../../../shared/import/roster/sheet-roster.ts';
import { readSheet, rosterTemplate } from '../../../../shared/import/roster/sheet.ts';
import { matchStat } from '../../../../shared/import/stats.ts';
import { csvOf, pasteableCells } from '../../../../shared/reports/writers/csv.ts';

const HEADER = 'Name,Type,Count,Points,WS,T,Items';
const ULF = 'Ulf,Captain,1,1250,4,3,Axe; Cloak';
const DOGS = 'Dogs,Hound,3,45,3,3,';
const CLEAN = [HEADER, ULF, DOGS].join('\n');
const CHARACTERS = [
  { name: 'Ulf', type: 'Captain', count: 1, points: 1250, stats: { WS: '4', T: '3' }, items: ['Axe', 'Cloak'] },
  { name: 'Dogs', type: 'Hound', count: 3, points: 45, stats: { WS: '3', T: '3' }, items: [] },
];
const cells = CLEAN.split('\n').map((line) => line.split(','));

test.each([
  ['commas', CLEAN],
  ['tabs', CLEAN.replaceAll(',', '\t')],
  ['semicolons', Papa.unparse(cells, { delimiter: ';' })],
  [
    'Markdown',
    cells
      .map((row) => `| ${row.join(' | ')} |`)
      .toSpliced(1, 0, '|--|--|')
      .join('\n'),
  ],
  ['a title and empty rows', `Warband,Ravens\r\n,,,\r\n${HEADER}\r\n\r\n${ULF}\r\n${DOGS}\r\n`],
  ['an empty first column', CLEAN.replace(/^/gm, ',')],
  ['other headings', CLEAN.replace(HEADER, 'HERO NAME, unit type ,Qty.,Cost (gc),WS,T,Equipment')],
  ['a blank corner', CLEAN.replace('Name', '')],
  ['numbers as people type them', CLEAN.replace('1250', '"1,250 gc"').replace('Hound,3,45', 'Hound,x3,45.0')],
  ['commas between items', CLEAN.replace('Axe; Cloak', '"Axe, Cloak"')],
  ['a total', `${CLEAN}\nTotal,,4,1295,,,`],
  ['a header for each unit', `${HEADER}\n${ULF}\n\nName,Type,Points,Count,WS,T\nDogs,Hound,45,3,3,3`],
  ['characters across', cells[0].map((_, at) => cells.map((row) => row[at]).join('\t')).join('\n')],
])('a sheet with %s reads like any other', (_, text) => {
  expect(readRosterText(text)).toEqual({ name: '', characters: CHARACTERS, problems: [] });
});

test('our own export imports again, whatever the text in it', () => {
  const text = fc.stringMatching(/^[=+\-@"A-Z][a-z ,"=é\t|]{0,8}x$/);
  const property = fc.property(text, text, fc.array(text, { maxLength: 3 }), (force, name, items) => {
    const header = 'Force,Player,Name,Role,Type,Count,Points,M,Sv,Experience,Status,Marks,Items,Notes'.split(',');
    const row = [force, 'Ann', name, 'Hero', 'Captain', 1, 60, 4, '-', 8, 'Active', 'Limp', items.join('; '), name];
    const extra = { Player: 'Ann', Experience: '8', Status: 'Active', Marks: 'Limp' };
    const fixed = { role: 'Hero', type: 'Captain', count: 1, points: 60, stats: { M: '4', Sv: '-' }, extra };
    expect(readRosterText(Papa.unparse([header, row], { escapeFormulae: true }))).toEqual({
      name: force,
      characters: [{ ...fixed, force, name, items, notes: name }],
      problems: [],
    });
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test('a filled-in template is read with the rule set’s own stats', () => {
  const sheet = readSheet(`${rosterTemplate(['Grit', 'Aim'])}Ulf,Hero,Captain,1,60,4,3,Axe,Old`, [
    { id: 'grit', label: 'Grit' },
    { id: 'aim', label: 'Aim' },
  ]);
  expect(sheet.columns).toEqual(['name', 'role', 'type', 'count', 'points', 'stat', 'stat', 'items', 'notes']);
});

test('the user can say what the columns of a sheet without headings mean', () => {
  const sheet = readSheet('Ulf\t60\tsecret\nEir\t35\tsecret');
  expect(() => accountOfSheet(sheet)).toThrow(/No column of names/);
  expect(accountOfSheet({ ...sheet, columns: ['name', 'points', 'ignore'] }).roster.characters).toEqual([
    { name: 'Ulf', type: '', count: 1, points: 60, stats: {}, items: [] },
    { name: 'Eir', type: '', count: 1, points: 35, stats: {}, items: [] },
  ]);
});

test('“Armour” is a stat or equipment according to what is under it', () => {
  expect(readSheet('Name,Armour\nUlf,10').columns).toEqual(['name', 'stat']);
  expect(readSheet('Name,Armour\nUlf,Mail shirt').columns).toEqual(['name', 'items']);
});

test('a heading such as “Heroes” gives a role to those below it', () => {
  const { characters } = readRosterText(`${HEADER}\nHeroes\n${ULF}\nHenchmen\n${DOGS}`);
  expect(characters.map(({ role }) => role)).toEqual(['Heroes', 'Henchmen']);
});

const brief = (text) =>
  readRosterText(text).characters.map(({ count, name, role, points, items }) =>
    [count, name, role, points, ...items].filter((part) => part !== undefined).join(' '),
  );

test.each([
  ['ticks under Hero', 'type,cost,ws,hero\nPilot,50,4,x\nRower,20,3,', ['1 Pilot hero 50', '1 Rower Not hero 20']],
  [
    'roles above names that run across',
    ',heroes,,henchmen\n,Pilot,Mate,Rowers\nM,4,4,4\nWS,4,3,2\nT,3,3,3',
    ['1 Pilot heroes 0', '1 Mate heroes 0', '1 Rowers henchmen 0'],
  ],
  [
    'a price for each, and weapons below',
    'Gang,cost each,qty\nPilot,50,1\nRowers,20,3\n\nname,range,S,cost\ngaff,-,3,5',
    ['1 Pilot 50', '3 Rowers 60'],
  ],
  ['weapons above', 'Name,Range,S,AP,Cost\nGaff,-,3,1,5\nName,WS,Cost\nPilot,4,50', ['1 Pilot 50']],
  [
    'kit on indented rows, and totals',
    '| | Cost | Total |\n|-|-|-|\n|**Pilot**|50|55|\n| - Gaff|5|',
    ['1 Pilot 55 Gaff'],
  ],
  ['kit on indented rows, and no totals', 'Name,Cost\nPilot,50\n- Gaff,5\n- Rope,2', ['1 Pilot 57 Gaff Rope']],
  [
    'kit on the next row',
    'Name\t#\tWS\nPilot\t1\t4\nGaff; Rope\nRowers\t3\t3\nOar',
    ['1 Pilot 0 Gaff Rope', '3 Rowers 0 Oar'],
  ],
  [
    'kit that runs down its column',
    'Name,WS,Items\nPilot,4,Gaff\n,,Rope\nMate,3,Oar',
    ['1 Pilot 0 Gaff Rope', '1 Mate 0 Oar'],
  ],
  [
    'a role above each header',
    'Heroes\nName,WS\nPilot,4\nHenchmen\nName,WS\nRower,3',
    ['1 Pilot Heroes 0', '1 Rower Henchmen 0'],
  ],
  ['only one known heading', 'Name,Called,Fencing\nPilot,Ulf,5', ['1 Pilot 0']],
  ['numbered rows', '#,Name,WS\n1,Pilot,4\n2,Mate,3', ['1 Pilot 0', '1 Mate 0']],
  ['ranks that are roles', 'Name,Rank\nUlf,Hero\nDogs,Henchmen', ['1 Ulf Hero 0', '1 Dogs Henchmen 0']],
])('a sheet with %s gives its fighters', (_, text, fighters) => {
  expect(brief(text)).toEqual(fighters);
});

test('a row with words where its stats should be is pointed out', () => {
  expect(readRosterText('Name,M,WS\nUlf,4,4\nRemarks,checked,checked').problems).toEqual([
    'Row 3 has no stats. Check that “Remarks” is a character.',
  ]);
});

test('a rank that is no role is the type', () => {
  expect(readRosterText('Name,Rank\nUlf,Captain').characters).toMatchObject([{ name: 'Ulf', type: 'Captain' }]);
});

test('a count of 0 imports nobody, and says so', () => {
  expect(readRosterText('Name,Count\nUlf,1\nDogs,0')).toMatchObject({
    characters: [{ name: 'Ulf' }],
    problems: ['Row 3 has a count of 0, so “Dogs” was left out.'],
  });
});

test.each([csvOf, pasteableCells])(
  'names that a spreadsheet would take for numbers or dates come back as they were',
  (write) => {
    const names = ['007', '3-4', "'Ard Boy", '=Ulf'];
    const text = write({ records: [['Name', 'WS'], ...names.map((name) => [name, 4])] } as never);
    expect(readRosterText(text).characters.map(({ name }) => name)).toEqual(names);
  },
);

test('any jumble of a sheet’s pieces gives characters or a refusal', () => {
  const pieces = [
    ...',,,;\t|"\n\n\n-0#x',
    'Name',
    'Type',
    'WS',
    'Cost',
    'Range',
    'Count',
    'Hero',
    '- ',
    '3',
    'Ulf',
    'Items',
  ];
  const jumbles = fc.string({ unit: fc.constantFrom(...pieces), size: 'medium' });
  const isSound = (text) =>
    attempt(() => readRosterText(text)).value?.characters.every(({ name, count }) => name && count > 0) ?? true;
  fc.assert(fc.property(jumbles, isSound), { seed: 8, numRuns: 1500 });
});

test('what cannot be read is named with its row', () => {
  expect(readRosterText(`${HEADER}\nUlf,Captain,2.5,lots,4,3\n\n,,1,5,3,3\nAsk Bob`).problems).toEqual([
    'Row 2 has “2.5” for its count, which was read as 1.',
    'Row 2 has “lots” for its points, which was read as 0.',
    'Row 4 has no name, so it was left out.',
    'Row 5 holds only “Ask Bob”, so it was left out.',
  ]);
});

test.each([
  ['nothing', ' \n', /empty/],
  ['an empty template', rosterTemplate(['WS']), /no characters/],
  ['an unclosed quotation mark', `${HEADER}\n"${ULF}\n${DOGS}`, /row 2/],
  ['figures where names should be', 'Heroes,,\n4,3,M\n3,3,WS', /No column of names/],
  ['too many rows', `Name\n${'Ulf\n'.repeat(2001)}`, /2000 rows/],
  ['too many columns', `Name${',x'.repeat(200)}`, /200 columns/],
])('%s is refused with the cause', (_, text, message) => {
  expect(() => readRosterText(text)).toThrow(message);
});

test.each([
  ['Move', 'M'],
  ['LD', 'Ld'],
  ['SAV', 'Save'],
  [' weapon skill', 'WS'],
  ['Shoot', 'S'],
  ['Strength', undefined],
  ['Unit Type', undefined],
])('a file’s “%s” is the rule set’s %s', (spelling, label) => {
  const stats = [
    ...['M', 'WS', 'Ld', 'Save'].map((label) => ({ id: label, label })),
    { id: 's', label: 'S', name: 'Shoot' },
  ];
  expect(matchStat(spelling, stats)?.label).toBe(label);
});

test('a force that is named once holds the rows under it, and a formula’s error in a stat is a problem', () => {
  const sheet = 'Warband,Name,M,WS\nOtters,Ulf,4,4\n,Eir,#DIV/0!,3\nRats,Skrit,6,4';
  const { characters, problems } = readRosterText(sheet);
  expect(characters.map(({ force }) => force)).toEqual(['Otters', 'Otters', 'Rats']);
  expect(problems).toEqual([
    'Rows that name no force were put in the one above them, “Otters”.',
    'Row 3 has “#DIV/0!” for its M.',
  ]);
});
