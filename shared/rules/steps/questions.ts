import { fingerprint } from '../../base/hash.ts';
import { refuse } from '../../base/refusal.ts';
import { id, name } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { amount, doc, expression, maybe, template, variable, type Amount } from '../../model/notation.ts';
import { askNumber, askText, choose, override, tick } from '../asking.ts';
import type { StepContext } from '../step-context.ts';
import { suggestionsFor } from '../suggestions.ts';
import { stepKind } from './kind.ts';
import { pick } from './pick.ts';

const ANSWERS = {
  choice: { type: 'string', blank: '' },
  text: { type: 'string', blank: '' },
  number: { type: 'int', blank: 0 },
  tick: { type: 'bool', blank: false },
} as const;

function onceForForce({ run, evaluator, at }: StepContext, bind: string, asking: () => string): string {
  const key = `${evaluator.ownersOf(at.subject).force ?? at.subject} ${bind}`;
  if (!run.askedOnce.has(key)) {
    // While the question waits, the others who share it go on with a blank, so it is shown once.
    run.askedOnce.set(key, '');
    run.askedOnce.set(key, asking());
  }
  return run.askedOnce.get(key) ?? '';
}

const ask = stepKind('ask', {
  fields: (steps) => ({
    type: z.enum(['choice', 'tick', 'number', 'text']),
    label: template,
    help: z.optional(template),
    bind: doc(variable, 'Names the answer'),
    default: maybe(expression, 'With a default, the question can be left alone'),
    required: maybe(expression, 'While this holds, the default is not offered'),
    oncePerForce: maybe(
      z.boolean(),
      'For a choice. A force’s first answer in a battle or on a page serves for the rest of it',
    ),
    options: maybe(
      z.array(
        z.strictObject({
          value: name,
          label: template,
          when: z.optional(expression),
          barred: maybe(
            z.strictObject({ when: expression, because: template }),
            'While this holds, it is shown, and picking it says why it is not allowed',
          ),
          steps: z.optional(steps),
        }),
      ),
      'For a choice. The chosen option’s steps run',
    ),
    min: z.optional(amount),
    max: z.optional(amount),
    suggest: maybe(
      id,
      'For text: offer what was typed before for `items`, for this topic of fields, or as this mark’s detail',
    ),
  }),
  run({ type, bind, min, max, suggest, ...step }, context) {
    const question = { name: bind, label: context.text(step.label), help: step.help && context.text(step.help) };
    const required = step.required !== undefined && context.test(step.required);
    const fallback = step.default === undefined || required ? undefined : context.value(step.default);
    const limit = (amount?: Amount): number | undefined => (amount === undefined ? undefined : context.number(amount));
    if (type === 'tick') context.bind(bind, tick(context, { ...question, fallback: fallback === true }));
    else if (type === 'number') {
      context.bind(bind, askNumber(context, { ...question, fallback: fallback as number }, limit(min), limit(max)));
    } else if (type === 'text') {
      const suggestions = suggest ? suggestionsFor(context.run.world, suggest) : undefined;
      context.bind(bind, askText(context, { ...question, fallback: fallback as string }, suggestions));
    } else {
      const open = (step.options ?? []).filter(({ when }) => context.test(when));
      const options = open.map(({ value, label, barred }) => ({
        value,
        label: context.text(label),
        ...(barred && context.test(barred.when) && { barred: context.text(barred.because) }),
      }));
      const asking = (): string => choose(context, { ...question, fallback: fallback as string }, options);
      const answer = step.oncePerForce ? onceForForce(context, bind, asking) : asking();
      context.bind(bind, answer);
      context.within(`${bind}-${answer}`).runSteps(open.find(({ value }) => value === answer)?.steps);
    }
  },
  check(step, scope) {
    const { type } = ANSWERS[step.type];
    if ((step.type === 'choice') !== Boolean(step.options?.length))
      scope.problem('A choice, and only a choice, has options.');
    for (const text of [step.label, step.help]) scope.template(text);
    for (const limit of [step.min, step.max]) scope.amount(limit);
    scope.expression(step.default, type);
    scope.expression(step.required, 'bool');
    for (const option of step.options ?? []) {
      scope.expression(option.when, 'bool');
      scope.expression(option.barred?.when, 'bool');
      for (const text of [option.label, option.barred?.because]) scope.template(text);
    }
    scope.bind(step.bind, type);
    for (const option of step.options ?? []) scope.within().steps(option.steps);
  },
  say({ type, label, options, bind }, wording): string {
    // Several numbers and ticks are often asked for together, so each goes by its question.
    wording.call(bind, type === 'number' || type === 'tick' ? `“${wording.template(label)}”` : 'the answer');
    const alternatives = options?.map(({ label, steps }) =>
      steps?.length ? `${wording.template(label)} (${wording.steps(steps)})` : wording.template(label),
    );
    return alternatives ? `choose: ${alternatives.join(', or ')}` : `ask “${wording.template(label)}”`;
  },
  skipped: ({ type }) => ANSWERS[type].blank,
});

const check = stepKind('check', {
  fields: () => ({
    that: expression,
    rule: doc(template, 'The rule that is broken otherwise, as a sentence'),
    strict: maybe(z.boolean(), 'Refuse outright. Otherwise the organiser can go ahead, and the record shows it'),
  }),
  run({ that, rule, strict }, context) {
    if (context.test(that)) return;
    if (strict) refuse(context.text(rule));
    override(context, `check-${fingerprint(that)}`, context.text(rule));
  },
  check({ that, rule }, scope) {
    scope.expression(that, 'bool');
    scope.template(rule);
  },
  say: ({ rule }, wording) => `check “${wording.template(rule)}”`,
});

export const questionSteps = { ask, pick, check };
