import { id, type Id, type Values } from '../../base/schemas.ts';
import { sameName } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { ruleName, ruleOf } from '../../model/attributes.ts';
import type { Holder, Matter } from '../../model/holders.ts';
import { blanksToKeep } from '../../model/matter-names.ts';
import { amount, expression, maybe, template } from '../../model/notation.ts';
import type { MatterRule } from '../../model/rule-set.ts';
import { NO_BINDINGS } from '../bindings.ts';
import { singleOut } from '../groups.ts';
import type { StepContext } from '../step-context.ts';
import { stepKind } from './kind.ts';
import { pickOne } from './pick.ts';

function fieldValues({ evaluator, rules }: StepContext, holder: Holder, ids: Id[]): Values {
  return Object.fromEntries(ids.map((id) => [id, evaluator.fieldValue(holder, ruleOf(rules.fields, id, 'field'))]));
}

/** If the kind concerns another force and none is given, that is the only opponent, or the player is asked. */
export function openMatter(
  context: StepContext,
  rule: MatterRule,
  facts: Pick<Matter, 'detail' | 'amount' | 'against'>,
): void {
  if (rule.holds) singleOut(context);
  const who = context.target(rule.for ?? 'character');
  if (!who) return;
  const other =
    rule.against && !facts.against && pickOne(context, { from: 'opponents', as: 'against', label: rule.against });
  const known = {
    ...facts,
    ...(other && { against: context.evaluator.partyOf(other.view.source as string) }),
    ...(rule.remembers && { remembered: fieldValues(context, who, rule.remembers) }),
  };
  const about = context
    .within('', { subject: who.id, bound: NO_BINDINGS })
    .bind('matter', context.evaluator.matterView(who.id, known));

  const matter: Matter = {
    id: context.run.newId(who.id, rule.id),
    kind: rule.id,
    label: rule.label ? about.text(rule.label) : rule.name,
    ...blanksToKeep(rule, (template) => about.text(template)),
    ...known,
    ...(rule.holds && { holds: rule.holds }),
  };
  // A period's end gives nearly everyone something routine to do, which would bury the news.
  context.run.change(context.section, { kind: 'open', who: who.id, matter }, rule.periodEnd && !rule.holds);
}

const open = stepKind('open', {
  fields: () => ({
    matter: id,
    detail: z.optional(template),
    amount: z.optional(amount),
    against: maybe(expression, 'The other force. If the kind has one and this is left out, the player is asked'),
  }),
  run({ matter, detail, amount, against }, context) {
    openMatter(context, ruleOf(context.rules.matters, matter, 'matter'), {
      ...(detail && { detail: context.text(detail) }),
      ...(amount !== undefined && { amount: context.number(amount) }),
      ...(against && { against: context.evaluator.partyOf(context.who(against)) }),
    });
  },
  check({ matter, detail, amount, against }, scope) {
    const rule = scope.refer('matters', matter);
    if (rule?.due) scope.problem(`${rule.name} is worked out, so it cannot be opened.`);
    if (rule) scope.needs(rule.for ?? 'character');
    scope.template(detail);
    scope.amount(amount);
    scope.expression(against, 'Force');
  },
  say: ({ matter }, wording) =>
    wording.rules.matters?.find(({ id }) => id === matter)?.holds === 'captive'
      ? 'is captured'
      : `leaves the to-do “${ruleName(wording.rules.matters, matter)}”`,
});

const close = stepKind('close', {
  fields: () => ({
    matter: maybe(id, 'Closes every matter of this kind. The mission’s own matter, if left out'),
    detail: maybe(template, 'Only those of that kind with this detail'),
  }),
  run({ matter, detail }, context) {
    const rule = ruleOf(context.rules.matters, matter ?? context.at.matter?.kind ?? '', 'matter');
    const who = context.target(rule.for ?? 'character');
    if (!who) return;
    const closing = who.matters.filter(({ id, kind }) => (matter ? kind === matter : id === context.at.matter?.id));
    for (const open of closing) {
      if (detail === undefined || sameName(open.detail ?? '', context.text(detail)))
        context.change({ kind: 'close', who: who.id, matter: open.id });
    }
  },
  check({ matter, detail }, scope) {
    scope.template(detail);
    const rule = scope.refer('matters', matter);
    if (rule) scope.needs(rule.for ?? 'character');
    if (!matter) scope.expression('matter', 'Matter');
  },
  say: ({ matter }, wording) =>
    matter ? `settles “${ruleName(wording.rules.matters, matter)}”` : 'the matter is settled',
});

export const matterSteps = { open, close };
