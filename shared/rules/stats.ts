import { freshId } from './fresh-id.ts';
import type { RuleSet, Stat } from '../model/rule-set.ts';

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
