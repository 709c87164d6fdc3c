import { refuse } from '../../base/refusal.ts';
import { named } from '../../base/named.ts';
import { id, prose, type Id } from '../../base/schemas.ts';
import { readName } from '../../base/typed.ts';
import { z } from '../../base/zod.ts';
import { headcount } from '../../model/condition.ts';
import type { Character, Force, Item } from '../../model/holders.ts';
import { entryOf, heldFrom, isFixed, marketOf } from '../../model/listed.ts';
import type { ListedItem, Market } from '../../model/lists.ts';
import { nameIn, type World } from '../../model/state.ts';
import { askNumber, askTotal, choose } from '../../rules/asking.ts';
import { pricesFor, resaleOf } from '../../rules/lists/prices.ts';
import type { StepContext } from '../../rules/step-context.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { moveItem } from '../../rules/steps/items.ts';
import { diceFrom } from '../../rules/tables.ts';
import { haggle, requireTrader, search } from '../shopping.ts';
import { about, deedKind } from './kind.ts';

const marketIn = ({ rules }: StepContext): Market => marketOf(rules) ?? refuse('The rules have no market.');

function askPrice(context: StepContext, label: string, models: number, fallback?: number): number {
  return askNumber(context, { name: 'price', label: models > 1 ? `${label}, each` : label, fallback }, 0);
}

function earn(context: StepContext, by: number): void {
  context.runSteps([{ do: 'count', counter: marketIn(context).counter, by }]);
}

/** The item at its price, unless a search for it fails. */
function listedPurchase(
  context: StepContext,
  buyer: Character | Force,
  item: ListedItem,
): Omit<Item, 'id'> | undefined {
  const models = headcount(context.rules, buyer);
  const { cost, dice, times = 1, rarity } = pricesFor(context.run.world, buyer)(item);
  if (item.mark) refuse(`${item.name} comes only with a new recruit.`);
  if (models > 1 && (rarity > 0 || dice))
    refuse(`${item.name} is bought one at a time. Buy it for the stash until there is one for each of ${buyer.name}.`);
  if (rarity > 0 && !search(context, marketIn(context), item)) return undefined;
  const label = `Added to ${cost}${times > 1 ? `, × ${times}` : ''}`;
  const rolled = dice ? times * askTotal(context, { name: 'dice', label }, diceFrom(dice)) : 0;
  return { ...heldFrom(item), cost: askPrice(context, 'Price', models, cost + rolled) };
}

/** What the club has bought before offers its last price and kind. */
function typedPurchase(context: StepContext, buyer: Character | Force, typed: string): Omit<Item, 'id'> {
  const { value, problem } = readName(typed, 'The item’s name');
  const known = named(context.run.world.campaign.wares, value ?? refuse(problem));
  const cost = askPrice(context, 'Price', headcount(context.rules, buyer), known?.cost || undefined);
  const kinds = marketIn(context).kinds;
  const fallback = kinds.find(({ id }) => known?.tags.includes(id))?.id;
  const kind = choose(
    context,
    { name: 'kind', label: 'It is', fallback },
    kinds.map(({ id, label }) => ({ value: id, label })),
  );
  const tags = kinds.find(({ id }) => id === kind)?.tags ?? (kind ? [kind] : []);
  return { name: known?.name ?? typed.trim(), cost, tags };
}

const destination = (world: World, id: Id): string =>
  world.holders.get(id)?.kind === 'force' ? 'the stash' : nameIn(world, id);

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
    const bought = entry ? listedPurchase(context, buyer, entry) : typedPurchase(context, buyer, name);
    if (!bought) return;
    const models = headcount(context.rules, buyer);
    const off = haggle(context, marketIn(context), bought.cost);
    earn(context, off - bought.cost * models);
    const cost = models === 1 ? bought.cost - off : bought.cost;
    context.change({ kind: 'gain', who: subject, item: { ...bought, cost, id: run.newId(section.key, 'bought') } });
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
    earn(context, models * askPrice(context, 'Sale price', models, resaleOf(context.rules, item)));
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
