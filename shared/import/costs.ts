import { greatest } from 'd3-array';
import { listOf, nameOf, textOf, type Element } from './elements.ts';
import { bareName } from './stats.ts';

/** Amounts, by the name of their currency. */
export type Costs = Record<string, number>;

/** BattleScribe 1 has one cost, and keeps it in an attribute. */
const OLD_CURRENCY = 'pts';
/** What army builders and players write after a price. A file can be read with no rules at hand, so none supply these. */
export const CURRENCY_WORD = '(?:pts?|points?|puntos|punkte|punti|gc|gold|credits?|ducats?)';
const USUAL_CURRENCY = new RegExp(`^${CURRENCY_WORD}$`);

/** The name beside a cost varies, so `names` gives each currency's own by its id. */
export function costsOf(element: Element, names: ReadonlyMap<string, string>): Costs {
  const written = listOf(element, 'costs', 'cost').map((cost) => ({
    name: names.get(textOf(cost, 'typeId', 'costTypeId')) ?? nameOf(cost),
    value: textOf(cost, 'value'),
  }));
  const costs = written.length > 0 ? written : [{ name: OLD_CURRENCY, value: textOf(element, 'points') }];
  return Object.fromEntries(
    costs.flatMap(({ name, value }) => (value && Number.isFinite(Number(value)) ? [[name, Number(value)]] : [])),
  );
}

/** Leaves out a currency that comes to nothing. */
export function added(all: Costs[]): Costs {
  const totals = new Map<string, number>();
  for (const costs of all)
    for (const [name, amount] of Object.entries(costs)) totals.set(name, (totals.get(name) ?? 0) + amount);
  return Object.fromEntries([...totals].filter(([, total]) => total !== 0));
}

export const times = (costs: Costs, count: number): Costs =>
  Object.fromEntries(Object.entries(costs).map(([name, amount]) => [name, amount * count]));

/** The currency that models are bought with: points or gold, or else whichever the file spends most of. */
export function mainCurrency(all: Costs[]): string {
  const totals = Object.entries(added(all));
  const usual = totals.find(([name]) => USUAL_CURRENCY.test(bareName(name)));
  return (usual ?? greatest(totals, ([, total]) => total))?.[0] ?? OLD_CURRENCY;
}

/** The amount in the main currency, and those in any other. */
export function split(costs: Costs, main: string): { price: number; others: Costs } {
  const isMain = ([name]: [string, number]): boolean => bareName(name) === bareName(main);
  const all = Object.entries(costs);
  const others = all.filter((cost) => !isMain(cost) && cost[1] !== 0);
  return { price: all.find(isMain)?.[1] ?? 0, others: Object.fromEntries(others) };
}

export const hasCosts = (costs: Costs): boolean => Object.keys(costs).length > 0;

export const costsText = (costs: Costs): string =>
  Object.entries(costs)
    .map(([name, amount]) => `${amount} ${name}`)
    .join(', ');
