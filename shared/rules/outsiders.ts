import type { Id } from '../base/schemas.ts';
import { newForce, newPlayer, type Force, type Party } from '../model/holders.ts';

const OUTSIDE = 'outside:';

/** The player of every outsider. */
export const NOBODY = newPlayer(OUTSIDE, '');

export const isOutsider = (id: Id): boolean => id.startsWith(OUTSIDE);

/** An opponent from outside the campaign gets a stand-in force, so rules can treat every opponent alike. */
export function outsiderForce({ name, fields = {} }: Party): Force {
  return { ...newForce(`${OUTSIDE}force:${name}`, name, NOBODY.id), fields };
}
