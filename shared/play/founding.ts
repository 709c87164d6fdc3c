import type { Id } from '../base/schemas.ts';
import { sameName } from '../base/words.ts';
import { nameIn, type World } from '../model/state.ts';
import type { Deed, DeedOf } from './deeds/index.ts';
import type { Draft } from './request.ts';

// A force that a player musters for themself.

const founds = (deed: Deed): boolean => deed.kind === 'force' || (deed.kind === 'hire' && deed.founding !== undefined);

/** No player's word records a new force. It waits for the organiser. */
export const needsAccepting = ({ request }: Draft): boolean => request.deeds.some(founds);

/** A player's new force is their own, and starts from scratch: with the usual funds, and no past. */
export function mayFound(world: World, player: Id, deed: DeedOf<'force' | 'hire'>): boolean {
  const typed = deed.kind === 'force' ? deed : deed.founding;
  if (!typed || world.holders.get(deed.id) || !sameName(typed.player, nameIn(world, player))) return false;
  const past =
    deed.kind === 'hire'
      ? [deed.founding?.underWay]
      : [deed.withdrawn, deed.seasoned, deed.brings, deed.earlier, ...Object.values(deed.results)];
  return ![...past, ...Object.values(typed.counters)].some(Boolean);
}
