import { describe, expect, test } from 'vitest';
import { tableText } from '../../../../shared/import/table/file.ts';
import { readTable } from '../../../../shared/import/table/read.ts';

const outline = (text) => readTable(text).rows.map(({ from, to, title }) => `${from}-${to} ${title}`);
const spans = (text) => readTable(text).rows.map(({ from, to }) => `${from}-${to}`);

const CLEAN = {
  dice: 'D6',
  rows: [
    { from: 1, to: 1, title: 'Slain', text: 'He is gone.' },
    { from: 2, to: 3, title: 'Bad Knee', text: '-1 Movement, for good.' },
    { from: 4, to: 6, title: 'Fine', text: 'No effect.' },
  ],
  problems: [],
};
const CELLS = [
  ['1', 'Slain', 'He is gone.'],
  ['2-3', 'Bad Knee', '-1 Movement, for good.'],
  ['4-6', 'Fine', 'No effect.'],
];
const each = (write, joint = '\n') => CELLS.map(([roll, title, text]) => write(roll, title, text)).join(joint);

test.each([
  ['colons', each((r, t, x) => `${r}: ${t}: ${x}`)],
  ['dashes', each((r, t, x) => `${r} - ${t} - ${x}`)],
  ['full stops', each((r, t, x) => `${r}. ${t}. ${x}`)],
  ['nothing between title and text', each((r, t, x) => `${r} ${t} ${x}`)],
  ['columns of spaces', each((r, t, x) => `  ${r.padEnd(6)}${t.padEnd(14)}${x}`)],
  ['text beneath titles', each((r, t, x) => `${r} ${t}\n${x}`, '\n\n')],
  ['a line for each cell', `D6\nResult\n${each((r, t, x) => `${r}\n\n${t}\n\n${x}`, '\n\n')}`],
  ['bars on lines of their own', each((r, t, x) => `${r}\n|\n${t}. ${x}\n|`)],
  ['rolls run into titles', each((r, t, x) => `${r}${t}: ${x}`)],
  ['bullets', each((r, t, x) => `  • ${r}: **${t}** ${x}`)],
  ['bold rolls and titles', each((r, t, x) => `- **${r} ${t}:** ${x}`)],
  ['headings', `# Wounds\n${each((r, t, x) => `### (${r}) ${t}\n* ${x}`)}\n## Loot\nSomething else.`],
  ['Markdown', `| D6 | Name | Effect |\n|:-:|--|--|\n${each((r, t, x) => `| **${r}** | *${t}* | ${x} |`)}\nAfter.`],
  ['Markdown without outer bars', `D6 | Result\n--|--\n${each((r, t, x) => `${r} | **${t}.** ${x}`)}`],
  ['BBCode', each((r, t, x) => `[b][color=red]${r}[/color] ${t}[/b] ${x}`)],
  ['a BBCode table', `[table]${each((r, t, x) => `[tr]\n[td]${r}[/td][td]${t}[/td]\n[td]${x}[/td][/tr]`)}[/table]`],
  ['HTML', `<table>${each((r, t, x) => `<tr class="a"><td>${r}</td><td><b>${t}</b></td><td>${x}</td></tr>`)}</table>`],
  [
    'CSV under a title',
    `Our wounds,,\r\n,,\r\nROLL,NAME,TEXT\r\n${each((r, t, x) => `${r},${t},"${x}"`, '\r\n,,\r\n')}`,
  ],
  ['semicolons', `sep=;\n${each((r, t, x) => `${r};${t};${x}`)}`],
  ['tabs after an empty column', each((r, t, x) => `\t${r} \t${t}\t${x}`)],
  ['columns in another order', `Effect;Name;Roll\n${each((r, t, x) => `${x};${t};${r}`)}`],
  ['a column of odds', `D6;%;Name;Effect\n${each((r, t, x) => `${r};33%;${t};${x}`)}`],
  ['From and To columns', `Min;Max;Name;Effect\n${each((r, t, x) => `${r[0]};${r.at(-1)};${t};${x}`)}`],
  ['ranges that became dates', each((r, t, x) => `${{ '2-3': '3-Feb', '4-6': '04-Jun' }[r] ?? r};${t};${x}`)],
  [
    'falling rolls',
    each((r, t, x) => `${r} ${t}: ${x}`)
      .split('\n')
      .reverse()
      .join('\n'),
  ],
  [
    'rolls along the top',
    ['D6', 'Name', 'Effect'].map((h, at) => [h, ...CELLS.map((c) => c[at])].join('\t')).join('\n'),
  ],
  ['numbered steps above it', `1. Find a die.\n2. Throw it.\n\nWounds table\n${each((r, t, x) => `${r} ${t}: ${x}`)}`],
  ['a footer', `${each((r, t, x) => `${r} ${t}: ${x}`)}\n\nPosted by Ann\n12 comments`],
])('a table written with %s reads like any other', (_, text) => {
  expect(readTable(text)).toEqual(CLEAN);
});

test('a UTF-16 file reads like any other', async () => {
  const text = `\ufeff${each((r, t, x) => `${r}\t${t}\t${x}`, '\r\n')}`;
  expect(readTable(await tableText(Buffer.from(text, 'utf16le')))).toEqual(CLEAN);
});

describe('rolls', () => {
  test.each([
    ['2D6\n2 - Dead\n3 to 5 Hurt\n6–7 Dazed\n8~9 Shaken\n10+ Fine', ['2-2', '3-5', '6-7', '8-9', '10-12']],
    ['2D6\n4 or lower: Dead\n5 - 9: Hurt\n10 OR MORE: Fine', ['2-4', '5-9', '10-12']],
    ['2D6\n3- Dead\n4-9 Hurt\n>9 Fine', ['2-3', '4-9', '10-12']],
    ['2D6\n1 (or less)Dead\n2-8Hurt\n9+Fine', ['1-1', '2-8', '9-12']],
    ['01-05 Dead\n06-99 Hurt\n00 Fine', ['1-5', '6-99', '100-100']],
    ['1-8 Dead\n9 Hurt\n0 Fine', ['1-8', '9-9', '10-10']],
    ['1,2 Dead\n3,4 Hurt\n5,6 Fine', ['1-2', '3-4', '5-6']],
    ['1 Dead\n2 and 5-6 Hurt\n3 or 4 Fine', ['1-1', '2-2', '3-4', '5-6']],
    ['1-4 Dead\n5 -1 Toughness\n6 +1 Attack', ['1-4', '5-5', '6-6']],
    ['D6\tResult\tD6\tResult\n1\tDead\t4\tSore\n2-3\tHurt\t5-6\tFine', ['1-1', '2-3', '4-4', '5-6']],
    ['1. Dead\n1. Hurt\n1. Fine', ['1-1', '2-2', '3-3']],
    ['|D6|1|2-3|4-6|\n|Result|Dead|Hurt|Fine|\n|Chance|1/6|2/6|3/6|', ['1-1', '2-3', '4-6']],
    ['1 Dead\n4 Sore\n2 Hurt\n5 Fine\n3 Dazed\n6 Proud', ['1-1', '2-2', '3-3', '4-4', '5-5', '6-6']],
  ])('%j has the rolls that it shows', (text, expected) => {
    expect(spans(text)).toEqual(expected);
  });

  test('a sub-roll stays in its row, even where its numbers would fit the table', () => {
    const { rows } = readTable('1-2 Dead\n3 Leg\nRoll a D6:\n1-3 Left\n4-6 Right\n4-5 Sore\n6 Fine');
    expect(rows.map(({ title }) => title)).toEqual(['Dead', 'Leg', 'Sore', 'Fine']);
    expect(rows[1].text).toBe('Roll a D6:\n1-3 Left\n4-6 Right');
  });

  test('the last row keeps a sub-roll that is set off by an empty line', () => {
    expect(readTable('1-5: Fine\n6: Hurt. Roll a D6:\n\n* 1-3 Arm\n* 4-6 Leg').rows[1].text).toBe(
      'Roll a D6:\n1-3 Arm\n4-6 Leg',
    );
  });

  test('a column of numbers is kept in the text, under its heading', () => {
    expect(readTable('D6,Name,Gold\n1-3,Poor,5\n4-6,Rich,50').rows[1]).toMatchObject({
      title: 'Rich',
      text: 'Gold: 50',
    });
  });

  test('a sub-table with its own header stays in its row', () => {
    const text = '11-22 Dead\n23 Arm\n\nD6 Result\n1 Lost\n2-6 Bruised\n\n24-66 Fine';
    expect(outline(text)).toEqual(['11-22 Dead', '23-23 Arm', '24-66 Fine']);
  });

  test('wrapped lines are joined, and neither they nor page numbers start rows', () => {
    const text =
      '11-21 Robbed: The thieves take the lot, and leave him only\n50 crowns and a very thread-\nbare coat.\n17\n22-66 Fine';
    expect(readTable(text).rows).toEqual([
      {
        from: 11,
        to: 21,
        title: 'Robbed',
        text: 'The thieves take the lot, and leave him only 50 crowns and a very threadbare coat.',
      },
      { from: 22, to: 66, title: 'Fine', text: '' },
    ]);
  });

  test('a table that goes on under a repeated header is one table', () => {
    const text = '## Bad\n|D6|Result|\n|-|-|\n|1-3|Dead|\n\n## Good\n|D6|Result|\n|-|-|\n|4-6|Fine|';
    expect(readTable(text)).toEqual({
      dice: 'D6',
      rows: [
        { from: 1, to: 3, title: 'Dead', text: '' },
        { from: 4, to: 6, title: 'Fine', text: '' },
      ],
      problems: [],
    });
  });
});

test.each([
  ['Near Miss The shot goes wide.', 'Near Miss', 'The shot goes wide.'],
  ['Against The Odds He lives.', 'Against The Odds', 'He lives.'],
  ['Sunk The Fighter is killed.', 'Sunk', 'The Fighter is killed.'],
  ['Cracked Ribs Toughness -1.', 'Cracked Ribs', 'Toughness -1.'],
  ['Flesh Wound -1 Toughness', 'Flesh Wound', '-1 Toughness'],
  ['Sold Pay the slaver or lose him.', 'Sold', 'Pay the slaver or lose him.'],
  ['OUT COLD he wakes at dawn.', 'OUT COLD', 'he wakes at dawn.'],
  ['Death! - He is gone.', 'Death!', 'He is gone.'],
  ['He wakes in a Ditch with no boots.', 'He wakes in a Ditch with no boots', ''],
])('“%s” is divided after its title', (line, title, text) => {
  expect(readTable(`1-6 ${line}`).rows).toEqual([{ from: 1, to: 6, title, text }]);
});

describe('dice', () => {
  test.each([
    ['2-6 Hurt\n7-12 Fine', '2D6'],
    ['3-9 Hurt\n10-18 Fine', '3D6'],
    ['1-6 Hurt\n7-12 Fine', 'D12'],
    ['11-38 Hurt\n41-68 Fine', 'D68'],
    ['Roll 2D6, tens and units\n11-16 Dead\n21-36 Hurt\n41-66 Fine', 'D66'],
    ['Roll 1d8.\n1-3 Hurt\n4+ Fine', 'D8'],
    ['d%\n1-50 Hurt\n51+ Fine', 'D100'],
  ])('%j is rolled on %s', (text, dice) => {
    expect(readTable(text)).toMatchObject({ dice, problems: [] });
  });

  test('open ends that suit several dice raise a question, which the user’s choice settles', () => {
    const text = '1-3 Hurt\n4+ Fine';
    const { diceOptions, problems } = readTable(text);
    expect(diceOptions).toEqual(expect.arrayContaining(['D6', 'D20']));
    expect(problems).toEqual([expect.stringContaining('dice are not clear')]);
    expect(readTable(text, { dice: 'd20' })).toEqual({
      dice: 'D20',
      rows: [expect.objectContaining({ to: 3 }), expect.objectContaining({ from: 4, to: 20 })],
      problems: [],
    });
  });
});

test.each([
  ['D6\n1-2 Dead\n4-6 Fine', 'No row covers 3.'],
  ['D6\n1-3 Dead\n3-6 Fine', 'More than one row covers 3.'],
  ['D6\n1-2 Dead\n3 Hurt\n3 Sore\n4-6 Fine', 'More than one row covers 3.'],
  ['D6\n1-3 Dead\n4-6 Hurt\n7 Fine', 'The dice cannot roll 7.'],
  ['11-16 Dead\n22-66 Fine', 'No row covers 21.'],
  [
    'D6;Result\n1-3;Dead\nDoubles;Hurt\n4-6;Fine',
    '“Doubles Hurt” was left out, because it does not start with a roll.',
  ],
  [
    'D6;Result\n1-3;Dead\n4-6;Fine\nDoubles;Hurt',
    '“Doubles Hurt” was left out, because it does not start with a roll.',
  ],
  ['D6;Result\nDoubles;Hurt\n1-6;Fine', '“Doubles Hurt” was left out, because it does not start with a roll.'],
  ['# A\n1-3 Dead\n4-6 Fine\n# B\n2-6 Poor\n7-12 Rich', 'The text holds 2 tables, and only the first was read.'],
  [
    '1-3 Dead\n4-6 Fine\n\nFor loot, roll a D6.\n1-3 Poor\n4-6 Rich',
    'The text holds 2 tables, and only the first was read.',
  ],
  ['1-3 Dead\n4-6 Fine\n\n1-3 Poor\n4-6 Rich', 'The text holds 2 tables, and only the first was read.'],
  ['D6|A\n1-3|Dead\n4-6|Fine\n\nRoll|B\n1-3|Poor\n4-6|Rich', 'The text holds 2 tables, and only the first was read.'],
])('%j is reported: %s', (text, problem) => {
  expect(readTable(text).problems).toEqual([problem]);
});

test.each([
  ['prose', 'Nothing to roll here.', /No table was found/],
  ['nothing', '', /No table was found/],
  ['a PDF', '%PDF-1.7', /PDF/],
  ['a binary file', '1 Dead\0', /not plain text/],
  ['an unclosed quotation mark', '1,Dead\n2,"Hurt\n3-6,Fine', /row 2/],
  ['too many rows', '1 Dead\n'.repeat(1001), /more than 1000 rows/],
  ['too many lines', 'x\n'.repeat(5000), /5000 lines/],
  ['too much text', 'x'.repeat(256 * 1024 + 1), /256 kB/],
])('%s is refused with the cause', (_, text, message) => {
  expect(() => readTable(text)).toThrow(message);
});

describe('a page in columns', () => {
  const ROWS = [
    '11-15 DROWNED\nThe fighter is killed.',
    '16-22 GASHED\nRoll again: 1 = It festers, and costs\n50 gc. 2-6 = It heals.',
    '23-46 SOAKED\nNothing more happens.',
    '51 BITTER\nThe fighter hates (roll a D6):\nD6 Result\n1-3 The ferryman.\n4\nThe miller.\n5\nThe monk.\n6\nEveryone.',
    '52-55 ROBBED\nAll equipment is lost.',
    '56-63 TAKEN\nThe fighter is captured.',
    '64-66 WISER\nThe fighter learns.',
  ];
  const whole = readTable(ROWS.join('\n'));

  test('the table in its printed order is whole', () => {
    expect(whole.rows.map(({ title }) => title).join(' ')).toBe('DROWNED GASHED SOAKED BITTER ROBBED TAKEN WISER');
    expect(whole).toMatchObject({ dice: 'D66', problems: [] });
  });

  test.each([1, 2, 3, 4, 5, 6])('it is the same when the column that starts after row %i comes first', (cut) => {
    expect(readTable([...ROWS.slice(cut), ...ROWS.slice(0, cut)].join('\n'))).toEqual(whole);
  });

  test.each([1, 2, 3, 4, 5, 6])('it is the same with a footer after row %i', (cut) => {
    expect(readTable(ROWS.toSpliced(cut, 0, 'Fen Injuries Chart\n7').join('\n'))).toEqual(whole);
  });

  test('a title that wraps is one title', () => {
    expect(outline('1-3 Soaked to\nthe skin\nNothing happens.\n4-6 Dry')).toEqual([
      '1-3 Soaked to the skin',
      '4-6 Dry',
    ]);
  });
});

describe('several tables in one text', () => {
  const TEXT = 'Crew\n1-2 Lost. Gone.\n3-6 Fine. Stays.\nOfficers (D66)\n11-26 Sunk. Gone.\n31-66 Well. Stays.';

  test.each([TEXT, TEXT.replace(' (D66)', '')])('each is offered under its name', (text) => {
    expect(readTable(text).tables).toEqual([
      { name: 'Crew', dice: 'D6', rows: 2 },
      { name: 'Officers', dice: 'D66', rows: 2 },
    ]);
  });

  test('the one that is picked is read with its own dice', () => {
    expect(readTable(TEXT, { chosen: [1] })).toMatchObject({
      dice: 'D66',
      rows: [{ title: 'Sunk' }, { title: 'Well' }],
      problems: [],
    });
  });

  test('joined tables keep every row, and their overlaps are reported', () => {
    const { rows, problems } = readTable(
      'D6\n1-3 Dead\n4 Sore\n\nMore on this chart\n# Rest\n4-5 Hurt\n6 Fine\n# Loot\n1-3 Poor\n4-6 Rich',
      { chosen: [0, 1] },
    );
    expect(rows.map(({ title }) => title)).toEqual(['Dead', 'Sore', 'Hurt', 'Fine']);
    expect(problems).toEqual(['More than one row covers 4.']);
  });
});

test('a table that ends in an open range is not joined to the one under the next heading', () => {
  const text =
    '## Luck\n| Roll | Result |\n| 2-9 | Poor |\n| 10+ | Rich |\n\n## Wounds\n| Roll | Result |\n| 11-15 | Sunk |\n| 16,21 | Wet |\n| 22-66 | Dry |';
  expect(readTable(text).tables).toEqual([
    { name: 'Luck', dice: '2D6', rows: 2 },
    { name: 'Wounds', dice: 'D66', rows: 4 },
  ]);
});

test('a title that wraps in its cell is whole', () => {
  const { rows } = readTable('D6\n1-3 Many\nStings\nRoll twice more.\n4-6 Bad river\ncough\nRoll before each game.');
  expect(rows.map(({ title }) => title)).toEqual(['Many Stings', 'Bad river cough']);
});

test('a column of numbers or dice is kept by its heading', () => {
  const { amounts } = readTable('D6,Result,Turns in sick bay\n1-2,Broken,D3\n3-5,Bruised,1\n6,Fine,');
  expect(amounts).toEqual([{ 'Turns in sick bay': 'D3' }, { 'Turns in sick bay': '1' }, {}]);
});
