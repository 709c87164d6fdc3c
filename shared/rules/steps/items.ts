import { fingerprint } from '../../base/hash.ts';
import { MAX_NAME } from '../../base/limits.ts';
import { named } from '../../base/named.ts';
import { refuse } from '../../base/refusal.ts';
import { id, type Id } from '../../base/schemas.ts';
import { splitList } from '../../base/typed.ts';
import { sameName } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { findEntry } from '../../model/catalogues.ts';
import { headcount } from '../../model/condition.ts';
import type { Holder, Item } from '../../model/holders.ts';
import { heldFrom, isFixed } from '../../model/listed.ts';
import { sureMatch } from '../../model/matching.ts';
import { amount, expression, maybe, template } from '../../model/notation.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { askNumber } from '../asking.ts';
import { isMemberLost, singleOut } from '../groups.ts';
import { isOutsider } from '../outsiders.ts';
import type { Held } from '../query.ts';
import type { RunContext } from '../run-context.ts';
import type { StepContext } from '../step-context.ts';
import type { View } from '../view-types.ts';
import { stepKind } from './kind.ts';

function listingOf(rules: RuleSet, name: string): { ware: Omit<Item, 'id'>; asksCost: boolean } | undefined {
  const item = sureMatch(rules.items, name);
  if (item && !item.mark) return { ware: heldFrom(item), asksCost: false };
  for (const { itemTag, entries, askCost = false } of rules.catalogues ?? []) {
    const entry = itemTag && findEntry(entries, name);
    if (!entry) continue;
    const { cost } = entry.values;
    return {
      ware: { name: entry.name, tags: [itemTag], cost: Number(cost) || 0 },
      asksCost: askCost && cost === undefined,
    };
  }
  return undefined;
}

/** A name that the lists or a catalogue hold, or that the club has typed before, brings its tag and price with it. */
export function makeItem(run: RunContext, owner: Id, name: string, given: Partial<Item> = {}): Item {
  const { rules, wares } = run.world.campaign;
  run.evaluator.spend(wares.length);
  const known = listingOf(rules, name)?.ware ?? named(wares, name) ?? { name, tags: [], cost: 0 };
  return { ...known, name: known.name.slice(0, MAX_NAME), ...given, id: run.newId(owner, name) };
}

/** Asks the price of an item that its catalogue has none for. The price that the club gave last time is offered. */
export function priceAsked(context: StepContext, name: string): Partial<Item> {
  const listing = listingOf(context.rules, name);
  if (!listing?.asksCost) return {};
  const question = {
    name: `cost-${fingerprint(listing.ware.name)}`,
    label: `The rules have no price for the ${listing.ware.name}. What does your book say?`,
    fallback: named(context.run.world.campaign.wares, listing.ware.name)?.cost || undefined,
  };
  return { cost: askNumber(context, question, 0) };
}

const models = (context: StepContext, holder: Holder): number => Math.max(1, headcount(context.rules, holder));

function giveCopy(context: StepContext, who: Id, { id, ...item }: Item): void {
  context.change({ kind: 'gain', who, item: makeItem(context.run, who, item.name, item) });
}

/** The marks that sit on an item go wherever it goes. */
function handOver(context: StepContext, who: Id, item: Id, to?: Id): void {
  const marks = context.evaluator.holder(who).marks.filter(({ on }) => on?.id === item);
  context.change({ kind: 'part', who, item, ...(to && { to }) });
  for (const mark of marks) {
    context.change({ kind: 'unmark', who, mark: mark.id });
    if (to) context.change({ kind: 'mark', who: to, mark });
  }
}

/** A group's item stands for one apiece, so items multiply as they leave a group and merge as they enter one. */
export function moveItem(context: StepContext, from: Id, item: Item, to?: Id): void {
  if (to === undefined || isOutsider(to) || isFixed(item)) return handOver(context, from, item.id);
  const giver = context.evaluator.holder(from);
  const taker = context.evaluator.holder(to);
  const apiece = models(context, giver);
  const wanted = models(context, taker);
  const alike = giver.items.filter((other) => other.id !== item.id && sameName(other.name, item.name));
  const spent = alike.slice(0, Math.ceil(wanted / apiece) - 1);
  const handed = (spent.length + 1) * apiece;
  if (handed < wanted)
    refuse(`${taker.name} need one ${item.name} apiece, ${wanted} in all, and ${giver.name} has ${handed}.`);
  handOver(context, from, item.id, to);
  for (const { id } of spent) handOver(context, from, id);
  const stash = context.evaluator.ownersOf(to).force ?? to;
  for (let spare = handed - wanted; spare > 0; spare--) giveCopy(context, stash, item);
}

/** Where the steps are for one member, a group's item means that member's own. */
function ownShare(context: StepContext, held: Held<Item>): Held<Item> {
  if (held.owner !== context.at.member?.group) return held;
  singleOut(context);
  const { id: owner, items } = context.subject;
  const thing = owner !== held.owner && items.find(({ name }) => name === held.thing.name);
  return thing ? { owner, thing } : held;
}

const move = stepKind('move', {
  fields: () => ({
    item: maybe(expression, 'An item that was picked. All that the subject carries, if left out'),
    to: maybe(expression, 'A character, or a force for its stash. Lost, if left out'),
    oneSet: maybe(z.boolean(), 'From a group: hand over one member’s share and leave the rest'),
  }),
  run({ item, to, oneSet }, context) {
    const { id: subject, items } = context.subject;
    const held = item
      ? [(context.value(item) as View<Held<Item>>).source]
      : items.map((thing) => ({ owner: subject, thing }));
    const taker = to ? context.who(to) : undefined;
    for (const one of held) {
      if (oneSet || (one.owner === subject && isMemberLost(context))) {
        if (taker && !isFixed(one.thing)) giveCopy(context, taker, one.thing);
      } else {
        const { owner, thing } = ownShare(context, one);
        moveItem(context, owner, thing, taker);
      }
    }
  },
  check({ item, to }, scope) {
    scope.expression(item, 'Item');
    scope.expression(to, 'Character', 'Force');
  },
  say({ item, to }, wording) {
    const what = item ? 'that item' : 'all equipment';
    return to ? `${what} goes to ${wording.value(to)}` : `loses ${what}`;
  },
});

const give = stepKind('give', {
  fields: () => ({
    item: template,
    several: maybe(z.boolean(), 'The text lists items, with commas between'),
    cost: z.optional(amount),
    tag: z.optional(template),
  }),
  run(step, context) {
    const who = context.target();
    const text = context.text(step.item);
    const tag = context.text(step.tag ?? '');
    if (!who || !text) return;
    if (tag && !id.safeParse(tag).success) refuse(`"${tag}" cannot be a tag: use one word.`);
    const given = { ...(step.cost !== undefined && { cost: context.number(step.cost) }), ...(tag && { tags: [tag] }) };
    for (const name of step.several ? splitList(text) : [text]) {
      const price = step.cost === undefined ? priceAsked(context, name) : {};
      context.change({ kind: 'gain', who: who.id, item: makeItem(context.run, who.id, name, { ...price, ...given }) });
    }
  },
  check({ item, cost, tag }, scope) {
    for (const text of [item, tag]) scope.template(text);
    scope.amount(cost);
  },
  say: ({ item }, wording) => `gains ${wording.template(item)}`,
});

export const itemSteps = { move, give };
