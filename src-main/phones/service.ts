import type { CampaignEvent } from '../../shared/api.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { Result } from '../../shared/base/transport.ts';
import { playersOf, type World } from '../../shared/model/state.ts';

/** Who an admitted phone acts as. */
export interface Seat {
  campaign: Id;
  player: Id;
}

/** All that the phones' listener can reach. It has no way to call a command but as a seat. */
export interface Service {
  call(command: string, input: unknown, seat: Seat): Promise<Result<unknown>>;
  /** `readers` are the players who may be told of a draft. */
  subscribe(listener: (event: CampaignEvent, readers?: Id[]) => void): () => void;
  stateOf(campaign: Id): World | undefined;
  keepAwake(isWanted: boolean): void;
  /** Tells the laptop's windows that a phone has asked to join, or has come or gone. */
  changed(campaign: Id): void;
}

/** A seat lapses while its player is out of the campaign: withdrawn, undone, or merged into another. */
export function isInPlay(service: Service, { campaign, player, newcomer }: Seat & { newcomer?: string }): boolean {
  const state = service.stateOf(campaign);
  // A campaign whose file is in trouble says so to each command, and costs nobody their seat.
  return !state || newcomer !== undefined || playersOf(state).some(({ id, withdrawn }) => id === player && !withdrawn);
}
