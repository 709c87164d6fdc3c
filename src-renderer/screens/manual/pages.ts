import MarkdownIt, { type Token } from 'markdown-it';

/** A heading of the manual, with what stands under it. Its address is `page#anchor`, as a link in `docs/` gives it. */
export interface Passage {
  page: string;
  anchor: string;
  heading: string;
  html: string;
  text: string;
}

export const CONTENTS = 'README';

const files = import.meta.glob<string>('../../../docs/*.md', { query: '?raw', import: 'default', eager: true });
const sources = new Map(Object.entries(files).map(([path, text]) => [path.replace(/^.*\/|\.md$/g, ''), text]));
const markdown = new MarkdownIt();

function textOf(tokens: Token[]): string {
  return tokens.map(({ children, content }) => (children ? textOf(children) : content)).join(' ');
}

/** The anchor that a heading gets where `docs/` is read on the web. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, '')
    .replace(/ +/g, '-');

/** A link to another page gives its address. Any other leads out of the app, so it is shown as plain text. */
function relink(page: string, inline: Token[]): void {
  for (const token of inline.filter(({ type }) => type === 'link_open')) {
    const [file = '', anchor = ''] = String(token.attrGet('href')).split('#');
    const target = file.replace(/\.md$/, '') || page;
    token.attrs = sources.has(target) ? [['href', `#${target}#${anchor}`]] : [];
  }
}

function passagesOf(page: string, source: string): Passage[] {
  const runs: Token[][] = [];
  for (const token of markdown.parse(source, {})) {
    if (token.type === 'heading_open') runs.push([]);
    // A wide table or example scrolls, and the keyboard must reach it.
    if (token.type === 'table_open' || token.type === 'fence') token.attrSet('tabindex', '0');
    relink(page, token.children ?? []);
    runs.at(-1)?.push(token);
  }
  return runs.map((tokens) => {
    const heading = textOf(tokens.slice(1, 2));
    const html = markdown.renderer.render(tokens, markdown.options, {});
    return { page, anchor: anchorOf(heading), heading, html, text: textOf(tokens.slice(3)) };
  });
}

export const PASSAGES: Passage[] = [...sources].flatMap(([page, source]) => passagesOf(page, source));

export const pageOf = (name: string): Passage[] => PASSAGES.filter(({ page }) => page === name);

/** The passages that have every word. Those that say them in a heading come first, and then those that say them most. */
export function search(query: string): Passage[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const times = (text: string): number[] => words.map((word) => text.toLowerCase().split(word).length - 1);
  const found = PASSAGES.flatMap((passage) => {
    const counts = times(`${passage.heading} ${passage.text}`);
    const inHeading = times(passage.heading).filter(Boolean).length;
    return passage.page !== CONTENTS && counts.every(Boolean) ? { passage, inHeading, least: Math.min(...counts) } : [];
  });
  return found.sort((a, b) => b.inHeading - a.inHeading || b.least - a.least).map(({ passage }) => passage);
}
