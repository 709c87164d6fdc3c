import { initialsOf } from '../../model/monogram.ts';
import { subtitleOf, type Block, type Report } from '../model.ts';
import { blockHtml, mastheadHtml } from './blocks.ts';
import { escaped } from './escape.ts';
import { documentOf } from './html.ts';
import { Markup } from './markup.ts';
import { pocketStyle } from './pocket-style.ts';

/** The page and its style sheet apart, so that the app can show it under its own policy. */
export interface PocketPage {
  css: string;
  body: string;
}

const sectionName = (block: Block): string | false => block.kind === 'heading' && !block.minor && block.text;
const rosterName = (block: Block): string | undefined =>
  block.kind === 'table' && block.crest ? block.title : undefined;

/** Some viewers ignore links, so these only shorten the way to what scrolling reaches too. */
function shortcuts(blocks: Block[], label: string, nameOf: (block: Block) => string | false | undefined): string {
  const links = blocks.flatMap((block, index) => {
    const name = nameOf(block);
    return name ? `<a href="#part-${index}">${escaped(name)}</a>` : [];
  });
  return links.length > 1 ? `<nav aria-label="${label}">${links.join(' ')}</nav>` : '';
}

export function pocketPage(report: Report): PocketPage {
  const { title, blocks, pictures } = report;
  const colours = new Set<string>();
  const markup = new Markup(
    {
      styling: (names) => `class="${names.join(' ')}"`,
      picture: (svg) => svg,
      tint(colour) {
        colours.add(colour);
        return `data-tint="${colour}"`;
      },
      face: ({ name }) => `<span class="face" aria-hidden="true" data-initials="${escaped(initialsOf(name))}"></span>`,
    },
    pictures,
  );
  const firstRoster = blocks.findIndex(rosterName);
  const parts = blocks.map((block, index) => {
    const rosters = index === firstRoster ? shortcuts(blocks, 'Rosters', rosterName) : '';
    const anchor = sectionName(block) || rosterName(block) ? `<div id="part-${index}"></div>` : '';
    return `${rosters}${anchor}${blockHtml(markup, block, index === 0)}\n`;
  });
  const masthead = mastheadHtml(markup, 'h1', { title, subtitle: subtitleOf(report) });
  const body = ['<div class="sheet">', masthead, shortcuts(blocks, 'Contents', sectionName), ...parts, '</div>'];
  return { css: pocketStyle(report, [...colours]), body: body.join('') };
}

/** A phone would otherwise make links of whatever looks like a number, a date or an address. */
const HEAD = `
<meta name="color-scheme" content="light dark">
<meta name="format-detection" content="telephone=no,date=no,address=no,email=no">`;

/**
 * One scrolling page for a phone. It needs no script and asks for nothing, since phones' file viewers allow neither.
 * The home edition puts its own markup around it.
 */
export function pocketOf(report: Report, { head = '', before = '', after = '' } = {}): string {
  const { css, body } = pocketPage(report);
  return documentOf(report, `body{margin:0}${css}`, `${before}<main>${body}</main>${after}`, HEAD + head);
}
