import { refuse } from '../../base/refusal.ts';
import type { Range } from '../../dice/coverage.ts';
import { highestTotal, lowestTotal, parseDice, type Dice } from '../../dice/dice.ts';
import { quoted } from '../plain-text.ts';

/** The dice that tables are written for, likeliest first. */
const USUAL = 'D6 2D6 D66 D20 D100 D10 D12 D8 3D6 D3 D4 2D10 D68 2D8 2D4 2D12 4D6 2D20 D30 D88 D666'.split(' ');
const MAX_OPTIONS = 4;

/** The notations in some text, in order, in their plain form: "1d6" is D6, and "d%" is D100. */
export function diceNamedIn(text: string): string[] {
  const found = text.toUpperCase().replace(/\bD%|\bPERCENTILE/g, 'D100');
  const notations = found.match(/(?<![A-Z\d])\d{0,2}D\d{1,3}(?![A-Z\d])/g) ?? [];
  return notations.map((notation) => notation.replace(/^1D/, 'D')).filter(parseDice);
}

export function diceOf(notation: string): Dice {
  return parseDice(notation) ?? refuse(`${quoted(notation)} is not a roll such as D6, 2D6 or D66.`);
}

/** The lowest and highest totals. */
export function reachOf(notation: string): Range {
  const dice = diceOf(notation);
  return { from: lowestTotal(dice), to: highestTotal(dice) };
}

/** How far a table's two ends are from the dice's. An open end suits any dice that can reach it. */
function misfit(notation: string, ranges: Range[]): number {
  const { from, to } = reachOf(notation);
  const bounds = ranges.flatMap((range) => [range.from, range.to]);
  const finite = bounds.filter(Number.isFinite);
  const low = Math.min(...finite);
  const high = Math.max(...finite);
  const below = bounds.includes(-Infinity) ? Math.max(0, from - low) : Math.abs(from - low);
  const above = bounds.includes(Infinity) ? Math.max(0, high - to) : Math.abs(to - high);
  return below + above;
}

/**
 * The dice that a table may be for, likeliest first; more than one means that the user must choose.
 * `named` holds those that the text above it mentions, nearest first. They are believed unless most rows are out
 * of their reach, as when a D66 table says "roll 2D6".
 */
export function likelyDice(ranges: Range[], named: string[]): string[] {
  const fits = (notation: string): boolean => misfit(notation, ranges) === 0;
  const believable = [...new Set(named)].filter((notation) => {
    const { from, to } = reachOf(notation);
    return ranges.filter((range) => range.from <= to && range.to >= from).length * 2 > ranges.length;
  });
  const stated = believable.find(fits) ?? believable[0];
  if (stated) return [stated];
  const fitting = USUAL.filter(fits);
  if (fitting.length > 0) return fitting.slice(0, MAX_OPTIONS);
  const ownDie = diceNamedIn(`D${Math.max(...ranges.map(({ to }) => to))}`).filter(fits);
  const nearest = USUAL.toSorted((a, b) => misfit(a, ranges) - misfit(b, ranges));
  return [...nearest.slice(0, 2), ...ownDie];
}

/** Whether the rows run from the lowest total of some usual dice to their highest. */
export function spansDice(ranges: Range[]): boolean {
  return ranges.length > 1 && USUAL.some((notation) => misfit(notation, ranges) === 0);
}
