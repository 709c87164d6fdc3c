import { valueHash } from '../base/hash.ts';
import type { Id } from '../base/schemas.ts';
import { entryOf } from '../model/listed.ts';
import { REMINDER_KEYS, type Reminder } from '../model/reminder.ts';

// A rule's reminders and its figures change apart, so an update can bring the one and leave the club the other.

/** The sections whose rules hold reminders. */
export const REMINDING = ['items', 'types', 'skillLists', 'marks', 'scenarios', 'glossary'];

/** A skill list holds those of its skills. */
export type Explained = Reminder & { id: Id; skills?: (Id | Explained)[] };

const remindersOn = (rule: Reminder = {}): Reminder =>
  Object.fromEntries(REMINDER_KEYS.flatMap((key) => (rule[key] === undefined ? [] : [[key, rule[key]]])));

function withSkills(rule: Explained, change: (skill: Explained) => Explained): Explained {
  const skills = rule.skills?.map((skill) => (typeof skill === 'string' ? skill : change(skill)));
  return { ...rule, ...(skills && { skills }) };
}

function bare(rule: Explained): Explained {
  const rest = Object.entries(withSkills(rule, bare)).filter(([key]) => !(key in remindersOn(rule)));
  return Object.fromEntries(rest) as Explained;
}

const skillIn = (list: Explained | undefined, { id }: Explained): Explained | undefined =>
  entryOf(
    list?.skills?.filter((skill) => typeof skill === 'object'),
    id,
  );

function explained(rule: Explained, ours?: Explained, latest?: Explained): Explained {
  const whole = withSkills(rule, (skill) => explained(skill, skillIn(ours, skill), skillIn(latest, skill)));
  return { ...whole, ...remindersOn(latest), ...remindersOn(ours) };
}

/** Joins the club's version of a rule with the game's, unless both have changed more than its reminders. */
export function withOwnReminders(ours: Explained, latest: Explained, baseHash: number): Explained | undefined {
  const [club, game] = [valueHash(bare(ours)), valueHash(bare(latest))];
  if (game === baseHash) return explained(ours, ours, latest);
  return club === game || club === baseHash ? explained(latest, ours, latest) : undefined;
}
