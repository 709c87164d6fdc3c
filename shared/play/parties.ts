import type { Id } from '../base/schemas.ts';
import { concerned } from '../model/changes/index.ts';
import { fixtureId } from '../model/fixtures.ts';
import type { Fixture } from '../model/nights.ts';
import type { Part } from '../model/part.ts';
import { forcesSharing } from '../model/place-holders.ts';
import { sameHolder } from '../model/places.ts';
import { withOwners, type World } from '../model/state.ts';
import type { Section } from '../rules/run-context.ts';
import type { Deed } from './deeds/index.ts';
import { stakeKey } from './places/stakes.ts';
import type { Draft } from './request.ts';
import { isPrompt, obstacle, summaryOf, type Outcome } from './run.ts';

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

export function fixtureWithId({ campaign }: World, id: Id | undefined): Fixture | undefined {
  return campaign.nights.flatMap((night) => night.fixtures.filter((fixture) => fixtureId(night, fixture) === id))[0];
}

/** Those who would lose a place that they did not fight for, and that the night's plan did not stake. */
function dispossessed(world: World, draft: Draft, parts: Part[]): Id[] {
  const planned = fixtureWithId(world, draft.request.battle?.fixture)?.stakes ?? [];
  const fighters = playersInBattle(world, draft);
  return parts
    .flatMap(({ changes }) => changes)
    .flatMap((change) => {
      if (change.kind !== 'holdPlace' || sameHolder(change.from, change.to) || planned.includes(change.place))
        return [];
      const holders = forcesSharing(world, change.from).map(({ player }) => player);
      return holders.some((player) => fighters.includes(player)) ? [] : holders;
    });
}

/** The players who must agree to a draft: those who fought, and any other whose roster or business it changes. */
export function partiesTo(world: World, draft: Draft, { parts, world: after }: Outcome): Id[] {
  const changed = parts.flatMap(({ changes }) => changes.flatMap(concerned)).map((id) => playerOwning(after, id));
  const counterparts = draft.request.deeds.map((deed) => counterpartIn(world, deed));
  const all = [...playersInBattle(world, draft), ...changed, ...counterparts, ...dispossessed(world, draft, parts)];
  return [...new Set(all)].filter((id) => id !== undefined);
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

/** A stake's section is everybody's, but the path of a boon's dice in it goes on with the place and the force. */
export function fighterRollingAt(world: World, draft: Draft, path: string): Id | undefined {
  const [key, place = '', force] = path.split('/');
  const player = key === stakeKey(place) ? playerOwning(world, force) : undefined;
  return playersInBattle(world, draft).find((fighter) => fighter === player);
}

/** Why a player cannot confirm yet. In a battle, the other side's dice hold nothing up. */
export function obstacleFor(player: Id, draft: Draft, outcome: Outcome): string | undefined {
  if (!draft.request.battle) return obstacle(outcome);
  const { world } = outcome;
  const isOwn = ({ part, shown }: Section): boolean => {
    const awaited = shown.filter(isPrompt).find(({ waiting }) => waiting);
    const roller = awaited && fighterRollingAt(world, draft, awaited.path);
    return roller ? roller === player : concerns(world, player, part.who);
  };
  const sections = outcome.sections.filter(isOwn);
  return obstacle({ ...outcome, sections, problems: sections.flatMap(({ problems }) => problems) });
}
