import type { Draft } from '../request.ts';

/** Whether a draft is the map being arranged. A correction of an old arrangement opens in a dialog instead. */
export const isArrangement = ({ corrects, request }: Draft): boolean => !corrects && request.deeds[0]?.kind === 'map';
