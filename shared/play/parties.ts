import type { Id } from '../base/schemas.ts';
import { concerned } from '../model/changes/index.ts';
import type { Part } from '../model/part.ts';
import { withOwners, type World } from '../model/state.ts';
import type { Deed } from './deeds/index.ts';
import type { Draft } from './request.ts';
import { obstacle, summaryOf, type Outcome } from './run.ts';

// Whose business each part of a draft is, when several players fill it in.

/** The player of a character or a force, or the player with that id. */
export function playerOwning(world: World, id: Id | undefined): Id | undefined {
  const holder = world.holders.get(id ?? '');
  return holder && withOwners(world, holder).find(({ kind }) => kind === 'player')?.id;
}

/** The other player concerned in the matter that a deed settles, such as a captor. */
export function counterpartIn(world: World, deed: Deed): Id | undefined {
  const matter =
    deed.kind === 'settle' && world.holders.get(deed.subject)?.matters.find(({ id }) => id === deed.matter);
  return matter ? playerOwning(world, matter.against?.force) : undefined;
}

export function playersInBattle(world: World, { request }: Draft): Id[] {
  return [...new Set((request.battle?.sides ?? []).flatMap(({ force }) => playerOwning(world, force) ?? []))];
}

/** The players who must agree to a draft: those who fought, and any other whose roster or business it changes. */
export function partiesTo(world: World, draft: Draft, { parts, world: after }: Outcome): Id[] {
  const changed = parts.flatMap(({ changes }) => changes.flatMap(concerned)).map((id) => playerOwning(after, id));
  const counterparts = draft.request.deeds.map((deed) => counterpartIn(world, deed));
  return [...new Set([...playersInBattle(world, draft), ...changed, ...counterparts])].filter((id) => id !== undefined);
}

/** What concerns nobody in particular, such as the result, concerns everybody. */
const concerns = (world: World, player: Id, who: Part['who']): boolean =>
  (playerOwning(world, who?.id) ?? player) === player;

/** The parts as one player has to confirm them. Outside a battle, that is all of them. */
export function partsFor(player: Id, { request }: Draft, { parts, world }: Outcome): Part[] {
  if (!request.battle) return parts;
  return parts.map((part) => ({
    ...part,
    lines: part.lines.filter(({ who = part.who }) => concerns(world, player, who)),
  }));
}

export const summaryFor = (player: Id, draft: Draft, outcome: Outcome): string[] =>
  summaryOf(partsFor(player, draft, outcome));

/** Why a player cannot confirm yet. In a battle, the other side's dice hold nothing up. */
export function obstacleFor(player: Id, { request }: Draft, outcome: Outcome): string | undefined {
  if (!request.battle) return obstacle(outcome);
  const sections = outcome.sections.filter(({ part }) => concerns(outcome.world, player, part.who));
  return obstacle({ ...outcome, sections, problems: sections.flatMap(({ problems }) => problems) });
}
