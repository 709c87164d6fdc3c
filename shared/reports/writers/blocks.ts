import type { Crest } from '../../model/crest.ts';
import type { Block, BlockOf, Card, Chart, Table } from '../model.ts';
import { chartSummary, chartSvg } from './chart.ts';
import { escaped } from './escape.ts';
import { paragraphsIn } from './links.ts';
import type { StyleName } from './look.ts';
import { mapSummary, mapSvg } from './map.ts';
import type { Markup } from './markup.ts';
import { tableHtml } from './tables.ts';

interface Masthead {
  title: string;
  subtitle: string;
  crest?: Crest;
}

export function mastheadHtml(
  markup: Markup,
  name: 'h1' | 'h2',
  { title, subtitle, crest }: Masthead,
  ...styles: StyleName[]
): string {
  const lines = [markup.tag(name, ['title'], escaped(title)), markup.tag('p', ['subtitle'], escaped(subtitle))];
  if (!crest) return markup.tag('div', ['masthead', 'whole', ...styles], lines);
  const words = markup.tag('div', ['besideCrest'], lines);
  return markup.tag(
    'div',
    ['masthead', 'whole', 'crested', 'centred', ...styles],
    [markup.crest(crest, 'mediumCrest'), words],
  );
}

function headingHtml(
  markup: Markup,
  { text, aside, crest, newPage, minor }: BlockOf<'heading'>,
  first: boolean,
): string {
  if (newPage)
    return mastheadHtml(
      markup,
      'h2',
      { title: text, subtitle: aside ?? '', crest },
      ...(first ? [] : ['newPage' as const]),
    );
  const remark = aside ? ` ${markup.tag('small', ['faint', minor ? 'byline' : 'aside'], escaped(aside))}` : '';
  if (!minor) return markup.tag('h2', ['heading'], escaped(text) + remark);
  return markup.tag('h3', ['subheading'], markup.crested(crest, 'smallCrest', escaped(text) + remark));
}

function chartedHtml(markup: Markup, table: Table, chart: Chart): string {
  // It is about as tall as the table beside it.
  const picture = markup.medium.picture(
    chartSvg(chart, 330, Math.max(140, chart.lines.length * 22)),
    chartSummary(chart),
  );
  const halves = [
    markup.tag('div', ['wider'], tableHtml(markup, table, 'tight')),
    markup.tag('div', ['narrower'], markup.tag('div', ['picture'], picture)),
  ];
  return markup.tag('div', ['beside'], halves);
}

function cardHtml(markup: Markup, { title, aside, crest, figures, lines, foot }: Card): string {
  const stats = figures.map(({ label, value }) =>
    markup.tag('div', ['stat'], [markup.tag('div', ['statLabel'], escaped(label)), markup.text(value)]),
  );
  const name = [markup.tag('h2', ['cardTitle'], escaped(title)), markup.tag('div', ['faint'], escaped(aside))];
  const contents = [
    markup.tag('div', ['crested'], [markup.crest(crest, 'mediumCrest'), markup.tag('div', ['besideCrest'], name)]),
    markup.tag('div', stats.length > 0 ? ['profile'] : ['divider'], stats),
    ...lines.map((line) => markup.tag('p', ['cardLine'], markup.text(line))),
    markup.tag('p', ['foot'], escaped(foot)),
  ];
  return markup.tag('div', stats.length > 0 ? ['card', 'tall'] : ['card'], contents, markup.tint(crest));
}

function cardsHtml(markup: Markup, cards: Card[]): string {
  const written = cards.map((card) => cardHtml(markup, card));
  const pairs = written.flatMap((_, index) => (index % 2 === 0 ? [written.slice(index, index + 2)] : []));
  return pairs.map((pair) => markup.tag('div', ['pair'], pair, ' data-pair')).join('\n');
}

function sidesHtml(markup: Markup, { sides }: BlockOf<'sides'>): string {
  const written = sides.map(({ crest, aside, verdict }) => {
    const contents = [
      markup.crest(crest, 'largeCrest'),
      markup.tag('div', ['tableTitle'], escaped(crest.name)),
      markup.tag('div', ['faint'], escaped(aside)),
      markup.tag('div', ['verdict'], escaped(verdict)),
    ];
    return markup.tag('div', ['side'], contents);
  });
  return markup.tag('div', ['sides'], written);
}

function storyHtml(markup: Markup, story: BlockOf<'story'>): string {
  const figures = story.photographs.flatMap(({ picture, caption }) => {
    const image = markup.image(picture, ['photograph'], caption ? '' : 'A photograph');
    const words = caption && markup.tag('figcaption', ['faint'], escaped(caption));
    return image ? markup.tag('figure', ['plate'], [image, words]) : [];
  });
  const words = paragraphsIn(story).map((paragraph) => markup.tag('p', ['prose'], markup.text(paragraph)));
  return words.join('') + (figures.length > 0 ? markup.tag('div', ['plates'], figures) : '');
}

export function blockHtml(markup: Markup, block: Block, first: boolean): string {
  switch (block.kind) {
    case 'heading':
      return headingHtml(markup, block, first);
    case 'paragraph':
      return markup.tag('p', [block.lead ? 'standfirst' : 'paragraph'], markup.text(block.text));
    case 'list':
      return markup.tag(
        'ul',
        block.inColumns ? ['list', 'twoColumns'] : ['list'],
        block.items.map((item) => markup.tag('li', block.inColumns ? ['item', 'small'] : ['item'], markup.text(item))),
      );
    case 'table':
      return tableHtml(markup, block);
    case 'charted':
      return chartedHtml(markup, block.table, block.chart);
    case 'cards':
      return cardsHtml(markup, block.cards);
    case 'sides':
      return sidesHtml(markup, block);
    case 'story':
      return storyHtml(markup, block);
    case 'map': {
      const svg = mapSvg(block.map, markup.pictures[block.map.picture ?? '']);
      return markup.tag(
        'div',
        ['picture', block.map.height > block.map.width * 0.8 ? 'tallMap' : 'wideMap'],
        markup.medium.picture(svg, mapSummary(block.map)),
      );
    }
  }
}
