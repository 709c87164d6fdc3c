import type { Id } from './schemas.ts';

/** A phone, as the organiser sees it. */
interface Phone {
  id: Id;
  player: Id;
  /** Shown on the phone too, so that the organiser admits the right one. */
  code: string;
  isAdmitted: boolean;
  isConnected: boolean;
}

export interface PhoneStatus {
  /** The laptop's addresses on private networks, the likeliest first. */
  addresses: { address: string; adapter: string }[];
  /** Only while phones can join. */
  open?: { campaign: Id; address: string; url: string; since: string; phones: Phone[] };
}

/** All that someone on the Wi-Fi is told before being admitted. */
export interface Welcome {
  campaign: Id;
  name: string;
  players: { id: Id; name: string }[];
  /** Only for a key that the laptop knows. */
  seat?: Pick<Phone, 'player' | 'code' | 'isAdmitted'>;
}

/** The name of a phone's key, in its requests and in its storage. */
export const SEAT = 'seat';

/** A key is 128 random bits. A phone makes its own, so that it can ask to join twice and be one phone. */
export const KEY_BYTES = 16;

/** The last thing sent down a stream at the end of the evening, which a phone could not tell from a lost Wi-Fi. */
export const TURNED_OFF = '{"isOff":true}';

/** How often the laptop sends something down a quiet stream. A phone that hears nothing for three of these reconnects. */
export const HEARTBEAT_MS = 4000;
