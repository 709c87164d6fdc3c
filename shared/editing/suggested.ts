import type { Id } from '../base/schemas.ts';
import { coverageProblems } from '../dice/coverage.ts';
import { parseDice } from '../dice/dice.ts';
import {
  isTitleUnderstood,
  isWhollyUnderstood,
  suggestEffects,
  type SuggestedEffect,
} from '../import/effects/suggest.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { Row } from '../model/table.ts';
import { amended, unlessEmpty } from './amending.ts';
import type { Effect } from './effect-kinds/index.ts';
import { writeEffect } from './effects.ts';
import type { Provisions } from './provisions.ts';
import { negated, readQuantity, type Quantity } from './quantity.ts';
import { changeable, worseBy } from '../rules/stats.ts';

/** An effect that a row's words suggest. It adds what it needs to the rules only when it is taken. */
export type Suggestion = (provisions: Provisions) => Effect;

function quantityFrom(amount: number | string): Quantity {
  if (typeof amount === 'number' && amount < 0) return negated(quantityFrom(-amount));
  return readQuantity(String(amount)).value ?? 1;
}

function effectFrom(found: SuggestedEffect, provisions: Provisions, wording: string): Effect {
  switch (found.kind) {
    case 'stat': {
      // Books write "−1 WS" for a worse WS, even where worse is a higher number.
      const stat = provisions.rules.stats.find(({ id }) => id === found.stat);
      const stats = { [found.stat]: worseBy(stat, -found.by) };
      return {
        kind: 'stats',
        stats,
        ...(found.games !== undefined && { clock: 'fought', amount: quantityFrom(found.games) }),
      };
    }
    case 'miss':
      return { kind: 'miss', amount: quantityFrom(found.games) };
    case 'die':
      return provisions.death();
    case 'captured':
      return provisions.capture();
    case 'loseItems':
      return { kind: 'lose', how: 'all' };
    case 'counter': {
      const counter =
        found.label === 'Experience' ? provisions.ensureExperience() : provisions.ensureCounter(found.label, 'force');
      return provisions.counting(counter, quantityFrom(found.by));
    }
    case 'trait':
      return { kind: 'trait', mark: provisions.ensureMark(found.label, wording) };
  }
}

const OUTCOME = /(?<![\w+-])([1-6])(?: ?[-–—] ?([1-6])|(\+))?\** ?[=:]\**/g;
const MAX_TITLE = 60;

/** The outcomes of a further D6, as in "1 = Lamed. 2-6 = Misses a game", if they cover the die exactly. */
function outcomesIn(text: string): Required<Pick<Row, 'from' | 'to' | 'text'>>[] {
  const marks = [...text.matchAll(OUTCOME)];
  const outcomes = marks.map((mark, at) => ({
    from: Number(mark[1]),
    to: mark[3] ? 6 : Number(mark[2] ?? mark[1]),
    text: text.slice(mark.index + mark[0].length, marks[at + 1]?.index).replace(/^\s+|[\s;,]+$/g, ''),
  }));
  return coverageProblems(parseDice('D6'), outcomes).length === 0 ? outcomes : [];
}

/** The first words of an outcome, to name it and the marks that it leaves. */
function titleOf(text: string): string {
  const [words = ''] = text.split(/[.:;]\s|\.$|\n/, 1);
  return words.length > MAX_TITLE ? '' : words;
}

const CALLS_FOR_ROLL = /\b(?:then )?roll (?:again|(?:an? |another |one )?(?:further )?1?D6)[.:]?\s*$/i;
const NO_EFFECT = /^(?:no (?:further |lasting )?effects?|nothing(?: happens)?|unharmed|full recovery)\.?$/i;

/** Whether a row's suggestions are all that it says. Its title may be only a name. */
export function isRowUnderstood(rules: RuleSet, { title, text = '' }: Pick<Row, 'title' | 'text'>): boolean {
  const stats = changeable(rules);
  const outcomes = outcomesIn(text);
  const lead = outcomes.length > 0 ? text.slice(0, text.search(OUTCOME)).replace(CALLS_FOR_ROLL, '') : text;
  const parts = [lead, ...outcomes.map(({ text }) => text.replace(NO_EFFECT, ''))];
  return isTitleUnderstood(title, stats) && parts.every((words) => isWhollyUnderstood(words, stats));
}

/** What a column of amounts is for: games missed, a stat that gains or loses them, or a counter that gains them. */
export type ColumnUse = 'miss' | `${'gain' | 'lose' | 'count'}:${Id}`;

/** The effect of one cell of such a column. A stat changes only by a plain number, and 0 does nothing. */
export function columnEffect(use: ColumnUse, cell: string): Suggestion | undefined {
  const id = use.slice(use.indexOf(':') + 1);
  const number = Number(cell.replace(/[−–]/, '-'));
  const amount = Number.isNaN(number) ? cell.replace(/^\+/, '').toUpperCase() : number;
  if (amount === 0 || (use === 'miss' && number < 0)) return undefined;
  if (use === 'miss') return (provisions) => effectFrom({ kind: 'miss', games: amount }, provisions, '');
  if (use.startsWith('count:')) return (provisions) => provisions.counting(id, quantityFrom(amount));
  if (typeof amount === 'string') return undefined;
  const by = use.startsWith('lose:') ? -Math.abs(amount) : amount;
  return (provisions) => effectFrom({ kind: 'stat', stat: id, by }, provisions, '');
}

/** What a row seems to do. A death comes last, as nothing more can happen afterwards. */
export function effectsSuggested(rules: RuleSet, { title, text = '' }: Pick<Row, 'title' | 'text'>): Suggestion[] {
  const plain = (words: string, wording = words, beforeDeath: Suggestion[] = []): Suggestion[] => {
    const all = suggestEffects(words, changeable(rules));
    const those = (die: boolean): Suggestion[] =>
      all
        .filter(({ kind }) => (kind === 'die') === die)
        .map((found) => (provisions) => effectFrom(found, provisions, wording));
    return [...those(false), ...beforeDeath, ...those(true)];
  };
  const outcomes = outcomesIn(text).map((outcome) => ({ ...outcome, suggestions: plain(outcome.text) }));
  const further: Suggestion = (provisions) => ({
    kind: 'roll',
    dice: 'D6',
    rows: outcomes.map(({ suggestions, ...outcome }) =>
      amended<Row>(
        { ...outcome, title: titleOf(outcome.text) },
        { steps: unlessEmpty(suggestions.flatMap((suggestion) => writeEffect(suggestion(provisions)))) },
      ),
    ),
  });
  return plain(`${title}\n${text}`, text, outcomes.length > 0 ? [further] : []);
}
