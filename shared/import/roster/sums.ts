import { sum } from 'd3-array';

// A costing sheet's arithmetic shows what its columns and rows are, in any language.

/** How many columns of figures are tried against each other. */
const MOST_TRIED = 10;

/** Reads "35", "35 gc", "x3", "12,5" and "1,250". Nobody prices a model to three decimal places. */
export function numberIn(cell: string): number | undefined {
  const [, digits] = /^[^\d\-−(]{0,4}(\d[\d.,' ’]{0,14})[^\d]{0,12}$/.exec(cell) ?? [];
  const value = Number(
    digits
      ?.trim()
      .replace(/[.,' ’](?=\d{3}(\D|$))/g, '')
      .replace(',', '.'),
  );
  return Number.isFinite(value) ? value : undefined;
}

/** Three of `columns` for which a price times a count gives a total in every row. */
export function costingIn(
  rows: string[][],
  columns: number[],
): Record<'each' | 'count' | 'points', number> | undefined {
  const tried = columns.slice(0, MOST_TRIED);
  const figures = rows.map((cells) => tried.map((column) => numberIn(cells[column] ?? '') ?? NaN));
  for (const [a, each] of tried.entries())
    for (const [b, count] of tried.entries())
      for (const [c, points] of tried.entries()) {
        const sums = figures
          .map((row) => ({ price: row[a] ?? NaN, number: row[b] ?? NaN, total: row[c] ?? NaN }))
          .filter(({ price, number, total }) => Number.isFinite(price + number + total));
        const isTelling = sums.length > 1 && sums.some(({ number }) => number > 1);
        if (isTelling && sums.every(({ price, number, total }) => price > number && price * number === total))
          return { each, count, points };
      }
  return undefined;
}

/** Whether a row only adds up those above it: each of its figures is their sum, and it lacks one that they all have. */
export function addsUp(cells: string[], above: string[][]): boolean {
  const columns = cells.map((cell, at) => ({ cell, at }));
  const lacksOne = columns.some(({ cell, at }) => !cell && above.every((row) => /^\d+$/.test(row[at] ?? '')));
  const figures = columns.filter(({ cell }) => /^\d/.test(cell));
  const isSum = ({ cell, at }: (typeof columns)[number]): boolean =>
    numberIn(cell) === sum(above, (row) => numberIn(row[at] ?? ''));
  return above.length > 1 && lacksOne && figures.length > 1 && figures.every(isSum);
}
