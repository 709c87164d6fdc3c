const TAG =
  /\[\/?(?:[ius]|size|colou?r|font|center|left|right|url|quote|list|table|spoiler|code)(?:=[^[\]]{0,200})?\]/gi;
const HTML_TAG = /<\/?(?:[iua]|em|span|font|table|thead|tbody|ul|ol|sup|small)(?: [^<>]{0,400})?>/gi;
const tag = (names: string): RegExp => new RegExp(`[[<](?:${names})(?:[ =][^<>[\\]]{0,400})?[\\]>]`, 'gi');
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ', ndash: '–', mdash: '—' };

/** Rewrites a forum's BBCode and a page's HTML as Markdown, the one markup that the reader knows. */
export function asMarkdown(text: string): string {
  const rowsOnLines = (table: string): string =>
    table
      .replace(/\s+/g, ' ')
      .replace(tag('/?p|/?div|/t[dh]'), ' ')
      .replace(tag('t[dh]'), '|')
      .replace(tag('/tr'), '|');
  return text
    .split(tag('tr'))
    .map((part, at) => (at === 0 ? part : rowsOnLines(part).replace(tag('/table'), '\n\n')))
    .join('\n')
    .replace(tag('/?b|/?strong'), '**')
    .replace(tag('h[1-6]'), '\n# ')
    .replace(tag('/h[1-6]|/?p|/?div|/?li|\\*'), '\n')
    .replace(TAG, '')
    .replace(HTML_TAG, '')
    .split('\n')
    .map((line) => line.replace(/<br ?\/?>/gi, line.includes('|') ? ' ' : '\n'))
    .join('\n')
    .replace(/&([a-z]{2,5});/g, (whole, name: string) => (Object.hasOwn(ENTITIES, name) ? `${ENTITIES[name]}` : whole));
}

/** The words of a line of Markdown. A star between numbers is a multiplication, and stays. */
export function unmarked(text: string): string {
  return text
    .replace(/^ {0,3}#{1,6} /, '')
    .replace(/\[([^[\]]{1,200})\]\([^()]{0,400}\)/g, '$1')
    .replace(/\[\[(?:[^[\]|]{0,200}\|)?([^[\]|]{1,200})\]\]/g, '$1')
    .replace(/\*{2,3}|__|`/g, '')
    .replace(/(?<![\p{L}\d\\])([*_])(?! )([^*_]{1,400})\1(?![\p{L}\d])/gu, '$2')
    .replace(/\\([-+*_.()[\]#!])/g, '$1')
    .replace(/[ \t]+/g, ' ')
    .trim();
}

/** The name in a line above a table, if it looks like one. */
export function headingIn(line: string): string | undefined {
  const words = line
    .slice(0, 200)
    .replace(/\[[^\]]*\]|<[^>]*>|[#*_]|\(?\b\d?d\d+\b\)?/gi, '')
    .replace(/^[\s:–-]+|[\s:–-]+$/g, '');
  return /^\p{L}[^|\t,;.]{2,59}$/u.test(words) && !/^(roll|result)\b/i.test(words) ? words : undefined;
}
