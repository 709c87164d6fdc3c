import { least, sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import type { Change } from '../model/changes/index.ts';
import { headcount } from '../model/condition.ts';
import type { Character } from '../model/holders.ts';
import type { Part } from '../model/part.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { costIn } from '../model/worth.ts';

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

/** The payments for each recruit in one currency, which is left out for the main one. */
type Account = Map<Character, Payment[]>;

const kitCost = (rules: RuleSet, recruit: Character, currency?: Id): number =>
  costIn(recruit.items, currency) * headcount(rules, recruit);

const priceOf = (rules: RuleSet, recruit: Character, currency?: Id): number =>
  (currency ? 0 : recruit.cost * headcount(rules, recruit)) + kitCost(rules, recruit, currency);

const totalOf = (payments: Payment[]): number => -sum(payments, ({ by }) => by);

const MOST_PURSES = 6;

/** Each payment alone, then together with others of its force, since budgets can share a price with the purse. */
function combinations(payments: Payment[]): Payment[][] {
  if (payments.length > MOST_PURSES) return payments.map((payment) => [payment]);
  const all = payments.reduce<Payment[][]>(
    (sets, next) => [...sets, [next], ...sets.flatMap((set) => (set[0]?.who === next.who ? [[...set, next]] : []))],
    [],
  );
  return all.sort((a, b) => a.length - b.length);
}

/** What is exactly the price of the last few recruits, or else what a recruit's own part paid. */
function accountOf(parts: Part[], rules: RuleSet, isIn: (payment: Payment) => boolean, currency?: Id): Account {
  const found: Account = new Map();
  let unpaid: Character[] = [];
  for (const part of parts) {
    const recruit = recruitIn(part);
    const payments = paymentsIn(part).filter(isIn);
    if (recruit) {
      unpaid.push(recruit);
      const own = payments.filter(({ who, by }) => who === recruit.force && -by >= kitCost(rules, recruit, currency));
      const largest = least(own, ({ by }) => by);
      if (largest) found.set(recruit, [largest]);
    }
    for (const together of combinations(payments)) {
      const theirs = unpaid.filter(({ force }) => force === together[0]?.who);
      const first = theirs.findIndex(
        (_, from) => sum(theirs.slice(from), (one) => priceOf(rules, one, currency)) === totalOf(together),
      );
      if (first < 0) continue;
      for (const paidFor of theirs.slice(first)) found.set(paidFor, together);
      unpaid = [];
    }
  }
  return found;
}

function accountsOf(parts: Part[], rules: RuleSet): Map<Id | undefined, Account> {
  const items = parts.flatMap((part) => recruitIn(part)?.items ?? []);
  const others = new Set(items.flatMap(({ currency }) => currency ?? []));
  return new Map(
    [undefined, ...others].map((currency) => {
      const isIn = ({ counter }: Payment): boolean => (currency ? counter === currency : !others.has(counter));
      return [currency, accountOf(parts, rules, isIn, currency)];
    }),
  );
}

/** Breaks a price off some payments, using each up before the next. `left` holds what remains of those that are begun. */
function shareOf(payments: Payment[], price: number, left: Map<Payment, number>): Change[] {
  let owed = price;
  return payments.flatMap((payment) => {
    const has = left.get(payment) ?? -payment.by;
    const share = Math.min(owed, has);
    if (share <= 0) return [];
    owed -= share;
    left.set(payment, has - share);
    return { ...payment, by: -share };
  });
}

/**
 * Takes recruits, their kit and the payments for them all apart, so that any of them can be left out with its own
 * price. Together the pieces change just what the parts did. They have no sentences, as the recorded ones give totals.
 */
export function itemised(parts: Part[], rules: RuleSet): Itemised[] {
  const accounts = accountsOf(parts, rules);
  const paid = new Set<Change>([...accounts.values()].flatMap((account) => [...account.values()].flat()));
  const left = new Map<Payment, number>();
  return parts.map((part) => {
    const recruit = recruitIn(part);
    const rest = part.changes.filter((change) => !paid.has(change));
    if (!recruit && rest.length === part.changes.length) return { part, kit: [] };
    const lines = part.lines.filter(({ kind }) => kind !== 'change');
    if (!recruit) return { part: { ...part, lines, changes: rest }, kit: [] };

    const ownPrice = [...accounts].flatMap(([currency, account]) => {
      const payments = account.get(recruit) ?? [];
      const isShared = [...account].some(([other, theirs]) => theirs === payments && other !== recruit);
      const total = isShared ? priceOf(rules, recruit, currency) : totalOf(payments);
      return shareOf(payments, total - kitCost(rules, recruit, currency), left);
    });
    const bare: Change = { kind: 'enlist', holder: { ...recruit, items: [] } };
    const kit = recruit.items.map((item): Part => {
      const payments = accounts.get(item.currency)?.get(recruit) ?? [];
      const price = shareOf(payments, item.cost * headcount(rules, recruit), left);
      return { who: part.who, lines: [], changes: [{ kind: 'gain', who: recruit.id, item }, ...price] };
    });
    return { part: { ...part, lines, changes: [bare, ...rest.slice(1), ...ownPrice] }, kit };
  });
}
