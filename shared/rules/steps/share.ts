import { refuse } from '../../base/refusal.ts';
import { counted } from '../../base/words.ts';
import { MAX_DICE } from '../../dice/dice.ts';
import { amount, doc, expression, maybe, template, variable } from '../../model/notation.ts';
import type { Query } from '../../model/query.ts';
import { choose } from '../asking.ts';
import type { Option } from '../prompts.ts';
import { select, type Candidate } from '../query.ts';
import { stepKind } from './kind.ts';

const takersOf = ({ as, where }: Pick<Query, 'as' | 'where'>): Query => ({ from: 'members', as, where });

/** `given` has a key for each die that is handed out so far. */
function optionsFor(takers: Candidate[], given: string[], freely: number): Option[] {
  const shares = takers.map(({ key }) => given.filter((other) => other === key).length);
  const least = Math.min(...shares);
  return takers.map(({ key: value, label }, index) => {
    const has = shares[index] ?? 0;
    const barred = `${label} can have no more until everyone has ${counted(has, 'die', 'dice')}.`;
    return { value, label, ...(has >= freely && has > least && { barred }) };
  });
}

export const share = stepKind('share', {
  fields: (steps) => ({
    label: doc(template, 'What one of the dice is called'),
    count: doc(amount, 'How many dice the player shares among the force’s characters'),
    as: doc(variable, 'Names each character'),
    where: maybe(expression, 'Holds of those who may have any'),
    freely: maybe(amount, 'Nobody gets more than this many until the others have caught up'),
    bind: doc(variable, 'Names how many dice one character got'),
    steps: doc(steps, 'Run once all are shared, for each character who got any, in the order of their first die'),
  }),
  run({ as, bind, steps, freely = MAX_DICE, ...step }, context) {
    const { subject, side } = context.at;
    const takers = select(context.evaluator, takersOf({ as, ...step }), subject, context.names, side);
    const count = takers.length > 0 ? context.number(step.count) : 0;
    if (count > MAX_DICE) refuse(`A pool can hold ${MAX_DICE} dice at most.`);
    const given: string[] = [];
    for (let die = 1; die <= count; die++) {
      const label = `${context.text(step.label)}${count > 1 ? ` ${die} of ${count}` : ''} goes to`;
      given.push(choose(context, { name: `${bind}${die}`, label }, optionsFor(takers, given, context.number(freely))));
    }
    for (const id of new Set(given)) {
      const own = context.within(id, { subject: id }).bind(as, context.evaluator.view(id));
      own.bind(bind, given.filter((other) => other === id).length).runSteps(steps);
    }
  },
  check(step, scope) {
    scope.needs('force');
    scope.template(step.label);
    for (const number of [step.count, step.freely]) scope.amount(number);
    scope.query(takersOf(step)).within('character').bind(step.bind, 'int').steps(step.steps);
  },
  say({ count, as, where, bind, steps }, wording) {
    wording.call(as, 'that character');
    wording.call(bind, 'their share');
    const among = `their characters${where ? ` (if ${wording.condition(where)})` : ''}`;
    return `share ${wording.value(count)} dice among ${among}, and for each: ${wording.steps(steps) || 'nothing'}`;
  },
});
