import type { Id } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { fillTemplate } from '../../model/notation.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { Step, StepsSchema } from '../../model/step.ts';
import { NO_BINDINGS } from '../bindings.ts';
import { inWords, MAX_GLOSS, type Glossary } from '../in-words.ts';
import type { RunContext, Section } from '../run-context.ts';
import { StepContext } from '../step-context.ts';
import type { SideInBattle } from '../world-reader.ts';
import { find } from './finds.ts';
import { flowSteps } from './flow.ts';
import { itemSteps } from './items.ts';
import type { Scope, StepKind, Wording } from './kind.ts';
import { learn } from './learning.ts';
import { listSteps } from './lists.ts';
import { markSteps } from './marks.ts';
import { matterSteps } from './matters.ts';
import { place } from './places.ts';
import { promote } from './promotion.ts';
import { charge } from './paying.ts';
import { questionSteps } from './questions.ts';
import { recruit } from './recruits.ts';
import { rollSteps } from './rolls.ts';
import { score } from './score.ts';
import { valueSteps } from './values.ts';

const KINDS = {
  ...rollSteps,
  ...questionSteps,
  ...flowSteps,
  ...markSteps,
  ...valueSteps,
  score,
  ...itemSteps,
  recruit,
  ...matterSteps,
  ...listSteps,
  find,
  charge,
  learn,
  promote,
  place,
};

export const STEP_NAMES = Object.keys(KINDS);

type Schema = ReturnType<(typeof KINDS)[keyof typeof KINDS]['schema']>;

declare module '../../model/step.ts' {
  interface StepRegistry {
    anyKind: z.infer<Schema>;
  }
}

const MAX_STEPS = 200;

export const steps: StepsSchema = z.lazy(() => {
  const kinds = Object.values(KINDS).map(({ schema }) => schema(steps)) as [Schema, ...Schema[]];
  return z.array(z.discriminatedUnion('do', kinds)).check(z.maxLength(MAX_STEPS));
});

const kindOf = (step: Step): StepKind<z.ZodMiniType> => KINDS[step.do];

function runStep(step: Step, context: StepContext): void {
  if (context.test(step.when)) kindOf(step).run(step, context);
  else if ('bind' in step) context.bind(step.bind, kindOf(step).skipped?.(step));
}

/** Where a section's first steps run: about `subject`, with nothing bound. */
export function stepContextFor(run: RunContext, section: Section, subject: Id, side?: SideInBattle): StepContext {
  const start = { subject, path: section.key, title: '', bound: NO_BINDINGS, depth: 0, side };
  return new StepContext(run, section, start, runStep);
}

/** For a section whose questions are about the campaign, and no holder in it. */
export const contextForNobody = (run: RunContext, section: Section): StepContext =>
  stepContextFor(run, section, run.evaluator.admit({ name: '' }));

export function checkStep(step: Step, scope: Scope): void {
  scope.expression(step.when, 'bool');
  kindOf(step).check(step, scope);
}

/**
 * One step in plain words, or nothing if it only works something out. `glossary` gains the words for any name that it
 * binds. `inner` stands in for the words of the steps inside it.
 */
export function sayStep(rules: RuleSet, step: Step, glossary: Map<string, string>, inner?: Wording['steps']): string {
  const wording: Wording = {
    rules,
    steps: inner ?? ((list) => saySteps(rules, list, glossary).replaceAll('; ', ', and ')),
    value: (amount) => inWords(rules, String(amount), 'value', glossary),
    condition: (source) => inWords(rules, source, 'condition', glossary),
    template: (text) => fillTemplate(text, wording.value),
    call: (name, words) => void (name && words.length <= MAX_GLOSS && glossary.set(name, words)),
  };
  const condition = step.when && wording.condition(step.when);
  const clause = kindOf(step).say(step, wording);
  return clause && condition ? `if ${condition}, ${clause}` : clause;
}

/** Steps in plain words, as one clause: "−1 M for good; misses the next game". */
export function saySteps(rules: RuleSet, list: readonly Step[] = [], known: Glossary = new Map()): string {
  const glossary = new Map(known);
  return list
    .map((step) => sayStep(rules, step, glossary))
    .filter(Boolean)
    .join('; ');
}
