import { possibleTotals, type Dice } from './dice.ts';

/** Both bounds are inclusive. */
export interface Range {
  from: number;
  to: number;
}

export function rangeLabel({ from, to }: Range): string {
  return from === to ? String(from) : `${from}–${to}`;
}

export function covers({ from, to }: Range, total: number): boolean {
  return from <= total && total <= to;
}

/** Joins neighbours in `totals` that pass the test, so that a D66's 16 and 21 make one run. */
export function runs(totals: number[], test: (total: number) => boolean): Range[] {
  const found: Range[] = [];
  let open: Range | undefined;
  for (const total of totals) {
    if (!test(total)) open = undefined;
    else if (open) open.to = total;
    else found.push((open = { from: total, to: total }));
  }
  return found;
}

/**
 * Says where rows leave a gap, overlap, or lie beyond the dice.
 * Modifiers can reach any total, so with them every whole number between the first row and the last needs a row.
 * A `sparse` table is meant to have gaps.
 */
export function coverageProblems(
  dice: Dice | undefined,
  rows: readonly Range[],
  modified = false,
  sparse = false,
): string[] {
  const rollable = dice ? possibleTotals(dice) : [];
  const edges = rows.flatMap(({ from, to }) => [from - 1, from, to, to + 1]);
  const within = (total: number): boolean =>
    rows.some((row) => row.from <= total) && rows.some((row) => row.to >= total);
  const reachable = modified && dice?.read !== 'digits' ? edges.filter(within) : [];
  const totals = [...new Set([...rollable, ...reachable])].sort((a, b) => a - b);
  const rowsAt = (total: number): number => rows.filter((row) => covers(row, total)).length;
  const unreachable = modified ? [] : rows.filter((row) => !totals.some((total) => covers(row, total)));
  return [
    ...runs(totals, (total) => !sparse && rowsAt(total) === 0).map((gap) => `No row covers ${rangeLabel(gap)}.`),
    ...runs(totals, (total) => rowsAt(total) > 1).map((both) => `More than one row covers ${rangeLabel(both)}.`),
    ...unreachable.map((row) => `The dice cannot roll ${rangeLabel(row)}.`),
  ];
}
