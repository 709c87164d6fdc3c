import type { Id } from '../base/schemas.ts';
import { sameName } from '../base/words.ts';
import { turnedBookRows } from '../model/carry-over.ts';
import { expressionsIn, type Amount } from '../model/notation.ts';
import type { RuleSet, Stat } from '../model/rule-set.ts';
import { literalOf, quoted, sourceOf, syntaxOf } from '../rules/syntax.ts';
import { amended } from './amending.ts';
import { freshId } from './fresh-id.ts';
import { mapSteps } from './walk.ts';

export const changeable = ({ stats }: RuleSet): Stat[] => stats.filter(({ text }) => !text);

/** What to add to make a stat worse by `steps`. It works backwards too: how much worse an amount makes it. */
export const worseBy = (stat: Stat | undefined, steps: number): number =>
  stat?.better === 'lower' ? steps : 0 - steps;

/** A stat as its values are written: "4+" is a roll to beat, so lower is better. */
export function statLike(label: string, values: readonly string[], taken: readonly Stat[]): Stat {
  const stat = { id: freshId(label, taken), label: label.slice(0, 40) };
  const written = values.filter((value) => !/^[-–—]?$/.test(value));
  if (written.some((value) => !/^[+-]?\d* ?[+"”″]?$/.test(value))) return { ...stat, text: true };
  if (written.some((value) => value.endsWith('+'))) return { ...stat, suffix: '+', better: 'lower' };
  return written.some((value) => /["”″]$/.test(value)) ? { ...stat, suffix: '"' } : stat;
}

const STAT = /(\p{L}+)[ :=]*([+-]?\d[\d/+"”″]*|[+"”″])?/gu;
const STAT_IN_WORDS = /(\p{L}\p{Ll}{2,}(?: \p{L}{2,})*|\p{L}+)[ :=]*([+-]?\d[\d/+"”″]*|[+"”″])?/gu;

/** Adds the stats of a line such as `M" WS+ S T`, `M 5" WS 4+ S3` or `Weapon Skill, Hit Points`, but for those that are there already. */
export function withStats(rules: RuleSet, line: string): RuleSet {
  const stats = [...rules.stats];
  for (const [, label = '', value = ''] of line.matchAll(/[,;\n]/.test(line) ? STAT_IN_WORDS : STAT)) {
    if (!stats.some((stat) => sameName(stat.label, label))) stats.push(statLike(label, [value], stats));
  }
  return { ...rules, stats };
}

function negative(amount: Amount): Amount {
  if (typeof amount === 'number') return 0 - amount;
  const syntax = syntaxOf(amount);
  return syntax?.op === '-_' ? sourceOf(syntax.args) : `-(${amount})`;
}

/** What a mark adds under one key, with one stat turned round. A key such as `{stat.id}` may or may not be that stat. */
function turnedShift(key: string, by: Amount, id: Id): Amount {
  const [chosen] = expressionsIn(key);
  if (chosen === undefined) return key === id ? negative(by) : by;
  const turned = syntaxOf(`(${by}) * ((${chosen}) == ${quoted(id)} ? -1 : 1)`);
  if (turned?.op !== '*') return by;
  const [amount, sign] = turned.args;
  // Turning the same stat back takes its sign off again.
  if (amount.op !== '*' || sourceOf(amount.args[1]) !== sourceOf(sign)) return sourceOf(turned);
  const original = literalOf(amount.args[0]);
  return typeof original === 'number' ? original : sourceOf(amount.args[0]);
}

/** Changes which way a stat is better, and with it every effect on that stat, so that a penalty stays a penalty. */
export function withBetter(rules: RuleSet, id: Id, better: NonNullable<Stat['better']>): RuleSet {
  if (rules.stats.some((stat) => stat.id === id && (stat.better ?? 'higher') === better)) return rules;
  function turned<Changing extends { stats?: Record<Id, Amount> }>(rule: Changing): Changing {
    const shifts = Object.entries(rule.stats ?? {}).map(([key, by]) => [key, turnedShift(key, by, id)]);
    return rule.stats ? { ...rule, stats: Object.fromEntries(shifts) } : rule;
  }
  const stepped = mapSteps(rules, (step) => (step.do === 'mark' ? turned(step) : step));
  const stats = rules.stats.map((stat) => (stat.id === id ? { ...stat, better } : stat));
  const tables = stepped.tables.map((table) =>
    table.book?.rows ? { ...table, book: { ...table.book, rows: turnedBookRows(table.book.rows, [id]) } } : table,
  );
  const items = stepped.items?.map((item) => (item.mark ? { ...item, mark: turned(item.mark) } : item));
  return amended(stepped, { stats, tables, items, marks: stepped.marks?.map(turned) });
}
