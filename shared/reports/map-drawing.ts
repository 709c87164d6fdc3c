import type { Id } from '../base/schemas.ts';
import { sameName } from '../base/words.ts';
import { forceColour, teamColour } from '../model/colours.ts';
import type { Pin, Place, PlaceHolder } from '../model/place.ts';
import { holderName, placesOf } from '../model/places.ts';
import { pinnedAmong, pointOf, regionsOf, sizeOf, type Point, type Size } from '../model/regions.ts';
import { teamOf } from '../model/standings.ts';
import { forceOf, forcesOf, type World } from '../model/state.ts';

/** How a holder's places are filled. The pattern tells holders apart where colour cannot. */
export interface Livery {
  name: string;
  colour: string;
  pattern: number;
}

export interface DrawnPlace {
  id: Id;
  name: string;
  pin: Pin;
  /** The pin, in the drawing's own units. */
  at: Point;
  region?: Point[];
  holder?: Livery;
  staked: boolean;
}

/** All that is on a map, as plain data. */
export interface MapDrawing extends Size {
  /** The id of the club's own picture. */
  picture?: Id;
  places: DrawnPlace[];
  links: [Point, Point][];
  /** It is shown too small for its names to be read. */
  isUnlettered?: boolean;
}

/** Forces count their patterns up from the first and teams down from the last, so that they seldom meet. */
export function liveryOf(world: World, holder: PlaceHolder): Livery {
  const name = holderName(world, holder);
  if ('force' in holder) {
    const colour = forceColour(world, forceOf(world, holder.force));
    return { name, colour, pattern: world.campaign.forces.indexOf(holder.force) };
  }
  const teams = [...new Set(forcesOf(world).map((force) => teamOf(world, force)))].filter(Boolean);
  const pattern = -1 - teams.findIndex((team) => sameName(team, name));
  return { name, colour: teamColour(world, name), pattern };
}

export interface MapOptions {
  stakes?: Id[];
  /** Instead of the campaign's own, to show them as they were once held. */
  places?: Place[];
  /** A map with more pins than this has no names written on it. */
  mostLettered?: number;
}

export function mapDrawing(world: World, options: MapOptions = {}): MapDrawing {
  const { stakes = [], places = placesOf(world), mostLettered = Infinity } = options;
  const { map } = world.campaign;
  const size = sizeOf(map);
  const pinned = pinnedAmong(places);
  const regions = regionsOf(map, places);
  const links = pinned.flatMap(({ pin, links }, index) =>
    pinned
      .slice(0, index)
      .filter(({ id }) => links.includes(id))
      .map((other): [Point, Point] => [pointOf(other.pin, size), pointOf(pin, size)]),
  );
  const drawn = pinned.map(({ id, name, pin, holder }) => ({
    id,
    name,
    pin,
    at: pointOf(pin, size),
    region: regions.get(id),
    holder: holder && liveryOf(world, holder),
    staked: stakes.includes(id),
  }));
  return { ...size, picture: map.picture?.id, places: drawn, links, isUnlettered: pinned.length > mostLettered };
}
