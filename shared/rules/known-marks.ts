import { remembered } from '../base/remembered.ts';
import { fillTemplate } from '../model/notation.ts';
import type { MarkRule, RuleSet } from '../model/rule-set.ts';
import type { Step } from '../model/step.ts';
import { stepsOfRules, type PlacedStep } from './placed-steps.ts';
import { comparisonOf, literalOf, pathOf, syntaxOf, type Syntax } from './syntax.ts';

export type MarkStep = Extract<Step, { do: 'mark' }>;

/** A mark that the rules can give, whether they list it or only a row describes it. */
export interface KnownMark {
  name: string;
  rule?: MarkRule;
  step: MarkStep;
  /** The tests of the club's settings under which it is given this way. */
  conditions: string[];
  /** If it is given to any one stat, which its detail names: what it adds. */
  raises?: number;
}

function testsASetting(node: Syntax | undefined): boolean {
  if (node?.op === '!_') return testsASetting(node.args);
  const { subject, other } = comparisonOf(node) ?? {};
  return pathOf(subject)[0] === 'settings' && literalOf(other) !== undefined;
}

export const hasBlanks = (template = ''): boolean => template.replaceAll('{{', '').includes('{');

function knownFrom(rules: RuleSet, { step, title, conditions }: PlacedStep): KnownMark[] {
  if (step.do !== 'mark') return [];
  const rule = rules.marks?.find(({ id }) => id === step.mark);
  const raises = rule && step.stats?.[step.detail ?? ''];
  if (typeof raises === 'number') return [{ name: rule?.label ?? '', rule, step, conditions: [], raises }];
  if (Object.keys(step.stats ?? {}).some(hasBlanks)) return [];
  const isUnnamed =
    hasBlanks(step.label) && (rule !== undefined || fillTemplate(step.label ?? '', () => '').trim() === '');
  const own = step.label && !isUnnamed ? fillTemplate(step.label, () => '…') : undefined;
  const name = own ?? rule?.label ?? title;
  const onSettings = conditions.filter((test) => testsASetting(syntaxOf(test)));
  return name ? [{ name, rule, step, conditions: onSettings }] : [];
}

/** Those that the rules list come first. */
export const knownMarks = remembered((rules: RuleSet): readonly KnownMark[] => {
  const given = stepsOfRules(rules).flatMap((placed) => knownFrom(rules, placed));
  const declared = (rules.marks ?? []).flatMap((rule): KnownMark[] => {
    const own = given.filter((known) => known.rule === rule);
    const isGiven = own.some(({ name }) => name === rule.label);
    return isGiven ? own : [{ name: rule.label, rule, step: { do: 'mark', mark: rule.id }, conditions: [] }, ...own];
  });
  return [...declared, ...given.filter(({ rule }) => !rule)];
});
