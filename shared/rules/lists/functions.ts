import type { Environment } from '@marcbachmann/cel-js';
import type { Id } from '../../base/schemas.ts';
import type { Campaign } from '../../model/state.ts';
import type { View } from '../view-types.ts';

/** Keys of a view that no expression can spell, so that they never clash with a club's own fields. */
export const TRAITS = ' traits';
export const HOLDINGS = ' holdings';
export const LISTED = ' listed';
export const UNTRIED = ' untried';
export const WORTH = ' worth';

const worthIn = (view: View, currency?: Id): bigint => BigInt((view.get(WORTH) as (currency?: Id) => number)(currency));

const matching = (view: View, word: Id): Id[][] =>
  (view.get(HOLDINGS) as Id[][]).filter((words) => words.includes(word));

export const LIST_CALLS = ['is', 'holds', 'kinds', 'isListed', 'hasSeen', 'isUntried', 'worth'];

/** `self.is('caster')`, `force.holds('wardog')`, `self.kinds('missile')` and `battle.isListed()`. */
export function registerListFunctions(environment: Environment): void {
  // Whether anyone in the campaign has ever held that item of the lists.
  environment.registerFunction('Campaign.hasSeen(string): bool', ({ source }: View<Campaign>, item: Id) =>
    source.wares.some(({ listed }) => listed === item),
  );
  environment
    .registerFunction('Force.isUntried(): bool', (view: View) => view.get(UNTRIED))
    .registerFunction('Item.worth(): int', (view: View) => (view.get('currency') ? 0n : view.get('cost')));
  for (const type of ['Character', 'Force', 'Item', 'Mark'])
    environment.registerFunction(`${type}.is(string): bool`, (view: View, word: Id) =>
      (view.get(TRAITS) as Id[]).includes(word),
    );
  for (const type of ['Character', 'Force', 'Battle'])
    environment.registerFunction(`${type}.isListed(): bool`, (view: View) => view.get(LISTED) === true);
  for (const type of ['Character', 'Force']) {
    environment
      .registerFunction(`${type}.worth(): int`, (view: View) => worthIn(view))
      .registerFunction(`${type}.worth(string): int`, worthIn)
      .registerFunction(`${type}.holds(string): int`, (view: View, word: Id) => BigInt(matching(view, word).length))
      .registerFunction(`${type}.kinds(string): int`, (view: View, word: Id) =>
        BigInt(new Set(matching(view, word).map(([first]) => first)).size),
      );
  }
}
