import { sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import { countersFor, counterValue } from './attributes.ts';
import { headcount } from './condition.ts';
import type { Character, Force, Holder, Item } from './holders.ts';
import { entryOf, marketOf, markTraits } from './listed.ts';
import type { Counter, RuleSet } from './rule-set.ts';
import { livingOf, type World } from './state.ts';

// Throughout, a currency is a counter's id, and is left out for the market's own.

const unitOf = (rules: RuleSet, currency?: Id): string | undefined =>
  (marketOf(rules)?.currencies?.find(({ counter }) => counter === currency) ?? marketOf(rules))?.unit;

/** The counters that hold money of any kind. */
export function pursesOf(rules: RuleSet): Id[] {
  const market = marketOf(rules);
  return market ? [market, ...(market.currencies ?? []), ...(market.budgets ?? [])].map(({ counter }) => counter) : [];
}

export function moneyText(rules: RuleSet, amount: number, currency?: Id): string {
  return [String(amount).replace('-', '−'), unitOf(rules, currency)].filter(Boolean).join(' ');
}

/** "85 + 2 g": the market's own currency goes without saying, and one that comes to nothing is left out. */
export function sumsText(rules: RuleSet, amountIn: (currency?: Id) => number): string {
  const others = (marketOf(rules)?.currencies ?? []).flatMap(({ counter }) =>
    amountIn(counter) ? moneyText(rules, amountIn(counter), counter) : [],
  );
  return [...(amountIn() || others.length === 0 ? [amountIn()] : []), ...others].join(' + ');
}

/** A budget is seldom there, so it is shown only while it holds something. A ceiling's gauge shows its own limit. */
export function shownCounters(rules: RuleSet, holder: Holder): Counter[] {
  const isBudget = ({ id }: Counter): boolean | undefined =>
    marketOf(rules)?.budgets?.some(({ counter }) => counter === id);
  const isLimit = ({ id }: Counter): boolean | undefined => rules.ceilings?.some(({ most }) => most === `force.${id}`);
  return countersFor(rules, holder).filter(
    (one) => !one.hidden && !isLimit(one) && !(isBudget(one) && counterValue(holder, one) === 0),
  );
}

export const costIn = (items: readonly Pick<Item, 'cost' | 'currency'>[], currency?: Id): number =>
  sum(items, (item) => (item.currency === currency ? item.cost : 0));

function advancesOf(rules: RuleSet, { marks }: Character): number {
  const advances = marks.filter((mark) => markTraits(rules, mark).includes(rules.worth?.advances ?? ''));
  return sum(advances, ({ amount, kind }) => amount ?? entryOf(rules.marks, kind)?.amount);
}

/** One model's type, kit and advances. */
function modelWorth(rules: RuleSet, character: Character, currency?: Id): number {
  return costIn(character.items, currency) + (currency ? 0 : character.cost + advancesOf(rules, character));
}

/** A group counts for all its members, and a force for all who are still in it. */
export function worthOf(world: World, holder: Character | Force, currency?: Id): number {
  const { rules } = world.campaign;
  const members = holder.kind === 'force' ? livingOf(world, holder) : [holder];
  return sum(members, (member) => headcount(rules, member) * modelWorth(rules, member, currency));
}

/** Nothing, in a game that makes no use of it. */
export function worthText(rules: RuleSet, character: Character): string | undefined {
  const models = headcount(rules, character);
  return rules.worth && sumsText(rules, (currency) => models * modelWorth(rules, character, currency));
}
