import { least, sum } from 'd3-array';
import type { Change } from '../model/changes/index.ts';
import { headcount } from '../model/condition.ts';
import type { Character } from '../model/holders.ts';
import type { Part } from '../model/part.ts';
import type { RuleSet } from '../model/rule-set.ts';

type Payment = Extract<Change, { kind: 'counter' }>;

/** A part that stands alone, and the things that it came with, each with its own price. */
export interface Itemised {
  part: Part;
  kit: Part[];
}

/** A recruit comes from nowhere. One who steps out of a group is first counted out of it, and brings nothing new. */
function recruitIn({ changes: [first] }: Part): Character | undefined {
  return first?.kind === 'enlist' && first.holder.kind === 'character' ? first.holder : undefined;
}

const paymentsIn = ({ changes }: Part): Payment[] =>
  changes.flatMap((change) => (change.kind === 'counter' && change.by < 0 ? change : []));

const kitCost = (rules: RuleSet, recruit: Character): number =>
  sum(recruit.items, ({ cost }) => cost) * headcount(rules, recruit);

const priceOf = (rules: RuleSet, recruit: Character): number =>
  recruit.cost * headcount(rules, recruit) + kitCost(rules, recruit);

/** The payment for each recruit: one that is exactly the price of the last few, or else what their own part paid. */
function paymentsFor(parts: Part[], rules: RuleSet): Map<Character, Payment> {
  const found = new Map<Character, Payment>();
  let unpaid: Character[] = [];
  for (const part of parts) {
    const recruit = recruitIn(part);
    if (recruit) {
      unpaid.push(recruit);
      const own = paymentsIn(part).filter(({ who, by }) => who === recruit.force && -by >= kitCost(rules, recruit));
      const largest = least(own, ({ by }) => by);
      if (largest) found.set(recruit, largest);
    }
    for (const payment of paymentsIn(part)) {
      const theirs = unpaid.filter(({ force }) => force === payment.who);
      const first = theirs.findIndex(
        (_, from) => sum(theirs.slice(from), (one) => priceOf(rules, one)) === -payment.by,
      );
      if (first < 0) continue;
      for (const paidFor of theirs.slice(first)) found.set(paidFor, payment);
      unpaid = [];
    }
  }
  return found;
}

/**
 * Takes recruits, their kit and the one payment for them all apart, so that any of them can be left out with its own
 * price. Together the pieces change just what the parts did. They have no sentences, as the recorded ones give totals.
 */
export function itemised(parts: Part[], rules: RuleSet): Itemised[] {
  const payments = paymentsFor(parts, rules);
  const paid = new Set<Change>(payments.values());
  return parts.map((part) => {
    const recruit = recruitIn(part);
    const rest = part.changes.filter((change) => !paid.has(change));
    if (!recruit && rest.length === part.changes.length) return { part, kit: [] };
    const lines = part.lines.filter(({ kind }) => kind !== 'change');
    if (!recruit) return { part: { ...part, lines, changes: rest }, kit: [] };

    const payment = payments.get(recruit);
    const paying = (price: number): Change[] => (payment && price > 0 ? [{ ...payment, by: -price }] : []);
    const isShared = [...payments].some(([other, theirs]) => theirs === payment && other !== recruit);
    const total = isShared ? priceOf(rules, recruit) : -(payment?.by ?? 0);
    const bare: Change = { kind: 'enlist', holder: { ...recruit, items: [] } };
    const changes = [bare, ...rest.slice(1), ...paying(total - kitCost(rules, recruit))];
    const kit = recruit.items.map((item): Part => ({
      who: part.who,
      lines: [],
      changes: [{ kind: 'gain', who: recruit.id, item }, ...paying(item.cost * headcount(rules, recruit))],
    }));
    return { part: { ...part, lines, changes }, kit };
  });
}
