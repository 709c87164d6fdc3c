import type { Id } from '../base/schemas.ts';
import { RESULTS, type BattleResult } from '../model/results.ts';
import type { Counter, RuleSet, Table } from '../model/rule-set.ts';
import { namedExpressionsOf } from '../rules/named-expressions.ts';
import {
  argumentsOf,
  comparisonOf,
  itemsOf,
  literalOf,
  nodesIn,
  pathOf,
  quoted,
  syntaxOf,
  type Syntax,
} from '../rules/syntax.ts';

type Owner = 'self' | 'force' | 'player';

/** The conditions that the forms can show. */
export type Condition =
  | { kind: 'role'; roles: Id[] }
  | { kind: 'type'; type: string }
  | { kind: 'mark'; mark: Id; least: number }
  | { kind: 'counter'; owner: Owner; counter: Id; least: number }
  | { kind: 'result'; result: BattleResult }
  | { kind: 'setting'; setting: Id; value: string };

/** `self.marks.scar`, or `self.marks['old-scar']` for an id that is not a word. */
export const pathTo = (owner: string, id: Id): string =>
  pathOf(syntaxOf(`it.${id}`))[1] === id ? `${owner}.${id}` : `${owner}[${quoted(id)}]`;

export const ownerOf = ({ on }: Counter): Owner => (on === 'character' ? 'self' : on);

export function writeCondition(condition: Condition): string {
  switch (condition.kind) {
    case 'role': {
      const roles = condition.roles.map(quoted);
      return roles.length === 1 ? `self.role == ${roles[0]}` : `self.role in [${roles.join(', ')}]`;
    }
    case 'type':
      return `same(self.type, ${quoted(condition.type)})`;
    case 'mark':
      return `${pathTo('self.marks', condition.mark)} >= ${condition.least}`;
    case 'counter':
      return `${pathTo(condition.owner, condition.counter)} >= ${condition.least}`;
    case 'result':
      return `battle.result == '${condition.result}'`;
    case 'setting':
      return `${pathTo('settings', condition.setting)} == ${quoted(condition.value)}`;
  }
}

const isPath = (node: Syntax | undefined, path: string): boolean => pathOf(node).join('.') === path;

function markAt(node: Syntax | undefined): Id | undefined {
  const [owner, list, mark] = pathOf(node);
  return owner === 'self' && list === 'marks' ? mark : undefined;
}

/** The mark that an expression counts, and whether it counts against, if that is all that it does. */
export function markCountedBy(source: string): { mark: Id; sign: '' | '-' } | undefined {
  const syntax = syntaxOf(source);
  const mark = markAt(syntax?.op === '-_' ? syntax.args : syntax);
  return mark === undefined ? undefined : { mark, sign: syntax?.op === '-_' ? '-' : '' };
}

/** Whether a condition holds for a character of this role. Nothing, if the role alone does not settle it. */
export function holdsForRole(rules: RuleSet, node: Syntax | undefined, role: Id): boolean | undefined {
  if (node?.op === '!_') {
    const holds = holdsForRole(rules, node.args, role);
    return holds === undefined ? undefined : !holds;
  }
  if (node?.op === '&&' || node?.op === '||') {
    const parts = node.args.map((part) => holdsForRole(rules, part, role));
    const decisive = node.op === '||';
    if (parts.includes(decisive)) return decisive;
    return parts.includes(undefined) ? undefined : !decisive;
  }
  if (node?.op === 'call')
    return holdsForRole(rules, namedExpressionsOf(rules).callable.get(node.args[0])?.syntax, role);
  const { subject, op = '', other } = comparisonOf(node) ?? {};
  if (!other || !isPath(subject, 'self.role') || !['==', '!=', 'in'].includes(op)) return undefined;
  const named = itemsOf(other).map(literalOf);
  return named.includes(undefined) ? undefined : named.includes(role) === (op !== '!=');
}

function readRoles(rules: RuleSet, node: Syntax): Condition | undefined {
  const ids = rules.roles.map(({ id }) => id);
  const verdicts = ids.map((id) => holdsForRole(rules, node, id));
  return verdicts.includes(undefined) ? undefined : { kind: 'role', roles: ids.filter((_, at) => verdicts[at]) };
}

function readType(node: Syntax): Condition | undefined {
  const sides = node.op === '==' ? node.args : (argumentsOf(node, 'same') ?? []);
  const type = sides.map(literalOf).find((value) => typeof value === 'string');
  return type !== undefined && sides.some((side) => isPath(side, 'self.type')) ? { kind: 'type', type } : undefined;
}

function readComparison({ counters = [] }: RuleSet, node: Syntax): Condition | undefined {
  const { subject, op, other } = comparisonOf(node) ?? {};
  const value = literalOf(other);
  const path = pathOf(subject);
  const [first, key = ''] = path;
  if (typeof value === 'number' && (op === '>' || op === '>=')) {
    const least = op === '>' ? value + 1 : value;
    const mark = markAt(subject);
    if (mark !== undefined) return { kind: 'mark', mark, least };
    const counter = path.length === 2 && counters.find((rule) => rule.id === key && ownerOf(rule) === first);
    return counter ? { kind: 'counter', owner: ownerOf(counter), counter: key, least } : undefined;
  }
  if (typeof value !== 'string' || op !== '==' || path.length !== 2) return undefined;
  if (first === 'settings') return { kind: 'setting', setting: key, value };
  const result = RESULTS.find((one) => one === value);
  return result && isPath(subject, 'battle.result') ? { kind: 'result', result } : undefined;
}

/** The condition that an expression states, if the forms can show it. */
export function readCondition(source: string, rules: RuleSet): Condition | undefined {
  const node = syntaxOf(source);
  return node && (readRoles(rules, node) ?? readType(node) ?? readComparison(rules, node));
}

/** Whether a table's dice or modifiers differ from one role to another. */
export function dependsOnRole(rules: RuleSet, { variants = [], modifiers = [] }: Table): boolean {
  const readsRole = (syntax: Syntax | undefined): boolean =>
    nodesIn(syntax).some((node) => isPath(node, 'self.role')) ||
    namedExpressionsOf(rules)
      .definitionsIn(syntax)
      .some((called) => readsRole(called.syntax));
  const sources = [...variants.map(({ when }) => when), ...modifiers.flatMap(({ when, by }) => [when, by])];
  return sources.some((source) => typeof source === 'string' && readsRole(syntaxOf(source)));
}
