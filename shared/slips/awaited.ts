import type { Id } from '../base/schemas.ts';
import { foldAll } from '../journal/fold.ts';
import type { History } from '../journal/history.ts';
import { patchBetween, type Patch } from '../model/patch.ts';
import { forceOf } from '../model/state.ts';
import { playerOwning } from '../play/parties.ts';
import { withBattle } from '../play/redrafting.ts';
import type { Draft } from '../play/request.ts';
import { sideOf } from '../play/sides.ts';
import { unreported } from './sending.ts';

/** A game that one player reported from home, and to which another can still add their side. */
export interface Awaited {
  /** Those that have neither reported it nor done anything since. */
  forces: Id[];
  /** The game with what both sides share, such as the result, and no dice. */
  draft: Draft;
  /** From today's campaign to the one that it was played in, but for the rules. */
  before: Patch;
}

export function awaitedIn({ origin, folds }: History, taken: Record<Id, Id[]>): Awaited[] {
  const [{ entries, state: now }] = folds;
  return entries.flatMap(({ slot, content }, index) => {
    const [battle, senders] = [content.request?.battle, taken[slot]];
    if (!battle || !senders) return [];
    // The organiser may have filled in a side by hand.
    const heardFrom = [...senders, ...Object.keys(battle.casualties).map((fallen) => playerOwning(now, fallen))];
    const isAwaited = (force: Id): boolean =>
      !heardFrom.includes(playerOwning(now, force)) &&
      entries.findLastIndex((entry) => entry.content.touches.includes(force)) === index;
    const forces = battle.sides.flatMap(({ force }) => force ?? []).filter(isAwaited);
    if (forces.length === 0) return [];
    const { state } = foldAll(origin, entries.slice(0, index), folds);
    // One of its sides may be an outsider, or a force that has since been struck out.
    if (!battle.sides.every(({ force = '' }) => state.holders.has(force))) return [];
    const sides = battle.sides.map((side) => ({
      ...side,
      ...sideOf(state, forceOf(state, side.force ?? ''), side.alliance),
    }));
    const draft = withBattle(unreported(state, slot, battle), { ...battle, sides, casualties: {}, putOff: [] });
    const before = patchBetween(now, { ...state, campaign: { ...state.campaign, rules: now.campaign.rules } });
    return { forces, draft, before };
  });
}
