import { MAX_NAME } from '../../base/limits.ts';
import { amount, doc, template } from '../../model/notation.ts';
import { isOutsider } from '../outsiders.ts';
import { stepKind } from './kind.ts';

export const score = stepKind('score', {
  fields: () => ({
    by: doc(amount, 'Points for the force in the standings'),
    reason: doc(template, 'What they are for'),
  }),
  run(step, context) {
    const force = context.target('force');
    const points = context.number(step.by);
    if (!force || isOutsider(force.id) || points === 0 || context.at.side?.friendly) return;
    const reason = context.text(step.reason).slice(0, MAX_NAME);
    context.change({ kind: 'bonus', bonus: { to: { force: force.id }, points, reason } });
  },
  check({ by, reason }, scope) {
    scope.needs('force');
    scope.amount(by);
    scope.template(reason);
  },
  say: ({ by }, wording) => `scores ${wording.value(by)} in the standings`,
});
