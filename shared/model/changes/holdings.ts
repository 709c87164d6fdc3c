import { MAX_NUMBER } from '../../base/limits.ts';
import { named } from '../../base/named.ts';
import { refuse } from '../../base/refusal.ts';
import { id, value, whole, type Id, type Value } from '../../base/schemas.ts';
import { difference, series, signed, uncapitalised } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { counterValue, isTitle } from '../attributes.ts';
import { fieldText } from '../catalogues.ts';
import { markName, markText } from '../condition.ts';
import { stashWord } from '../flavour.ts';
import { altered, fateOf, item, mark, matter, type Holder, type Item, type Mark, type Matter } from '../holders.ts';
import { matterLabel, withPresentName } from '../matter-names.ts';
import type { Counter, Field, RuleSet } from '../rule-set.ts';
import { holderOf, type Overlay, type World } from '../state.ts';
import { fact, type Fact, type Facts } from '../wording/fact.ts';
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

export function fieldFact(rules: RuleSet, field: Field, value: Value): Fact {
  const blanks = { label: field.label, value: typeof value === 'number' ? value : fieldText(rules, field, value) };
  if (isTitle(field)) return fact(value ? 'titled' : 'untitled', blanks);
  if (value === false && field.unticked) return fact('unticked', { words: field.unticked });
  return fact(field.type === 'tick' ? 'ticked' : blanks.value === '' ? 'fieldCleared' : 'fieldSet', blanks);
}

/** A list is told by what joins it and what leaves it. */
function listFacts({ label }: Field, was: unknown, now: string[]): Facts {
  const before: string[] = Array.isArray(was) ? was : [];
  const [added, dropped] = [difference(now, before), difference(before, now)].map((names) => series(names));
  return [added && fact('listGained', { label, what: added }), dropped && fact('listLost', { label, what: dropped })];
}

export const markFact = (rules: RuleSet, mark: Mark): Fact =>
  fact('marked', { label: mark.label, text: markText(rules, mark) }, { mark });

const field = changeKind({
  schema: z.strictObject({ kind: z.literal('field'), who: id, field: id, value }),
  apply({ who, field, value }, world) {
    const holder = holderOf(world, who);
    world.put(altered(holder, { fields: altered(holder.fields, { [field]: value }) }));
  },
  facts(change, world, things) {
    const { who, field: id, value } = change;
    const { rules } = world.campaign;
    const rule = rules.fields?.find((field) => field.id === id && field.on === world.holders.get(who)?.kind);
    if (!rule || rule.hidden) return [];
    if (!Array.isArray(value)) return [fieldFact(rules, rule, value)];
    return listFacts(rule, things ? things.formerValues.get(change) : holderOf(world, who).fields[id], value);
  },
  sets: ({ who, field, value }) => [[`${who} field ${field}`, value]],
});

const counter = changeKind({
  schema: z.strictObject({ kind: z.literal('counter'), who: id, counter: id, by: whole }),
  apply({ who, counter, by }, world) {
    const holder = holderOf(world, who);
    const rule = counterRule(world, counter);
    const has = counterValue(holder, rule ?? { id: counter });
    const label = uncapitalised(rule?.label ?? counter);
    if (has + by < (rule?.min ?? 0)) refuse(`Not enough ${label}: ${holder.name} has ${has}, and this takes ${-by}.`);
    if (has + by > MAX_NUMBER) refuse(`That is more ${label} than can be counted.`);
    world.put(altered(holder, { counters: altered(holder.counters, { [counter]: has + by }) }));
  },
  facts(change, world, things) {
    const { counter, by } = change;
    const rule = counterRule(world, counter);
    const unit = (Math.abs(by) === 1 && rule?.one) || uncapitalised(rule?.label ?? counter);
    const rank = things?.ranks.get(change);
    return [!rule?.hidden && fact('counted', { by: signed(by), unit }), rank && fact('ranked', { what: rank })];
  },
});

const addMark = changeKind({
  schema: z.strictObject({ kind: z.literal('mark'), who: id, mark }),
  apply: ({ who, mark }, world) => world.put(withAdded(holderOf(world, who), 'marks', mark)),
  facts: ({ mark }, world) => [markFact(world.campaign.rules, mark)],
  creates: ({ who, mark }) => [{ kind: 'mark', id: mark.id, name: mark.label, owner: who }],
});

const unmark = changeKind({
  schema: z.strictObject({ kind: z.literal('unmark'), who: id, mark: id }),
  apply: ({ who, mark }, world) => world.put(without(holderOf(world, who), 'marks', mark)),
  facts({ who, mark: id }, world, things) {
    const mark = things ? things.marks.get(id) : held(holderOf(world, who), 'marks', id);
    return [mark && fact('unmarked', { label: mark.label, name: markName(mark) }, { mark })];
  },
});

const gain = changeKind({
  schema: z.strictObject({ kind: z.literal('gain'), who: id, item }),
  apply({ who, item }, world) {
    world.put(withAdded(holderOf(world, who), 'items', item));
    rememberWare(world, item);
  },
  facts: ({ item }) => [fact('gainedItem', { name: item.name }, { item })],
  creates: ({ who, item }) => [{ kind: 'item', id: item.id, name: item.name, owner: who }],
  likeness: ({ who, item }) => ({ owner: who, item: item.name }),
});

/** With nobody to take it, the item is lost. */
const partWith = changeKind({
  schema: z.strictObject({ kind: z.literal('part'), who: id, item: id, to: z.optional(id) }),
  apply({ who, item, to }, world) {
    const moved = held(holderOf(world, who), 'items', item);
    world.put(without(holderOf(world, who), 'items', item));
    if (to) world.put(withAdded(holderOf(world, to), 'items', moved));
  },
  facts({ who, item: id, to }, world, things) {
    const giver = holderOf(world, who);
    const item = things ? things.items.get(id) : held(giver, 'items', id);
    const taker = to ? holderOf(world, to) : undefined;
    const toForce = giver.kind === 'character' && giver.force === to ? 'stashed' : 'forfeited';
    const is = !taker ? 'lostItem' : taker.kind === 'force' ? toForce : 'handed';
    const stash = stashWord(world.campaign.rules);
    return [item && fact(is, { name: item.name, taker: taker?.name, stash }, { item })];
  },
});

const MATTER_FACTS = {
  captive: { opened: 'captured', closed: 'freed' },
  fell: { opened: 'fellUnrolled', closed: 'closed' },
  out: { opened: 'takenAway', closed: 'cameBack' },
  mission: { opened: 'missionBegun', closed: 'missionDone' },
  routine: { opened: 'opened', closed: 'closed' },
} as const;

function matterFact(rules: RuleSet, matter: Matter, turn: 'opened' | 'closed'): Fact {
  const { kind, detail, against, holds, fell } = matter;
  const label = matterLabel(rules, matter);
  const rule = rules.matters?.find(({ id }) => id === kind);
  const sort = fell ? 'fell' : (holds ?? (rule?.mission ? 'mission' : 'routine'));
  return fact(MATTER_FACTS[sort][turn], { label, detail, against: against?.name }, { matter, told: rule?.[turn] });
}

const open = changeKind({
  schema: z.strictObject({ kind: z.literal('open'), who: id, matter }),
  apply({ who, matter }, world) {
    const holder = holderOf(world, who);
    const fate = holder.kind === 'character' ? fateOf(holder) : 'active';
    if (fate === 'gone') refuse(`${holder.name} has left the campaign.`);
    if (fate === 'captive' && matter.holds === 'captive') refuse(`${holder.name} is a captive already.`);
    world.put(withAdded(holder, 'matters', withPresentName(world, matter)));
  },
  facts: ({ matter }, world) => [matterFact(world.campaign.rules, matter, 'opened')],
  creates: ({ who, matter }) => [{ kind: 'matter', id: matter.id, name: matter.kind, owner: who }],
});

const close = changeKind({
  schema: z.strictObject({ kind: z.literal('close'), who: id, matter: id }),
  apply: ({ who, matter }, world) => world.put(without(holderOf(world, who), 'matters', matter)),
  facts({ who, matter: id }, world, things) {
    const matter = things ? things.matters.get(id) : held(holderOf(world, who), 'matters', id);
    return [matter && matterFact(world.campaign.rules, matter, 'closed')];
  },
});

export const holdingChanges = { field, counter, mark: addMark, unmark, gain, part: partWith, open, close };

/** Remembers an item's name and its latest price, to offer them again. */
export function rememberWare(world: Overlay, { id, ...ware }: Item): void {
  const { wares } = world.campaign;
  const known = named(wares, ware.name);
  if (known && (ware.cost <= 0 || ware.cost === known.cost)) return;
  world.amend({ wares: [...wares.filter((other) => other !== known), ware] });
}
