import { MAX_NAME } from '../../base/limits.ts';
import type { Id } from '../../base/schemas.ts';
import { countersFor } from '../../model/attributes.ts';
import type { Counter, RuleSet } from '../../model/rule-set.ts';
import type { DeedOf } from '../../play/deeds/index.ts';
import { bareName } from '../stats.ts';
import type { Stashed } from './roster.ts';

export type StashDestination = `counter:${Id}` | 'item' | 'nowhere';

/** More than this are one item with a number in its name. */
const MAX_COPIES = 20;

export const stashCounters = (rules: RuleSet): Counter[] =>
  countersFor(rules, { kind: 'force' }).filter(({ hidden }) => !hidden);

/** "Gold" is the counter "Gold crowns", and a "Gold ring" is an item. */
export function stashDestination(rules: RuleSet, name: string): StashDestination {
  const stems = (text: string): string[] => text.split(' ').map((word) => bareName(word).replace(/s$/, ''));
  const wanted = stems(name.replace(/^variable | cost$/gi, ''));
  const counter = stashCounters(rules).find(({ label, short = '' }) =>
    wanted.every((word) => word && stems(`${label} ${short}`).includes(word)),
  );
  return counter ? `counter:${counter.id}` : 'item';
}

export function stockDeed(force: Id, stash: (Stashed & { to: StashDestination })[]): DeedOf<'stock'> {
  const counters: Record<Id, string> = {};
  const items: string[] = [];
  for (const { name, count, to } of stash) {
    const id = to.replace(/^counter:/, '');
    const shown = name.slice(0, MAX_NAME - 20);
    if (to === 'item') items.push(...(count > MAX_COPIES ? [`${shown} ×${count}`] : Array<string>(count).fill(shown)));
    else if (to !== 'nowhere') counters[id] = String(Number(counters[id] ?? 0) + count);
  }
  return { kind: 'stock', key: `${force}-stock`, subject: force, counters, items };
}
