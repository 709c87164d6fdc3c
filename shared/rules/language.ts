import { Environment, type ParseResult } from '@marcbachmann/cel-js';
import { MAX_NUMBER } from '../base/limits.ts';
import { Refusal, refuse } from '../base/refusal.ts';
import { remembered } from '../base/remembered.ts';
import { MAX_PARAMETERS, type NamedExpression } from '../model/named-expression.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { NO_BINDINGS, withBinding, type Bindings } from './bindings.ts';
import type { Budget } from './budget.ts';
import { ALLOWED_CALLS, registerFunctions } from './functions.ts';
import { namedExpressionsOf, parameterTypes, type Definition, type NamedExpressions } from './named-expressions.ts';
import { nodesIn, syntaxOf } from './syntax.ts';
import { namesFor, shapesOf, View, VIEWS, type ViewType } from './view-types.ts';

const LIMITS = {
  maxAstNodes: 400,
  maxDepth: 40,
  maxListElements: 100,
  maxMapEntries: 100,
  maxCallArguments: MAX_PARAMETERS,
};

const MAX_TEXT = 1000;

/** CEL reads its variables from a map. This one looks each up in `names`, so nothing is worked out until it is read. */
class Variables extends Map<string, unknown> {
  names = NO_BINDINGS;

  override get(name: string): unknown {
    return this.names(name);
  }
}

interface Program {
  run: ParseResult;
  /** Its length with every named expression written out. */
  length: number;
}

/** A fault of the expression itself, so its refusal will quote it. */
function fail(reason: string): never {
  throw new Error(reason);
}

function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) throw error;
  return 'summary' in error ? String(error.summary) : error.message;
}

/** Results are bounded, or a rule that feeds a value back into itself could double it for ever. */
function fromCel(value: unknown): unknown {
  if (typeof value === 'bigint' && value <= MAX_NUMBER && value >= -MAX_NUMBER) return Number(value);
  if (typeof value === 'bigint') fail('the number is too large');
  if (typeof value === 'number') fail('rules count in whole numbers');
  if (typeof value === 'string' && value.length > MAX_TEXT) fail('the text is too long');
  if (typeof value === 'string' || typeof value === 'boolean' || value instanceof View) return value;
  if (!Array.isArray(value)) fail('rules cannot hold that kind of value');
  if (value.length > LIMITS.maxListElements || value.some(Array.isArray)) fail('the list is too long, or holds lists');
  return value.map(fromCel);
}

export function toCel(value: unknown): unknown {
  if (typeof value === 'number') return BigInt(value);
  return Array.isArray(value) ? value.map(toCel) : value;
}

/** A function that rules can call, in types. `of` is that of what it is called on. */
export interface Signature {
  name: string;
  of?: string;
  takes: string[];
  gives: string;
}

/** CEL with the types, functions and named expressions of one rule set. */
class Language {
  private readonly base = new Environment({ limits: LIMITS });
  private readonly running: Environment;
  private readonly variables = new Variables();
  private readonly programs = new Map<string, Program>();
  private readonly shapes: Record<string, Record<string, string>>;
  private readonly named: NamedExpressions;
  private readonly resultTypes = new Map<string, string>();

  constructor(rules: RuleSet) {
    this.shapes = shapesOf(rules);
    this.named = namedExpressionsOf(rules);
    for (const [type, fields] of Object.entries(this.shapes))
      this.base.registerType(type, { ctor: VIEWS[type as ViewType], fields });
    registerFunctions(this.base, rules);
    const results = ['int', 'string', 'bool', 'list<int>', 'list<string>', ...Object.keys(this.shapes)];
    for (const { rule } of this.named.callable.values()) {
      const found = this.typeOf(rule.value, { ...parameterTypes(rule), ...namesFor('character') });
      this.resultTypes.set(rule.id, 'type' in found && results.includes(found.type) ? found.type : 'dyn');
    }
    this.running = this.declaring(namesFor('character'), rules.expressions ?? [], true);
  }

  get signatures(): Signature[] {
    const callable = this.running
      .getDefinitions()
      .functions.filter(({ name }) => ALLOWED_CALLS.has(name) || this.named.has(name));
    return callable.map(({ name, receiverType, params, returnType }) => ({
      name,
      of: receiverType ?? undefined,
      takes: params.map(({ type }) => type.replace('<dyn>', '')),
      gives: returnType,
    }));
  }

  private declaring(
    types: Record<string, string>,
    called: NamedExpression[],
    unlistedVariablesAreDyn = false,
  ): Environment {
    const environment = this.base.clone({ unlistedVariablesAreDyn });
    for (const [name, type] of Object.entries(types)) environment.registerVariable(name, type);
    for (const id of new Set(called.map(({ id }) => id))) {
      const definition = this.named.callable.get(id);
      if (!definition) continue;
      const takes = (definition.rule.takes ?? []).map(({ type }) => type);
      environment.registerFunction(`${id}(${takes.join(', ')}): ${this.resultTypes.get(id)}`, this.caller(definition));
    }
    return environment;
  }

  /** The checker has proved that it reads no name of its caller's but `self` and the like, which no step can rebind. */
  private caller({ rule: { takes = [], value }, reads }: Definition): (...values: unknown[]) => unknown {
    const call = (...values: unknown[]): unknown => {
      const names = takes.reduce((outer, { name }, at) => withBinding(outer, name, values[at]), this.variables.names);
      return toCel(this.evaluate(value, names));
    };
    // Most are a club's figures, such as the thresholds for advances, and come out the same every time.
    let constant: unknown;
    return takes.length + reads.size === 0 ? () => (constant ??= call()) : call;
  }

  private parsed(environment: Environment, source: string): ParseResult {
    const program = environment.parse(source);
    for (const node of nodesIn(program.ast)) {
      if (node.op !== 'call' && node.op !== 'rcall') continue;
      const [name] = node.args;
      const isNamed = node.op === 'call' && this.named.has(name);
      if (isNamed && this.named.faults.has(name)) fail(`"${name}" has a fault`);
      if (!isNamed && !ALLOWED_CALLS.has(name)) fail(`"${name}" is not a function that rules can use`);
    }
    return program;
  }

  private program(source: string): Program {
    let program = this.programs.get(source);
    if (program) return program;
    const run = this.parsed(this.running, source);
    const length = this.named.definitionsIn(run.ast).reduce((sum, called) => sum + called.length, source.length);
    this.programs.set(source, (program = { run, length }));
    return program;
  }

  evaluate(source: string, names: Bindings, budget?: Budget): unknown {
    const { variables } = this;
    // Reading a computed field evaluates another expression in the middle of this one.
    const outer = variables.names;
    try {
      const { run, length } = this.program(source);
      budget?.spend(1 + length / 20);
      variables.names = names;
      return fromCel(run(variables));
    } catch (error) {
      if (error instanceof Refusal) throw error;
      refuse(`The rule "${source}" cannot be worked out: ${reasonOf(error)}.`);
    } finally {
      variables.names = outer;
    }
  }

  /** The type of an expression among names of the given types, or what is wrong with it. */
  typeOf(source: string, types: Record<string, string>): { type: string } | { problem: string } {
    try {
      const called = this.named.calledIn(syntaxOf(source));
      const { type, error } = this.parsed(this.declaring(types, called), source).check();
      return type ? { type } : { problem: reasonOf(error) };
    } catch (error) {
      return { problem: reasonOf(error) };
    }
  }

  /** The type at the end of a chain of names, such as `self.force.name`. */
  typeAt([first = '', ...keys]: string[], types: Record<string, string>): string | undefined {
    return keys.reduce((type, key) => this.shapes[type ?? '']?.[key], types[first]);
  }
}

export const languageOf = remembered((rules: RuleSet) => new Language(rules));
