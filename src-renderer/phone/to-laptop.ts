import { host } from '../session/host.ts';
import type { PhoneLink } from '../session/phone-link.svelte.ts';

/** What the phone's screens need of their host. The home edition has one too. */
export type Link = Pick<PhoneLink, 'isInTouch' | 'isOff' | 'listen' | 'post'>;

export const link = host as PhoneLink;
