/**
 * Tables on a narrow screen. A profile puts its name on a line of its own, with each stat under its label, and other
 * rows share the width. A word is broken only if it is wider than the room that there is.
 */
export const NARROW_TABLES = {
  'table,thead,tbody': 'display:block',
  colgroup: 'display:none',
  tr: 'display:flex;flex-wrap:wrap;align-items:baseline',
  'th,td': 'min-width:0;box-sizing:border-box',
  'td[colspan]': 'flex:1 1 100%;padding-left:0',
  '[data-rows=words] :is(th,td)': 'flex:1 1 100%',
  '[data-rows=words] thead th:not([colspan])': 'display:none',
  '[data-rows=figures] :is(th,td):not([colspan])': 'flex:0 0 var(--figure,1.9em);width:auto;padding-inline:0',
  '[data-rows=figures] :is(th,td):not([colspan]):last-child': '--figure:3em',
  '[data-rows=figures] tr>th:first-child:is(th,[colspan])': 'flex:1 1 0',
  '[data-rows=profiles] th': 'flex:1 1 100%',
  '[data-rows=profiles] thead th:not([colspan])': 'display:none',
  'td[data-label]': 'flex:1 0 auto;text-align:center',
  'td[data-label]::before': 'content:attr(data-label);display:block;font-size:.72em;font-weight:400;opacity:.8',
  'td[data-label]:empty': 'display:none',
  'td svg': 'max-width:100%;height:auto',
};

export const rulesOf = (rules: Record<string, string>): string =>
  Object.entries(rules)
    .map(([selector, style]) => `${selector}{${style}}`)
    .join('');

const NARROW_PAGE = {
  ...NARROW_TABLES,
  'body>div': 'font-size:16px;line-height:1.3;overflow-wrap:break-word',
  'li,td[colspan],thead': 'font-size:14.5px',
  small: 'float:none;display:block',
  '[data-pair]': 'flex-direction:column',
  '[data-pair]>div': 'width:auto;min-height:0',
};

/** For a saved page, whose own styles are inline and so give way only to `!important`. */
export const PHONE_RULE = `@media screen and (max-width:600px){${rulesOf(NARROW_PAGE).replace(/;|\}/g, '!important$&')}}`;
