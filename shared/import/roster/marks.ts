import type { Id } from '../../base/schemas.ts';
import { readText, type Reading } from '../../base/typed.ts';
import { sameName } from '../../base/words.ts';
import { markEffect, shiftText } from '../../model/condition.ts';
import { CLOCKS, type Mark } from '../../model/holders.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { readStat } from '../../play/form.ts';

type Effect = Pick<Mark, 'stats' | 'lasts' | 'out'>;

/** A character's marks, and the base stats from which they give the stats of the sheet. */
export interface Marked {
  marks: Mark[];
  stats: Record<Id, string>;
}

const numbersIn = (text: string): number[] => (text.match(/[1-9]\d{0,3}/g) ?? []).map(Number);

function shiftsIn(rules: RuleSet, effect: string): Record<Id, number> {
  const shifts = effect.split(/[,;] /).flatMap((clause) => {
    const [size = 0] = numbersIn(clause);
    const guesses = rules.stats.flatMap(({ id }) => [[id, size] as const, [id, -size] as const]);
    return guesses.filter(([id, by]) => `${clause} `.startsWith(`${shiftText(rules, id, by)} `));
  });
  return Object.fromEntries(shifts);
}

/** Reads "−1 W in their next game". A guess counts only if `markEffect` gives the same words back. */
function effectIn(rules: RuleSet, words: string): Effect | undefined {
  const stats = shiftsIn(rules, words);
  const shifted = Object.keys(stats).length > 0 ? { stats } : {};
  // Counts of one and two can be written without a figure.
  const counts = [1, 2, ...numbersIn(words).slice(-1)];
  const durations = [{}, ...CLOCKS.flatMap((clock) => counts.map((count) => ({ lasts: { clock, count } })))];
  return durations
    .flatMap((duration): Effect[] => [
      { ...shifted, ...duration },
      { ...shifted, ...duration, out: true },
    ])
    .find((guess) => markEffect(rules, guess) === words);
}

/** A name that the rules know keeps its reminder and its steps. */
function identityOf(rules: RuleSet, name: string, { stats = {} }: Effect): Pick<Mark, 'kind' | 'label' | 'detail'> {
  const [label = '', ...details] = name.split(': ');
  const rule = rules.marks?.find((rule) => sameName(rule.label, label));
  if (!rule) return { label: name };
  // `markName` leaves out a detail that only names the stat, which is how rules tell such marks apart.
  const detail = details.join(': ') || (rule.stacks && !rule.stats && Object.keys(stats)[0]);
  return { kind: rule.id, label: rule.label, ...(detail && { detail }) };
}

/** Brackets that hold no effect are part of the name, and change nothing. */
function markIn(rules: RuleSet, text: string): Omit<Mark, 'id'> {
  const [, name = '', words = ''] = /^(.+) \(([^()]+)\)$/.exec(text) ?? [];
  // Sheets saved by format 1 word a passing penalty with another pronoun.
  const effect =
    words && effectIn(rules, words.replace(/[-–](?=\d)/g, '−').replace(/ in \w+ next /, ' in their next '));
  return effect ? { ...identityOf(rules, name, effect), ...effect } : identityOf(rules, text, {});
}

/** Adds marks that the stats hold already: the lasting ones are taken out of the base values. */
export function including(rules: RuleSet, before: Marked, marks: Omit<Mark, 'id'>[]): Reading<Marked> {
  const stats = { ...before.stats };
  for (const stat of rules.stats) {
    const shift = marks.reduce((sum, mark) => sum + (mark.lasts ? 0 : (mark.stats?.[stat.id] ?? 0)), 0);
    const shown = readStat(stat, stats[stat.id] ?? '').value;
    if (shift === 0 || typeof shown !== 'number') continue;
    const base = String(shown - shift);
    if (readStat(stat, base).problem) return { problem: `${stat.label} cannot be ${shown} with these marks in it.` };
    stats[stat.id] = base;
  }
  return { value: { marks: [...before.marks, ...marks].map((mark, at) => ({ ...mark, id: `mark-${at}` })), stats } };
}

/** Adds the marks of a cell, as `markText` writes them. */
export function withMarks(rules: RuleSet, before: Marked, cell: string): Reading<Marked> {
  const { problem } = readText(cell, 'The marks');
  if (problem) return { problem };
  const written = cell.split(/\n|;(?![^()]{0,200}\))/).flatMap((text) => text.trim() || []);
  return including(
    rules,
    before,
    written.map((text) => markIn(rules, text)),
  );
}
