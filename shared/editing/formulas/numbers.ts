import { readNumber, type Reading } from '../../base/typed.ts';

/** As many as a list in an expression can hold. */
const MOST = 100;

/** Reads "2, 5, 9" and "11-15 61". */
export function readNumbers(typed: string): Reading<number[]> {
  const parts = typed
    .replace(/(?<=\d)\s*(?:[-–—]|to)\s*(?=\d)/g, '~')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const spans = parts.map((part) => part.split('~').map((end) => readNumber(end, '').value ?? NaN));
  const sizes = spans.map(([first = NaN, last = first, extra]) => (extra === undefined ? last - first + 1 : NaN));
  if (parts.length === 0 || !sizes.every((size) => size >= 1))
    return { problem: 'Give whole numbers with commas between, such as 2, 5, 11-15.' };
  if (sizes.reduce((sum, size) => sum + size) > MOST) return { problem: `Give ${MOST} numbers at most.` };
  return {
    value: spans.flatMap(([first = 0], at) => Array.from({ length: sizes[at] ?? 0 }, (_, step) => first + step)),
  };
}

/** Totals at which something is earned, in rising order. One that is given twice earns twice. */
export function readThresholds(typed: string): Reading<number[]> {
  const reading = /\d\s*(?:[-–—]|to)\s*\d/.test(typed)
    ? { problem: 'Give only the lowest total of each band.' }
    : readNumbers(typed);
  const isRising = reading.value?.every((total, at, all) => total >= (all[at - 1] ?? -Infinity));
  return isRising === false ? { problem: 'Put the numbers in rising order.' } : reading;
}
