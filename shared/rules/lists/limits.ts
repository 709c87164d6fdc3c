import { sum } from 'd3-array';
import type { Id, Value } from '../../base/schemas.ts';
import { counted } from '../../base/words.ts';
import { valueText } from '../../model/attributes.ts';
import { headcount } from '../../model/condition.ts';
import { isUntried, type Character, type Force, type Holder } from '../../model/holders.ts';
import { entriesOf, entryOf, heldFrom, isFixed, marketOf, typesFor } from '../../model/listed.ts';
import type { Faction, ListedItem } from '../../model/lists.ts';
import { fillTemplate } from '../../model/notation.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { livingOf } from '../../model/state.ts';
import type { Evaluator } from '../evaluator.ts';
import { comparisonOf, sourceOf, syntaxOf, type Syntax } from '../syntax.ts';
import { objectionsFor } from './prices.ts';
import { dealValue, listsOf, typeAsWare, type Ware } from './stalls.ts';

export interface BrokenLimit {
  who: Id;
  /** Tells the limits of one holder apart. */
  id: Id;
  /** How far it is from being met. */
  by: number;
  text: string;
}

const broken = (who: Id, id: Id, by: number, text: string): BrokenLimit[] => (by > 0 ? [{ who, id, by, text }] : []);

const tooMany = (what: string, count: number, most: number): string =>
  `${what}: ${count} is too many. The most is ${most}.`;

/** A force that is too small meets this kind of limit by growing, so it is no fault in one that is half entered. */
export const isShortfall = (limit: Id): boolean => limit.startsWith('fewest');

export function modelsOf({ world, rules }: Evaluator, force: Force, type?: Id): number {
  const members = livingOf(world, force).filter(({ listed }) => type === undefined || listed === type);
  return sum(members, (member) => headcount(rules, member));
}

/** How many models count against the faction's limits, and the most that it may have. */
export function sizeOf(evaluator: Evaluator, force: Force): { size: number; most?: number } {
  const { size, room = '0' } = marketOf(evaluator.rules) ?? {};
  const most = entryOf(evaluator.rules.factions, force.listed)?.max;
  const number = (source: string): number => Number(evaluator.about(force.id, source));
  return {
    size: size ? number(size) : modelsOf(evaluator, force),
    most: most === undefined ? most : most + number(room),
  };
}

function allowed(evaluator: Evaluator, force: Force, ware: Ware, most = Infinity): number {
  const { allowance } = marketOf(evaluator.rules) ?? {};
  return allowance && most < Infinity ? most + Number(dealValue(evaluator, force.id, { ware }, allowance)) : most;
}

/** How many of an item a force has, stash included, and the most that its lists allow. */
function stockOf(evaluator: Evaluator, force: Force): (item: ListedItem) => { count: number; most: number } {
  const { world, rules } = evaluator;
  const lines = listsOf(world, force).flatMap(({ items }) => items.filter(({ max }) => max !== undefined));
  const holders = [force, ...livingOf(world, force)];
  return (item) => {
    const line = lines.find((line) => line.item === item.id);
    if (!line) return { count: 0, most: Infinity };
    const count = sum(
      holders,
      (holder) => headcount(rules, holder) * sum(holder.items, (held) => +(held.listed === item.id && !isFixed(held))),
    );
    return { count, most: allowed(evaluator, force, heldFrom(item), line.max) };
  };
}

/** How many more of an item a force may have. */
export function roomFor(evaluator: Evaluator, force: Force): (item: ListedItem) => number {
  const stock = stockOf(evaluator, force);
  return (item) => {
    const { count, most } = stock(item);
    return most - count;
  };
}

/** The entries of the lists for what these holders carry, once each. */
function entriesHeld(rules: RuleSet, holders: Holder[]): ListedItem[] {
  const ids = holders.flatMap(({ items }) => items.flatMap(({ listed }) => listed ?? []));
  return entriesOf(rules.items, ids);
}

function stockLimits(evaluator: Evaluator, force: Force): BrokenLimit[] {
  const stock = stockOf(evaluator, force);
  return entriesHeld(evaluator.rules, [force, ...livingOf(evaluator.world, force)]).flatMap((item) => {
    const { count, most } = stock(item);
    return broken(force.id, `stock-${item.id}`, count - most, tooMany(item.name, count, most));
  });
}

/** Minimums bind only a force that has yet to fight: losses can take it below them. */
function factionLimits(evaluator: Evaluator, force: Force, faction?: Faction): BrokenLimit[] {
  if (!faction) return [];
  const { size, most = Infinity } = sizeOf(evaluator, force);
  const isNew = isUntried(force);
  const fewest = isNew ? (faction.min ?? 0) : 0;
  const has = `${force.name} has ${counted(size, 'model')}`;
  const ofTypes = typesFor(evaluator.rules, faction).flatMap((type) => {
    const { id, name, plural = name, min = 0 } = type;
    const max = allowed(evaluator, force, typeAsWare(type), type.max);
    const count = modelsOf(evaluator, force, id);
    const lacking = isNew ? min - count : 0;
    return [
      ...broken(force.id, `most-${id}`, count - max, tooMany(plural, count, max)),
      ...broken(force.id, `fewest-${id}`, lacking, `${force.name} needs ${counted(min, name, plural)}.`),
    ];
  });
  return [
    ...broken(force.id, 'most', size - most, `${has}, and can have ${most} at most.`),
    ...broken(force.id, 'fewest', fewest - size, `${has}, and needs ${fewest} at least.`),
    ...ofTypes,
  ];
}

/** The items that a character may not use, or that a stash may not hold. */
function itemLimits({ world, rules }: Evaluator, owner: Character | Force): BrokenLimit[] {
  const held = entriesHeld(rules, [owner]);
  if (held.length === 0) return [];
  const objection = objectionsFor(world, owner);
  return held.flatMap((item) => {
    const text = objection(item);
    return text ? broken(owner.id, `item-${item.id}`, 1, text) : [];
  });
}

function characterLimits({ rules }: Evaluator, character: Character, faction?: Faction): BrokenLimit[] {
  const { id, name } = character;
  const type = entryOf(rules.types, character.listed);
  if (!type) return [];
  const models = headcount(rules, character);
  const { groupMax = Infinity } = type;
  const isStranger = faction && typesFor({ types: [type] }, faction).length === 0;
  return [
    ...(isStranger ? broken(id, 'faction', 1, `${type.name} is not on the list for ${faction.name}.`) : []),
    ...broken(id, 'group', models - groupMax, `${name} are ${models}, and a group is ${groupMax} at most.`),
  ];
}

/** How far a condition is from holding: the gap between two numbers that it compares, or else 1. */
function gapIn(node: Syntax, value: (source: string) => unknown): number {
  if (value(sourceOf(node)) === true) return 0;
  if (node.op === '||') return sum(node.args, (part) => gapIn(part, value));
  if (node.op === '&&') return gapIn(node.args[0], value) || gapIn(node.args[1], value);
  const { subject, other } = comparisonOf(node) ?? {};
  return (subject && other && Math.abs(Number(value(sourceOf(subject))) - Number(value(sourceOf(other))))) || 1;
}

function ruleLimits(evaluator: Evaluator, { id: who, kind }: Character | Force): BrokenLimit[] {
  const value = (source: string): unknown => evaluator.about(who, source);
  return (evaluator.rules.limits ?? []).flatMap(({ id, that, rule, for: subject = 'character' }) => {
    const syntax = subject === kind && value(that) !== true && syntaxOf(that);
    if (!syntax) return [];
    return broken(
      who,
      `rule-${id}`,
      gapIn(syntax, value),
      fillTemplate(rule, (source) => valueText(value(source) as Value)),
    );
  });
}

/** Every limit that a force and its members break as they stand, or only those of them that are `wanted`. */
export function brokenLimits(
  evaluator: Evaluator,
  force: Force,
  wanted: (who: Id) => boolean = () => true,
): BrokenLimit[] {
  const faction = entryOf(evaluator.rules.factions, force.listed);
  const holders = [force, ...livingOf(evaluator.world, force)].filter(({ id }) => wanted(id));
  return holders.flatMap((holder) => [
    ...(holder.kind === 'force'
      ? [...factionLimits(evaluator, holder, faction), ...stockLimits(evaluator, holder)]
      : characterLimits(evaluator, holder, faction)),
    ...itemLimits(evaluator, holder),
    ...ruleLimits(evaluator, holder),
  ]);
}
