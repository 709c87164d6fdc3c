import type { Id } from '../base/schemas.ts';
import { countersFor } from '../model/attributes.ts';
import type { MatterRule } from '../model/rule-set.ts';
import { choose } from './asking.ts';
import type { StepContext } from './step-context.ts';

type Earned = MatterRule & Required<Pick<MatterRule, 'due' | 'taken'>>;

/** The kinds of matter that the subject earns and then takes, such as advances. */
function earnedBy({ rules, subject }: StepContext): Earned[] {
  const counters = countersFor(rules, subject);
  return (rules.matters ?? []).filter(
    (rule): rule is Earned => rule.due !== undefined && counters.some(({ id }) => id === rule.taken?.counter),
  );
}

function askIfTaken(context: StepContext, { id, due, taken }: Earned, before: number): void {
  const now = context.number(due);
  const gained = Math.max(now - Math.max(before, 0), 0);
  const unearned = Math.max(Math.min(before, 0) - now, 0);
  if (gained + unearned === 0) return;
  const help = gained > 0 ? `This earns ${gained} more.` : `This earns ${unearned} fewer than are counted as taken.`;
  const options = [
    { value: 'yes', label: gained > 0 ? 'Yes, so none is due' : 'Yes, so they are not earned twice' },
    { value: 'no', label: gained > 0 ? 'No, they are due' : 'No, they are still to be earned' },
  ];
  // One more is mostly an award that was forgotten, so that answer is proposed.
  const fallback = gained === 1 ? 'no' : undefined;
  const wereTaken = choose(context, { name: `taken-${id}`, label: taken.question, help, fallback }, options) === 'yes';
  context.runSteps([{ do: 'count', counter: taken.counter, by: wereTaken ? gained : -unearned }]);
}

/** Makes a change that no battle brought. If it alters what is earned, only the player knows whether that was taken. */
export function askingIfTaken(context: StepContext, change: () => void): void {
  const earned = earnedBy(context).map((rule) => ({ rule, before: context.number(rule.due) }));
  change();
  const kept = earnedBy(context);
  for (const { rule, before } of earned) if (kept.includes(rule)) askIfTaken(context, rule, before);
}

/** Changes one of the subject's counters, and says so if that pays for something which was taken too soon. */
export function notingRepayment(context: StepContext, counter: Id, change: () => void): void {
  const owed = ({ due }: Earned): number => Math.max(-context.number(due), 0);
  const debts = earnedBy(context)
    .filter(({ taken }) => taken.counter !== counter)
    .map((rule) => ({ rule, before: owed(rule) }));
  change();
  for (const { rule, before } of debts) {
    const paid = before && before - owed(rule);
    if (paid > 0) context.note(`${rule.name}: ${paid} fewer, to pay for what was taken before it was earned.`);
  }
}

/** Gives back what was taken for a roll that turns out to give nothing. Says whether the rules have a way to. */
export function makeDueAgain(context: StepContext): boolean {
  const [rule] = earnedBy(context);
  if (rule) context.runSteps([{ do: 'count', counter: rule.taken.counter, by: -1 }]);
  return rule !== undefined;
}
