import { sum } from 'd3-array';
import { MAX_NAME, MAX_PROSE } from '../../base/limits.ts';
import type { Id, Values } from '../../base/schemas.ts';
import { joinList, readNumber, splitList, type Reading } from '../../base/typed.ts';
import { countersFor, isTitle, sizeCounter } from '../../model/attributes.ts';
import { experienceCounter, marketOf } from '../../model/listed.ts';
import type { ListedType } from '../../model/lists.ts';
import { sureMatch } from '../../model/matching.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { DeedOf } from '../../play/deeds/index.ts';
import { readField, readStat } from '../../play/form.ts';
import { FREE } from '../headings.ts';
import { NO_TICK, TICK } from './columns.ts';
import { importedFields, type Destination } from './fitting.ts';
import { knownMark, markFrom } from './listed-marks.ts';
import { including, withMarks, type Marked } from './marks.ts';
import type { ImportedCharacter } from './roster.ts';
import { numbered } from './serving.ts';

type Profile = Omit<DeedOf<'recruit'>, 'kind' | 'key' | 'id' | 'force' | 'asHeStands'>;

/** A value that the rule set cannot hold. It is kept in the notes, unless the user types another. */
interface Misfit {
  heading: string;
  value: string;
  problem: string;
}

export interface Fitted {
  profile: Profile;
  /** The file's own stats without its marks. The profile has them as the file does, and the listed type's for the rest. */
  marked: Marked;
  /** Such as the leader's, which no form sets. */
  titles: Values;
  /** Several models of a role that is not a group come as that many characters. */
  copies: number;
  misfits: Misfit[];
}

export interface Choices {
  role: Id;
  /** Its entry in the campaign's lists, which supplies whatever the file lacks. */
  listed?: ListedType;
  /** By the file's spelling or heading. */
  stats: ReadonlyMap<string, Destination>;
  columns: ReadonlyMap<string, Destination>;
  /** What the user typed in place of a misfit. */
  mended?: ReadonlyMap<string, string>;
}

/** One model's cost without its equipment, which is charged by itself where the rules have prices for it. */
function baseCost(
  rules: RuleSet,
  { points, count, items, extra = {} }: ImportedCharacter,
  listed?: ListedType,
): number {
  const each = Math.max(0, Math.round(points / Math.max(1, count)));
  const isOurExport = 'Status' in extra && 'Marks' in extra;
  if (isOurExport || !marketOf(rules)) return each || (listed?.cost ?? 0);
  const equipment = sum(items, (name) => sureMatch(rules.items, name.replace(FREE, ''))?.cost);
  return listed?.cost ?? Math.max(0, each - equipment);
}

/** Turns a character of the file into what the recruiting form would hold. Nothing is dropped unless it was sent nowhere. */
export function fitted(
  rules: RuleSet,
  character: ImportedCharacter,
  { role, listed, mended, ...chosen }: Choices,
): Fitted {
  const owner = { kind: 'character', role } as const;
  const members = sizeCounter(rules, role);
  const count = Math.max(1, character.count);
  const held: Pick<Profile, 'stats' | 'counters' | 'fields'> = {
    stats: {},
    counters: members ? { [members]: String(count) } : {},
    fields: {},
  };
  const misfits: Misfit[] = [];
  const notes = character.notes ? [character.notes] : [];
  const titles: Values = {};
  const fields = importedFields(rules, role);
  let marked: Marked | undefined;

  /** Puts a value in its place, or gives nothing if the character has no such place. */
  function put(destination: Destination | undefined, text: string): Reading<unknown> | undefined {
    if (destination === 'marks') {
      const reading = withMarks(rules, marked ?? { marks: [], stats: held.stats }, text);
      marked = reading.value ?? marked;
      return reading;
    }
    const stat = rules.stats.find(({ id }) => destination === `stat:${id}` && !(id in held.stats));
    const counter = countersFor(rules, owner).find(({ id }) => destination === `counter:${id}`);
    const field = fields.find(({ id }) => destination === `field:${id}`);
    const isTick = field?.type === 'tick';
    if (isTick && !TICK.test(text) && !NO_TICK.test(text)) return { problem: `${field.label} must be yes or no.` };
    const typed = isTick ? TICK.test(text) : text;
    const reading =
      (stat && readStat(stat, text)) ??
      (counter && readNumber(text, counter.label, counter.min ?? 0)) ??
      (field && readField(rules, field, typed));
    if (reading?.problem !== undefined) return reading;
    if (stat) held.stats[stat.id] = text;
    if (counter) held.counters[counter.id] = text;
    if (field) (isTitle(field) ? titles : held.fields)[field.id] = typed;
    return reading;
  }

  // Our own Marks column spells out each effect. Any other, such as Injuries, has only names.
  const named = [...(character.marks ?? [])];
  const parts = [
    [character.stats, chosen.stats],
    [character.extra ?? {}, chosen.columns],
  ] as const;
  for (const [values, destinations] of parts) {
    for (const [heading, value] of Object.entries(values)) {
      const destination = destinations.get(heading);
      if (destination === 'nowhere' || destination === 'player' || /^([-–—]|n\/a)?$/i.test(value)) continue;
      if (destination === 'marks' && heading !== 'Marks') {
        named.push(...splitList(value).map((name) => ({ name, heading })));
        continue;
      }
      const reading = put(destination, value);
      if (reading?.problem) misfits.push({ heading, value, problem: reading.problem });
      const mend = reading?.problem && mended?.get(heading)?.trim();
      const isPlaced = (mend ? put(destination, mend) : reading)?.value !== undefined;
      if (!isPlaced) notes.push(`${heading}: ${value}`);
    }
  }

  const learned = character.items.map((item) => knownMark(rules, item));
  const items = character.items.filter((_, at) => !learned[at]);
  const marks = [...named.map((mark) => markFrom(rules, mark)), ...learned.filter((mark) => mark !== undefined)];
  // Our own export says so when someone is out for a reason that is not a mark, such as being a captive.
  const [, absence] = /^Out: (.+)/.exec(character.extra?.['Status'] ?? '') ?? [];
  if (absence && !marked?.marks.some(({ out }) => out)) marks.push({ label: absence.slice(0, MAX_NAME), out: true });
  if (marks.length > 0) {
    const before = marked ?? { marks: [], stats: held.stats };
    const inert = marks.map(({ stats, ...mark }) => mark);
    // Marks that cannot have led to the file's stats change none of them.
    marked = including(rules, before, marks).value ?? including(rules, before, inert).value;
  }

  const experience = experienceCounter(rules);
  if (experience && listed?.experience) held.counters[experience] ??= String(listed.experience);
  marked ??= { marks: [], stats: { ...held.stats } };
  for (const [id, value] of Object.entries(listed?.stats ?? {})) held.stats[id] ??= String(value);
  const profile = {
    name: character.name.slice(0, MAX_NAME - 5),
    role,
    type: character.type.slice(0, MAX_NAME),
    ...(listed && { listed: listed.id }),
    cost: String(baseCost(rules, character, listed)),
    items: joinList(items.map((item) => item.replace(FREE, '').replace(/[;\n]/g, ',').slice(0, MAX_NAME))).slice(
      0,
      MAX_PROSE,
    ),
    notes: notes.join('\n').slice(0, MAX_PROSE),
    ...held,
  };
  return { profile, marked, titles, copies: members ? 1 : count, misfits };
}

/** The deeds that bring the character in. `key` must be new to the campaign. `serving` of the copies are in it already. */
export function recruitDeeds(
  { profile, marked, titles, copies }: Fitted,
  force: Id,
  key: string,
  isUnderWay: boolean,
  serving = 0,
): DeedOf<'recruit'>[] {
  const brings = { marks: marked.marks, fields: titles, items: [] };
  const past = { stats: marked.stats, brings };
  return Array.from({ length: copies - serving }, (_, later) => {
    const copy = serving + later;
    const id = `${key}-${copy}`;
    const name = copies > 1 ? numbered(profile.name, copy) : profile.name;
    return { kind: 'recruit', key: id, id, force, ...profile, ...past, name, asHeStands: isUnderWay };
  });
}
