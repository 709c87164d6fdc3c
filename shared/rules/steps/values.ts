import { id, type Value } from '../../base/schemas.ts';
import { labelIn, ruleOf } from '../../model/attributes.ts';
import { amount, doc, expression } from '../../model/notation.ts';
import { NO_BINDINGS } from '../bindings.ts';
import { changeWithinMax } from '../counting.ts';
import { singleOut } from '../groups.ts';
import { cappedLossOf, literalOf, nodesIn, pathOf, sourceOf, syntaxOf } from '../syntax.ts';
import { FIELD_CEL_TYPES } from '../view-types.ts';
import { stepKind } from './kind.ts';

const count = stepKind('count', {
  fields: () => ({
    counter: doc(id, 'For a character, a force’s counter is that of the character’s force'),
    by: amount,
  }),
  run(step, context) {
    const counter = ruleOf(context.rules.counters, step.counter, 'counter');
    const who = context.target(counter.on);
    const by = context.number(step.by);
    if (who) changeWithinMax(context, who, counter, by);
  },
  check({ counter, by }, scope) {
    scope.needs(scope.refer('counters', counter)?.on);
    scope.amount(by);
  },
  say({ counter, by }, wording) {
    const { label = counter, one = label } = wording.rules.counters?.find(({ id }) => id === counter) ?? {};
    const syntax = syntaxOf(String(by));
    const loss = cappedLossOf(syntax, counter)?.loss ?? (syntax?.op === '-_' ? syntax.args : undefined);
    const size = wording.value(loss ? sourceOf(loss) : by);
    // A sign reads well before a figure or dice, but not with words such as "the answer" or "5 − their gold".
    if (/\p{Ll}{2}/u.test(size)) return `${loss ? 'loses' : 'gains'} ${label.toLowerCase()} equal to ${size}`;
    const isSigned = nodesIn(syntax).some(({ op, start }) => op === '-_' && start === syntax?.start);
    const figure = wording.value(loss ? `-(${sourceOf(loss)})` : by);
    return `${isSigned ? '' : '+'}${figure} ${(literalOf(loss ?? syntax) === 1 ? one : label).toLowerCase()}`;
  },
});

const set = stepKind('set', {
  fields: () => ({ field: id, to: expression }),
  run({ field, to }, context) {
    const { on } = ruleOf(context.rules.fields, field, 'field');
    const who = on === 'battle' ? undefined : context.target(on);
    if (who) context.change({ kind: 'field', who: who.id, field, value: context.value(to) as Value });
  },
  check({ field, to }, scope) {
    const rule = scope.refer('fields', field);
    if (rule?.compute || rule?.tally) scope.problem(`${rule.label} is worked out, so it cannot be set.`);
    scope.needs(rule?.on);
    if (rule) scope.expression(to, FIELD_CEL_TYPES[rule.type]);
  },
  say({ field, to }, wording) {
    const label = labelIn(wording.rules.fields, field);
    const syntax = syntaxOf(to);
    const [list, more] = syntax?.op === '+' ? syntax.args : [];
    const isAddition = list && more?.op === 'list' && pathOf(list).at(-1) === field;
    return isAddition
      ? `adds ${wording.value(sourceOf(more))} to their ${label}`
      : `${label} becomes ${wording.value(to)}`;
  },
});

const reprice = stepKind('reprice', {
  fields: () => ({ to: doc(amount, 'The character’s own cost') }),
  run({ to }, context) {
    const who = context.target('character');
    const cost = context.number(to);
    if (who?.kind === 'character' && who.cost !== cost) context.change({ kind: 'amend', who: who.id, to: { cost } });
  },
  check({ to }, scope) {
    scope.needs('character');
    scope.amount(to);
  },
  say: ({ to }, wording) => `their cost becomes ${wording.value(to)}`,
});

const fate = stepKind('fate', {
  fields: () => ({ fate: doc(id, 'The character leaves the campaign this way') }),
  run(step, context) {
    const { id, label, steps } = ruleOf(context.rules.fates, step.fate, 'fate');
    singleOut(context);
    const who = context.target('character');
    if (!who) return;
    context.change({ kind: 'fate', who: who.id, gone: label, fate: id });
    context.within(id, { bound: NO_BINDINGS }).runSteps(steps);
  },
  check({ fate }, scope) {
    scope.refer('fates', fate);
    scope.needs('character');
  },
  say: ({ fate }, { rules }) => `leaves the campaign (${labelIn(rules.fates, fate)})`,
});

export const valueSteps = { count, set, reprice, fate };
