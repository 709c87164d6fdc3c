import type { Id } from '../base/schemas.ts';
import { sameName } from '../base/words.ts';
import type { RuleSet, Stat } from '../model/rule-set.ts';
import { amended, freshId } from './lists.ts';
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

/** Adds the stats of a line such as `M" WS+ S T` or `M 5" WS 4+ S3`, but for those that are there already. */
export function withStats(rules: RuleSet, line: string): RuleSet {
  const stats = [...rules.stats];
  for (const [, label = '', value = ''] of line.matchAll(/(\p{L}+)[ :=]*([+-]?\d[\d/+"”″]*|[+"”″])?/gu)) {
    if (!stats.some((stat) => sameName(stat.label, label))) stats.push(statLike(label, [value], stats));
  }
  return { ...rules, stats };
}

/** Changes which way a stat is better, and with it every effect on that stat, so that a penalty stays a penalty. */
export function withBetter(rules: RuleSet, id: Id, better: NonNullable<Stat['better']>): RuleSet {
  if (rules.stats.some((stat) => stat.id === id && (stat.better ?? 'higher') === better)) return rules;
  function turned<Changing extends { stats?: Record<Id, number | string> }>(rule: Changing): Changing {
    const by = rule.stats?.[id];
    if (by === undefined) return rule;
    return { ...rule, stats: { ...rule.stats, [id]: typeof by === 'number' ? 0 - by : `-(${by})` } };
  }
  const turnedSteps = mapSteps(rules, (step) => (step.do === 'mark' ? turned(step) : step));
  const stats = rules.stats.map((stat) => (stat.id === id ? { ...stat, better } : stat));
  return amended(turnedSteps, { stats, marks: turnedSteps.marks?.map(turned) });
}
