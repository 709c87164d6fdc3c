import { parse as parseBBCode } from '@bbob/parser';
import { parse as parseCsv } from 'csv-parse/sync';
import { parse as parseDiscord } from 'discord-markdown-parser';
import MarkdownIt from 'markdown-it';
import { parse as parseHtml } from 'parse5';
import { Seat } from '../../../../scripts/play/seat.ts';
import { htmlOf } from '../../../../shared/reports/writers/html.ts';
import { testClub } from '../../support/club.ts';

// Parsers that share no code with the writers. Each gives the text that a reader sees, and the markup that it found.

export const seen = (text) => text.replaceAll('\u200b', '').replace(/\s+/g, ' ').trim();

export const elementsOf = (node) =>
  (node.childNodes ?? []).flatMap((child) => (child.tagName ? [child, ...elementsOf(child)] : []));

const INLINE = ['b', 'i', 'span', 'strong'];

export function textOf(node) {
  if (node.nodeName === '#text') return node.value;
  const inner = (node.childNodes ?? []).map(textOf).join('');
  return INLINE.includes(node.tagName) ? inner : ` ${inner} `;
}

export function readHtml(html) {
  const body = elementsOf(parseHtml(html)).find(({ tagName }) => tagName === 'body');
  const elements = elementsOf(body);
  return { text: seen(textOf(body)), markup: elements.map(({ tagName }) => tagName), elements };
}

export const readMarkdown = (markdown) => readHtml(new MarkdownIt({ html: true, linkify: true }).render(markdown));

function readTree(nodes, kindOf) {
  const markup = [];
  const walk = (node) => {
    if (typeof node === 'string') return node;
    if (Array.isArray(node)) return node.map(walk).join('');
    if (node.type === 'twemoji') return node.name;
    markup.push(kindOf(node));
    return ['br', 'newline'].includes(kindOf(node)) ? '\n' : walk(node.content ?? '');
  };
  return { text: seen(walk(nodes)), markup };
}

/** As on a forum, only the tags that it has are tags. These are all of phpBB's. */
const PHPBB_TAGS = 'b i u url img size color code quote list * email flash attachment'.split(' ');

export const readBBCode = (post) => readTree(parseBBCode(post, { onlyAllowTags: PHPBB_TAGS }), ({ tag }) => tag);

export const readDiscord = (message) => readTree(parseDiscord(message, 'extended'), ({ type }) => type);

export const readCsv = (csv) => parseCsv(csv, { bom: true, columns: true });

/** A campaign in the real service, and ways to read its reports. */
async function reporter(start) {
  const club = await testClub();
  const seat = await start(club.call);
  const report = (request) => club.call('report', { campaign: seat.campaign, request: { kind: 'status', ...request } });
  return { club, seat, report, read: async (request = {}) => readHtml(htmlOf(await report(request))).text };
}

export const example = (game) => reporter(async (call) => Seat.take(call, await call('openExample', { game })));

export const founded = (game, settings = {}) => reporter((call) => Seat.found(call, 'Club Night', game, settings));

export const idOf = ({ state }, name) => [...state.holders.values()].find((holder) => holder.name === name).id;
