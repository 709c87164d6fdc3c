import { sameName } from '../base/words.ts';
import type { Emblem } from './emblem.ts';
import type { Force } from './holders.ts';
import { teamOf } from './standings.ts';
import { forcesOf, type World } from './state.ts';

/** Each takes white lettering, and shows as a line on light and dark. Neighbours in the list are far apart in hue. */
export const PALETTE = {
  Crimson: '#b5402f',
  Azure: '#3572b0',
  Forest: '#44803f',
  Ochre: '#9c6b12',
  Violet: '#8660b0',
  Teal: '#1f7f80',
  Rose: '#b84c82',
  Iron: '#6b7480',
  Rust: '#b85716',
  Indigo: '#5c66c2',
  Olive: '#73782a',
  Umber: '#8d6a52',
};

const COLOURS = Object.values(PALETTE);
const colourAt = (index: number): string => COLOURS[Math.max(index, 0) % COLOURS.length] as string;

/** The one that its player chose, or else the palette's next when it joined. */
export function forceColour({ campaign }: World, force: Force): string {
  return force.emblem?.colour || colourAt(campaign.forces.indexOf(force.id));
}

export const teamEmblemOf = ({ campaign }: World, team: string): Emblem | undefined =>
  campaign.teamEmblems.find((one) => sameName(one.team, team))?.emblem;

/** The one that was chosen for it, or else that of its first force. */
export function teamColour(world: World, team: string): string {
  const first = forcesOf(world).find((force) => sameName(teamOf(world, force), team));
  return teamEmblemOf(world, team)?.colour || (first ? forceColour(world, first) : PALETTE.Iron);
}
