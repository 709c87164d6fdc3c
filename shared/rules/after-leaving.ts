import type { RuleSet } from '../model/rule-set.ts';
import type { Step } from '../model/step.ts';

/** Whether a step is for the character alone, and so does nothing once they have left. */
function needsThemThere(step: Step, { counters, fields, matters }: RuleSet): boolean {
  switch (step.do) {
    case 'count':
      return counters?.find(({ id }) => id === step.counter)?.on === 'character';
    case 'set':
      return fields?.find(({ id }) => id === step.field)?.on === 'character';
    case 'open':
      return (matters?.find(({ id }) => id === step.matter)?.for ?? 'character') === 'character';
    case 'roll':
      return Boolean(step.table ?? step.rows);
    default:
      return ['mark', 'give', 'learn', 'row', 'fate'].includes(step.do);
  }
}

/** Whether one of these steps can do nothing, because an earlier one is sure to have made the character leave. */
export function actsAfterLeaving(steps: readonly Step[], rules: RuleSet): boolean {
  const leaving = steps.findIndex((step) => step.do === 'fate' && !step.when);
  return leaving >= 0 && steps.slice(leaving + 1).some((step) => needsThemThere(step, rules));
}
