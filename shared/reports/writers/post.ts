import { dotted, filled, isOnlyPictures, joined, present, subtitleOf } from '../model.ts';
import type { Block, Card, Report, Row, Span, Table, Text } from '../model.ts';
import { paragraphsIn } from './links.ts';

/** A list item, and the lines that belong under it. */
interface Item {
  line: string;
  under: string[];
}

/** How one kind of post is marked up. Every string that it is given is escaped already. */
export interface Dialect {
  escape(text: string): string;
  strong(text: string): string;
  /** The address is as it was typed. */
  link(address: string): string;
  heading(text: string, level: 1 | 2 | 3): string;
  list(items: Item[]): string;
  /** Without it, a table becomes a list. */
  table?(labels: string[], centred: boolean[], rows: string[][]): string;
}

export const ZERO_WIDTH = '\u200b';

/** Forums and chat turn mentions, addresses, bare domains and smilies into markup whatever is escaped, unless they are broken up. */
export function inert(text: string): string {
  return text.replace(
    /@|:(?=\S)|(?<!\S)(;|8(?=-?\)))|\bwww(?=\.)|(?<=\S)\.(?=\p{L}{2}|\d{1,3}\.\d)/giu,
    `$&${ZERO_WIDTH}`,
  );
}

const BLANKS = { tick: '☐', die: '⬚', line: '…………', dash: '……' };

function spanIn(dialect: Dialect, span: Span): string {
  const plain = (text: string): string => dialect.escape(text.replace(/\s+/g, ' '));
  if (typeof span === 'string') return plain(span);
  if ('strong' in span) return span.strong.trim() && dialect.strong(plain(span.strong.trim()));
  if ('flag' in span) return dialect.strong(plain(`${span.flag}:`));
  if ('link' in span) return dialect.link(span.link);
  if ('blank' in span) return BLANKS[span.blank];
  if ('progress' in span) return plain(span.progress.text);
  if ('together' in span) return span.together.map((inner) => spanIn(dialect, inner)).join('');
  return plain('faint' in span ? span.faint : span.odds);
}

/** "WS 4 · BS 3". */
const profile = (figures: Card['figures']): Text =>
  joined(figures.map(({ label, value }) => value.length > 0 && [`${label} `, ...value]));

function rowLine({ columns }: Table, { cells: [first, ...cells] }: Row): Text {
  const rest = cells.map((value, index): Text => {
    const { label = '', figure, odds } = columns[index + 1] ?? {};
    return figure || odds ? profile([{ label, value }]) : value;
  });
  return joined([first, joined(rest)], ' — ');
}

/** A report as the paragraphs of a post. */
export function postOf(report: Report, dialect: Dialect): string[] {
  const write = (text: Text): string =>
    text
      .map((span) => spanIn(dialect, span))
      .join('')
      .trim();
  const heading = (text: string, level: 1 | 2 | 3): string => dialect.heading(write([text]), level);
  const item = (line: Text, under: Text[] = []): Item => ({ line: write(line), under: under.map(write) });

  function body(table: Table): string {
    const { columns, rows } = table;
    if (!dialect.table) return dialect.list(rows.map((row) => item(rowLine(table, row), row.notes)));
    const noted = rows.some(({ notes }) => notes?.length);
    const all = noted ? [...columns, { label: 'Notes', figure: false }] : columns;
    return dialect.table(
      all.map(({ label }) => write([label])),
      all.map(({ figure = false }) => figure),
      rows.map(({ cells, notes = [] }) => (noted ? [...cells, joined(notes)] : cells).map(write)),
    );
  }

  function paragraphs(block: Block): string[] {
    switch (block.kind) {
      case 'heading':
        return [heading(block.text, block.minor ? 3 : 2), write([block.aside ?? ''])];
      case 'paragraph':
        return [block.lead ? dialect.strong(write(block.text)) : write(block.text)];
      case 'list':
        return [dialect.list(block.items.map((line) => item(line)))];
      case 'sides':
        return [
          dialect.list(
            block.sides.map(({ crest, aside, verdict }) =>
              item(joined([[{ strong: crest.name }], present([dotted(verdict, aside)])])),
            ),
          ),
        ];
      case 'story':
        return paragraphsIn(block).map(write);
      case 'map':
        return [];
      case 'charted':
        return paragraphs(block.table);
      case 'table':
        return [
          block.title ? heading(dotted(block.title, block.aside), 3) : '',
          ...(block.lead ?? []).map(write),
          block.rows.length > 0 ? body(block) : '',
        ];
      case 'cards':
        return block.cards.flatMap(({ title, aside, figures, lines, foot }) => [
          heading(dotted(title, aside), 3),
          dialect.list(filled(profile(figures), ...lines, [foot]).map((line) => item(line))),
        ]);
    }
  }

  const blocks = report.blocks.filter((block) => !isOnlyPictures(block));
  return [heading(report.title, 1), write([subtitleOf(report)]), ...blocks.flatMap(paragraphs)].filter(Boolean);
}
