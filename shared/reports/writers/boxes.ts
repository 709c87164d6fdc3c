import type { Box } from '../../rules/lists/tracks.ts';

const SIDE = 4.6;
const HEIGHT = 8;

/** A row of experience boxes, as two or three paths however long it is. The next advance is taller than the others. */
export function boxesSvg(boxes: Box[]): string {
  function path(wanted: (box: Box) => boolean, look: string, height = SIDE): string {
    const outline = (box: Box, at: number): string =>
      wanted(box) ? `M${(1 + at * SIDE).toFixed(1)} ${(HEIGHT - height) / 2}h${SIDE}v${height}h-${SIDE}z` : '';
    return `<path d="${boxes.map(outline).join('')}" ${look}/>`;
  }
  const width = (2 + boxes.length * SIDE).toFixed(1);
  return [
    `<svg width="${width}pt" height="${HEIGHT}pt" viewBox="0 0 ${width} ${HEIGHT}" fill="none" aria-hidden="true">`,
    path(({ filled }) => filled, 'fill="#a39b8f"'),
    path(() => true, 'stroke="#544d44" stroke-width=".3"'),
    path(({ advance }) => advance === 'other', 'stroke="#1d1a16" stroke-width="1"'),
    path(({ advance }) => advance === 'next', 'stroke="#7c2418" stroke-width="1.3"', HEIGHT - 1.4),
    '</svg>',
  ].join('');
}
