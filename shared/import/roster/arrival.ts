import { MAX_PROSE } from '../../base/limits.ts';
import type { Id } from '../../base/schemas.ts';
import { hasLists, marketOf } from '../../model/listed.ts';
import { forceOf, type World } from '../../model/state.ts';
import type { Deed } from '../../play/deeds/index.ts';
import { recruitDeeds, type Fitted } from './recruits.ts';
import type { Stashed } from './roster.ts';
import { stockDeed, type StashDestination } from './stash.ts';

/** The force that some of the file's characters join. Without an id, it is a new one. */
export interface Target {
  id?: Id;
  name: string;
  player: string;
  /** The list that it follows, if the rules have lists. */
  faction?: Id;
  /** What a new force that is under way has to spend, if the file does not say. */
  funds?: string;
}

/** All that a file brings to one force. */
export interface Arrival extends Target {
  isUnderWay: boolean;
  notes?: string;
  /** `serving` of a line's copies are on the roster already. */
  lines: { fit: Fitted; serving?: number }[];
  stash: (Stashed & { to: StashDestination })[];
}

/** The force takes up its list before anyone joins, so that its recruits get the list's prices. */
function founding(world: World, force: Id, arrival: Arrival): Deed[] {
  const { id, name, player, faction, funds, isUnderWay, notes = '' } = arrival;
  if (id) {
    const known = faction && !forceOf(world, id).listed && { [id]: faction };
    return known ? [{ kind: 'match', key: `${id}-list`, subject: id, known, sureOnly: true }] : [];
  }
  const purse = marketOf(world.campaign.rules)?.counter;
  const counters = isUnderWay && purse && funds ? { [purse]: funds } : {};
  const blanks = { team: '', withdrawn: false, fields: {}, results: {} };
  const particulars = { name, player, faction, counters, notes: notes.slice(0, MAX_PROSE) };
  return [{ kind: 'force', key: force, id: force, ...blanks, ...particulars, ...(isUnderWay && { seasoned: true }) }];
}

/** The deeds of an import, for one force. `batch` must be new to the campaign. */
export function arrivalDeeds(world: World, arrival: Arrival, batch: Id): Deed[] {
  const { id: force = batch, faction, isUnderWay, lines, stash } = arrival;
  // Rules give a title to the first who joins if nobody has it, so whoever has one comes first.
  const hasTitle = ({ titles }: Fitted): number => Number(Object.values(titles).includes(true));
  const recruits = lines
    .toSorted((a, b) => hasTitle(b.fit) - hasTitle(a.fit))
    .flatMap(({ fit, serving }, at) => recruitDeeds(fit, force, `${batch}-${at}`, isUnderWay, serving));
  const stocking = stash.length > 0 ? [stockDeed(force, stash)] : [];
  const matching: Deed[] = hasLists(world.campaign.rules)
    ? [{ kind: 'match', key: `${force}-match`, subject: force, sureOnly: !faction }]
    : [];
  return [...founding(world, force, arrival), ...recruits, ...stocking, ...matching];
}
