/** The tables whose rows are set as several lines. */
const STACKED = ':is([data-rows=words],[data-rows=profiles])';

/**
 * Tables on a narrow screen. A profile puts its name on a line of its own, with each stat under its label. Beside a few
 * figures, a name has all the room that they leave. A word is broken only if it is wider than the room that there is.
 */
export const NARROW_TABLES = {
  [`${STACKED},${STACKED}>:is(thead,tbody)`]: 'display:block',
  [`${STACKED} :is(colgroup,thead th:not([colspan]))`]: 'display:none',
  [`${STACKED} tr`]: 'display:flex;flex-wrap:wrap;align-items:baseline',
  [`${STACKED} :is(th,td:not([data-label]))`]: 'flex:1 1 100%;min-width:0;box-sizing:border-box;padding-left:0',
  '[data-rows=figures] :is(th,td):not(:first-child)': 'width:auto;padding-inline:.3em;white-space:nowrap',
  '[data-rows=figures] tr>:first-child': 'width:100%;overflow-wrap:anywhere',
  'td[data-label]': 'flex:1 0 auto;text-align:center',
  'td[data-label]::before': 'content:attr(data-label);display:block;font-size:.72em;font-weight:400;opacity:.8',
  '[data-rows=words] td[data-label]': 'text-align:left',
  'td[data-label]:empty': 'display:none',
  'td[data-name]:not(:empty)::before': 'content:attr(data-name);margin-right:.5em;font-size:.85em;opacity:.8',
  'td svg': 'max-width:100%;height:auto',
};

export const cssOf = (rules: Record<string, string>): string =>
  Object.entries(rules)
    .map(([selector, style]) => `${selector}{${style}}`)
    .join('');

const NARROW_PAGE = {
  ...NARROW_TABLES,
  'body>div': 'font-size:16px;line-height:1.3;overflow-wrap:break-word',
  'li,td[colspan],thead': 'font-size:14.5px',
  '[data-rows=figures],[data-rows=figures] thead': 'font-size:13.5px',
  [`li,${STACKED}>:is(thead,tbody)`]: 'padding-block:4px',
  table: 'margin-bottom:16px',
  small: 'float:none;display:block',
  '[data-pair]': 'flex-direction:column',
  '[data-pair]>div': 'width:auto;min-height:0',
};

/** For a saved page, whose own styles are inline and so give way only to `!important`. */
export const PHONE_RULE = `@media screen and (max-width:600px){${cssOf(NARROW_PAGE).replace(/;|\}/g, '!important$&')}}`;
