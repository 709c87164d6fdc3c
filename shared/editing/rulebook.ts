import { capitalised, spaced } from '../base/words.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { Step } from '../model/step.ts';
import { inWords, type Glossary } from '../rules/in-words.ts';
import { sayStep } from '../rules/steps/index.ts';

/** One step as a rulebook would print it. */
export interface Paragraph {
  text: string;
  /** The steps inside it, if they are too many for one sentence. */
  inner: Paragraph[];
  /** It only works something out or keeps the books, so players never see it happen. */
  isWorking: boolean;
}

const LONGEST_SENTENCE = 110;

/** A quotation that ends a sentence keeps its own stop. */
const sentence = (clause: string): string => capitalised(clause) + (/[.?!]”$/.test(clause) ? '' : '.');

/** What a step that says nothing of itself works out. */
function workingOf(rules: RuleSet, step: Step, glossary: Glossary): string {
  const say = (source: string, as: 'value' | 'condition' = 'value'): string => inWords(rules, source, as, glossary);
  const name = ('called' in step && step.called) || `“${spaced(('bind' in step && step.bind) || step.do)}”`;
  if (step.do === 'let') return `works out ${name}: ${say(step.value)}`;
  if (step.do === 'roll') return `roll ${step.dice ?? 'dice'} for a later step`;
  if (step.do !== 'tally') return `works out ${name}`;
  const among = `the ${step.from}${step.of ? ` of ${say(step.of)}` : ''}${step.where ? ` (if ${say(step.where, 'condition')})` : ''}`;
  const what = step.each ? `the ${step.highest ? 'highest' : 'sum'} of ${say(step.each)}, among` : 'the number of';
  return `works out ${name}: ${what} ${among}`;
}

function keepsBooks({ counters = [], fields = [] }: RuleSet, step: Step): boolean {
  const id = step.do === 'count' ? step.counter : step.do === 'set' && step.field;
  return [...counters, ...fields].some((rule) => rule.id === id && rule.hidden);
}

/** A step that holds others, as a lead with those under it. */
function partsOf(rules: RuleSet, step: Step, glossary: Map<string, string>): Paragraph[] {
  const heading = (text: string, steps: Step[] = []): Paragraph[] => {
    const inner = paragraphsOf(rules, steps, glossary);
    return inner.length > 0 ? [{ text: capitalised(text), inner, isWorking: inner.every((one) => one.isWorking) }] : [];
  };
  if (step.do === 'if' && step.then.length > 0) {
    const test = inWords(rules, step.when ? `(${step.when}) && (${step.test})` : step.test, 'condition', glossary);
    const otherwise = step.when ? `otherwise, if ${inWords(rules, step.when, 'condition', glossary)}:` : 'otherwise:';
    return [...heading(`if ${test}:`, step.then), ...heading(otherwise, step.else)];
  }
  if (!('steps' in step) || !step.steps?.length) return [];
  const lead = sayStep(rules, step, glossary, () => ' ').trimEnd();
  return [...heading(lead, step.steps), ...heading('if there is none:', 'else' in step ? step.else : [])];
}

function paragraphsOfStep(rules: RuleSet, step: Step, glossary: Map<string, string>): Paragraph[] {
  const before = new Map(glossary);
  const clause = sayStep(rules, step, glossary);
  const guard = step.when ? `if ${inWords(rules, step.when, 'condition', before)}` : '';
  if (!clause) {
    const text = [guard, workingOf(rules, step, before)].filter(Boolean).join(', ');
    return [{ text: sentence(text), inner: [], isWorking: true }];
  }
  const parts = partsOf(rules, step, glossary);
  const isWorking = parts.length > 0 ? parts.every((part) => part.isWorking) : keepsBooks(rules, step);
  if (parts.length > 0 && clause.length > LONGEST_SENTENCE) return parts.map((part) => ({ ...part, isWorking }));
  return [{ text: sentence(clause), inner: [], isWorking }];
}

export function paragraphsOf(rules: RuleSet, steps: readonly Step[] = [], known: Glossary = new Map()): Paragraph[] {
  const glossary = new Map(known);
  return steps.flatMap((step) => paragraphsOfStep(rules, step, glossary));
}

/** One sentence for a step, whatever it is. */
export function sentenceOf(rules: RuleSet, step: Step, known: Glossary): string {
  return sentence(sayStep(rules, step, new Map(known)) || workingOf(rules, step, known));
}
