import type { Id } from '../../base/schemas.ts';
import { entryOf } from '../../model/listed.ts';
import { expressionsIn } from '../../model/notation.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { inWords } from '../../rules/in-words.ts';
import type { Option } from '../../rules/prompts.ts';
import {
  allOf,
  comparisonOf,
  conjunctsOf,
  literalOf,
  pathOf,
  quoted,
  syntaxOf,
  type Syntax,
} from '../../rules/syntax.ts';
import { amended, unlessEmpty } from '../amending.ts';
import { changeable, worseBy } from '../../rules/stats.ts';
import { effectKind, labelled } from './kind.ts';

const statOptions = (rules: RuleSet): Option[] => changeable(rules).map(({ id, label }) => ({ value: id, label }));

/** A listed mark whose detail is the one stat that it changes, so that rules can ask which stats have risen. */
const advance = effectKind<{ mark: Id; stat: Id; by: number }>({
  write: ({ mark, stat, by }) => ({ do: 'mark', mark, detail: stat, stats: { [stat]: by } }),
  read(step) {
    if (step.do !== 'mark' || !step.mark || !step.detail) return;
    const by = step.stats?.[step.detail];
    return typeof by === 'number' && { mark: step.mark, stat: step.detail, by };
  },
  form({ mark, stat, by }, { rules, set }) {
    const worse = (id: Id, steps: number): number => worseBy(entryOf(rules.stats, id), steps);
    return [
      'Gains',
      { type: 'rule', list: 'marks', label: 'Trait', value: mark, onchange: (mark) => set({ mark }) },
      'which makes',
      expressionsIn(stat).length > 0
        ? 'the chosen stat'
        : {
            type: 'choice',
            label: 'Stat',
            options: statOptions(rules),
            value: stat,
            onchange: (other) => set({ stat: other, by: worse(other, worse(stat, by)) }),
          },
      worse(stat, by) > 0 ? 'worse by' : 'better by',
      { type: 'number', label: 'By', value: Math.abs(by), onchange: (size) => set({ by: by < 0 ? -size : size }) },
    ];
  },
});

interface StatPick {
  as: string;
  question?: string;
  where?: string;
  steps: Step[];
  otherwise?: Step[];
}

/** A pick's condition, as the stats that it lists, if it does, and whatever else it asks of them. */
function offerOf({ as, where = '' }: StatPick): { among?: Id[]; rest: Syntax[] } {
  const syntax = syntaxOf(where);
  const tests = syntax ? conjunctsOf(syntax).filter((test) => literalOf(test) !== true) : [];
  const { subject, op, other } = comparisonOf(tests[0]) ?? {};
  if (op !== 'in' || other?.op !== 'list' || pathOf(subject).join('.') !== `${as}.id`) return { rest: tests };
  return { among: other.args.map((item) => String(literalOf(item))), rest: tests.slice(1) };
}

const pickedStat = effectKind<StatPick>({
  write: ({ as, question, where, steps, otherwise }) =>
    labelled(amended<Step>({ do: 'pick', from: 'stats', as, steps }, { where, else: otherwise }), question),
  read: (step) =>
    step.do === 'pick' && {
      as: step.as,
      question: step.label,
      where: step.where,
      steps: step.steps,
      otherwise: step.else,
    },
  form(facts, { rules, set }) {
    const { as, question = '', steps, otherwise = [] } = facts;
    const { among, rest } = offerOf(facts);
    const offer = (ids: Id[]): void =>
      set({ where: allOf([syntaxOf(`${as}.id in [${ids.map(quoted).join(', ')}]`) ?? [], rest].flat()) });
    const options = statOptions(rules);
    return [
      'Asks',
      { type: 'template', label: 'The question', value: question, onchange: (question) => set({ question }) },
      { type: 'break' },
      {
        type: 'ticks',
        label: 'Stats on offer',
        options,
        value: among ?? options.map(({ value }) => value),
        onchange: offer,
      },
      rest.length > 0 && `if ${inWords(rules, allOf(rest), 'condition', new Map([[as, 'the stat']]))}`,
      { type: 'effects', label: 'For the chosen stat', value: steps, onchange: (steps) => set({ steps }) },
      {
        type: 'effects',
        label: 'If there is none to choose',
        captioned: true,
        value: otherwise,
        onchange: (otherwise) => set({ otherwise: unlessEmpty(otherwise) }),
      },
    ];
  },
});

const skill = effectKind<{ mark: Id; spell?: Id }>({
  write: ({ mark, spell }) => amended<Step>({ do: 'learn', what: 'skill', mark }, { spell }),
  read: (step) => step.do === 'learn' && { mark: step.mark, spell: step.spell },
  form: ({ mark, spell }, { set }) => [
    'Chooses a skill from their lists, kept as',
    { type: 'rule', list: 'marks', label: 'Trait', value: mark, onchange: (mark) => set({ mark }) },
    spell !== undefined && 'or, if a caster, rolls for a spell',
  ],
});

export const advanceEffects = { advance, pickedStat, skill };
