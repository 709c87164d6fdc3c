import { Delaunay, type Voronoi } from 'd3-delaunay';
import type { Id } from '../base/schemas.ts';
import { MAP_SCALE, type CampaignMap, type Pin, type Place } from './place.ts';

export type Point = [x: number, y: number];

export interface Size {
  width: number;
  height: number;
}

const BLANK_SHEET: Size = { width: 1000, height: 620 };

/** The map has its picture's shape and always the same area, so that lettering of one size suits any. */
export function sizeOf({ picture = { id: '', ...BLANK_SHEET } }: CampaignMap): Size {
  const scale = Math.sqrt((BLANK_SHEET.width * BLANK_SHEET.height) / (picture.width * picture.height));
  return { width: Math.round(picture.width * scale), height: Math.round(picture.height * scale) };
}

export function pointOf({ x, y }: Pin, { width, height }: Size): Point {
  return [(x * width) / MAP_SCALE, (y * height) / MAP_SCALE];
}

export type PinnedPlace = Place & { pin: Pin };

export const pinnedAmong = (places: Place[]): PinnedPlace[] =>
  places.filter((place): place is PinnedPlace => place.pin !== undefined);

function divided(places: PinnedPlace[], size: Size): Voronoi<Point> {
  return Delaunay.from(places.map(({ pin }) => pointOf(pin, size))).voronoi([0, 0, size.width, size.height]);
}

/** The outline of the ground that is nearest to each pin. Of two pins on one spot, the second has none. */
export function regionsOf(map: CampaignMap, places: Place[]): Map<Id, Point[]> {
  const pinned = pinnedAmong(places);
  if (!map.regions || pinned.length === 0) return new Map();
  const cells = divided(pinned, sizeOf(map));
  return new Map(pinned.map(({ id }, index) => [id, cells.cellPolygon(index) ?? []]));
}

/** The places that one is linked to and, on a map with regions, those that it borders. */
export function neighboursOf(map: CampaignMap, places: Place[], place: Place): Place[] {
  const pinned = map.regions ? pinnedAmong(places) : [];
  const index = pinned.findIndex(({ id }) => id === place.id);
  const bordering = index < 0 ? [] : [...divided(pinned, sizeOf(map)).neighbors(index)].map((at) => pinned[at]?.id);
  return places.filter(({ id }) => place.links.includes(id) || bordering.includes(id));
}

/** So many spots, spread over the map in staggered rows, which gives six-sided regions. */
function gridOf(count: number, { width, height }: Size): Pin[] {
  const columns = Math.ceil(Math.sqrt((count * width) / height));
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const across = ((index % columns) + (row % 2 === 0 ? 0.5 : 1)) / (columns + 0.5);
    return { x: Math.round(across * MAP_SCALE), y: Math.round(((row + 0.4) / rows) * MAP_SCALE) };
  });
}

/** A pin for each place that has none, on the spots that are furthest from the pins already there. */
export function freePins(map: CampaignMap, places: Place[]): Record<Id, Pin> {
  const spots = gridOf(places.length, sizeOf(map));
  for (const { pin } of pinnedAmong(places)) {
    const distances = spots.map(({ x, y }) => Math.hypot(x - pin.x, y - pin.y));
    spots.splice(distances.indexOf(Math.min(...distances)), 1);
  }
  return Object.fromEntries(places.filter(({ pin }) => !pin).map(({ id }, index) => [id, spots[index] as Pin]));
}
