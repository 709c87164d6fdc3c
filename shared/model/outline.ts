import type { Id } from '../base/schemas.ts';
import type { Character, Force, Holder } from './holders.ts';
import { characterOf, type World } from './state.ts';

// A phone in a big club has most forces only in outline. Reading what an outline leaves out throws, so nothing is ever
// worked out from part of a roster: the phone fetches the rest, and tries again.

/** What the searches of the whole club would find among a force's characters. */
export interface Gist {
  /** The text in their fields, by field. */
  values: Record<Id, string[]>;
  /** The details of their marks, by kind of mark. */
  details: Record<Id, string[]>;
  /** The places that the living are named as being in. */
  places: string[];
  /** The book rows that the living have taken, each as its `bookKey`. */
  bookRows: string[];
  /** Those whose matters concern another force. Every phone has them. */
  membersSent: Id[];
}

/** A force without its roster: its members and its stash. */
export interface Outline extends Omit<Force, 'members' | 'items'> {
  gist: Gist;
}

export class RosterMissing extends Error {
  override name = 'RosterMissing';

  constructor(readonly force: Pick<Force, 'id' | 'name'>) {
    super(`The roster of ${force.name} is not on this phone yet.`);
  }
}

export function forceFrom(outline: Outline): Force {
  return {
    ...outline,
    get members(): never {
      throw new RosterMissing(outline);
    },
    get items(): never {
      throw new RosterMissing(outline);
    },
  };
}

/** Only a force that is in outline has one. */
export const gistOf = (holder: Holder | undefined): Gist | undefined => (holder as Partial<Outline> | undefined)?.gist;

export const outlinedIn = ({ campaign, holders }: World): Id[] =>
  campaign.forces.filter((id) => gistOf(holders.get(id)));

/** For work that would only find a character absent, and not know that their force is in outline. */
export function requireRosters({ holders }: World, forces: Id[]): void {
  const outlined = forces.map((id) => holders.get(id)).find(gistOf);
  if (outlined) throw new RosterMissing(outlined);
}

export const bookKey = (table: Id, total: number): string => `${table} ${total}`;

/** Someone with business that concerns another force, such as a captive. */
export const concernsAnotherForce = ({ gone, matters }: Character): boolean =>
  !gone && matters.some(({ against }) => against?.force !== undefined);

/** All of a force's members, or if it is in outline, only those whose matters concern another force. */
export const membersAtHand = (world: World, force: Force): Character[] =>
  (gistOf(force)?.membersSent ?? force.members).map((id) => characterOf(world, id));
