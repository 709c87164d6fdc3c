import type { CampaignEvent } from '../../shared/api.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { Result } from '../../shared/base/transport.ts';
import type { World } from '../../shared/model/state.ts';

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
