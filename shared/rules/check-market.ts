import type { Id } from '../base/schemas.ts';
import { parseDice } from '../dice/dice.ts';
import { marketOf } from '../model/listed.ts';
import type { Ceiling, Market, Stall } from '../model/market.ts';
import { pursesOf } from '../model/worth.ts';
import type { Scope } from './steps/kind.ts';

export function checkDice(scope: Scope, dice?: string): void {
  if (dice !== undefined && !parseDice(dice)) scope.problem(`"${dice}" is not dice.`);
}

export function checkCurrency(scope: Scope, currency?: Id): void {
  if (currency !== undefined && !marketOf(scope.rules)?.currencies?.some(({ counter }) => counter === currency))
    scope.problem(`"${currency}" is not among the market’s further currencies.`);
}

function checkPurse(scope: Scope, counter: Id): void {
  const purse = scope.refer('counters', counter);
  if (purse && purse.on !== 'force') scope.problem(`${purse.label} is not a force’s counter.`);
}

const dealIn = (scope: Scope): Scope =>
  scope.within('force').bind('item', 'Item').bind('stall', 'string').bind('recruit', 'string');

function checkStall({ lists = [], sells, when, rule, price, steps }: Stall, deal: Scope): void {
  for (const list of lists) deal.refer('equipmentLists', list);
  for (const condition of [sells, when]) deal.expression(condition, 'bool');
  deal.template(rule);
  deal.expression(price, 'int');
  deal.steps(steps);
}

export function checkMarket(market: Market, scope: Scope): void {
  const { budgets = [], stalls = [], search, haggle, replaces = [] } = market;
  const purses = pursesOf({ ...scope.rules, markets: [market] });
  for (const counter of purses) checkPurse(scope, counter);
  if (new Set(purses).size < purses.length) scope.problem('Each currency and each budget needs a counter of its own.');
  for (const { pays } of budgets) dealIn(scope).expression(pays, 'bool');
  for (const stall of stalls) checkStall(stall, dealIn(scope));
  for (const amount of [market.resale, market.allowance]) dealIn(scope).amount(amount);
  scope.expression(market.trades, 'bool');
  for (const source of [market.size, market.room]) scope.within('force').expression(source, 'int');
  for (const errand of [search, haggle]) {
    checkDice(scope, errand?.dice);
    scope.expression(errand?.who, 'bool');
    scope.within().steps(errand?.steps);
  }
  scope.amount(search?.bonus);
  for (const id of replaces) scope.refer('procedures', id);
}

export function checkCeiling({ used, most }: Ceiling, scope: Scope): void {
  for (const source of [used, most]) scope.within('force').expression(source, 'int');
}
