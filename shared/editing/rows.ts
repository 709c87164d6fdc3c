import Fraction from 'fraction.js';
import type { Reading } from '../base/typed.ts';
import { covers, rangeLabel } from '../dice/coverage.ts';
import { distribution, parseDice, possibleTotals, type Dice, type Total } from '../dice/dice.ts';
import type { Row } from '../model/table.ts';

type Span = Pick<Row, 'from' | 'to' | 'andUp'>;

function totalsOf(notation: string | undefined): number[] {
  const dice = parseDice(notation ?? '');
  return dice ? possibleTotals(dice) : [];
}

export const spanText = (row: Span): string => (row.andUp ? `${row.from}+` : rangeLabel(row));

/** Reads "4", "14-21" and "6+". */
export function readSpan(typed: string, dice: string | undefined): Reading<Span> {
  const [, first, last = first, andUp] =
    /^(-?\d{1,6})(?:(?:-|to)(-?\d{1,6})|(\+))?$/.exec(typed.replace(/\s/g, '').replace(/[–—−]/g, '-')) ?? [];
  const from = Number(first) || 0;
  const to = Number(last) || 0;
  if (first === undefined || to < from) return { problem: 'Give a roll such as 4, 1-3 or 6+.' };
  return {
    value: andUp ? { from, to: Math.max(from, ...totalsOf(dice)), andUp: true } : { from, to, andUp: undefined },
  };
}

export function readDice(typed: string): Reading<string> {
  const value = typed.trim().toUpperCase();
  return parseDice(value) ? { value } : { problem: 'Give dice such as D6, 2D6, D20 or D66.' };
}

/** The chance of each row by its own range, so that a gap is not hidden in its neighbour's odds. */
export function ownChances(dice: Dice, rows: Row[]): string[] {
  const totals = distribution(dice);
  const ways = (some: Total[]): bigint => some.reduce((sum, total) => sum + total.ways, 0n);
  return rows.map((row) =>
    new Fraction(ways(totals.filter(({ total }) => covers(row, total))), ways(totals)).toFraction(),
  );
}

/** A row for the first gap, in its place. With no gap, it follows the last row. */
export function withRow(rows: Row[], dice: string | undefined): { rows: Row[]; at: number } {
  const totals = totalsOf(dice);
  const isCovered = (total: number): boolean => rows.some((row) => covers(row, total));
  const from = totals.find((total) => !isCovered(total)) ?? Math.max(0, ...rows.map(({ to }) => to)) + 1;
  const end = totals.find((total) => total > from && isCovered(total)) ?? Infinity;
  const to = Math.max(from, ...totals.filter((total) => total < end));
  const at = rows.findLastIndex((row) => row.from < from) + 1;
  return { at, rows: rows.toSpliced(at, 0, { from, to, title: '' }) };
}
