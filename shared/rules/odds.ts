import { rollups, sum } from 'd3-array';
import Fraction from 'fraction.js';
import { covers, rangeLabel, runs } from '../dice/coverage.ts';
import { distribution, type Dice } from '../dice/dice.ts';
import type { Table } from '../model/rule-set.ts';
import type { Row } from '../model/table.ts';

/** A table as it stands for one roll. */
export interface Layout {
  dice: Dice;
  modifier: number;
  rows: Row[];
  /** Modified totals that must be rolled again. */
  barred: number[];
}

export interface Odds {
  row: Row;
  range: string;
  /** A fraction in lowest terms, "0" or "1". */
  chance: string;
  share: number;
  /** Faces that land on the row, if any can. */
  example?: number[];
}

/** A total off the table takes the nearest row. */
export function rowAt(rows: Row[], total: number): Row | undefined {
  const distance = ({ from, to }: Row): number => Math.max(from - total, total - to, 0);
  return rows.reduce<Row | undefined>((best, row) => (best && distance(best) <= distance(row) ? best : row), undefined);
}

/** On a table with `otherwise`, only an exact total finds a row. */
export function resultAt({ rows, otherwise }: Pick<Table, 'rows' | 'otherwise'>, total: number): Row | undefined {
  if (!otherwise) return rowAt(rows, total);
  return rows.find((row) => covers(row, total)) ?? { from: total, to: total, title: otherwise };
}

/** The table's rows, with one for each run of these totals that finds nothing. */
export function withBlankRows({ rows, otherwise }: Table, totals: number[]): Row[] {
  if (!otherwise) return rows;
  const blanks = runs(totals, (total) => !rows.some((row) => covers(row, total)));
  return [...rows, ...blanks.map((range) => ({ ...range, title: otherwise }))].sort((a, b) => a.from - b.from);
}

/** The exact chance of each row, given that barred results are rolled again. */
export function oddsOf({ dice, modifier, rows, barred }: Layout): Odds[] {
  const natural = distribution(dice);
  const allowed = natural.filter(({ total }) => !barred.includes(total + modifier));
  const all = allowed.reduce((total, { ways }) => total + ways, 0n);
  const landing = allowed.map((thrown) => ({ ...thrown, row: rowAt(rows, thrown.total + modifier) }));
  const lowest = natural[0]?.total ?? 0;
  return rows.map((row) => {
    const hits = landing.filter((thrown) => thrown.row === row);
    const ways = hits.reduce((total, { ways }) => total + ways, 0n);
    const chance = new Fraction(ways, all || 1n);
    const from = rowAt(rows, lowest) === row ? Math.min(row.from, lowest) : row.from;
    const range = row.andUp ? `${from}+` : rangeLabel({ from, to: row.to });
    return { row, range, chance: chance.toFraction(), share: chance.valueOf(), example: hits[0]?.example };
  });
}

/** Each result once, with its chance in a hundred. None if all that can come up are equally likely, which says nothing. */
export function percentagesOf(layout: Layout): [title: string, percent: number][] {
  const percent = (alike: Odds[]): number => Math.round(100 * sum(alike, ({ share }) => share));
  const results = rollups(oddsOf(layout), percent, ({ row }) => row.title);
  const chances = results.flatMap(([, chance]) => chance || []);
  return chances.length > 2 && new Set(chances).size === 1 ? [] : results;
}
