import type { Id } from '../base/schemas.ts';
import { folded } from '../base/words.ts';
import type { Entry } from '../journal/entry.ts';
import { appliedParts, type Fold } from '../journal/fold.ts';
import { changesIn } from '../model/part.ts';
import type { Place, PlaceHolder } from '../model/place.ts';
import { holderKey, holderName, placeNamed, placeNamesIn, placesOf, sameHolder, withNamed } from '../model/places.ts';
import type { BattleResult } from '../model/results.ts';
import { teamOf } from '../model/standings.ts';
import type { World } from '../model/state.ts';
import type { Battle } from '../play/request.ts';
import { outcomeOf } from './moments.ts';
import { battlesIn, type Fought } from './telling.ts';
import { dayOf } from './timeline.ts';

interface DatedEntry {
  slot: Id;
  title: string;
  date: string;
}

/** An entry in which places changed hands. */
export interface Handover extends DatedEntry {
  moves: { place: Id; from?: PlaceHolder; to?: PlaceHolder }[];
}

interface BattleAtPlace extends DatedEntry {
  outcome: string;
}

interface PlaceScore {
  /** A team, or a force that is in none. */
  holder: PlaceHolder;
  name: string;
  points: number;
}

interface PlaceRecord {
  battles: BattleAtPlace[];
  /** Highest first. */
  scores: PlaceScore[];
  /** "Loyalists 6, Traitors 3". */
  scoreText: string;
}

export interface PlaceHistory {
  handovers: Handover[];
  /** By place, for those that have seen a battle. */
  records: Record<Id, PlaceRecord>;
  /** Places that only battles name: nobody is assigned there now, and the club has not added them. */
  deserted: Place[];
}

/** Each team scores a battle's result once, however many of its forces shared it. */
function scoresFrom(world: World, battles: Battle[]): PlaceScore[] {
  const scores = new Map<string, PlaceScore>();
  for (const { sides } of battles.filter(({ friendly }) => !friendly)) {
    const credited = new Set<`${string} ${BattleResult}`>();
    for (const { force: id, result } of sides) {
      const force = world.holders.get(id ?? '');
      if (force?.kind !== 'force' || !result) continue;
      const team = teamOf(world, force);
      const holder = team ? { team } : { force: force.id };
      const key = holderKey(holder);
      const score = scores.get(key) ?? { holder, name: holderName(world, holder), points: 0 };
      if (!credited.has(`${key} ${result}`)) score.points += world.campaign.scoring[result];
      credited.add(`${key} ${result}`);
      scores.set(key, score);
    }
  }
  return [...scores.values()].sort((a, b) => b.points - a.points || (folded(a.name) < folded(b.name) ? -1 : 1));
}

const eventOf = (entry: Entry): DatedEntry => ({ slot: entry.slot, title: entry.content.title, date: dayOf(entry) });

function handoverIn(fold: Fold, entry: Entry): Handover[] {
  const moves = changesIn(appliedParts(fold, entry))
    .filter((change) => change.kind === 'holdPlace')
    .filter(({ from, to }) => !sameHolder(from, to));
  return moves.length > 0 ? [{ ...eventOf(entry), moves }] : [];
}

function recordOf(world: World, fought: Fought[]): PlaceRecord {
  const battles = fought.map(({ battle }) => battle);
  const scores = scoresFrom(world, battles);
  return {
    battles: fought.map(({ entry, battle }) => ({ ...eventOf(entry), outcome: outcomeOf(world, battle) })),
    scores,
    scoreText: scores.map(({ name, points }) => `${name} ${points}`).join(', '),
  };
}

/** A battle was fought at the places that it staked, and at any that its fields name. */
export function placeHistoryOf(fold: Fold): PlaceHistory {
  const world = fold.state;
  const namesIn = ({ battle }: Fought): string[] => placeNamesIn(world.campaign.rules, 'battle', battle.fields);
  const fought = battlesIn(fold);
  const inPlay = placesOf(world);
  const known = [...inPlay, ...world.campaign.places.filter(({ removed }) => removed)];
  const all = withNamed(known, fought.flatMap(namesIn));
  const deserted = all.slice(known.length);
  const foughtAt = new Map<Id, Fought[]>([...inPlay, ...deserted].map(({ id }) => [id, []]));
  for (const one of fought) {
    const named = namesIn(one).flatMap((name) => placeNamed(all, name)?.id ?? []);
    for (const id of new Set([...named, ...(one.battle.stakes ?? [])])) foughtAt.get(id)?.push(one);
  }
  const contested = [...foughtAt].filter(([, here]) => here.length > 0);
  const records = contested.map(([id, here]) => [id, recordOf(world, here)] as const);
  const handovers = fold.entries.map((entry) => handoverIn(fold, entry));
  return { handovers: handovers.flat(), records: Object.fromEntries(records), deserted };
}

/** The places with the holders that they had before these, the latest, handovers. */
export function heldBefore(places: Place[], handovers: Handover[]): Place[] {
  const moves = handovers.flatMap(({ moves }) => moves);
  return places.map((place) => {
    const first = moves.find((move) => move.place === place.id);
    return first ? { ...place, holder: first.from } : place;
  });
}
