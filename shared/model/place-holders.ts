import type { Force } from './holders.ts';
import type { Place, PlaceHolder } from './place.ts';
import { holderKey, holderName, sameHolder } from './places.ts';
import { teamOf } from './standings.ts';
import { forcesInPlay, type World } from './state.ts';

/** Whether the force is the holder, or is in the team that is. */
export function sharesIn(world: World, force: Force, holder: PlaceHolder | undefined): boolean {
  if (!holder) return false;
  return 'force' in holder ? holder.force === force.id : sameHolder(holder, { team: teamOf(world, force) });
}

/** The forces in play that have the good of a holder's places. */
export const forcesSharing = (world: World, holder: PlaceHolder | undefined): Force[] =>
  holder ? forcesInPlay(world).filter((force) => sharesIn(world, force, holder)) : [];

/** Its own, and its team's. */
export const placesHeldBy = (world: World, force: Force): Place[] =>
  world.campaign.places.filter(({ holder }) => sharesIn(world, force, holder));

export interface HolderOption {
  value: string;
  label: string;
  holder: PlaceHolder;
}

/** These forces and then their teams, each once, as the options of a choice. */
export function holdersAmong(world: World, forces: Force[] = forcesInPlay(world)): HolderOption[] {
  const teams = forces.map((force) => teamOf(world, force)).filter(Boolean);
  const holders: PlaceHolder[] = [...forces.map(({ id }) => ({ force: id })), ...teams.map((team) => ({ team }))];
  return holders
    .filter((holder, index) => holders.findIndex((other) => sameHolder(other, holder)) === index)
    .map((holder) => ({
      value: holderKey(holder),
      label: 'team' in holder ? `${holder.team} (the team)` : holderName(world, holder),
      holder,
    }));
}
