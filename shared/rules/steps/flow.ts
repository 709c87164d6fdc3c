import { fingerprint } from '../../base/hash.ts';
import { id, name } from '../../base/schemas.ts';
import { spaced } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { ruleOf } from '../../model/attributes.ts';
import { HOLDER_KINDS } from '../../model/holders.ts';
import { entryOf } from '../../model/listed.ts';
import { amount, doc, expression, maybe, template, variable } from '../../model/notation.ts';
import { tallyShape } from '../../model/query.ts';
import { NO_BINDINGS } from '../bindings.ts';
import { forOneMember } from '../groups.ts';
import { tallied, working } from '../query.ts';
import { syntaxOf } from '../syntax.ts';
import { HOLDER_TYPES } from '../view-types.ts';
import { stepKind } from './kind.ts';

const branch = stepKind('if', {
  fields: (steps) => ({ test: expression, then: steps, else: z.optional(steps) }),
  run(step, context) {
    const taken = context.test(step.test) ? 'then' : 'else';
    context.within(`${taken}-${fingerprint(step.test).toString(36)}`).runSteps(step[taken]);
  },
  check(step, scope) {
    scope.expression(step.test, 'bool');
    for (const steps of [step.then, step.else]) scope.within().steps(steps);
  },
  say(step, wording): string {
    const then = wording.steps(step.then) || 'nothing';
    const otherwise = wording.steps(step.else);
    const condition = wording.condition(step.test);
    if (!otherwise) return `if ${condition}, ${then}`;
    // Without brackets, "otherwise" would seem to belong to the inner condition.
    const isNested = step.then.some((inner) => inner.do === 'if' || inner.when);
    return `if ${condition}, ${isNested ? `(${then})` : then}, otherwise ${otherwise}`;
  },
});

const repeat = stepKind('repeat', {
  fields: (steps) => ({
    times: amount,
    singly: maybe(
      z.boolean(),
      'Each round is for one member of a group, who gets a line of their own if it marks them',
    ),
    steps,
  }),
  run({ times, singly, steps }, context) {
    const count = context.number(times);
    for (let round = 1; round <= count; round++) {
      context.evaluator.spend();
      if (!singly) context.within(`${round}`).runSteps(steps);
      else if (context.target()) forOneMember(context, `${round}`).runSteps(steps);
    }
  },
  check({ times, steps }, scope) {
    scope.amount(times);
    scope.within().steps(steps);
  },
  say: ({ times, singly, steps }, wording) =>
    `${wording.value(times)} times${singly ? ', for one member each' : ''}: ${wording.steps(steps)}`,
});

const call = stepKind('call', {
  fields: () => ({ procedure: id, with: z.optional(z.record(variable, expression)) }),
  run(step, context) {
    const { when, steps } = ruleOf(context.rules.procedures, step.procedure, 'procedure');
    const inner = context.within(step.procedure, { bound: NO_BINDINGS });
    for (const [name, source] of Object.entries(step.with ?? {})) inner.bind(name, context.value(source));
    if (inner.test(when)) inner.runSteps(steps);
  },
  check(step, scope) {
    const procedure = scope.refer('procedures', step.procedure);
    if (!procedure) return;
    scope.needs(procedure.for ?? 'character');
    for (const [name, type] of Object.entries(procedure.takes ?? {})) {
      if (step.with?.[name]) scope.expression(step.with[name], type);
      else scope.problem(`The procedure "${procedure.id}" needs "${name}".`);
    }
    const spare = Object.keys(step.with ?? {}).find((name) => !procedure.takes?.[name]);
    if (spare) scope.problem(`The procedure "${procedure.id}" takes no "${spare}".`);
  },
  say: ({ procedure }, { rules }) =>
    `follow the rule “${entryOf(rules.procedures, procedure)?.name ?? spaced(procedure)}”`,
});

const as = stepKind('as', {
  fields: (steps) => ({ who: doc(expression, 'The subject of the steps inside'), steps }),
  run({ who, steps }, context) {
    const subject = context.who(who);
    context.within(subject, { subject }).runSteps(steps);
  },
  check({ who, steps }, scope) {
    const type = scope.expression(who, ...Object.values(HOLDER_TYPES));
    const kind = HOLDER_KINDS.find((kind) => HOLDER_TYPES[kind] === type);
    if (kind) scope.within(kind).steps(steps);
    else if (type === 'dyn') scope.problem(`"${who}" must give a character, a force or a player.`);
  },
  say: ({ who, steps }, wording) => `for ${wording.value(who)}: ${wording.steps(steps)}`,
});

const called = maybe(name, 'What later sentences call it');

const define = stepKind('let', {
  fields: () => ({ when: z.optional(z.never()), bind: variable, value: expression, called }),
  run: ({ bind, value }, context) => void context.bind(bind, context.value(value)),
  check: ({ bind, value }, scope) => void scope.bind(bind, scope.expression(value)),
  say({ bind, value, called }, wording) {
    const op = syntaxOf(value)?.op;
    wording.call(bind, called ?? (op === '+' || op === '-' ? `(${wording.value(value)})` : wording.value(value)));
    return '';
  },
});

const tally = stepKind('tally', {
  fields: () => ({ ...tallyShape, bind: variable, called }),
  run(step, context) {
    context.bind(
      step.bind,
      tallied(step, working(context.evaluator, step, context.at.subject, context.names, context.at.side)),
    );
  },
  check(step, scope) {
    scope.query(step).expression(step.each, 'int');
    scope.bind(step.bind, 'int');
  },
  say({ bind, called }, wording) {
    if (called) wording.call(bind, called);
    return '';
  },
  skipped: () => 0,
});

const note = stepKind('note', {
  fields: () => ({ text: template }),
  run: ({ text }, context) => context.note(context.text(text)),
  check: ({ text }, scope) => scope.template(text),
  say: ({ text }, wording) => `note “${wording.template(text)}”`,
});

export const flowSteps = { if: branch, repeat, call, as, let: define, tally, note };
