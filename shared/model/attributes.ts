import { refuse } from '../base/refusal.ts';
import type { Id, Value, Values } from '../base/schemas.ts';
import type { Holder } from './holders.ts';
import type { Counter, Field, RuleSet } from './rule-set.ts';

/** Enough of a holder to know which counters and fields it has. */
export interface Owner {
  kind: Field['on'];
  role?: Id;
}

const BLANK: Record<Field['type'], Value> = { text: '', number: 0, tick: false, list: [] };

function belongs({ on, roles }: Counter | Field, { kind, role }: Owner): boolean {
  return on === kind && (!roles || !role || roles.includes(role));
}

export const countersFor = (rules: RuleSet, owner: Owner): Counter[] =>
  (rules.counters ?? []).filter((counter) => belongs(counter, owner));

export const fieldsFor = (rules: RuleSet, owner: Owner): Field[] =>
  (rules.fields ?? []).filter((field) => belongs(field, owner));

export const isComputed = (field: Field): boolean => field.compute !== undefined || field.tally !== undefined;

/** The fields that a form asks for. */
export const typedFields = (rules: RuleSet, owner: Owner): Field[] =>
  fieldsFor(rules, owner).filter((field) => !isComputed(field) && !field.locked && !field.hidden);

export function counterValue(holder: Holder, counter: Pick<Counter, 'id' | 'start'>): number {
  return holder.counters[counter.id] ?? counter.start ?? 0;
}

/** The counter that holds a role's number of members, if it is a group. */
export const sizeCounter = ({ roles }: RuleSet, role: Id): Id | undefined =>
  roles.find(({ id }) => id === role)?.members;

const isSize = ({ roles }: RuleSet, counter: Id): boolean => roles.some(({ members }) => members === counter);

/** Those that get a column. A group's size goes with its name instead. */
export const characterCounters = (rules: RuleSet): Counter[] =>
  countersFor(rules, { kind: 'character' }).filter(({ id, hidden }) => !hidden && !isSize(rules, id));

/** Nobody can type a group down to no members: it leaves by a fate. */
export function lowestTyped(rules: RuleSet, { id, min = 0 }: Counter): number {
  return isSize(rules, id) ? 1 : min;
}

export const fitsField = ({ type }: Field, value: Value): boolean => typeof value === typeof BLANK[type];

/** A value stored before the field's type was edited reads as unset. */
export function storedValue(fields: Values, field: Field): Value {
  const stored = fields[field.id];
  return stored !== undefined && fitsField(field, stored) ? stored : (field.start ?? BLANK[field.type]);
}

/** A tick that the rules set, such as who leads, says who a character is. */
export const isTitle = ({ type, locked, hidden, on }: Field): boolean =>
  on === 'character' && type === 'tick' && locked === true && !hidden;

/** Which of a counter's ranks an amount has reached, counted from 0. Below the first it is −1. */
export const rankAt = ({ ranks = [] }: Counter, amount: number): number =>
  ranks.findLastIndex(({ from }) => amount >= from);

const titleAt = (counter: Counter, amount: number): string | undefined =>
  counter.ranks?.[rankAt(counter, amount)]?.title;

/** The title that a change to a counter brings, if it is not the one that was held. */
export function newTitle(counter: Counter, had: number, by: number): string | undefined {
  const title = titleAt(counter, had + by);
  return title === titleAt(counter, had) ? undefined : title;
}

export function titlesOf(rules: RuleSet, holder: Holder): string[] {
  const held = fieldsFor(rules, holder).filter((field) => isTitle(field) && storedValue(holder.fields, field));
  const ranks = countersFor(rules, holder).flatMap((counter) => titleAt(counter, counterValue(holder, counter)) ?? []);
  return [...held.map(({ label }) => label), ...ranks];
}

export function valueText(value: Value): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return Array.isArray(value) ? value.join(', ') : String(value);
}

/** Finds a rule by its id, or refuses: the rules may have been edited since the id was written down. */
export function ruleOf<Rule extends { id: Id }>(rules: readonly Rule[] | undefined, id: Id, what: string): Rule {
  return rules?.find((rule) => rule.id === id) ?? refuse(`The rules have no ${what} "${id}".`);
}

export function labelIn(rules: readonly { id: Id; label: string }[] | undefined, id: Id): string {
  return rules?.find((rule) => rule.id === id)?.label ?? id;
}

/** For tables and matters, which have a name where other rules have a label. */
export function ruleName(rules: readonly { id: Id; name: string }[] | undefined, id: Id): string {
  return rules?.find((rule) => rule.id === id)?.name ?? id;
}

export const ratingField = (rules: RuleSet): Field | undefined =>
  fieldsFor(rules, { kind: 'force' }).find(({ id }) => id === rules.chart);
