import { nameOfReport, startsSheet, subtitleOf, type Report } from '../model.ts';
import { blockHtml, mastheadHtml } from './blocks.ts';
import { escaped } from './escape.ts';
import { pageRule, sheetRule, stylesFor } from './look.ts';
import { Markup, type Medium } from './markup.ts';
import { PHONE_RULE } from './phone.ts';

/** The report as one element. */
export function sheetOf(report: Report, medium: Medium): string {
  const { title, handout, blocks, pictures } = report;
  const markup = new Markup(medium, pictures);
  const masthead = handout ? '' : mastheadHtml(markup, 'h1', { title, subtitle: subtitleOf(report) });
  const body = blocks.map((block, index) => blockHtml(markup, block, index === 0));
  const starts = blocks.flatMap((block, index) => (startsSheet(block) ? index : []));
  const sheets = starts.map((start, at) =>
    markup.tag('div', [], body.slice(start, starts[at + 1]).join('\n'), ` data-sheet="${at}"`),
  );
  return markup.tag('div', ['sheet'], [masthead, ...body.slice(0, starts[0]), ...sheets].join('\n'));
}

export function inlineStyling(report: Report): Medium['styling'] {
  const styles = stylesFor(report);
  return (names) => `style="${names.map((name) => styles[name]).join(';')}"`;
}

/** What goes into a blog's editor. */
export function pasteableHtml(report: Report): string {
  return sheetOf(report, {
    styling: inlineStyling(report),
    // An editor that strips drawings would leave an inline one's labels behind as stray text.
    picture: (svg, summary) =>
      `<img style="width:100%" alt="${escaped(summary)}" src="data:image/svg+xml,${encodeURIComponent(svg)}">`,
  });
}

export function documentOf(report: Report, css: string, body: string, head = ''): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">${head}
<title>${escaped(nameOfReport(report))}</title>
<style>${css}</style>
</head>
<body>
${body}
</body>
</html>
`;
}

/** A file that needs no other, prints as the app does, and reads well on a phone. */
export function htmlOf(report: Report): string {
  const css = `${pageRule(report)}${sheetRule(report)}body{margin:0}@media screen{body{max-width:190mm;margin:auto;padding:1em}}`;
  return documentOf(report, css + PHONE_RULE, pasteableHtml(report));
}
