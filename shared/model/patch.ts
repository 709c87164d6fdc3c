import { dequal } from 'dequal/lite';
import type { Id } from '../base/schemas.ts';
import type { Holder } from './holders.ts';
import type { Campaign, Overlay, State } from './state.ts';

/** A state as it crosses to the renderer. */
export interface Snapshot {
  campaign: Campaign;
  holders: Holder[];
}

/** What turns one state into another. */
export interface Patch {
  campaign: Partial<Campaign>;
  put: Holder[];
  dropped: Id[];
}

export function snapshotOf({ campaign, holders }: State): Snapshot {
  return { campaign, holders: [...holders.values()] };
}

/** `basedOn` and the rulings serve only the Rules page and the rules update, which no player's screen shows. */
export function playersSnapshotOf(state: State): Snapshot {
  const { basedOn, rulings, ...rules } = state.campaign.rules;
  return snapshotOf({ ...state, campaign: { ...state.campaign, rules } });
}

export function stateFrom({ campaign, holders }: Snapshot): State {
  return { campaign, holders: new Map(holders.map((holder) => [holder.id, holder])) };
}

export function patchBetween(before: State, after: State): Patch {
  const amended = Object.entries(after.campaign).filter(
    ([key, value]) => !dequal(value, before.campaign[key as keyof Campaign]),
  );
  return {
    campaign: Object.fromEntries(amended),
    put: [...after.holders.values()].filter((holder) => !dequal(holder, before.holders.get(holder.id))),
    dropped: [...before.holders.keys()].filter((id) => !after.holders.has(id)),
  };
}

/** Holders that the patch leaves alone keep their identity, so nothing about them is drawn again. */
export function patched(state: State, { campaign, put, dropped }: Patch): State {
  const holders = new Map(state.holders);
  for (const holder of put) holders.set(holder.id, holder);
  for (const id of dropped) holders.delete(id);
  return { campaign: { ...state.campaign, ...campaign }, holders };
}

/** A state with all that a run has changed in it. */
export const stateAfter = (state: State, { campaign, changed }: Overlay): State =>
  patched(state, { campaign, put: [...changed.values()], dropped: [] });
