import { MAX_NAME } from '../../base/limits.ts';
import { id } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { statLine, type Character } from '../../model/holders.ts';
import { expression, maybe, template } from '../../model/notation.ts';
import { isOutsider } from '../outsiders.ts';
import type { StepContext } from '../step-context.ts';
import { join } from './joining.ts';
import { stepKind } from './kind.ts';

function likenessOf(context: StepContext, source: string, id: string): Partial<Character> {
  const { type, listed, cost, stats, fields, counters, marks, items } = context.evaluator.holder(
    context.who(source),
  ) as Character;
  context.evaluator.spend(10 * (items.length + marks.length));
  const copies = items.map((item) => ({ ...item, id: context.run.newId(id, item.name) }));
  return { type, ...(listed && { listed }), cost, stats, fields, counters, marks, items: copies };
}

export const recruit = stepKind('recruit', {
  fields: (steps) => ({
    name: template,
    role: id,
    type: z.optional(template),
    stats: z.optional(statLine),
    like: maybe(expression, 'A character whose profile, marks and equipment the newcomer starts with'),
    steps: maybe(steps, 'Run for the newcomer'),
  }),
  run({ role, stats = {}, like, ...step }, context) {
    const force = context.target('force');
    if (!force || isOutsider(force.id)) return;
    const id = context.run.newId(context.at.subject, `recruit ${role}`);
    const name = context.text(step.name).slice(0, MAX_NAME);
    const type = context.text(step.type ?? '').slice(0, MAX_NAME);
    const newcomer = { id, name, force: force.id, role, type, stats, ...(like && likenessOf(context, like, id)) };
    join(context, newcomer).runSteps(step.steps);
  },
  check({ name, role, type, stats = {}, like, steps }, scope) {
    scope.needs('force');
    scope.refer('roles', role);
    for (const stat of Object.keys(stats)) scope.refer('stats', stat);
    for (const text of [name, type]) scope.template(text);
    scope.expression(like, 'Character');
    scope.within('character').steps(steps);
  },
  say: ({ name }, wording) => `${wording.template(name)} joins the force`,
});
