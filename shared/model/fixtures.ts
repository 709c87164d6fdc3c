import { idFrom } from '../base/hash.ts';
import type { Id } from '../base/schemas.ts';
import { dayText } from '../base/words.ts';
import type { Force, Player } from './holders.ts';
import type { Fixture, Meeting, Night, NightTime } from './nights.ts';
import { forceOf, playerOf, type World } from './state.ts';

export interface Game extends Fixture {
  /** Also the slot of its battle. */
  id: Id;
  night: Night;
  /** `begun` means that its battle is open and unfinished. */
  state: 'waiting' | 'begun' | 'played';
  meeting?: Meeting;
}

/** An unfinished battle or form, as far as fixtures care. */
export interface Unfinished {
  slot: Id;
  request: { battle?: { date: string; fixture?: Id; sides: { force?: Id }[] } };
}

/** The same for the same forces, in any order. */
export const forcesKey = (forces: (Id | undefined)[] = []): string => forces.toSorted().join();

/** Two laptops that plan the same game give it the same id, so its two recordings meet in one slot. */
export const fixtureId = ({ date, round }: NightTime, { forces }: Pick<Fixture, 'forces'>): Id =>
  idFrom('fixture', date, round, forcesKey(forces));

/** Names a night in an address. */
export const nightKey = ({ date, round }: NightTime): string => `${date}/${round}`;

export const nightName = ({ date, round }: NightTime): string => dayText(date) + (round > 1 ? `, round ${round}` : '');

export const latestNight = ({ campaign }: World): Night | undefined => campaign.nights.at(-1);

const DAY_MS = 86_400_000;

const dayBefore = (day: string): string => new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);

const resultsOf = (world: World, night: Night): number => gamesOf(world, night).filter(({ meeting }) => meeting).length;

const isUnfinished = (world: World, night: Night): boolean => resultsOf(world, night) < night.fixtures.length;

/** A round that is planned early waits until the one before it is over, or until it has a result of its own. */
function roundOn(world: World, date?: string): Night | undefined {
  const rounds = world.campaign.nights.filter((night) => night.date === date);
  const reached = rounds.findLastIndex((night) => resultsOf(world, night) > 0);
  return rounds.find((night, index) => index >= reached && isUnfinished(world, night)) ?? rounds.at(-1);
}

/** The night that a club means by "tonight": today's, else one that has run past midnight, else the next that is planned. */
export function currentNight(world: World, today: string): Night | undefined {
  const yesterday = roundOn(world, dayBefore(today));
  const next = world.campaign.nights.find(({ date }) => date > today);
  return (
    roundOn(world, today) ?? (yesterday && isUnfinished(world, yesterday) ? yesterday : roundOn(world, next?.date))
  );
}

/** Opening a game dates it, so one that is planned for a later day is opened only when someone says that it is today. */
export const isAhead = ({ night, state }: Game, today: string): boolean => state === 'waiting' && night.date > today;

export const forcesAt = (world: World, { forces }: Pick<Fixture, 'forces'>): Force[] =>
  forces.map((id) => forceOf(world, id));

/** "A v B". */
export function fixtureName(world: World, fixture: Pick<Fixture, 'forces'>): string {
  return forcesAt(world, fixture)
    .map(({ name }) => name)
    .join(' v ');
}

/** "A v B (Ambush)". */
export const fixtureText = (world: World, fixture: Fixture): string =>
  fixtureName(world, fixture) + (fixture.scenario ? ` (${fixture.scenario})` : '');

/** A battle counts for the fixture that it was opened from or, failing that, for one of the same forces that day. */
function meetingsOn({ campaign: { nights, meetings } }: World, date: string): Map<Id, Meeting> {
  const planned = nights
    .filter((night) => night.date === date)
    .flatMap((night) => night.fixtures.map((fixture) => ({ id: fixtureId(night, fixture), forces: fixture.forces })));
  const found = new Map<Id, Meeting>();
  const loose: Meeting[] = [];
  for (const meeting of meetings) {
    if (meeting.fixture && planned.some(({ id }) => id === meeting.fixture)) found.set(meeting.fixture, meeting);
    else if (meeting.order.startsWith(date)) loose.push(meeting);
  }
  for (const meeting of loose) {
    const met = forcesKey(meeting.sides.map(({ force }) => force));
    const fixture = planned.find(({ id, forces }) => !found.has(id) && forcesKey(forces) === met);
    if (fixture) found.set(fixture.id, meeting);
  }
  return found;
}

/** A fixture's unfinished battle: the one opened from it, or one that was begun by hand for the same forces that day. */
export function draftFor<Draft extends Unfinished>(
  { id, night, forces }: Pick<Game, 'id' | 'night' | 'forces'>,
  drafts: Draft[],
): Draft | undefined {
  const isSame = ({ request: { battle } }: Draft): boolean =>
    battle?.date === night.date &&
    !battle.fixture &&
    forcesKey(battle.sides.map(({ force }) => force)) === forcesKey(forces);
  return drafts.find(({ slot }) => slot === id) ?? drafts.find(isSame);
}

/** A night's fixtures and how far each has got, by table. Without `drafts`, none counts as begun. */
export function gamesOf(world: World, night = latestNight(world), drafts: Unfinished[] = []): Game[] {
  if (!night) return [];
  const meetings = meetingsOn(world, night.date);
  return night.fixtures.map((fixture) => {
    const game = { ...fixture, id: fixtureId(night, fixture), night };
    const meeting = meetings.get(game.id);
    if (meeting) return { ...game, state: 'played', meeting };
    return { ...game, state: draftFor(game, drafts) ? 'begun' : 'waiting' };
  });
}

/**
 * The games still to play, earliest first: those of the latest day that is planned, and of any day from tonight on.
 * A game that was left unplayed lapses once a later night is planned.
 */
export function gamesToPlay(world: World, drafts: Unfinished[] = [], today?: string): Game[] {
  const latest = latestNight(world)?.date;
  const tonight = today && currentNight(world, today)?.date;
  return world.campaign.nights
    .filter(({ date }) => date === latest || (tonight && date >= tonight))
    .flatMap((night) => gamesOf(world, night, drafts))
    .filter(({ state }) => state !== 'played');
}

export function nextGameOf(world: World, player: Id, drafts: Unfinished[] = [], today?: string): Game | undefined {
  return gamesToPlay(world, drafts, today).find((game) => forcesAt(world, game).some((one) => one.player === player));
}

/** The places that are still to be fought for in these games. */
export const stakesIn = (games: Game[]): Id[] => games.flatMap(({ meeting, stakes = [] }) => (meeting ? [] : stakes));

export const stakesTonight = (world: World, today: string): Id[] =>
  stakesIn(gamesOf(world, currentNight(world, today)));

/** Those who came and have no game. */
export function byesOf(world: World, { present, fixtures }: Night): Player[] {
  const seated = new Set(fixtures.flatMap((fixture) => forcesAt(world, fixture)).map(({ player }) => player));
  return present.filter(({ player }) => !seated.has(player)).map(({ player }) => playerOf(world, player));
}
