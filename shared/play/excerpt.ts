import { remembered } from '../base/remembered.ts';
import type { Id } from '../base/schemas.ts';
import { currentSchedule, nextGameOf } from '../model/fixtures.ts';
import type { Holder } from '../model/holders.ts';
import { concernsAnotherForce } from '../model/outline.ts';
import { outlineOf } from '../model/outlining.ts';
import type { Patch, Snapshot } from '../model/patch.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { forceOf, forcesOf, membersOf, type State, type World } from '../model/state.ts';
import type { Deed } from './deeds/index.ts';
import type { Draft } from './request.ts';

// What a phone is sent of a campaign.

/** This much JSON is about 50 kB on the wire. A club whose characters and schedule come to no more is sent whole. */
const SMALL_CLUB_LETTERS = 320_000;

/** `basedOn` and the rulings serve only the Rules page and the rules update, which no phone shows. */
const asPlayed = ({ basedOn, rulings, ...played }: RuleSet): RuleSet => played;

/** Those of one type are much alike, and compress better side by side. */
const typeOf = (holder: Holder): string => (holder.kind === 'character' ? holder.type : '');
const byType = (a: Holder, b: Holder): number => typeOf(a).localeCompare(typeOf(b));

const forcesOfPlayer = (world: World, player?: Id): Id[] =>
  forcesOf(world).flatMap((force) => (force.player === player ? force.id : []));

/** Both sides of a matter that is being settled, such as a captive's force and the captor. */
function forcesSettling(world: World, deed: Deed): Id[] {
  if (deed.kind !== 'settle') return [];
  const holder = world.holders.get(deed.subject);
  const against = holder?.matters.find(({ id }) => id === deed.matter)?.against?.force;
  return holder && against ? [holder.kind === 'character' ? holder.force : holder.id, against] : [];
}

/** The forces whose characters a draft can name. `startedBy` is the player who began it on a phone. */
export function forcesBehind(world: World, { request: { battle, page, deeds } }: Draft, startedBy?: Id): Id[] {
  const named = [...(battle?.sides ?? []), ...(page ? [page] : [])].flatMap(({ force }) => force ?? []);
  return [...named, ...deeds.flatMap((deed) => forcesSettling(world, deed)), ...forcesOfPlayer(world, startedBy)];
}

/** The rosters that a player must have to get through the night, even with the Wi-Fi gone. */
export function rostersNeededBy(world: World, player: Id, drafts: Draft[], today: string): Id[] {
  return [
    ...forcesOfPlayer(world, player),
    ...(nextGameOf(world, player, drafts, today)?.forces ?? []),
    ...drafts.flatMap((draft) => forcesBehind(world, draft)),
  ];
}

export function isSmallClub({ campaign: { nights, meetings }, holders }: State): boolean {
  let letters = JSON.stringify([nights, meetings]).length;
  for (const holder of holders.values()) {
    if (holder.kind === 'character') letters += JSON.stringify(holder).length;
    if (letters > SMALL_CLUB_LETTERS) return false;
  }
  return true;
}

/** A big club's is cut down to the nights that are not over. */
function scheduleOf(state: State, today: string): ReturnType<typeof currentSchedule> {
  const { nights, meetings } = state.campaign;
  return isSmallClub(state) ? { nights, meetings } : currentSchedule(state, today);
}

/** After a restart, every phone asks at once. */
const outlinesIn = remembered((state: State) => forcesOf(state).map((force) => outlineOf(state, force)));

/** The campaign as a phone has it, with these forces in outline. */
export function excerptOf(state: State, outlined: Id[], today: string): Snapshot {
  const isSent = (holder: Holder): boolean =>
    holder.kind === 'character'
      ? !outlined.includes(holder.force) || concernsAnotherForce(holder)
      : !outlined.includes(holder.id);
  return {
    campaign: { ...state.campaign, ...scheduleOf(state, today), rules: asPlayed(state.campaign.rules) },
    holders: [...state.holders.values()].filter(isSent).sort(byType),
    outlines: outlined.length > 0 ? outlinesIn(state).filter(({ id }) => outlined.includes(id)) : [],
  };
}

/** A patch that suits any phone, whichever forces it has in outline. `present` is the campaign after it, or later. */
export function patchForPhones(present: State, patch: Patch, today: string): Patch {
  const { rules, nights, meetings } = patch.campaign;
  const touched = new Set(patch.put.map((holder) => (holder.kind === 'character' ? holder.force : holder.id)));
  return {
    ...patch,
    campaign: {
      ...patch.campaign,
      ...((nights ?? meetings) && scheduleOf(present, today)),
      ...(rules && { rules: asPlayed(rules) }),
    },
    // The rules say which fields name places.
    outlines: forcesOf(present).flatMap((force) => (rules || touched.has(force.id) ? outlineOf(present, force) : [])),
  };
}

/** The patch that fills in these forces' outlines. */
export function rostersOf(world: World, ids: Id[]): Patch {
  const forces = world.campaign.forces.filter((id) => ids.includes(id)).map((id) => forceOf(world, id));
  return { campaign: {}, put: forces.flatMap((force) => [force, ...membersOf(world, force)]), dropped: [] };
}
