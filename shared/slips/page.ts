import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Edition } from './edition.ts';

// What the home edition's page and its script both know.

/** The ids of the elements that the script looks for. */
export const ELEMENTS = { campaign: 'campaign-data', style: 'app-style', advice: 'without-scripts' };

export const packed = (edition: Edition): string =>
  btoa(strFromU8(deflateSync(strToU8(JSON.stringify(edition))), true));

export const unpacked = (text: string): Edition => JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true))));
