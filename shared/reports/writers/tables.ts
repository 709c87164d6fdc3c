import { max, sum } from 'd3-array';
import type { Row, Table, Text } from '../model.ts';
import { escaped } from './escape.ts';
import type { StyleName } from './look.ts';
import type { Markup } from './markup.ts';

/** How many letters fit across a phone, beside a crest. */
const LETTERS_ACROSS = 31;

type Layout = 'words' | 'figures' | 'profiles';

/** How its rows are laid out on a narrow screen. Figures stay beside the names only if every word of those has room. */
function layoutOf({ columns: [, ...columns], rows, title }: Table): Layout {
  if (columns.some(({ figure }) => !figure)) return 'words';
  const spans = rows.flatMap(({ cells: [name = []] }) => name);
  const words = spans.flatMap((span) =>
    (typeof span === 'string' ? span : 'strong' in span ? span.strong : 'faint' in span ? span.faint : '').split(' '),
  );
  const needed = (max(words, ({ length }) => length) ?? 0) + sum(columns, ({ label }) => label.length + 1);
  return title || needed > LETTERS_ACROSS ? 'profiles' : 'figures';
}

/** A save of "2+/4++" widens its column. Anything much longer wraps. */
function figureLook([span = '']: Text): StyleName[] {
  const length = typeof span === 'string' ? span.length : 'strong' in span ? span.strong.length : 0;
  return length > 2 && length < 10 ? ['nowrap'] : [];
}

/** A faint word by itself, such as "Unclaimed", says that there is no value, and would read oddly after a label. */
const standsForNone = (cell: Text): boolean => cell.every((span) => typeof span !== 'string' && 'faint' in span);

function linesHtml(markup: Markup, lines: Text[], { columns }: Table, ...styles: StyleName[]): string {
  const inner = lines.map((line) => markup.tag('div', [], markup.text(line)));
  return markup.tag('tr', [], markup.tag('td', ['notes', ...styles], inner, ` colspan="${columns.length}"`));
}

/** A row is a `tbody` of its own, which is what keeps it on one page with its notes. */
function rowHtml(markup: Markup, { cells, notes = [], crest }: Row, table: Table, layout: Layout): string {
  const isLabelled = layout !== 'figures';
  const isNamed = table.columns.slice(1).filter(({ figure, odds }) => !figure && !odds).length > 1 && !table.title;
  const written = cells.map((cell, index) => {
    const text = markup.text(cell);
    if (index === 0) return markup.tag('th', ['words'], markup.crested(crest, 'smallCrest', text), ' scope="row"');
    const { figure, label = '' } = table.columns[index] ?? {};
    // Once its columns are stacked, a table of several needs their labels beside its values.
    if (!figure)
      return markup.tag('td', ['words'], text, isNamed && !standsForNone(cell) ? ` data-name="${escaped(label)}"` : '');
    return markup.tag('td', figureLook(cell), text, isLabelled ? ` data-label="${escaped(label)}"` : '');
  });
  const under = notes.length > 0 ? linesHtml(markup, notes, table) : '';
  return markup.tag('tbody', ['row'], [markup.tag('tr', [], written), under]);
}

/** A heading that fills its column would touch the next. */
const padding = (label: string): StyleName[] => (label.length > 4 ? ['padded'] : []);

/** A title takes the place of the first label, and of the second too if that column is words. */
function headerHtml(markup: Markup, { title, aside, crest, columns, small }: Table, ...figure: StyleName[]): string {
  const wordy = columns[1] !== undefined && !columns[1].figure;
  const covered = !title ? 0 : wordy && columns.slice(2).every(({ odds }) => odds) ? 2 : 1;
  const name = `${markup.tag('span', ['tableTitle'], escaped(title ?? ''))} ${aside ? markup.span({ faint: aside }) : ''}`;
  const labels = columns.slice(covered).map((column) => {
    const styles: StyleName[] = column.figure ? ['figure', ...figure, ...padding(column.label)] : ['words', 'label'];
    return markup.tag('th', column.odds ? [...styles, 'oddsColumn'] : styles, escaped(column.label), ' scope="col"');
  });
  const named = markup.crested(crest, 'smallCrest', name);
  const first = title ? markup.tag('th', ['words'], named, ` scope="col" colspan="${covered}"`) : '';
  const widths =
    small || (wordy && columns.length < 5) ? `<colgroup><col ${markup.medium.styling(['narrow'])}></colgroup>` : '';
  return widths + markup.tag('thead', ['head'], markup.tag('tr', [], [first, ...labels]));
}

/** `figure` is more look for the columns of figures. */
export function tableHtml(markup: Markup, table: Table, ...figure: StyleName[]): string {
  const { lead = [], rows, crest } = table;
  const layout = layoutOf(table);
  const contents = [
    headerHtml(markup, table, ...figure, ...(table.small ? ['roomy' as const] : [])),
    lead.length > 0 ? markup.tag('tbody', ['lead'], linesHtml(markup, lead, table, 'flush')) : '',
    ...rows.map((row) => rowHtml(markup, row, table, layout)),
  ];
  return markup.tag(
    'table',
    table.small ? ['table', 'small'] : ['table'],
    contents,
    ` data-rows="${layout}"${markup.tint(crest)}`,
  );
}
