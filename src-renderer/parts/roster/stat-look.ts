import { markText, type ShownStat } from '../../../shared/model/condition.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';

// A page holds hundreds of stats, so each is a class and a title on its own cell, where a component would be slow.

/** Classes of `stats.css`, which draws the arrow. */
export function statClass({ trend, temporary }: ShownStat): string {
  return trend || temporary ? `shifted ${trend ?? ''} ${temporary ? 'passing' : ''}` : '';
}

/** Why it is not at its base value, if it is not. */
export function statTitle(rules: RuleSet, { trend, temporary, causes }: ShownStat): string | undefined {
  if (!trend && !temporary) return undefined;
  return (temporary ? 'For now: ' : '') + causes.map((mark) => markText(rules, mark)).join('; ');
}
