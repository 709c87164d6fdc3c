import { MAX_NUMBER } from '../../base/limits.ts';
import { named } from '../../base/named.ts';
import { refuse } from '../../base/refusal.ts';
import { id, value, whole, type Id } from '../../base/schemas.ts';
import { signed } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { counterValue, valueText } from '../attributes.ts';
import { fieldText } from '../catalogues.ts';
import { markName, markText } from '../condition.ts';
import { altered, fateOf, item, mark, matter, type Holder, type Item } from '../holders.ts';
import { withPresentName } from '../matter-names.ts';
import type { Counter } from '../rule-set.ts';
import { holderOf, type Overlay, type World } from '../state.ts';
import { changeKind } from './kind.ts';

type Holding = 'marks' | 'items' | 'matters';

const MISSING: Record<Holding, string> = {
  marks: 'no longer has that mark',
  items: 'no longer holds that item',
  matters: 'no longer has that matter open',
};

function held<S extends Holding>(holder: Holder, holding: S, id: Id): Holder[S][number] {
  return holder[holding].find((thing) => thing.id === id) ?? refuse(`${holder.name} ${MISSING[holding]}.`);
}

function without(holder: Holder, holding: Holding, id: Id): Holder {
  const gone = held(holder, holding, id);
  return altered(holder, { [holding]: holder[holding].filter((thing) => thing !== gone) });
}

function withAdded<S extends Holding>(holder: Holder, holding: S, thing: Holder[S][number]): Holder {
  if (holder[holding].some(({ id }) => id === thing.id)) refuse(`${holder.name} has that already.`);
  return altered(holder, { [holding]: [...holder[holding], thing] });
}

const counterRule = (world: World, counter: Id): Counter | undefined =>
  world.campaign.rules.counters?.find(({ id }) => id === counter);

const field = changeKind({
  schema: z.strictObject({ kind: z.literal('field'), who: id, field: id, value }),
  apply({ who, field, value }, world) {
    const holder = holderOf(world, who);
    world.put(altered(holder, { fields: altered(holder.fields, { [field]: value }) }));
  },
  say({ who, field, value }, world) {
    const { kind } = holderOf(world, who);
    const rule = world.campaign.rules.fields?.find(({ id, on }) => id === field && on === kind);
    const text = rule ? fieldText(world.campaign.rules, rule, value) : valueText(value);
    return rule?.hidden ? '' : `${rule?.label ?? field}: ${text || 'none'}`;
  },
});

const counter = changeKind({
  schema: z.strictObject({ kind: z.literal('counter'), who: id, counter: id, by: whole }),
  apply({ who, counter, by }, world) {
    const holder = holderOf(world, who);
    const rule = counterRule(world, counter);
    const has = counterValue(holder, rule ?? { id: counter });
    const label = rule?.label.toLowerCase() ?? counter;
    if (has + by < (rule?.min ?? 0)) refuse(`Not enough ${label}: ${holder.name} has ${has}, and this takes ${-by}.`);
    if (has + by > MAX_NUMBER) refuse(`That is more ${label} than can be counted.`);
    world.put(altered(holder, { counters: altered(holder.counters, { [counter]: has + by }) }));
  },
  say({ counter, by }, world) {
    const rule = counterRule(world, counter);
    const label = (Math.abs(by) === 1 && rule?.one) || (rule?.label.toLowerCase() ?? counter);
    return rule?.hidden ? '' : `${signed(by)} ${label}`;
  },
});

const addMark = changeKind({
  schema: z.strictObject({ kind: z.literal('mark'), who: id, mark }),
  apply: ({ who, mark }, world) => world.put(withAdded(holderOf(world, who), 'marks', mark)),
  say: ({ mark }, world) => markText(world.campaign.rules, mark),
});

const unmark = changeKind({
  schema: z.strictObject({ kind: z.literal('unmark'), who: id, mark: id }),
  apply: ({ who, mark }, world) => world.put(without(holderOf(world, who), 'marks', mark)),
  say: ({ who, mark }, world) => `No longer has ${markName(held(holderOf(world, who), 'marks', mark))}`,
});

const gain = changeKind({
  schema: z.strictObject({ kind: z.literal('gain'), who: id, item }),
  apply({ who, item }, world) {
    world.put(withAdded(holderOf(world, who), 'items', item));
    rememberWare(world, item);
  },
  say: ({ item }) => `Gains ${item.name}`,
});

/** With nobody to take it, the item is lost. */
const part = changeKind({
  schema: z.strictObject({ kind: z.literal('part'), who: id, item: id, to: z.optional(id) }),
  apply({ who, item, to }, world) {
    const moved = held(holderOf(world, who), 'items', item);
    world.put(without(holderOf(world, who), 'items', item));
    if (to) world.put(withAdded(holderOf(world, to), 'items', moved));
  },
  say({ who, item, to }, world) {
    const { name } = held(holderOf(world, who), 'items', item);
    if (!to) return `Loses ${name}`;
    const taker = holderOf(world, to);
    return `${name} goes to ${taker.kind === 'force' ? `the stash of ${taker.name}` : taker.name}`;
  },
});

const open = changeKind({
  schema: z.strictObject({ kind: z.literal('open'), who: id, matter }),
  apply({ who, matter }, world) {
    const holder = holderOf(world, who);
    const fate = holder.kind === 'character' ? fateOf(holder) : 'active';
    if (fate === 'gone') refuse(`${holder.name} has left the campaign.`);
    if (fate === 'captive' && matter.holds === 'captive') refuse(`${holder.name} is a captive already.`);
    world.put(withAdded(holder, 'matters', withPresentName(world, matter)));
  },
  say: ({ matter }) => matter.label,
});

const close = changeKind({
  schema: z.strictObject({ kind: z.literal('close'), who: id, matter: id }),
  apply: ({ who, matter }, world) => world.put(without(holderOf(world, who), 'matters', matter)),
  say({ who, matter }, world) {
    const { label, holds, against } = held(holderOf(world, who), 'matters', matter);
    return holds === 'captive' ? `No longer held by ${against?.name ?? 'anyone'}` : `Settled: ${label}`;
  },
});

export const holdingChanges = { field, counter, mark: addMark, unmark, gain, part, open, close };

/** Remembers an item's name and its latest price, to offer them again. */
export function rememberWare(world: Overlay, { id, ...ware }: Item): void {
  const { wares } = world.campaign;
  const known = named(wares, ware.name);
  if (known && (ware.cost <= 0 || ware.cost === known.cost)) return;
  world.amend({ wares: [...wares.filter((other) => other !== known), ware] });
}
