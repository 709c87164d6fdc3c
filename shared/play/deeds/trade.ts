import { refuse } from '../../base/refusal.ts';
import { named } from '../../base/named.ts';
import { id, prose, type Id } from '../../base/schemas.ts';
import { readName } from '../../base/typed.ts';
import { z } from '../../base/zod.ts';
import { labelIn } from '../../model/attributes.ts';
import { headcount } from '../../model/condition.ts';
import { stashWord } from '../../model/flavour.ts';
import type { Character, Force, Item } from '../../model/holders.ts';
import { entryOf, isFixed, marketOf } from '../../model/listed.ts';
import type { ListedItem } from '../../model/lists.ts';
import type { Market } from '../../model/market.ts';
import { nameIn, type World } from '../../model/state.ts';
import { askNumber, askTotal, choose, override } from '../../rules/asking.ts';
import { pay, type Charge } from '../../rules/lists/money.ts';
import { resaleOf } from '../../rules/lists/prices.ts';
import { offerTo, shopperOf, wareOf } from '../../rules/lists/stalls.ts';
import type { StepContext } from '../../rules/step-context.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { moveItem } from '../../rules/steps/items.ts';
import { diceFrom } from '../../rules/tables.ts';
import { haggle, requireTrader, search } from '../shopping.ts';
import { about, deedKind } from './kind.ts';

const marketIn = ({ rules }: StepContext): Market => marketOf(rules) ?? refuse('The rules have no market.');

type Bought = Omit<Charge, 'count'>;

function askPrice(context: StepContext, what: string, { cost, currency }: Partial<Item>): number {
  const unit = currency && `in ${labelIn(context.rules.counters, currency).toLowerCase()}`;
  const label = [what, unit, headcount(context.rules, context.subject) > 1 && 'each'].filter(Boolean).join(', ');
  return askNumber(context, { name: 'price', label, fallback: cost }, 0);
}

/** The item at its price, unless a search for it fails. */
function listedPurchase(context: StepContext, buyer: Character | Force, item: ListedItem): Bought | undefined {
  const models = headcount(context.rules, buyer);
  const offer = offerTo(shopperOf(context.evaluator, buyer), item);
  const { cost, currency, dice, times = 1, rarity, stall, also, barred } = offer;
  if (item.mark) refuse(`${item.name} comes only with a new recruit.`);
  if (models > 1 && (rarity > 0 || dice))
    refuse(`${item.name} is bought one at a time. Buy it for the stash until there is one for each of ${buyer.name}.`);
  if (barred) override(context, 'stall', barred);
  if (rarity > 0 && !search(context, marketIn(context), item)) return undefined;
  const label = `Added to ${cost}${times > 1 ? `, × ${times}` : ''}`;
  const rolled = dice ? times * askTotal(context, { name: 'dice', label }, diceFrom(dice)) : 0;
  const price = askPrice(context, 'Price', { cost: cost + rolled, currency });
  return { ware: wareOf({ ...offer, cost: price }), stall, also };
}

/** What the club has bought before offers its last price and kind. */
function typedPurchase(context: StepContext, typed: string): Bought {
  const { value, problem } = readName(typed, 'The item’s name');
  const known = named(context.run.world.campaign.wares, value ?? refuse(problem));
  const cost = askPrice(context, 'Price', { cost: known?.cost || undefined });
  const kinds = marketIn(context).kinds;
  const fallback = kinds.find(({ id }) => known?.tags.includes(id))?.id;
  const options = kinds.map(({ id, label }) => ({ value: id, label }));
  const kind = choose(context, { name: 'kind', label: 'It is', fallback }, options);
  const tags = kinds.find(({ id }) => id === kind)?.tags ?? (kind ? [kind] : []);
  return { ware: { name: known?.name ?? typed.trim(), cost, tags } };
}

const destination = (world: World, id: Id): string =>
  world.holders.get(id)?.kind === 'force' ? `the ${stashWord(world.campaign.rules)}` : nameIn(world, id);

/** A group buys one for each member. */
const buy = deedKind({
  schema: z.strictObject({ kind: z.literal('buy'), ...about, listed: z.optional(id), name: prose }),
  isForPlayers: true,
  canBreakLimits: true,
  isAftermath: true,
  isSelfEvident: true,
  perform({ subject, listed, name }, run, section) {
    const context = stepContextFor(run, section, subject);
    const buyer = requireTrader(context);
    const entry = entryOf(context.rules.items, listed);
    const bought = entry ? listedPurchase(context, buyer, entry) : typedPurchase(context, name);
    if (!bought) return;
    const models = headcount(context.rules, buyer);
    const { ware } = bought;
    const off = haggle(context, marketIn(context), ware.cost);
    pay(context, [{ ...bought, count: models, off }]);
    const cost = models === 1 ? ware.cost - off : ware.cost;
    context.change({ kind: 'gain', who: subject, item: { ...ware, cost, id: run.newId(section.key, 'bought') } });
  },
  title: ({ subject, name }, world) => `${name.trim() || 'An item'} for ${destination(world, subject)}`,
});

function partingWith(context: StepContext, id: Id): Item {
  const owner = requireTrader(context);
  const item = owner.items.find((item) => item.id === id) ?? refuse(`${owner.name} no longer has that item.`);
  return isFixed(item) ? refuse(`${item.name} came with ${owner.name}, and cannot be sold or moved.`) : item;
}

const itemName = (world: World, owner: Id, item: Id): string =>
  world.holders.get(owner)?.items.find(({ id }) => id === item)?.name ?? 'An item';

const sell = deedKind({
  comesOfPlay: true,
  schema: z.strictObject({ kind: z.literal('sell'), ...about, item: id }),
  isForPlayers: true,
  isAftermath: true,
  isSelfEvident: true,
  perform({ subject, item: id }, run, section) {
    const context = stepContextFor(run, section, subject);
    const item = partingWith(context, id);
    const models = headcount(context.rules, requireTrader(context));
    const { currency } = item;
    const price = askPrice(context, 'Sale price', { cost: resaleOf(context.evaluator, subject, item), currency });
    context.runSteps([{ do: 'count', counter: currency ?? marketIn(context).counter, by: models * price }]);
    moveItem(context, subject, item);
  },
  title: ({ subject, item }, world) => `${itemName(world, subject, item)} sold by ${nameIn(world, subject)}`,
});

const pass = deedKind({
  comesOfPlay: true,
  schema: z.strictObject({ kind: z.literal('pass'), ...about, item: id, to: id }),
  isForPlayers: true,
  canBreakLimits: true,
  isSelfEvident: true,
  perform({ subject, item, to }, run, section) {
    const context = stepContextFor(run, section, subject);
    const { evaluator } = context;
    const taker = requireTrader(context, to);
    if (to === subject || evaluator.ownersOf(to).force !== evaluator.ownersOf(subject).force)
      refuse(`It cannot be handed to ${taker.name}.`);
    moveItem(context, subject, partingWith(context, item), to);
  },
  title: ({ subject, item, to }, world) =>
    `${itemName(world, subject, item)} from ${destination(world, subject)} to ${destination(world, to)}`,
});

export const tradeDeeds = { buy, sell, pass };
