import { host } from '../host.ts';
import type { PhoneLink } from './link.svelte.ts';

export const link = host as PhoneLink;
