import { BASE_62_DIGITS, generateKeyBetween, generateNKeysBetween } from 'fractional-indexing';
import type { Id } from '../base/schemas.ts';
import { kindOf } from '../play/deeds/index.ts';
import { playOrder, type Battle, type Draft } from '../play/request.ts';
import { changesOf, type Entry } from './entry.ts';
import { byPlace } from './journal.ts';

/** Where a draft belongs in the journal. */
export interface Placing {
  place: string;
  /** The entries that fold before it. */
  before: Entry[];
  /** Those of them that must move up to be there, at their new places. */
  moved: Entry[];
}

export const closesPeriod = ({ content }: Entry): boolean =>
  content.request?.deeds.some(({ kind }) => kind === 'period') ?? false;

/** Places count milliseconds, so that two copies of a campaign merge in the order they were typed. */
function placeAtEnd(last: string | undefined, at: string): string {
  const time = Date.parse(at);
  const digits = [7, 6, 5, 4, 3, 2, 1, 0].map((power) => BASE_62_DIGITS[Math.floor(time / 62 ** power) % 62]);
  const clock = `h${digits.join('')}`;
  return last !== undefined && last >= clock ? generateKeyBetween(last, null) : clock;
}

/** The first and last positions at which a battle keeps the order of play, and stays in its period. */
function room(entries: Entry[], battle: Battle): { earliest: number; latest: number } {
  const atIssue = ({ sides, stakes = [] }: Battle): Id[] => [...sides.flatMap(({ force }) => force ?? []), ...stakes];
  const forcesAndPlaces = new Set(atIssue(battle));
  const orderOf = ({ content }: Entry): string | undefined => {
    const other = content.request?.battle;
    return other && atIssue(other).some((id) => forcesAndPlaces.has(id)) ? playOrder(other) : undefined;
  };
  const own = playOrder(battle);
  const closings = [...entries.keys()].filter((index) => closesPeriod(entries[index] as Entry));
  const opens = (closings[battle.period - 1] ?? -1) + 1;
  const closes = closings[battle.period] ?? entries.length;
  const later = entries.findIndex((entry) => (orderOf(entry) ?? '') > own);
  const earlier = entries.findLastIndex((entry) => (orderOf(entry) ?? own) < own);
  return { earliest: Math.max(opens, earlier + 1), latest: later < 0 ? closes : Math.min(later, closes) };
}

/** Someone who came of play, such as one promoted from a group, cannot have been there before the cause. */
function onlyMusters({ content: { request } }: Entry): boolean {
  return !request?.battle && !request?.deeds.some((deed) => kindOf(deed).comesOfPlay);
}

/** A force or character that was typed in after the battle's place has to be there for it. */
function enlistments(later: Entry[], battle: Battle): Entry[] {
  const needed = new Set<Id>(battle.sides.flatMap(({ force, fielded }) => (force ? [force, ...fielded] : [])));
  const found = later.toReversed().filter((entry) => {
    if (!onlyMusters(entry)) return false;
    const holders = changesOf(entry).flatMap((change) => (change.kind === 'enlist' ? change.holder : []));
    if (!holders.some(({ id }) => needed.has(id))) return false;
    for (const holder of holders)
      if (holder.kind !== 'player') needed.add(holder.kind === 'force' ? holder.player : holder.force);
    return true;
  });
  return found.reverse();
}

/**
 * A new entry goes last and a corrected one stays put, unless that would break the order of play.
 * `entries` are the standing ones, and `present` is the revision that the draft corrects.
 */
export function placeDraft(entries: Entry[], { slot, request }: Draft, at: string, present?: Entry): Placing {
  const others = entries.filter((entry) => entry.slot !== slot);
  const { battle } = request;
  const { earliest, latest } = battle ? room(others, battle) : { earliest: 0, latest: others.length };
  const now = present && others.filter((entry) => byPlace(entry, present) < 0).length;
  const stays = present && now !== undefined && now >= Math.min(earliest, latest) && now <= latest;
  const index = stays ? now : latest;
  const before = others.slice(0, index);
  const later = others.slice(index);
  const hoisted = battle ? enlistments(later, battle) : [];
  if (stays && hoisted.length === 0) return { place: present.place, before, moved: [] };
  const next = later[0]?.place;
  if (next === undefined) return { place: placeAtEnd(before.at(-1)?.place, at), before, moved: [] };

  const earlier = before.filter(({ place }) => place < next);
  const places = generateNKeysBetween(earlier.at(-1)?.place, next, hoisted.length + 1);
  const moved = hoisted.map((entry, position) => ({ ...entry, place: places[position] as string }));
  return { place: places.at(-1) as string, before: [...earlier, ...moved], moved };
}
