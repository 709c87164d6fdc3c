import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import type { Character, Force } from '../model/holders.ts';
import { marketOf, traitsOf } from '../model/listed.ts';
import type { ListedItem } from '../model/lists.ts';
import type { Market } from '../model/market.ts';
import { forceOf, livingOf } from '../model/state.ts';
import { askTotal, chooseAmong, override, tick } from '../rules/asking.ts';
import type { Evaluator } from '../rules/evaluator.ts';
import { rarityOf } from '../rules/lists/stalls.ts';
import type { StepContext } from '../rules/step-context.ts';
import { diceFrom } from '../rules/tables.ts';

type Errand = Pick<NonNullable<Market['search']>, 'who'>;

export function canTrade(evaluator: Evaluator, holder: Character | Force): boolean {
  const { trades = 'true' } = marketOf(evaluator.rules) ?? {};
  return holder.kind === 'force' || (!holder.gone && evaluator.about(holder.id, trades) === true);
}

/** The members who may run an errand now. */
export function runnersOf(evaluator: Evaluator, force: Force, errand?: Errand): Character[] {
  return errand ? livingOf(evaluator.world, force).filter(({ id }) => evaluator.about(id, errand.who) === true) : [];
}

const forceIn = (context: StepContext): Force => forceOf(context.run.world, context.target('force')?.id ?? '');

/** The path leaves the runner out, so that naming another keeps the dice. */
const asRunner = (context: StepContext, name: string, subject: Id): StepContext => context.within(name, { subject });

/** Sends someone to look for a rare item, and tells whether it is to be bought. */
export function search(context: StepContext, { search }: Market, item: ListedItem): boolean {
  const searchers = runnersOf(context.evaluator, forceIn(context), search);
  if (!search || !searchers[0]) {
    override(context, 'search', `${item.name} is rare, and nobody is left to search for it.`);
    return true;
  }
  const fallback = (searchers.find(({ id }) => id === context.at.subject) ?? searchers[0]).id;
  const chosen = chooseAmong(context, { name: 'searcher', label: 'Who searches?', fallback }, searchers);
  const searcher = asRunner(context, 'search', chosen?.id ?? fallback);
  const needed = rarityOf(item, traitsOf(context.run.world, searcher.subject as Character));
  const question = { name: 'roll', label: `Search, for ${needed} or more` };
  const total = askTotal(searcher, question, diceFrom(search.dice), searcher.number(search.bonus ?? 0));
  searcher.runSteps(search.steps);
  if (total >= needed) return tick(context, { name: 'buy', label: 'Found. Buy it', fallback: true });
  context.note(`There is no ${item.name} to be found.`);
  return false;
}

/** How much comes off a price, if someone can haggle and does. */
export function haggle(context: StepContext, { haggle }: Market, price: number): number {
  const [haggler] = runnersOf(context.evaluator, forceIn(context), haggle);
  if (
    !haggle ||
    !haggler ||
    price <= haggle.least ||
    !tick(context, { name: 'haggles', label: `${haggler.name} haggles` })
  )
    return 0;
  const own = asRunner(context, 'haggle', haggler.id);
  const off = askTotal(own, { name: 'roll', label: 'Off the price' }, diceFrom(haggle.dice));
  own.runSteps(haggle.steps);
  return Math.min(off, price - haggle.least);
}

export function requireTrader(context: StepContext, id = context.at.subject): Character | Force {
  const holder = context.evaluator.holder(id);
  if (holder.kind === 'player' || !canTrade(context.evaluator, holder)) refuse(`${holder.name} cannot trade now.`);
  return holder;
}
