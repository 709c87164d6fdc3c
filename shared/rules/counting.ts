import { counterValue, newTitle } from '../model/attributes.ts';
import type { Holder } from '../model/holders.ts';
import type { Counter } from '../model/rule-set.ts';
import { NO_BINDINGS } from './bindings.ts';
import { notingRepayment } from './earned.ts';
import type { StepContext } from './step-context.ts';

/** Changes a counter whatever its maximum, and runs the counter's own steps. */
export function changeCounter(context: StepContext, who: Holder, counter: Counter, by: number): void {
  if (by === 0) return;
  const had = counterValue(who, counter);
  const own = context.within(counter.id, { subject: who.id, bound: NO_BINDINGS });
  notingRepayment(context, counter.id, () => context.change({ kind: 'counter', who: who.id, counter: counter.id, by }));
  const title = newTitle(counter, had, by);
  if (title) own.note(`Now ${title}.`);
  own.runSteps(counter.steps);
}

/** Changes a counter as far as its maximum allows. One that is over it already stays where it is. */
export function changeWithinMax(context: StepContext, who: Holder, counter: Counter, by: number): void {
  const { max, overflow, label } = counter;
  if (max === undefined || by < 0) return changeCounter(context, who, counter, by);
  const own = context.within('', { subject: who.id, bound: NO_BINDINGS });
  const most = own.number(max);
  const gain = Math.min(by, Math.max(most - counterValue(who, counter), 0));
  changeCounter(context, who, counter, gain);
  if (gain === by) return;
  const surplus = by - gain;
  own.note(
    `${label}: ${most} is the most, so ${surplus} ${surplus === 1 ? 'is' : 'are'} ${overflow ? 'held over' : 'lost'}.`,
  );
  if (overflow) own.runSteps([{ do: 'count', counter: overflow, by: surplus }]);
}
