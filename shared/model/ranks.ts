import type { Counter } from './rule-set.ts';

/** Which of a counter's ranks an amount has reached, counted from 0. Below the first it is −1. */
export const rankAt = ({ ranks = [] }: Counter, amount: number): number =>
  ranks.findLastIndex(({ from }) => amount >= from);

export const titleAt = (counter: Counter, amount: number): string | undefined =>
  counter.ranks?.[rankAt(counter, amount)]?.title;
