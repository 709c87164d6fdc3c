import { recruit, type Recruit } from '../play/moves.ts';
import type { Move } from '../play/page.ts';

/** A Crusade unit, as it is typed in. */
export function unit(force: string, name: string, keywords: string, points: number, more: Recruit = {}): Move {
  return recruit(force, name, { cost: `${points}`, asHeStands: false, ...more, fields: { keywords, ...more.fields } });
}
