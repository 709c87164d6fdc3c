import { attempt, Refusal, refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { folded } from '../base/words.ts';
import type { ArmyTotal } from '../model/army.ts';
import { fitsField } from '../model/attributes.ts';
import { entryId } from '../model/catalogues.ts';
import type { HolderKind } from '../model/holders.ts';
import type { NamedExpression } from '../model/named-expression.ts';
import { expressionsIn } from '../model/notation.ts';
import { BOON_MOMENTS } from '../model/place.ts';
import type { Field, MatterRule, RuleSet, Way } from '../model/rule-set.ts';
import { Budget, OUTPUT_EFFORT } from './budget.ts';
import { LIST_CHECKS } from './check-lists.ts';
import { figureIn } from './figures.ts';
import { isTaken, namedExpressionsOf } from './named-expressions.ts';
import { TypedScope, type Use } from './typed-scope.ts';
import { BUILT_IN, CASUALTY, FIELD_CEL_TYPES } from './view-types.ts';

export interface RuleProblem {
  /** The list of the rule set, and the id in it. */
  section: keyof RuleSet;
  id: Id;
  /** What that rule is called. */
  name: string;
  message: string;
}

function repeated(texts: string[]): string | undefined {
  return texts.toSorted().find((text, at, sorted) => text !== '' && text === sorted[at + 1]);
}

function checkField(field: Field, scope: TypedScope): void {
  scope.refer('catalogues', field.catalogue);
  scope.expression(field.compute, FIELD_CEL_TYPES[field.type]);
  if (typeof field.underdog?.gaps === 'string') scope.expression(field.underdog.gaps, 'list<int>');
  const newcomer = scope.within();
  newcomer.bind('recruited', 'bool');
  newcomer.expression(field.required, 'bool');
  const term = field.tally && scope.query(field.tally);
  term?.expression(field.tally?.each, 'int');
  term?.template(field.tally?.working);
  if (field.tally && field.type !== 'number') scope.problem('Only a number can be tallied.');
  if (field.on === 'battle' && (field.compute ?? field.tally)) scope.problem('A battle’s field cannot be worked out.');
  if (field.start !== undefined && !fitsField(field, field.start)) scope.problem('Its start is not of its type.');
}

function checkWay({ text, when, steps }: Way, scope: TypedScope): void {
  scope.template(text);
  scope.expression(when, 'bool');
  scope.within().steps(steps);
}

function checkMatter(matter: MatterRule, scope: TypedScope): void {
  if (matter.id === CASUALTY) scope.problem(`The id "${CASUALTY}" is taken.`);
  if (matter.holds && (scope.subject !== 'character' || matter.due))
    scope.problem('Only a matter that is opened for a character can keep them from playing.');
  if (matter.ways.length === 0 && !matter.mission) scope.problem('It has no way to be settled.');
  scope.expression(matter.due, 'int');
  scope.refer('counters', matter.taken?.counter);
  if (matter.taken && !matter.due) scope.problem('Only a matter that is worked out can count those taken.');
  for (const id of matter.remembers ?? []) {
    const field = scope.refer('fields', id);
    if (field && field.on !== scope.subject) scope.problem(`${field.label} is not a ${scope.subject}’s field.`);
  }
  scope.bind('matter', 'Matter');
  for (const text of [matter.label, matter.text, matter.mission?.name]) scope.template(text);
  for (const way of matter.ways) checkWay(way, scope);
  scope.steps(matter.mission?.steps);
}

function checkNamedExpression(
  { id, takes = [], value, words, opposite, label }: NamedExpression,
  scope: TypedScope,
): void {
  if (isTaken(id)) return scope.problem(`The id "${id}" is taken.`);
  const fault = namedExpressionsOf(scope.rules).faults.get(id);
  if (fault) return scope.problem(fault);
  if (repeated(takes.map(({ name }) => name))) scope.problem('Two parameters have one name.');
  for (const { name, type } of takes) scope.bind(name, type);
  scope.expression(value);
  if (label !== undefined && (takes.length > 0 || figureIn(value) === undefined))
    scope.problem('A figure of the House rules page is a plain number, or a list of them.');
  for (const source of [words, opposite].flatMap((text) => expressionsIn(text ?? ''))) scope.expression(source);
}

type Section = keyof typeof CHECKS;
type Rule<S extends keyof RuleSet> = NonNullable<RuleSet[S]> extends (infer R)[] ? R : never;
type Checks = { [S in keyof RuleSet]?: (rule: Rule<S>, scope: TypedScope) => void };

const CHECKS = {
  stats: ({ min = -Infinity, max = Infinity }, scope) => {
    if (min > max) scope.problem('Its lowest value is above its highest.');
  },
  roles: ({ members }, scope) => void scope.refer('counters', members),
  counters: ({ max, overflow, ranks = [], steps }, scope) => {
    scope.amount(max);
    if (scope.refer('counters', overflow)?.overflow)
      scope.problem('The counter that keeps its surplus cannot overflow.');
    if (ranks.some(({ from }, at) => from <= (ranks[at - 1]?.from ?? -Infinity)))
      scope.problem('Each of its ranks must start higher than the one before.');
    scope.steps(steps);
  },
  expressions: checkNamedExpression,
  fields: checkField,
  marks: ({ stats = {}, onlyWith, gained, before, after }, scope) => {
    scope.refer('settings', onlyWith?.setting);
    for (const stat of Object.keys(stats)) scope.refer('stats', stat);
    for (const steps of [gained, before, after]) scope.within().steps(steps);
  },
  fates: ({ steps }, scope) => scope.steps(steps),
  tables: (table, scope) => {
    scope.refer('settings', table.onlyWith?.setting);
    scope.expression(table.choosable, 'bool');
    scope.table(table);
  },
  procedures: ({ on, takes = {}, when, steps }, scope) => {
    if (on && Object.keys(takes).length > 0) scope.problem('One that runs by itself takes no parameters.');
    if (on && ['join', 'named', 'recruit', 'casualty'].includes(on)) scope.needs('character');
    for (const [name, type] of Object.entries(takes)) scope.bind(name, type);
    checkWay({ id: '', label: '', when, steps }, scope);
  },
  actions: checkWay,
  matters: checkMatter,
  boons: (boon, scope) => {
    for (const moment of BOON_MOMENTS) scope.within().steps(boon[moment]);
  },
  settings: () => undefined,
  catalogues: ({ columns, entries }, scope) => {
    const stray = entries
      .flatMap(({ values }) => Object.keys(values))
      .find((key) => !columns.some(({ id }) => id === key));
    if (stray) scope.problem(`"${stray}" is not among its columns.`);
    const twice = repeated(entries.map(entryId)) ?? repeated(entries.map(({ name }) => folded(name)));
    if (twice) scope.warning(`"${twice}" is listed twice.`);
  },
  ...LIST_CHECKS,
} satisfies Checks;

/** What the checks of every section have in common. */
interface AnyRule {
  id: Id;
  name?: string;
  label?: string;
  for?: HolderKind;
  on?: string;
  roles?: Id[];
}

function ownerOf(section: Section, rule: AnyRule): Field['on'] {
  if (section === 'counters' || section === 'fields') return rule.on as Field['on'];
  return rule.for ?? (section === 'boons' ? 'force' : 'character');
}

function checkRule(section: Section, rule: AnyRule, scope: TypedScope): void {
  for (const role of rule.roles ?? []) scope.refer('roles', role);
  CHECKS[section](rule as never, scope);
}

function chartProblems({ chart, fields = [] }: RuleSet): RuleProblem[] {
  if (!chart || fields.some(({ id, on, type }) => id === chart && on === 'force' && type === 'number')) return [];
  return [{ section: 'fields', id: chart, name: 'Chart', message: 'It must name a force’s number field.' }];
}

function checkTotal({ each, most }: ArmyTotal, scope: TypedScope): void {
  scope.amount(each);
  scope.within('force').amount(most);
}

/** The army's totals, and the fields that an imported unit fills. */
function armyProblems(rules: RuleSet): RuleProblem[] {
  const problems: RuleProblem[] = [];
  const budget = new Budget();
  function scopeOf(section: 'army' | 'units', name: string): TypedScope {
    const fault = (message: string): void => void problems.push({ section, id: '', name, message });
    return new TypedScope(rules, { fault }, budget, 'character');
  }
  for (const total of rules.army?.totals ?? []) checkTotal(total, scopeOf('army', total.label));
  for (const [type, id] of Object.entries({ list: rules.units?.keywords, number: rules.units?.models })) {
    if (id && !rules.fields?.some((field) => field.id === id && field.on === 'character' && field.type === type))
      scopeOf('units', 'Units').problem(`"${id}" must name a character’s ${type} field.`);
  }
  return problems;
}

export interface Inspection {
  faults: RuleProblem[];
  warnings: RuleProblem[];
}

function inspect(rules: RuleSet, findsWarnings: boolean): Inspection {
  const found: Inspection = { faults: [], warnings: [] };
  const attributes = new Set<Id>();
  const budget = new Budget('The rules are too large to check. The check stopped here.');
  for (const section of Object.keys(CHECKS) as Section[]) {
    const isAttribute = section === 'counters' || section === 'fields';
    const seen = isAttribute ? attributes : new Set<Id>();
    for (const rule of (rules[section] ?? []) as AnyRule[]) {
      const { id } = rule;
      const on = ownerOf(section, rule);
      const about = { section, id, name: rule.name ?? rule.label ?? id };
      const into = (list: RuleProblem[]) => (message: string) => {
        budget.spend(OUTPUT_EFFORT);
        list.push({ ...about, message });
      };
      const listener = { fault: into(found.faults), warning: findsWarnings ? into(found.warnings) : undefined };
      if (seen.has(id) || (isAttribute && id in BUILT_IN[on]))
        found.faults.push({ ...about, message: `The id "${id}" is taken.` });
      seen.add(id);
      try {
        checkRule(section, rule, new TypedScope(rules, listener, budget, on === 'battle' ? 'force' : on));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // Looking for warnings takes extra effort, and running out of it must not make sound rules unsound.
        if (findsWarnings) return { faults: checkRules(rules), warnings: found.warnings };
        return { faults: [...found.faults, { ...about, message: error.message }], warnings: [] };
      }
    }
  }
  return { ...found, faults: [...found.faults, ...chartProblems(rules), ...armyProblems(rules)] };
}

/** Proves that every roll lands on one row, every reference resolves and every expression is well typed. */
export function checkRules(rules: RuleSet): RuleProblem[] {
  return inspect(rules, false).faults;
}

/** The faults, and the warnings: text that names nothing in the rules, and rows that apply themselves. */
export function inspectRules(rules: RuleSet): Inspection {
  return inspect(rules, true);
}

/** Each id and expression that checking one rule looks at. The rule need not be in the rule set. */
export function usesIn(rules: RuleSet, section: keyof RuleSet, rule: unknown): Use[] {
  const uses: Use[] = [];
  const listener = { fault: () => undefined, use: (use: Use) => void uses.push(use) };
  const scopeOf = (on: Field['on']): TypedScope =>
    new TypedScope(rules, listener, new Budget(), on === 'battle' ? 'force' : on);
  attempt(() => {
    if (section === 'army')
      for (const total of (rule as RuleSet['army'])?.totals ?? []) checkTotal(total, scopeOf('character'));
    else if (section in CHECKS)
      checkRule(section as Section, rule as AnyRule, scopeOf(ownerOf(section as Section, rule as AnyRule)));
  });
  return uses;
}

export function problemText({ name, message }: Pick<RuleProblem, 'name' | 'message'>): string {
  return `${name}: ${message}`;
}

/** Refuses with the first fault, after `lead`. */
export function requireSound(rules: RuleSet, lead = ''): void {
  const [flaw] = checkRules(rules);
  if (flaw) refuse(lead + problemText(flaw));
}
