import type { Id } from '../base/schemas.ts';
import { sameName } from '../base/words.ts';
import { turnedBookRows } from '../model/carry-over.ts';
import { expressionsIn, type Amount } from '../model/notation.ts';
import type { RuleSet, Stat } from '../model/rule-set.ts';
import { statLike } from '../rules/stats.ts';
import { literalOf, quoted, sourceOf, syntaxOf } from '../rules/syntax.ts';
import { amended } from './amending.ts';
import { mapSteps } from './walk.ts';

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
