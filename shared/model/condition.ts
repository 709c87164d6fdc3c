import type { Id } from '../base/schemas.ts';
import { sameName, signed } from '../base/words.ts';
import { labelIn, sizeCounter } from './attributes.ts';
import { fateLabel } from './fates.ts';
import type { Character, Holder, Mark } from './holders.ts';
import { matterLabel } from './matter-names.ts';
import type { RuleSet, Stat } from './rule-set.ts';

export interface ShownStat {
  stat: Stat;
  value: number | string;
  /** With its suffix, as in "4+". */
  text: string;
  /** How the marks have moved it from its base value. */
  trend?: 'better' | 'worse';
  /** Some of that will wear off. */
  temporary: boolean;
  /** The marks that bear on it. */
  causes: Mark[];
}

/** A character's type, unless their name says it already, as "Champion 2" and "Zealots" do. */
export function typeBesideName({ name, type }: Pick<Character, 'name' | 'type'>): string {
  return sameName(name, type) || sameName(name.replace(/s?( \d+)?$/, ''), type) ? '' : type;
}

export function withinLimits({ min = -Infinity, max = Infinity }: Stat, value: number): number {
  return Math.min(Math.max(value, min), max);
}

/** A character's marks, and each item that changes a stat as if it were one. */
export function influencesOn({ marks, items }: Character): Mark[] {
  if (!items.some(({ stats }) => stats)) return marks;
  return [...marks, ...items.flatMap(({ id, name, stats }) => (stats ? { id, label: name, stats } : []))];
}

/** What some marks add to a stat. */
export function shiftOf({ id }: Stat, marks: Mark[]): number {
  return marks.reduce((sum, mark) => sum + (mark.stats?.[id] ?? 0), 0);
}

/** Base value plus marks. Only the total is clamped, so an ended penalty gives back exactly what it took. */
export function statValue(stat: Stat, character: Character, marks = influencesOn(character)): number | string {
  const base = character.stats[stat.id] ?? '-';
  if (typeof base === 'string') return base;
  return withinLimits(stat, base + shiftOf(stat, marks));
}

export function lastingValue(stat: Stat, character: Character): number | string {
  const lasting = influencesOn(character).filter(({ lasts }) => !lasts);
  return statValue(stat, character, lasting);
}

export function statText(stat: Stat, value: number | string): string {
  return typeof value === 'string' ? value : `${stat.signed && value ? signed(value) : value}${stat.suffix ?? ''}`;
}

export function shownStats(rules: RuleSet, character: Character): ShownStat[] {
  return rules.stats.map((stat) => {
    const base = statValue(stat, character, []);
    const value = statValue(stat, character);
    const better = stat.better === 'lower' ? value < base : value > base;
    return {
      stat,
      value,
      text: statText(stat, value),
      trend: value === base ? undefined : better ? 'better' : 'worse',
      temporary: value !== lastingValue(stat, character),
      causes: influencesOn(character).filter((mark) => mark.stats?.[stat.id]),
    };
  });
}

interface MarkTerms extends Pick<Mark, 'stats' | 'out' | 'book'> {
  /** A count that is still to be rolled is words, such as "D3". */
  lasts?: { clock: NonNullable<Mark['lasts']>['clock']; count: number | string };
}

function durationText(rules: RuleSet, { lasts, out }: MarkTerms): string {
  if (!lasts) return out ? 'cannot play' : '';
  const { clock, count } = lasts;
  const period = rules.period.toLowerCase();
  if (clock === 'periods') {
    const soon = { 1: `this ${period} ends`, 2: `the next ${period} ends` }[count];
    const end = soon ?? `${count} ${period}s have ended`;
    return `${out ? 'cannot play ' : ''}until ${end}`;
  }
  const games = count === 1 ? 'game' : `${count} games`;
  if (out) return `misses the next ${games}`;
  return clock === 'fought' ? `in their next ${games}` : `for the next ${games}`;
}

/** "−1 W". Where lower is better, "+1" would read as a gain, so it is "WS worse by 1". */
export function shiftText(rules: RuleSet, id: string, by: number): string {
  const { label = id, better } = rules.stats.find((stat) => stat.id === id) ?? {};
  return better === 'lower' ? `${label} ${by > 0 ? 'worse' : 'better'} by ${Math.abs(by)}` : `${signed(by)} ${label}`;
}

/** What a mark does: "−1 W, −1 A in their next game". */
export function markEffect(rules: RuleSet, mark: MarkTerms): string {
  if (mark.book?.blank) return 'waiting for the book';
  const stats = Object.entries(mark.stats ?? {}).map(([id, by]) => shiftText(rules, id, by));
  return [stats.join(', '), durationText(rules, mark)].filter(Boolean).join(mark.out ? '; ' : ' ');
}

/** A detail that only names the stat that the mark changes would be said twice. */
export function markName({ label, detail, stats = {}, on }: Mark): string {
  const name = on ? `${label} on ${on.name}` : label;
  return detail && !Object.hasOwn(stats, detail) ? `${name}: ${detail}` : name;
}

/** "Leg Broken (−1 M)". */
export function markText(rules: RuleSet, mark: Mark): string {
  const effect = markEffect(rules, mark);
  return effect ? `${markName(mark)} (${effect})` : markName(mark);
}

const lengthOf = ({ lasts }: Mark): number => lasts?.count ?? Infinity;

/** What keeps a character out of the next game, if anything does. */
export function whyOut(rules: RuleSet, character: Character): string | undefined {
  if (character.gone) return fateLabel(rules, character);
  const held = character.matters.find(({ holds }) => holds);
  if (held) return matterLabel(rules, held);
  let longest: Mark | undefined;
  for (const mark of character.marks) if (mark.out && (!longest || lengthOf(mark) > lengthOf(longest))) longest = mark;
  return longest && markText(rules, longest);
}

/** How many models a roster line stands for. Any holder that is not a group counts as one. */
export function headcount(rules: RuleSet, holder: Holder): number {
  const counter = holder.kind === 'character' && sizeCounter(rules, holder.role);
  return counter ? (holder.counters[counter] ?? 1) : 1;
}

export function roleLabel(rules: RuleSet, role: string): string {
  return labelIn(rules.roles, role);
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');

/** A mark's effect is shown beside its label, so a title such as "+1 WS" would be said twice, and gives way. */
export function markLabel(rules: RuleSet, title: string, changed: Id[], otherwise: string): string {
  const names = rules.stats
    .filter(({ id }) => changed.includes(id))
    .flatMap(({ label, name = label }) => [label, name]);
  return names.some((name) => lettersOf(name) === lettersOf(title)) ? otherwise : title;
}
