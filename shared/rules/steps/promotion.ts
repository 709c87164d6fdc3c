import { id } from '../../base/schemas.ts';
import { labelIn, ruleName, ruleOf } from '../../model/attributes.ts';
import { doc, maybe } from '../../model/notation.ts';
import { singleOut } from '../groups.ts';
import { stepKind } from './kind.ts';

export const promote = stepKind('promote', {
  fields: () => ({
    role: doc(id, 'The character’s new role. Their stats, cost, marks and history stay'),
    type: maybe(id, 'A type of the lists, whose name, skills and equipment lists they take. Their own, if left out'),
  }),
  run(step, context) {
    const role = ruleOf(context.rules.roles, step.role, 'role').id;
    const type = step.type === undefined ? undefined : ruleOf(context.rules.types, step.type, 'type');
    singleOut(context);
    const who = context.target('character');
    if (who?.kind !== 'character') return;
    if (who.role !== role) context.change({ kind: 'amend', who: who.id, to: { role } });
    if (!type || who.listed === type.id) return;
    context.change({ kind: 'amend', who: who.id, to: { type: type.name } });
    context.change({ kind: 'link', who: who.id, listed: type.id });
  },
  check({ role, type }, scope) {
    scope.needs('character');
    scope.refer('roles', role);
    scope.refer('types', type);
  },
  say: ({ role, type }, { rules }) =>
    `is promoted to ${labelIn(rules.roles, role)}${type ? ` (${ruleName(rules.types, type)})` : ''}`,
});
