import { host } from '../session/host.ts';
import type { PhoneLink } from '../session/phone-link.svelte.ts';

export const link = host as PhoneLink;
