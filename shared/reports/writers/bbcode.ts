import type { Report } from '../model.ts';
import { inert, postOf, ZERO_WIDTH, type Dialect } from './post.ts';

/** Headings, largest first. phpBB's sizes are percentages, and XenForo's go from 1 to 7. */
const SIZES = { phpBB: { 1: 200, 2: 150, 3: 120 }, XenForo: { 1: 7, 2: 6, 3: 5 } };
export type Forum = keyof typeof SIZES;
export const FORUMS = Object.keys(SIZES) as Forum[];

/** Only the tags that phpBB has when it is installed. */
const dialectOf = (forum: Forum): Dialect => ({
  // phpBB has no escape: backslashes, entities and [noparse] all fail.
  escape: (text) => inert(text).replaceAll('[', `[${ZERO_WIDTH}`),
  strong: (text) => `[b]${text}[/b]`,
  link: (address) => `[url]${address}[/url]`,
  heading: (text, level) => `[size=${SIZES[forum][level]}][b]${text}[/b][/size]`,
  list: (items) => `[list]\n${items.map(({ line, under }) => `[*]${[line, ...under].join('\n')}\n`).join('')}[/list]`,
});

export const bbcodeOf = (report: Report, forum: Forum = 'phpBB'): string =>
  `${postOf(report, dialectOf(forum)).join('\n\n')}\n`;
