import { sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import { signed, uncapitalised } from '../base/words.ts';
import { sizeCounter } from '../model/attributes.ts';
import { sayChange, type Change } from '../model/changes/index.ts';
import { headcount } from '../model/condition.ts';
import { changesIn, type Part } from '../model/part.ts';
import { holderOf, type World } from '../model/state.ts';
import { isParticiple } from './english.ts';
import { forceFor } from './news.ts';
import { unitOf } from './wording.ts';

export interface SummaryLine {
  text: string;
  /** The change that it words. */
  change?: Change;
}

/** A character's lines, with two gains of one counter, such as "+1 experience" twice, as one. */
export function addedUp(world: World, lines: SummaryLine[]): string[] {
  const gains = lines.flatMap(({ change }) => (change?.kind === 'counter' && change.by > 0 ? change : []));
  return lines.flatMap(({ text, change }) => {
    const gain = gains.find((one) => one === change);
    if (!gain) return text;
    const alike = gains.filter(({ counter }) => counter === gain.counter);
    return gain === alike[0] ? sayChange({ ...gain, by: sum(alike, ({ by }) => by) }, world) : [];
  });
}

/** What a force and its members come to, in the world after these parts: "+12 experience", "−1 member", "1 dead". */
export function totalsOf(world: World, parts: Part[], force: Id): string[] {
  const { rules } = world.campaign;
  const changes = changesIn(parts);
  const isOwn = (who: Id): boolean => forceFor(world, who, [force]) === force;
  function added(change: Change, counter: Id): number {
    if (change.kind === 'counter') return change.counter === counter && isOwn(change.who) ? change.by : 0;
    const holder = change.kind === 'enlist' && isOwn(change.holder.id) && change.holder;
    return holder && holder.kind === 'character' && sizeCounter(rules, holder.role) === counter
      ? headcount(rules, holder)
      : 0;
  }
  const counters = (rules.counters ?? []).flatMap((counter) => {
    const total = sum(changes, (change) => added(change, counter.id));
    return total === 0 || counter.hidden ? [] : `${signed(total)} ${unitOf(rules, counter, total)}`;
  });
  const leavers = changes.flatMap((change) => (change.kind === 'fate' && isOwn(change.who) ? change : []));
  const fates = [...new Set(leavers.flatMap(({ gone }) => gone ?? []))].flatMap((fate) => {
    const total = sum(leavers, ({ who, gone }) => (gone === fate ? headcount(rules, holderOf(world, who)) : 0));
    return total === 0 ? [] : `${total} ${isParticiple(fate) ? uncapitalised(fate) : `gone (${fate})`}`;
  });
  return [...counters, ...fates];
}
