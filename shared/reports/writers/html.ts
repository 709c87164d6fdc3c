import { nameOfReport, subtitleOf } from '../model.ts';
import type { Block, Card, Chart, Report, Row, Span, Table, Text } from '../model.ts';
import { boxesSvg } from './boxes.ts';
import { chartSummary, chartSvg } from './chart.ts';
import { escaped } from './escape.ts';
import { LOOK, pageRule, type Part } from './look.ts';

/** What differs between the app's own page and a file. */
export interface Medium {
  /** The attribute that gives an element these parts of the look. */
  dress(parts: Part[]): string;
  picture(svg: string, summary: string): string;
}

/** A save of "2+/4++" widens its column. Anything much longer wraps. */
function figureLook([span = '']: Text): Part[] {
  const length = typeof span === 'string' ? span.length : 'strong' in span ? span.strong.length : 0;
  return length > 2 && length < 10 ? ['nowrap'] : [];
}

class Page {
  constructor(private readonly medium: Medium) {}

  tag(name: string, parts: Part[], inner: string | string[] = '', more = ''): string {
    const dressing = parts.length > 0 ? ` ${this.medium.dress(parts)}` : '';
    return `<${name}${dressing}${more}>${typeof inner === 'string' ? inner : inner.join('')}</${name}>`;
  }

  span(span: Span): string {
    if (typeof span === 'string') return escaped(span);
    if ('strong' in span) return this.tag('b', ['strong'], escaped(span.strong));
    if ('faint' in span) return this.tag('i', ['faint'], escaped(span.faint));
    if ('flag' in span) return this.tag('b', ['flag'], escaped(span.flag));
    if ('blank' in span) return this.tag('span', [span.blank]);
    if ('progress' in span)
      return this.tag('span', ['boxes'], boxesSvg(span.progress.boxes)) + this.span({ faint: span.progress.text });
    if ('together' in span) return this.tag('span', ['together'], this.text(span.together));
    const bar = `<svg viewBox="0 0 100 12" aria-hidden="true"><path d="M0 6H${(span.bar * 100).toFixed(1)}" stroke="#544d44" stroke-width="12"/></svg>`;
    return this.tag('span', ['nowrap'], [this.tag('span', ['odds'], span.odds), this.tag('span', ['gauge'], bar)]);
  }

  text(text: Text): string {
    return text.map((span) => this.span(span)).join('');
  }

  masthead(name: 'h1' | 'h2', title: string, subtitle: string, ...parts: Part[]): string {
    const lines = [this.tag(name, ['title'], escaped(title)), this.tag('p', ['subtitle'], escaped(subtitle))];
    return this.tag('div', ['masthead', 'whole', ...parts], lines);
  }

  heading(text: string, aside?: string): string {
    const remark = aside ? ` ${this.tag('small', ['faint', 'aside'], escaped(aside))}` : '';
    return this.tag('h2', ['heading'], escaped(text) + remark);
  }

  lines(lines: Text[], { columns }: Table, ...parts: Part[]): string {
    const inner = lines.map((line) => this.tag('div', [], this.text(line)));
    return this.tag('tr', [], this.tag('td', ['notes', ...parts], inner, ` colspan="${columns.length}"`));
  }

  /** A row is a `tbody` of its own, which is what keeps it on one page with its notes. */
  row({ cells, notes = [] }: Row, table: Table): string {
    const written = cells.map((cell, index) => {
      if (index === 0) return this.tag('th', ['words'], this.text(cell), ' scope="row"');
      return this.tag('td', table.columns[index]?.figure ? figureLook(cell) : ['words'], this.text(cell));
    });
    return this.tag('tbody', ['row'], [this.tag('tr', [], written), notes.length > 0 ? this.lines(notes, table) : '']);
  }

  /** A title takes the place of the first label, and of the second too if that column is words. */
  header({ title, aside, columns }: Table, ...figure: Part[]): string {
    const wordy = columns[1] !== undefined && !columns[1].figure;
    const covered = !title ? 0 : wordy && columns.slice(2).every(({ odds }) => odds) ? 2 : 1;
    const name = `${this.tag('span', ['tableTitle'], escaped(title ?? ''))} ${aside ? this.span({ faint: aside }) : ''}`;
    const labels = columns.slice(covered).map((column) => {
      const parts: Part[] = column.figure ? ['figure', ...figure] : ['words', 'label'];
      return this.tag('th', column.odds ? [...parts, 'oddsColumn'] : parts, escaped(column.label), ' scope="col"');
    });
    const first = title ? this.tag('th', ['words'], name, ` scope="col" colspan="${covered}"`) : '';
    const widths = wordy && columns.length < 5 ? `<colgroup><col ${this.medium.dress(['narrow'])}></colgroup>` : '';
    return widths + this.tag('thead', ['head'], this.tag('tr', [], [first, ...labels]));
  }

  table(table: Table, ...figure: Part[]): string {
    const { lead = [], rows } = table;
    return this.tag(
      'table',
      ['table'],
      [
        this.header(table, ...figure),
        lead.length > 0 ? this.tag('tbody', ['lead'], this.lines(lead, table, 'flush')) : '',
        ...rows.map((row) => this.row(row, table)),
      ],
    );
  }

  charted(table: Table, chart: Chart): string {
    // It is about as tall as the table beside it.
    const picture = this.medium.picture(
      chartSvg(chart, 330, Math.max(140, chart.lines.length * 22)),
      chartSummary(chart),
    );
    return this.tag(
      'div',
      ['beside'],
      [
        this.tag('div', ['wider'], this.table(table, 'tight')),
        this.tag('div', ['narrower'], this.tag('div', ['picture'], picture)),
      ],
    );
  }

  card({ title, aside, figures, lines, foot }: Card): string {
    const stats = figures.map(({ label, value }) =>
      this.tag('div', ['stat'], [this.tag('div', ['statLabel'], escaped(label)), this.text(value)]),
    );
    return this.tag(
      'div',
      ['card'],
      [
        this.tag('h2', ['cardTitle'], escaped(title)),
        this.tag('div', ['faint'], escaped(aside)),
        this.tag('div', ['profile'], stats),
        ...lines.map((line) => this.tag('p', ['cardLine'], this.text(line))),
        this.tag('p', ['foot'], escaped(foot)),
      ],
    );
  }

  cards(cards: Card[]): string {
    const pairs = cards.flatMap((_, index) => (index % 2 === 0 ? [cards.slice(index, index + 2)] : []));
    return pairs
      .map((pair) =>
        this.tag(
          'div',
          ['pair'],
          pair.map((card) => this.card(card)),
        ),
      )
      .join('\n');
  }

  block(block: Block, first: boolean): string {
    switch (block.kind) {
      case 'heading':
        if (!block.newPage) return this.heading(block.text, block.aside);
        return this.masthead('h2', block.text, block.aside ?? '', ...(first ? [] : ['newPage' as const]));
      case 'paragraph':
        return this.tag('p', ['paragraph'], this.text(block.text));
      case 'list':
        return this.tag(
          'ul',
          ['list'],
          block.items.map((item) => this.tag('li', ['item'], this.text(item))),
        );
      case 'table':
        return this.table(block);
      case 'charted':
        return this.charted(block.table, block.chart);
      case 'cards':
        return this.cards(block.cards);
    }
  }
}

/** The report as one element. */
export function sheetOf(report: Report, medium: Medium): string {
  const { title, handout, blocks } = report;
  const page = new Page(medium);
  const body = blocks.map((block, index) => page.block(block, index === 0));
  return page.tag(
    'div',
    ['sheet'],
    [handout ? '' : page.masthead('h1', title, subtitleOf(report)), ...body].join('\n'),
  );
}

const INLINE: Medium = {
  dress: (parts) => `style="${parts.map((part) => LOOK[part]).join(';')}"`,
  // An editor that strips drawings would leave an inline one's labels behind as stray text.
  picture: (svg, summary) =>
    `<img style="width:100%" alt="${escaped(summary)}" src="data:image/svg+xml,${encodeURIComponent(svg)}">`,
};

/** What goes into a blog's editor. */
export const pasteableHtml = (report: Report): string => sheetOf(report, INLINE);

/** A file that needs no other, and prints as the app does. */
export function htmlOf(report: Report): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${escaped(nameOfReport(report))}</title>
<style>${pageRule(report)}body{margin:0}@media screen{body{max-width:190mm;margin:auto;padding:1em}}</style>
</head>
<body>
${pasteableHtml(report)}
</body>
</html>
`;
}
