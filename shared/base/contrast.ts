/** Colours are written `#rrggbb`. */
const channelsOf = (colour: string): number[] => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrastBetween(a: string, b: string): number {
  const ratio = (luminanceOf(a) + 0.05) / (luminanceOf(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The ratios that WCAG asks of text, and of lines and shapes. */
const FOR_TEXT = 4.5;
export const FOR_LINES = 3;

export const WHITE = '#ffffff';
export const BLACK = '#000000';

/** `share` is how much of `other` goes in, from 0 to 1. */
export function blended(colour: string, other: string, share: number): string {
  const theirs = channelsOf(other);
  const channels = channelsOf(colour).map((own, at) => Math.round(own + ((theirs[at] ?? 0) - own) * share));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** White or black, whichever reads better. One of them always has enough contrast for text. */
export function inkOn(background: string): string {
  return contrastBetween(background, WHITE) >= FOR_TEXT ? WHITE : BLACK;
}

const SHADES = 25;

/** The colour, darkened or lightened no more than it must be to show on that background. */
export function readableOn(background: string, colour: string, ratio = FOR_TEXT): string {
  const ink = inkOn(background);
  for (let shade = 0; shade < SHADES; shade++) {
    const tried = blended(colour, ink, shade / SHADES);
    if (contrastBetween(tried, background) >= ratio) return tried;
  }
  return ink;
}
