import { Environment } from '@marcbachmann/cel-js';
import { remembered } from '../base/remembered.ts';
import type { NamedExpression } from '../model/named-expression.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { ALLOWED_CALLS, UNRESERVED_CALLS } from './functions.ts';
import { nodesIn, syntaxOf, type Syntax } from './syntax.ts';

/** Each can call the next twice, so a short chain of them could otherwise stand for an endless sum. */
const MAX_WRITTEN_OUT = 10_000;
const MAX_DEPTH = 10;

let celFunctions: string[] | undefined;

/** Whether a name is a keyword or a function that no named expression can stand in for. */
export function isTaken(name: string): boolean {
  if (UNRESERVED_CALLS.has(name)) return false;
  celFunctions ??= new Environment().getDefinitions().functions.map((known) => known.name);
  return ALLOWED_CALLS.has(name) || celFunctions.includes(name) || syntaxOf(name)?.op !== 'id';
}

/** A named expression, with what it comes to once those that it calls are written out. */
export interface Definition {
  rule: NamedExpression;
  syntax: Syntax | undefined;
  length: number;
  depth: number;
  /** The names that it takes from its caller, such as `self`. */
  reads: Set<string>;
}

/** The named expressions of one rule set, and why any of them cannot be called. */
export class NamedExpressions {
  /** Each comes after those that it calls. */
  readonly callable = new Map<string, Definition>();
  readonly faults = new Map<string, string>();
  private readonly rules: Map<string, NamedExpression>;

  constructor({ expressions = [] }: RuleSet) {
    this.rules = new Map(expressions.filter(({ id }) => !isTaken(id)).map((rule) => [rule.id, rule]));
    for (const rule of this.rules.values()) this.define(rule, []);
  }

  has(name: string): boolean {
    return this.rules.has(name);
  }

  /** One for each call, so a name that is called twice is listed twice. */
  calledIn(syntax: Syntax | undefined): NamedExpression[] {
    return nodesIn(syntax).flatMap((node) => (node.op === 'call' && this.rules.get(node.args[0])) || []);
  }

  definitionsIn(syntax: Syntax | undefined): Definition[] {
    return this.calledIn(syntax).flatMap(({ id }) => this.callable.get(id) ?? []);
  }

  /** The names that an expression reads, itself or through those that it calls. */
  namesReadBy(syntax: Syntax | undefined): string[] {
    const own = nodesIn(syntax).flatMap((node) => (node.op === 'id' ? node.args : []));
    return [...own, ...this.definitionsIn(syntax).flatMap(({ reads }) => [...reads])];
  }

  private define(rule: NamedExpression, callers: string[]): void {
    if (this.callable.has(rule.id) || this.faults.has(rule.id)) return;
    if (callers.includes(rule.id)) return void this.faults.set(rule.id, 'It is worked out from itself.');
    const syntax = syntaxOf(rule.value);
    const called = this.calledIn(syntax);
    for (const other of called) this.define(other, [...callers, rule.id]);
    if (this.faults.has(rule.id)) return;
    const parts = this.definitionsIn(syntax);
    const length = parts.reduce((sum, part) => sum + part.length, rule.value.length);
    const depth = 1 + Math.max(0, ...parts.map((part) => part.depth));
    const reads = new Set(this.namesReadBy(syntax).filter((read) => !rule.takes?.some(({ name }) => name === read)));
    const faulty = called.find(({ id }) => !this.callable.has(id));
    if (faulty) this.faults.set(rule.id, `It uses "${faulty.id}", which has a fault.`);
    else if (depth > MAX_DEPTH) this.faults.set(rule.id, `Named expressions can be ${MAX_DEPTH} deep at most.`);
    else if (length > MAX_WRITTEN_OUT)
      this.faults.set(rule.id, `Written out, it passes ${MAX_WRITTEN_OUT} characters.`);
    else this.callable.set(rule.id, { rule, syntax, length, depth, reads });
  }
}

export const namedExpressionsOf = remembered((rules: RuleSet) => new NamedExpressions(rules));

export function parameterTypes({ takes = [] }: NamedExpression): Record<string, string> {
  return Object.fromEntries(takes.map(({ name, type }) => [name, type]));
}
