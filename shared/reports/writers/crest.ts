import type { Crest } from '../../model/crest.ts';
import { monogramOf } from '../../model/monogram.ts';
import { escaped } from './escape.ts';

/** A monogram. It has no `style`, so a page's policy lets it in as it is. */
export function monogramSvg(crest: Crest): string {
  const { outline, half, colour, shade, ink, initials, size, baseline, inset } = monogramOf(crest);
  const lettering = `font-family="Alegreya,Palatino,Georgia,serif" font-weight="bold" font-style="normal" text-anchor="middle"`;
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true">',
    `<path d="${outline}" fill="${colour}" stroke="#888" stroke-opacity=".3"/><path d="${half}" fill="${shade}"/>`,
    `<path d="${outline}" transform="${inset}" fill="none" stroke="${ink}" stroke-opacity=".55" stroke-width="1.6"/>`,
    `<text x="50" y="${baseline}" font-size="${size}" fill="${ink}" ${lettering}>${escaped(initials)}</text></svg>`,
  ].join('');
}
