import { BLACK, blended, inkOn, WHITE } from '../base/contrast.ts';
import { fingerprint } from '../base/hash.ts';
import type { Crest } from './crest.ts';

/** Outlines in a square of 100, with the two halves that a monogram may have in a second tone. */
const SHAPES: Record<Crest['shape'], { outline: string; halves: [string, string]; middle: number }> = {
  round: {
    outline: 'M50 0a50 50 0 0 0 0 100a50 50 0 0 0 0-100z',
    halves: ['M14.6 85.4a50 50 0 0 0 70.8-70.8z', 'M14.6 14.6a50 50 0 0 0 70.8 70.8z'],
    middle: 50,
  },
  shield: {
    outline: 'M7 2h86v46c0 26-19 42-43 51C26 90 7 74 7 48z',
    halves: ['M50 2h43v46c0 26-19 42-43 51z', 'M50 2h43v46H50zM7 48h43v51C26 90 7 74 7 48z'],
    middle: 44,
  },
  banner: {
    outline: 'M10 1h80v98L50 82L10 99z',
    halves: ['M50 1h40v98L50 82z', 'M90 1v98L50 82L10 99z'],
    middle: 42,
  },
  pennant: {
    outline: 'M10 1h80v74L50 99L10 75z',
    halves: ['M50 1h40v74L50 99z', 'M10 75L50 45l40 30L50 99z'],
    middle: 44,
  },
  badge: {
    outline: 'M50 0l44 24v52l-44 24L6 76V24z',
    halves: ['M50 0l44 24v52l-44 24z', 'M94 24v52l-44 24L6 76z'],
    middle: 50,
  },
};

const MINOR_WORD = /^(the|of|and|a|an|de|du|la|le|von|van|der)$/i;

/** The first letters of the first and last words that matter: "CC" for The Children of the Comet. */
export function initialsOf(name: string): string {
  const words = name.normalize('NFC').match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*/gu) ?? [];
  const major = words.filter((word) => !MINOR_WORD.test(word));
  const chosen = major.length > 0 ? major : words;
  const ends = chosen.length > 1 ? [chosen[0], chosen.at(-1)] : chosen;
  return ends.map((word = '') => [...word.toUpperCase()][0]).join('');
}

/** What a screen and a page both draw. */
export interface Monogram {
  outline: string;
  half: string;
  colour: string;
  /** Further from the ink than the colour is, so the letters read on both. */
  shade: string;
  ink: string;
  initials: string;
  size: number;
  baseline: number;
  /** Shrinks the outline to a line inside the edge. */
  inset: string;
}

export function monogramOf({ name, colour, shape }: Crest): Monogram {
  const { outline, halves, middle } = SHAPES[shape];
  const ink = inkOn(colour);
  const initials = initialsOf(name);
  const isWide = /[MW]|[^\p{Script=Latin}\d]/u.test(initials);
  const size = [...initials].length < 2 ? 54 : isWide ? 35 : 42;
  return {
    outline,
    half: halves[fingerprint(name) % 2 === 0 ? 0 : 1],
    colour,
    shade: ink === WHITE ? blended(colour, BLACK, 0.2) : blended(colour, WHITE, 0.25),
    ink,
    initials,
    size,
    baseline: Math.round(middle + size * 0.33),
    inset: `translate(6 ${(middle * 0.12).toFixed(1)})scale(.88)`,
  };
}
