import type { Id } from './schemas.ts';

/** A phone's seat in one campaign, as the organiser sees it. */
interface Phone {
  id: Id;
  campaign: Id;
  player: Id;
  /** The player's. */
  name: string;
  /** Shown on the phone too, so that the organiser admits the right one. */
  code: string;
  /** Admitting it adds its player to the campaign. */
  isNewcomer?: boolean;
  isAdmitted: boolean;
  isConnected: boolean;
}

export interface PhoneStatus {
  /** The laptop's addresses on private networks, the likeliest first. */
  addresses: { address: string; adapter: string }[];
  /** Only while phones can join. */
  open?: { campaigns: { id: Id; name: string }[]; address: string; url: string; since: string; phones: Phone[] };
}

/** All that someone on the Wi-Fi is told before being admitted. */
export interface Welcome {
  campaign: Id;
  name: string;
  players: { id: Id; name: string }[];
  /** Only for a key that the laptop knows. */
  seat?: Pick<Phone, 'player' | 'code' | 'isAdmitted'>;
  /** The other campaigns that phones can join, if there are any. */
  others?: { id: Id; name: string; hasSeat: boolean }[];
}

/** The name of a phone's key, in its requests and in its storage. */
export const SEAT = 'seat';

/** Names the campaign that a request, or the page's address, is for. */
export const CAMPAIGN = 'campaign';

/** A key is 128 random bits. A phone makes its own, so that it can ask to join twice and be one phone. */
export const KEY_BYTES = 16;

/** The last thing sent down a stream at the end of the evening, which a phone could not tell from a lost Wi-Fi. */
export const TURNED_OFF = '{"isOff":true}';

/** How often the laptop sends something down a quiet stream. A phone that hears nothing for three of these reconnects. */
export const HEARTBEAT_MS = 4000;
