import { readableOn, WHITE } from '../../base/contrast.ts';
import { lookOf, type Flavour } from '../../model/flavour.ts';
import { nameOfReport, startsSheet, type Report } from '../model.ts';

const INK = '#1d1a16';
const ALERT = '#7c2418';
const FAINT = '#544d44';
const HAIRLINE = '.5pt solid #a39b8f';
const SERIF = "Alegreya,'Palatino Linotype',Palatino,'Book Antiqua','Times New Roman',serif";
const BLANK = 'display:inline-block;box-sizing:border-box';

/** The printed look, once: classes in the app, and inline styles in a file, since blog editors strip style sheets. */
const LOOK = {
  sheet: `color:${INK};background:#fff;font:9.5pt/1.22 ${SERIF};font-variant-numeric:lining-nums tabular-nums;font-variant-ligatures:none;overflow-wrap:anywhere;text-align:left`,
  masthead: `margin:0 0 6pt;padding:0 0 4pt;border-bottom:3pt double ${INK};text-align:center`,
  title: 'margin:0;font-size:22pt;line-height:1.1;font-weight:700',
  subtitle: `margin:1pt 0 0;font-size:10.5pt;font-style:italic;color:${FAINT}`,
  heading: `margin:7pt 0 2pt;font-size:10pt;font-weight:700;letter-spacing:.12em;text-transform:uppercase;break-after:avoid`,
  aside: 'float:right;font-size:8.5pt;letter-spacing:0;text-transform:none',
  newPage: 'break-before:page',
  paragraph: 'margin:3pt 0',
  list: `margin:0 0 5pt;padding:0;list-style:none;border-top:1pt solid ${INK}`,
  item: `margin:0;padding:1pt 0;font-size:9pt;border-bottom:${HAIRLINE};break-inside:avoid`,
  twoColumns: 'columns:200pt 2;column-gap:14pt',
  table: 'width:100%;margin:0 0 5pt;border-collapse:collapse;font-size:inherit;color:inherit;text-align:center',
  small: 'font-size:8.5pt',
  whole: 'break-inside:avoid',
  head: `border-bottom:1pt solid ${INK};font-size:8.5pt;vertical-align:baseline;break-inside:avoid;break-after:avoid`,
  tableTitle: 'font-size:12pt;line-height:1.1;font-weight:700',
  lead: `border-bottom:${HAIRLINE};break-inside:avoid;break-after:avoid`,
  row: `border-bottom:${HAIRLINE};break-inside:avoid;vertical-align:baseline`,
  words: 'padding:1pt 5pt 1pt 0;text-align:left;font-weight:400',
  label: 'font-weight:700',
  narrow: 'width:29%',
  oddsColumn: 'width:88pt',
  figure: 'width:2.6em;padding:1pt;text-align:center;white-space:nowrap',
  notes: 'padding:0 0 1.5pt 8pt;text-align:left;font-size:8.5pt',
  flush: 'padding:1pt 0',
  strong: 'font-weight:700;unicode-bidi:isolate',
  faint: `font-style:italic;font-weight:400;color:${FAINT};unicode-bidi:isolate`,
  flag: `padding:0 3pt;border:1.2pt solid ${ALERT};border-radius:2pt;color:${ALERT};font-size:7.5pt;font-weight:700;letter-spacing:.08em;text-transform:uppercase`,
  together: 'display:inline-block;margin-right:.4em',
  tick: `${BLANK};width:8pt;height:8pt;margin-right:1pt;border:.8pt solid ${INK};vertical-align:-1pt`,
  die: `${BLANK};width:14pt;height:14pt;margin:0 0 0 1.5pt;border:.8pt solid ${INK};border-radius:3pt;vertical-align:middle`,
  line: `${BLANK};width:64pt;height:10pt;border-bottom:.6pt solid ${INK}`,
  dash: `${BLANK};width:20pt;height:10pt;border-bottom:.6pt solid ${INK}`,
  boxes: 'display:inline-block;margin-right:5pt;line-height:0;vertical-align:-.5pt',

  odds: 'display:inline-block;width:3.6em;white-space:nowrap',
  gauge: 'display:inline-block;width:44pt;line-height:0',
  nowrap: 'white-space:nowrap',
  beside: 'display:flex;flex-wrap:wrap;gap:0 14pt;align-items:flex-start',
  wider: 'flex:5 1 250pt;min-width:0',
  narrower: 'flex:4 1 200pt;min-width:0',
  padded: 'padding-inline:3pt',
  roomy: 'width:5em',
  tight: 'width:1.7em',
  picture: 'display:block;width:100%;break-inside:avoid',
  pair: 'display:flex;gap:8pt;margin:0 0 8pt;break-inside:avoid',
  card: `display:flex;flex-direction:column;box-sizing:border-box;width:calc(50% - 4pt);padding:7pt 9pt 5pt;border:1pt solid ${INK};border-radius:5pt`,
  tall: 'min-height:140pt',
  divider: `margin:5pt 0 4pt;border-top:1pt solid ${INK}`,
  cardTitle: 'margin:0;font-size:14pt;line-height:1.1;font-weight:700',
  profile: `display:flex;flex-wrap:wrap;margin:4pt 0;padding:2pt 0;border-top:1pt solid ${INK};border-bottom:${HAIRLINE};text-align:center`,
  stat: 'flex:1 0 auto;padding:0 1pt;font-size:11pt',
  statLabel: 'font-size:8pt;font-weight:700',
  cardLine: 'margin:0 0 1pt;font-size:8.5pt',
  foot: `margin:auto 0 0;padding:3pt 0 0;font-size:8pt;text-align:right;color:${FAINT}`,

  subheading: 'margin:9pt 0 2pt;font-size:13pt;line-height:1.15;font-weight:700;break-after:avoid',
  byline: 'font-size:9.5pt',
  standfirst: 'margin:9pt 0;font-size:14pt;font-style:italic;text-align:center',
  prose: 'margin:4pt 0 6pt;font-size:11pt;line-height:1.35',
  plates: 'display:flex;flex-wrap:wrap;gap:6pt 8pt;justify-content:center;margin:6pt 0',
  plate: 'max-width:100%;margin:0;text-align:center;break-inside:avoid',
  photograph: 'display:block;max-width:100%;max-height:165pt;margin:0 auto 2pt;border-radius:2pt',
  sides: `display:flex;flex-wrap:wrap;gap:8pt;justify-content:center;margin:0 0 8pt;padding:0 0 9pt;border-bottom:${HAIRLINE};break-inside:avoid`,
  side: 'display:flex;flex:1 1 95pt;flex-direction:column;align-items:center;gap:2pt;min-width:0;max-width:200pt;text-align:center',
  verdict: 'font-size:9pt;font-weight:700;letter-spacing:.14em;text-transform:uppercase',
  wideMap: 'max-width:155mm;margin:0 auto 6pt',
  tallMap: 'max-width:95mm;margin:0 auto 6pt',
  crested: 'display:flex;gap:.4em;align-items:center',
  centred: 'justify-content:center;gap:9pt',
  besideCrest: 'min-width:0',
  crest: 'display:block;flex:none;line-height:0',
  smallCrest: 'width:1.2em;height:1.2em;min-width:11pt;min-height:11pt',
  mediumCrest: 'width:36pt;height:36pt;margin-right:3pt',
  largeCrest: 'width:54pt;height:54pt;margin-bottom:3pt',
  framed: `box-sizing:border-box;width:100%;height:100%;border:${HAIRLINE};border-radius:12%;object-fit:cover`,
  round: 'border-radius:50%',
};
export type StyleName = keyof typeof LOOK;

/** What each lettering adds to a title. Capitals take more room, so they are smaller. */
export const LETTERING = {
  book: 'letter-spacing:0',
  capitals: 'letter-spacing:.07em;text-transform:uppercase;font-size:18pt',
  plain:
    "font-family:'Source Sans 3 Variable',system-ui,sans-serif;font-weight:800;text-transform:uppercase;font-size:18pt",
};

/** The printed look in a game's colour and lettering. */
export function stylesFor(game: Flavour): Record<StyleName, string> {
  const { colour, trim, lettering } = lookOf(game);
  const ink = `color:${readableOn(WHITE, colour, 7)}`;
  return {
    ...LOOK,
    masthead: `${LOOK.masthead};border-color:${trim}`,
    title: `${LOOK.title};${ink};${LETTERING[lettering]}`,
    heading: `${LOOK.heading};${ink}`,
    statLabel: `${LOOK.statLabel};${ink}`,
    verdict: `${LOOK.verdict};${ink}`,
  };
}

/** In millimetres. */
export const PAPERS = { A4: { width: 210, height: 297 }, Letter: { width: 215.9, height: 279.4 } };
export type Paper = keyof typeof PAPERS;
export const MARGINS = { top: 11, side: 13, bottom: 14 };

const LONGEST_FOOTER = 90;

export const footerOf = (report: Report): string => [...nameOfReport(report)].slice(0, LONGEST_FOOTER).join('');

function cssString(text: string): string {
  return `"${text.replace(/[^\p{L}\p{N} ]/gu, (sign) => `\\${sign.codePointAt(0)?.toString(16)} `)}"`;
}

/**
 * The paper, and a footer with the report's name and the page number. Without a paper, the printer's own is used.
 * The pages of a sheet that is handed out have its name instead.
 */
export function pageRule(report: Report, paper?: Paper): string {
  const type = `font:italic 8pt ${SERIF};font-variant-numeric:lining-nums;color:${FAINT}`;
  const footer = (title: string): string =>
    `@bottom-left{content:${cssString(footerOf({ ...report, title }))};${type}}`;
  return [
    `@page{${paper ? `size:${paper};` : ''}margin:${MARGINS.top}mm ${MARGINS.side}mm ${MARGINS.bottom}mm;`,
    footer(report.title),
    `@bottom-right{content:"Page " counter(page) " of " counter(pages);white-space:nowrap;${type}}}`,
    ...report.blocks.filter(startsSheet).map(({ text }, at) => `@page sheet${at}{${footer(text)}}`),
  ].join('');
}

/** Puts each sheet on the pages that `pageRule` names for it. */
export function sheetRule({ blocks }: Report): string {
  return blocks
    .filter(startsSheet)
    .map((_, at) => `[data-sheet="${at}"]{page:sheet${at}}`)
    .join('');
}
