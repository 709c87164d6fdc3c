import type { Id } from '../../base/schemas.ts';
import { counterValue, ruleOf } from '../../model/attributes.ts';
import { marketOf } from '../../model/listed.ts';
import { moneyText } from '../../model/worth.ts';
import { override } from '../asking.ts';
import type { Evaluator } from '../evaluator.ts';
import { itemView } from '../functions.ts';
import type { StepContext } from '../step-context.ts';
import { dealValue, type Deal, type Offer } from './stalls.ts';

/** Some of one thing, to be paid for. */
export interface Charge extends Deal, Pick<Offer, 'also'> {
  count: number;
  /** What comes off the price of them all. */
  off?: number;
}

/** What comes out of each of a force's counters. */
export type Bill = Map<Id, number>;

function spendable(evaluator: Evaluator, force: Id, counter: Id): number {
  const rule = ruleOf(evaluator.rules.counters, counter, 'counter');
  return counterValue(evaluator.holder(force), rule) - (rule.min ?? 0);
}

/** Budgets pay first, as far as they go, for what they may. */
export function billOf(evaluator: Evaluator, force: Id, charges: Charge[]): Bill {
  const bill: Bill = new Map();
  const market = marketOf(evaluator.rules);
  if (!market) return bill;
  const add = (counter: Id, amount: number): void => {
    if (amount > 0) bill.set(counter, (bill.get(counter) ?? 0) + amount);
  };
  for (const charge of charges) {
    const { ware, also = {}, count, off = 0 } = charge;
    let owed = ware.cost * count - off;
    for (const { counter, pays } of ware.currency ? [] : (market.budgets ?? [])) {
      const part = Math.min(owed, spendable(evaluator, force, counter) - (bill.get(counter) ?? 0));
      if (part <= 0 || dealValue(evaluator, force, charge, pays) !== true) continue;
      add(counter, part);
      owed -= part;
    }
    add(ware.currency ?? market.counter, owed);
    for (const [counter, amount] of Object.entries(also)) add(counter, amount * count);
  }
  return bill;
}

/** Refuses if the force is short, unless it `mayOverspend` on the organiser's word. Then it pays all that it has. */
export function pay(context: StepContext, charges: Charge[], mayOverspend = false): void {
  const { evaluator, rules } = context;
  const force = context.target('force');
  if (!force) return;
  const payments = [...billOf(evaluator, force.id, charges)].map(([counter, owed]) => {
    const has = spendable(evaluator, force.id, counter);
    if (owed <= has || !mayOverspend) return { counter, by: -owed };
    const [cost, funds] = [owed, has].map((amount) => moneyText(rules, amount, counter));
    const name = counter === marketOf(rules)?.counter ? 'funds' : `funds-${counter}`;
    override(context, name, `That costs ${cost}, and ${force.name} has ${funds}.`);
    return { counter, by: -has };
  });
  context.runSteps(payments.map((payment) => ({ do: 'count', ...payment })));
  for (const { ware, stall, recruit = '' } of charges) {
    if (!stall?.steps) continue;
    const own = context.within(stall.id, { subject: force.id });
    own
      .bind('item', itemView(undefined, ware, ware.name))
      .bind('stall', stall.id)
      .bind('recruit', recruit);
    own.runSteps(stall.steps);
  }
}
