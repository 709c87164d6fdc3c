import type { Report } from '../model.ts';
import { inert, postOf, type Dialect } from './post.ts';

const DISCORD_LIMIT = 2000;

/** Any word may come to start a line when a post is cut into pieces, so list markers are escaped wherever they are. */
const MARKUP = /[\\`*_~|[\]<>#&$]|(?<!\S)(-|\+(?!\S))|[.)](?<=(?<!\S)\d+.)(?!\S)/g;

/** Discord has headings and lists, but no tables. */
const discord: Dialect = {
  escape: (text) => inert(text).replace(MARKUP, '\\$&'),
  strong: (text) => `**${text}**`,
  link: (address) => `<${address}>`,
  heading: (text, level) => `${'#'.repeat(level)} ${text}`,
  list: (items) => items.flatMap(({ line, under }) => [`- ${line}`, ...under.map((note) => `  - ${note}`)]).join('\n'),
};

const gitHub: Dialect = {
  ...discord,
  table: (labels, centred, rows) =>
    [labels, centred.map((centre) => (centre ? ':-:' : ':--')), ...rows]
      .map((cells) => `| ${cells.join(' | ')} |`)
      .join('\n'),
};

export const markdownOf = (report: Report): string => `${postOf(report, gitHub).join('\n\n')}\n`;

/** The places to cut, best first: before a heading, an item, a line, a word that is not in bold, and a letter. */
const CUTS = [
  (text: string) => text.split(/(?<!^#.*\n)^(?=#)/m),
  (text: string) => text.split(/^(?=- )/m),
  (text: string) => text.split(/^/m),
  (text: string) => text.match(/(?:\*\*(?:\\.|[^*\\])+\*\*|\\.|\S)+\s*|\s+/gu) ?? [],
  (text: string) => text.match(/\\.|.\u200b?/gsu) ?? [],
];

function fragments(text: string, [cut, ...finer] = CUTS): string[] {
  return text.length <= DISCORD_LIMIT || !cut ? [text] : cut(text).flatMap((part) => fragments(part, finer));
}

/** The report as messages that each fit Discord's limit. */
export function discordPieces(report: Report): string[] {
  const pieces = [''];
  for (const fragment of fragments(postOf(report, discord).join('\n'))) {
    if (`${pieces.at(-1)}${fragment}`.length > DISCORD_LIMIT) pieces.push(fragment);
    else pieces[pieces.length - 1] += fragment;
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}
