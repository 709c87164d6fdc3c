import type { Id } from '../base/schemas.ts';
import { forceColour, teamColour, teamEmblemOf } from './colours.ts';
import { lookOf, type Shape } from './flavour.ts';
import type { Character, Force } from './holders.ts';
import { forceOf, type World } from './state.ts';

/** All that is needed to draw someone: their picture, or else a monogram of their name. */
export interface Crest {
  name: string;
  colour: string;
  /** A character's is round. */
  shape: Shape | 'round';
  picture?: Id;
}

export function crestOf(world: World, holder: Character | Force): Crest {
  const isForce = holder.kind === 'force';
  return {
    name: holder.name,
    colour: forceColour(world, isForce ? holder : forceOf(world, holder.force)),
    shape: isForce ? lookOf(world.campaign.rules).shape : 'round',
    picture: holder.emblem?.picture || undefined,
  };
}

export function teamCrest(world: World, team: string): Crest {
  const picture = teamEmblemOf(world, team)?.picture || undefined;
  return { name: team, colour: teamColour(world, team), shape: lookOf(world.campaign.rules).shape, picture };
}

/** For an opponent from outside the campaign. */
export function outsiderCrest({ campaign }: World, name: string): Crest {
  return { name, colour: '#6f6a62', shape: lookOf(campaign.rules).shape };
}
