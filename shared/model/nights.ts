import { id, name, natural, prose, whole, type Id } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import type { BattleResult } from './results.ts';

export const MAX_PLAYERS = 200;
export const MAX_SCENARIOS = 100;

/** What a club does with an odd number of players: one sits out, or three share a table. */
const ODD_RULES = ['bye', 'three'] as const;

const stakes = z.optional(z.array(id));

const fixture = z.strictObject({
  table: natural,
  forces: z.array(id).check(z.minLength(2), z.maxLength(20)),
  why: prose,
  /** Pairing the night again leaves it alone. */
  kept: z.optional(z.boolean()),
  scenario: z.optional(name),
  /** The scenario's id, if it is one of the rule set's. */
  listed: z.optional(id),
  /** The dice that the app threw for its scenario. With no scenario, they left the choice to the players. */
  roll: z.optional(z.array(natural)),
  /** The matter that it is fought to settle. */
  mission: z.optional(z.strictObject({ subject: id, matter: id })),
  missionName: z.optional(prose),
  stakes,
});

/** A player who came. Without a `force`, the pairing picks whichever of theirs gives the best game. */
const attendee = z.strictObject({ player: id, force: z.optional(id) });

/** One round of games. Whoever is present and in no fixture has a bye. */
export const night = z.strictObject({
  date: z.iso.date(),
  /** Counted from 1, for a club that plays more than one game in an evening. */
  round: natural,
  odd: z.enum(ODD_RULES),
  /** The club's own scenarios to roll among, in a game that lists none. */
  scenarios: z.optional(z.array(name).check(z.maxLength(MAX_SCENARIOS))),
  present: z.array(attendee).check(z.maxLength(MAX_PLAYERS)),
  fixtures: z.array(fixture).check(z.maxLength(MAX_PLAYERS)),
});

/** A game that two forces have agreed on. It is paired first on any night when both are there, until it is played. */
export const challenge = z.strictObject({ from: id, to: id, stakes });

/** A side's score in a battle, and the best of its enemies'. */
export const sideScore = z.strictObject({ own: whole, against: whole });

export type SideScore = z.infer<typeof sideScore>;
export type Fixture = z.infer<typeof fixture>;
export type Attendee = z.infer<typeof attendee>;
export type Night = z.infer<typeof night>;
export type Challenge = z.infer<typeof challenge>;
export type NightTime = Pick<Night, 'date' | 'round'>;

/** As much of a recorded battle as pairing and the standings need. */
export interface Meeting {
  /** Its `playOrder`, which starts with its date. */
  order: string;
  /** The fixture that it was opened from. */
  fixture?: Id;
  /** It counts for nothing in the standings. */
  friendly?: boolean;
  sides: { force: Id; player: Id; result: BattleResult; score?: SideScore }[];
}

export interface Schedule {
  /** Earliest first. */
  nights: Night[];
  challenges: Challenge[];
  /** Every battle, in the journal's order. */
  meetings: Meeting[];
}

export const EMPTY_SCHEDULE: Schedule = { nights: [], challenges: [], meetings: [] };

export const byTime = (a: NightTime, b: NightTime): number => a.date.localeCompare(b.date) || a.round - b.round;

export const isAmong = ({ from, to }: Challenge, forces: Id[]): boolean => forces.includes(from) && forces.includes(to);

/** A battle answers any challenge between its forces, whether or not it was a fixture. */
export function withMeeting({ meetings, challenges }: Schedule, meeting: Meeting): Partial<Schedule> {
  const forces = meeting.sides.map(({ force }) => force);
  return { meetings: [...meetings, meeting], challenges: challenges.filter((one) => !isAmong(one, forces)) };
}
