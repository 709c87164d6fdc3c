import fc from 'fast-check';
import { parse as parseHtml } from 'parse5';
import { describe, expect, test } from 'vitest';
import { fromSpreadsheetText } from '../../../../shared/base/spreadsheet-text.ts';
import { REPORT_KINDS } from '../../../../shared/reports/request.ts';
import { bbcodeOf } from '../../../../shared/reports/writers/bbcode.ts';
import { chartSvg } from '../../../../shared/reports/writers/chart.ts';
import { csvOf } from '../../../../shared/reports/writers/csv.ts';
import { htmlOf } from '../../../../shared/reports/writers/html.ts';
import { discordPieces, markdownOf } from '../../../../shared/reports/writers/markdown.ts';
import { pocketOf } from '../../../../shared/reports/writers/pocket.ts';
import { builtIn } from '../../../../shared/rulesets/index.ts';
import {
  elementsOf,
  example,
  readBBCode,
  readCsv,
  readDiscord,
  readHtml,
  readMarkdown,
  seen,
  textOf,
} from './readers.ts';

const TRAPS = [
  '<script>alert(1)</script>',
  '</style>',
  '</title>',
  '<!--',
  '"><img src=x>',
  '&amp;',
  '&#91;',
  '<@123>',
  '<#4>',
  '[url]',
  '[url=x]y[/url]',
  '[/b]',
  '[*]',
  '[/list]',
  '[quote]',
  '[a](b)',
  '![a](b)',
  'https://a.example/b_c',
  'example.com',
  'Orks.co.uk/x',
  '|',
  '||',
  '*',
  '**',
  '_',
  '__',
  '~~',
  '`',
  '```',
  '\\',
  '# ',
  '-# ',
  '> ',
  '- ',
  '+ ',
  '1. ',
  '2) ',
  '---',
  '===',
  '@everyone',
  '@here',
  '=1+1',
  ':smile:',
  ':)',
  ' ',
  '\n',
  '\n\n    ',
  '\t',
  ',',
  '"',
  'x',
  'Zoë',
  'Łukasz',
  'Ярополк',
  '武田',
  'خالد',
  '💀',
  '👩‍🚀',
  '❤️',
];
const typed = fc
  .array(fc.constantFrom(...TRAPS), { minLength: 1, maxLength: 5 })
  .map((parts) => parts.join(''))
  .filter((text) => text.trim() !== '');

/** Has the text in `PLACES` places, which are all that a user's words can reach. */
const PLACES = 20;
function reportWith(text) {
  const columns = [{ label: 'Name' }, { label: text, figure: true }];
  const rows = [{ cells: [[{ strong: text }], [text]], notes: [[{ faint: text }]] }];
  const card = { title: text, aside: '', figures: [{ label: text, value: ['4'] }], lines: [[text]], foot: text };
  const blocks = [
    { kind: 'heading', text },
    { kind: 'paragraph', text: [text] },
    { kind: 'list', items: [[{ strong: text }, ' · ', text]] },
    { kind: 'table', title: text, aside: text, lead: [[text]], columns, rows },
    { kind: 'cards', cards: [card] },
    { kind: 'heading', minor: true, text },
    { kind: 'paragraph', lead: true, text: [text] },
    { kind: 'story', paragraphs: [text], photographs: [] },
  ];
  return { title: text, what: text, blocks, records: [['Name'], [text]] };
}

const FORMATS = {
  HTML: (report) => readHtml(htmlOf(report)),
  'The pocket edition': (report) => readHtml(pocketOf(report)),
  Markdown: (report) => readMarkdown(markdownOf(report)),
  BBCode: (report) => readBBCode(bbcodeOf(report)),
  Discord: (report) => readDiscord(discordPieces(report).join('\n')),
};

describe.each(Object.entries(FORMATS))('%s, read by another parser,', (format, read) => {
  test('shows whatever was typed as text, and gains no markup from it', () => {
    const plain = read(reportWith('WORD'));
    const tags = ({ markup }) => markup.filter((tag) => !['text', 'escape'].includes(tag));
    expect(plain.text.match(/WORD/g)).toHaveLength(PLACES);
    const stays = (text) => {
      const written = read(reportWith(text));
      expect(tags(written)).toEqual(tags(plain));
      // BBob drops the `=x` from a tag that it does not know, where a forum leaves it.
      if (format === 'BBCode' && text.includes('[url=x]')) return;
      expect(written.text).toBe(seen(plain.text.replaceAll('WORD', () => text.trim())));
    };
    fc.assert(
      fc.property(
        typed.map((text) => text.trim()),
        stays,
      ),
      { seed: 6, numRuns: 400 },
    );
  });

  test.each(builtIn)('names every character of the $name example in each of its reports', async ({ id }) => {
    const { seat, report } = await example(id);
    const living = [...seat.state.holders.values()].filter(({ kind, gone }) => kind === 'character' && !gone);
    for (const kind of ['status', 'force', 'cards']) {
      const { text } = read(await report({ kind }));
      for (const { name } of living) expect(text).toContain(name);
    }
  });
});

test('BBCode uses only bold, sizes and lists, and closes each', async () => {
  const { report } = await example('mousillon');
  for (const kind of ['status', 'force', 'cards', 'battle', 'digest', 'fallen', 'rules']) {
    const { markup, text } = readBBCode(bbcodeOf(await report({ kind })));
    expect(new Set(markup)).toEqual(new Set(['b', 'size', 'list', '*']));
    expect(text).not.toContain('[');
  }
});

test('a Markdown table has each stat under its own heading', async () => {
  const { report } = await example('crusade-of-vengeance');
  const { elements } = readMarkdown(markdownOf(await report({})));
  const row = elements.find((element) => element.tagName === 'tr' && textOf(element).includes('Bram Tollan'));
  const cells = (parent, tag) => elementsOf(parent).flatMap((cell) => (cell.tagName === tag ? seen(textOf(cell)) : []));
  expect(cells(row.parentNode.parentNode, 'th').join()).toBe('Name,WS,BS,S,T,W,I,A,Ld,Sv,Notes');
  expect(cells(row, 'td').slice(1, -1).join()).toBe('5▲,4,4,4,1,4,2,9,3+');
});

test('the HTML file fetches nothing, and its body needs no style sheet', async () => {
  const { report } = await example('mousillon');
  for (const kind of REPORT_KINDS.filter((kind) => kind !== 'fixtures')) {
    const elements = elementsOf(parseHtml(htmlOf(await report({ kind }))));
    const attributes = elements.flatMap(({ attrs }) => attrs);
    expect(
      attributes.filter(({ name, value }) => /^(src|href|class)$/.test(name) && !value.startsWith('data:')),
    ).toEqual([]);
    expect(elements.find(({ tagName }) => tagName === 'table' || tagName === 'p').attrs[0].name).toBe('style');
  }
});

test('a title cannot leave the page footer’s style sheet, nor a name its chart', () => {
  const stays = (text) => {
    const head = elementsOf(parseHtml(htmlOf(reportWith(text)))).find(({ tagName }) => tagName === 'head');
    expect(elementsOf(head).map(({ tagName }) => tagName)).toEqual(['meta', 'meta', 'title', 'style']);
    expect(textOf(elementsOf(head)[3]).match(/"/g)).toHaveLength(6);
    const chart = {
      title: text,
      battles: [0, 1],
      lines: [{ name: text, pen: 0, colour: '#000000', values: [0, 3] }],
      periods: [],
    };
    expect(new Set(readHtml(chartSvg(chart, 600, 200)).markup)).toEqual(
      new Set(['svg', 'text', 'path', 'g', 'circle']),
    );
  };
  fc.assert(fc.property(typed, stays), { seed: 6 });
});

test('no CSV cell starts a formula, and each reads back as it was typed', () => {
  const stays = (text) => {
    const [{ Name }] = readCsv(csvOf(reportWith(text)));
    expect(Name).not.toMatch(/^\s*[=+\-@]/);
    expect([text, `'${text}`]).toContain(Name);
    expect(fromSpreadsheetText(Name)).toBe(text);
  };
  fc.assert(fc.property(typed, stays), { seed: 6, numRuns: 300, examples: [['=1+1\nand more']] });
});

test('Discord pieces fit a message each, lose nothing, and never cut an escape or a bold name in two', () => {
  const long = fc
    .tuple(typed, fc.integer({ min: 1, max: 900 }))
    .map(([text, times]) => text.repeat(times).slice(0, 9000).toWellFormed());
  const fits = (notes, name) => {
    const items = notes.map((note) => [note, ' ', { strong: name }]);
    const pieces = discordPieces({
      title: 'Title',
      what: '',
      blocks: items.map((text) => ({ kind: 'paragraph', text })),
    });
    const read = pieces.map(readDiscord);
    const letters = (text) => text.replace(/\s/g, '');
    for (const piece of pieces) expect(piece.length).toBeLessThanOrEqual(2000);
    expect(letters(read.map(({ text }) => text).join(''))).toBe(
      letters(`Title${notes.map((note) => note + name).join('')}`),
    );
    const markup = read.flatMap(({ markup }) => markup).filter((tag) => !['text', 'br', 'newline'].includes(tag));
    expect(markup).toEqual(['heading', ...notes.map(() => 'strong')]);
  };
  fc.assert(fc.property(fc.array(long, { minLength: 1, maxLength: 2 }), typed, fits), { seed: 6, numRuns: 25 });
});

test('a Discord message of an ordinary sheet starts at a heading or a character, and never ends at a heading', async () => {
  const pieces = discordPieces(await (await example('mousillon')).report({}));
  expect(pieces.length).toBeGreaterThan(2);
  for (const piece of pieces) {
    expect(piece).toMatch(/^(#+|-) /);
    expect(piece.split('\n').at(-1)).not.toMatch(/^#/);
  }
});
