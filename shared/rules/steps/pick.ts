import { z } from '../../base/zod.ts';
import { forceWord } from '../../model/flavour.ts';
import { expression, maybe, template } from '../../model/notation.ts';
import { queryShape, type Query } from '../../model/query.ts';
import { askText, choose } from '../asking.ts';
import type { Option } from '../prompts.ts';
import { select, type Candidate } from '../query.ts';
import type { StepContext } from '../step-context.ts';
import { stepKind } from './kind.ts';

const NONE = '(none)';
const OUTSIDER = '(outsider)';

interface Picking extends Query {
  label?: string;
  how?: 'ask' | 'random' | 'all';
  best?: string;
  beside?: string;
  none?: string;
}

/** The candidates that `best` ranks highest. */
function favourites(context: StepContext, { as, best = '' }: Picking, candidates: Candidate[]): string[] {
  const ranks = candidates.map(({ view }) => context.within('').bind(as, view).number(best));
  const top = Math.max(...ranks);
  return candidates.filter((_, index) => ranks[index] === top).map(({ key }) => key);
}

/** "Bram (Ld 8, tied)". */
function optionFor(context: StepContext, { as, beside }: Picking, candidate: Candidate, isTied: boolean): Option {
  const { key, label, view } = candidate;
  const facts = [beside && context.within('').bind(as, view).text(beside), isTied && 'tied'].filter(Boolean);
  return { value: key, label: facts.length > 0 ? `${label} (${facts.join(', ')})` : label };
}

export function pickOne(context: StepContext, step: Picking): Candidate | undefined {
  const { side, subject } = context.at;
  const candidates = select(context.evaluator, step, subject, context.names, side);
  const tied = step.best ? favourites(context, step, candidates) : [];
  const options = candidates.map((one) => optionFor(context, step, one, tied.length > 1 && tied.includes(one.key)));
  const lots = step.how === 'random' ? options.map(({ value }) => value) : tied.length > 1 ? tied : undefined;
  if (step.from === 'opponents' && !side) options.push({ value: OUTSIDER, label: 'Someone outside the campaign' });
  if (step.none) options.push({ value: NONE, label: context.text(step.none) });
  const label = context.text(step.label ?? 'Which?');
  const key = choose(
    context,
    { name: step.as, label, fallback: tied.length === 1 ? tied[0] : undefined },
    options,
    lots,
  );
  if (key !== OUTSIDER) return candidates.find((candidate) => candidate.key === key);
  const name = askText(context, { name: `${step.as}-name`, label: 'The opponent’s name' });
  return { key, label: name, view: context.evaluator.view(context.evaluator.admit({ name })) };
}

const PICKED: Record<Query['from'], [one: string, many: string]> = {
  members: ['character', 'characters'],
  opponents: ['force', 'opponents'],
  items: ['item', 'items'],
  marks: ['mark', 'marks'],
  stats: ['stat', 'stats'],
  entries: ['entry', 'entries'],
};

export const pick = stepKind('pick', {
  fields: (steps) => ({
    ...queryShape,
    label: z.optional(template),
    how: maybe(z.enum(['ask', 'random', 'all']), 'Ask for one (if left out), draw one by chance, or take each in turn'),
    best: maybe(expression, 'Proposes the one for whom this is highest. A tie goes to chance'),
    beside: maybe(template, 'Shown beside each name, to help the choice'),
    none: maybe(template, 'Offers this as a way to pick nothing'),
    steps,
    else: maybe(steps, 'Run if nothing is picked'),
  }),
  run(step, context) {
    const { subject, side } = context.at;
    const picked =
      step.how === 'all'
        ? select(context.evaluator, step, subject, context.names, side)
        : [pickOne(context, step) ?? []].flat();
    for (const { key, view } of picked) context.within(`${step.as}-${key}`).bind(step.as, view).runSteps(step.steps);
    if (picked.length === 0) context.within(`no-${step.as}`).runSteps(step.else);
  },
  check(step, scope) {
    for (const text of [step.label, step.none]) scope.template(text);
    const inner = scope.query(step);
    inner.expression(step.best, 'int');
    inner.template(step.beside);
    inner.steps(step.steps);
    scope.within().steps(step.else);
  },
  say({ from, how = 'ask', of, where, as, steps }, wording) {
    const [one, many] = PICKED[from];
    wording.call(as, `that ${from === 'opponents' ? forceWord(wording.rules) : one}`);
    const lead = { ask: 'pick one of', random: 'draw one of', all: 'for each of' }[how];
    const among = of ? `the ${many} of ${wording.value(of)}` : `${from === 'entries' ? 'the' : 'their'} ${many}`;
    return `${lead} ${among}${where ? ` (if ${wording.condition(where)})` : ''}: ${wording.steps(steps) || 'nothing'}`;
  },
});
