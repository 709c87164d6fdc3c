import type { Report } from '../model.ts';
import { escaped } from './escape.ts';
import { documentOf, inlineStyling, sheetOf } from './html.ts';

export interface BlogPost {
  /** It names each picture by its file. */
  page: string;
  /** Photographs, banners and portraits, as `data:` addresses by file name. */
  photographs: Record<string, string>;
  /** Maps and charts, as SVG by the name of the PNG file to draw it in. WordPress takes no SVG. */
  drawings: Record<string, string>;
}

/** A post with its pictures beside it, for a blog that strips `data:` addresses. */
export function blogPostOf(report: Report): BlogPost {
  const stored = Object.entries(report.pictures ?? {});
  const names = stored.map((_, at) => `picture-${at + 1}.jpg`);
  const drawings: BlogPost['drawings'] = {};
  const sheet = sheetOf(report, {
    styling: inlineStyling(report),
    source: (id) => names[stored.findIndex(([other]) => other === id)],
    picture(svg, summary) {
      // A monogram says nothing that the name beside it does not, and nobody would upload dozens.
      if (!summary) return '';
      const name = `drawing-${Object.keys(drawings).length + 1}.png`;
      drawings[name] = svg;
      return `<img style="width:100%" alt="${escaped(summary)}" src="${name}">`;
    },
  });
  const photographs = stored
    .map(([, url], at) => [names[at], url])
    .filter(([name]) => sheet.includes(` src="${name}"`));
  return { page: documentOf(report, '', sheet), photographs: Object.fromEntries(photographs), drawings };
}

export const picturesIn = ({ photographs, drawings }: BlogPost): number =>
  Object.keys({ ...photographs, ...drawings }).length;
