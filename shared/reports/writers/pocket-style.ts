import { BLACK, blended, inkOn, readableOn, WHITE } from '../../base/contrast.ts';
import { lookOf } from '../../model/flavour.ts';
import type { Report } from '../model.ts';
import { LETTERING } from './look.ts';
import { NARROW_TABLES, cssOf } from './phone.ts';

const SERIF = "'Iowan Old Style','Palatino Linotype',Palatino,'Noto Serif',Georgia,serif";
const LIGHT = {
  paper: '#f4eee0',
  card: '#fffcf5',
  ink: '#2a231c',
  faint: '#655a4b',
  rule: '#ddd0b8',
  alert: '#8a2b1e',
};
const DARK = { paper: '#171512', card: '#24201c', ink: '#ece3d2', faint: '#b5a893', rule: '#40382f', alert: '#f09a85' };
const PANEL = 'margin:0 0 14px;border:1px solid var(--rule);border-radius:10px;background:var(--card)';

const PAGE = {
  '.sheet': `display:flow-root;box-sizing:border-box;min-height:100vh;padding:0 max(12px,50% - 290px) 32px;background:var(--paper);color:var(--ink);font:16px/1.35 system-ui,sans-serif;font-variant-numeric:lining-nums tabular-nums;overflow-wrap:break-word;-webkit-text-size-adjust:100%`,
  '.masthead':
    'margin:12px 0;padding:26px 16px 22px;border-radius:10px;background:linear-gradient(var(--band),var(--deep));color:#fff;text-align:center;outline:1px solid var(--trim);outline-offset:-7px',
  '.title': `margin:0;font:700 27px/1.12 ${SERIF}`,
  '.subtitle': `margin:8px 0 0;font:italic 15px/1.3 ${SERIF}`,
  nav: 'display:flex;flex-wrap:wrap;gap:6px;margin:0 0 14px',
  'nav a':
    'min-width:0;padding:5px 11px;border:1px solid var(--rule);border-radius:16px;background:var(--card);color:inherit;font-size:14px;text-decoration:none',
  '.heading': `margin:30px 0 10px;padding:0 0 4px;border-bottom:3px double var(--trim);color:var(--accent);font:700 21px/1.2 ${SERIF}`,
  '.aside': 'display:block;margin-top:2px;font:13px system-ui,sans-serif',
  '.subheading': `margin:22px 0 7px;font:700 18px/1.2 ${SERIF}`,
  '.byline': 'display:block;margin-top:1px;font:13.5px system-ui,sans-serif',
  '.paragraph': 'margin:6px 0;font-size:15px',
  '.standfirst': `margin:4px 0 8px;font:italic 17px/1.35 ${SERIF}`,
  '.prose': `margin:8px 0;font:17px/1.45 ${SERIF}`,
  '.plate': 'margin:10px 0;font-size:14px',
  '.photograph': 'display:block;max-width:100%;max-height:440px;margin:0 0 3px;border-radius:8px',
  '.list': `${PANEL};padding:2px 12px;list-style:none;font-size:15px`,
  '.item': 'padding:7px 0',
  '.item+.item,.row+.row,.lead+.row': 'border-top:1px solid var(--rule)',
  '.strong': 'font-weight:650;unicode-bidi:isolate',
  '.faint': 'color:var(--faint);font-style:normal;font-weight:400;unicode-bidi:isolate',
  '.flag':
    'padding:0 5px;border:1.5px solid;border-radius:4px;color:var(--alert);font-size:11.5px;letter-spacing:.06em;text-transform:uppercase',
  '.nowrap': 'white-space:nowrap',
  '.picture': `${PANEL};padding:10px`,
  '.picture svg,.crest svg': 'display:block;width:100%;height:auto',
  '.wideMap,.tallMap': 'padding:0;overflow:hidden',
};

const TABLES = {
  '.table': `${PANEL};overflow:hidden;text-align:center`,
  '.head': 'padding:7px 12px 5px;border-bottom:1px solid var(--rule);color:var(--faint);font-size:13px',
  '.row,.lead': 'padding:8px 12px',
  '.words': 'padding:0;text-align:left;font-weight:400',
  '.row th .strong': `font:700 16.5px/1.15 ${SERIF}`,
  '.row th .faint': 'display:block;font-size:13.5px',
  '.notes': 'padding:3px 0 0;text-align:left;font-size:14px',
  '.tableTitle': `display:block;font:700 19px/1.15 ${SERIF}`,
  '[data-rows=figures]': 'width:100%;border-spacing:0;font-size:14.5px',
  '[data-rows=figures] :is(th,td)': 'padding-block:7px',
  '[data-rows=figures] .head': 'font-size:12px',
  '[data-rows=figures] .row tr>*': 'border-top:1px solid var(--rule)',
  '[data-rows=figures] tr>:first-child': 'padding-left:9px',
  '[data-rows=figures] tr>:is(th,td):last-child': 'padding-right:9px',
  '.head:not([data-rows=figures] *):not(:has([colspan]))': 'display:none',
  '[data-rows=figures] .row th .strong': 'font-size:14.5px',
  '[data-rows=figures] .smallCrest': 'font-size:24px',
  '[data-rows=figures] .crested': 'gap:6px',
  '[data-rows=profiles] td[data-label]': 'margin:6px 0 2px;padding:2px 0 3px;background:var(--paper)',
  '[data-tint] .head':
    'padding:11px 12px;border:0;background:linear-gradient(100deg,var(--tint),var(--shade));color:var(--on-tint)',
  '[data-tint] .head .faint': 'color:inherit;font-size:14px',
  '[data-tint] .head .crest': 'font-size:46px;filter:drop-shadow(0 0 1px var(--on-tint))',
};

const CRESTS = {
  '.crested': 'display:flex;gap:10px;align-items:center',
  '.besideCrest': 'min-width:0',
  '.crest': 'display:block;flex:none;width:1em;height:1em',
  '.smallCrest': 'font-size:40px',
  '.mediumCrest,.largeCrest': 'font-size:56px',
  '.framed':
    'display:block;box-sizing:border-box;width:100%;height:100%;border:1.5px solid var(--rule);border-radius:6px;object-fit:cover',
  '.round': 'border:2px solid var(--tint);border-radius:50%',
  '.face':
    'display:grid;place-content:center;height:100%;border-radius:50%;background:linear-gradient(135deg,var(--tint) 50%,var(--shade) 50%);color:var(--on-tint)',
  '.face::before': `content:attr(data-initials);font:700 .38em/1 ${SERIF}`,
  '.card': `${PANEL};padding:12px`,
  '.cardTitle': `margin:0;font:700 18px/1.15 ${SERIF}`,
  '.cardLine': 'margin:6px 0 0;font-size:15px',
  '.foot': 'margin:6px 0 0;color:var(--faint);font-size:13.5px',
};

const variables = (values: Record<string, string>): string =>
  Object.entries(values)
    .map(([name, value]) => `--${name}:${value}`)
    .join(';');

function tintRule(tint: string): string {
  const ink = inkOn(tint);
  const shade = blended(tint, ink === WHITE ? BLACK : WHITE, 0.22);
  return `[data-tint='${tint}']{${variables({ tint, shade, 'on-tint': ink })}}`;
}

/** `tints` are the forces' colours that the page uses. */
export function pocketStyle(report: Report, tints: string[]): string {
  const { colour, trim, lettering } = lookOf(report);
  const band = readableOn(WHITE, colour, 7);
  const light = { ...LIGHT, trim, band, deep: blended(band, BLACK, 0.4), accent: readableOn(LIGHT.paper, colour) };
  return [
    `.sheet{${variables(light)}}`,
    `@media(prefers-color-scheme:dark){.sheet{${variables({ ...DARK, accent: readableOn(DARK.paper, trim, 7) })}}}`,
    ...[NARROW_TABLES, PAGE, TABLES, CRESTS].map(cssOf),
    `.title{${LETTERING[lettering]}}`,
    ...tints.map(tintRule),
  ].join('\n');
}
