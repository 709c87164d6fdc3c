import { Environment, type ASTNode, type ParseResult } from '@marcbachmann/cel-js';
import { MAX_NUMBER } from '../base/limits.ts';
import { Refusal, refuse } from '../base/refusal.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { NO_BINDINGS, type Bindings } from './bindings.ts';
import { ALLOWED_CALLS, registerFunctions } from './functions.ts';
import { namesFor, shapesOf, View, VIEWS, type ViewType } from './view-types.ts';

const LIMITS = { maxAstNodes: 400, maxDepth: 40, maxListElements: 100, maxMapEntries: 100, maxCallArguments: 4 };

const MAX_TEXT = 1000;

/** CEL reads its variables from a map. This one asks whichever names are being evaluated against. */
class Variables extends Map<string, unknown> {
  names = NO_BINDINGS;

  override get(name: string): unknown {
    return this.names(name);
  }
}

function forbiddenCall(node: unknown): string | undefined {
  if (Array.isArray(node)) return node.map(forbiddenCall).find(Boolean);
  if (typeof node !== 'object' || node === null || !('op' in node)) return undefined;
  const call = node as ASTNode;
  if ((call.op === 'call' || call.op === 'rcall') && !ALLOWED_CALLS.has(call.args[0])) return call.args[0];
  return forbiddenCall(call.args);
}

function parsed(environment: Environment, source: string): ParseResult {
  const program = environment.parse(source);
  const call = forbiddenCall(program.ast);
  return call ? refuse(`"${call}" is not a function that rules can use`) : program;
}

function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) throw error;
  return 'summary' in error ? String(error.summary) : error.message;
}

/** Results are bounded, or a rule that feeds a value back into itself could double it for ever. */
function fromCel(value: unknown): unknown {
  if (typeof value === 'bigint' && value <= MAX_NUMBER && value >= -MAX_NUMBER) return Number(value);
  if (typeof value === 'bigint') refuse('the number is too large');
  if (typeof value === 'number') refuse('rules count in whole numbers');
  if (typeof value === 'string' && value.length > MAX_TEXT) refuse('the text is too long');
  if (typeof value === 'string' || typeof value === 'boolean' || value instanceof View) return value;
  if (!Array.isArray(value)) refuse('rules cannot hold that kind of value');
  if (value.length > LIMITS.maxListElements || value.some(Array.isArray))
    refuse('the list is too long, or holds lists');
  return value.map(fromCel);
}

export function toCel(value: unknown): unknown {
  if (typeof value === 'number') return BigInt(value);
  return Array.isArray(value) ? value.map(toCel) : value;
}

/** CEL, as one rule set speaks it. */
class Language {
  private readonly base = new Environment({ limits: LIMITS });
  private readonly running: Environment;
  private readonly variables = new Variables();
  private readonly programs = new Map<string, ParseResult>();

  constructor(rules: RuleSet) {
    const shapes = Object.entries(shapesOf(rules)) as [ViewType, Record<string, string>][];
    for (const [type, fields] of shapes) this.base.registerType(type, { ctor: VIEWS[type], fields });
    registerFunctions(this.base, rules);
    this.running = this.declaring(namesFor('character'), true);
  }

  private declaring(types: Record<string, string>, unlistedVariablesAreDyn = false): Environment {
    const environment = this.base.clone({ unlistedVariablesAreDyn });
    for (const [name, type] of Object.entries(types)) environment.registerVariable(name, type);
    return environment;
  }

  evaluate(source: string, names: Bindings): unknown {
    const { variables } = this;
    // Reading a computed field evaluates another expression in the middle of this one.
    const outer = variables.names;
    try {
      let program = this.programs.get(source);
      if (!program) this.programs.set(source, (program = parsed(this.running, source)));
      variables.names = names;
      return fromCel(program(variables));
    } catch (error) {
      if (error instanceof Refusal && error.message.endsWith('.')) throw error;
      refuse(`The rule "${source}" cannot be worked out: ${reasonOf(error)}.`);
    } finally {
      variables.names = outer;
    }
  }

  /** The type of an expression among names of the given types, or what is wrong with it. */
  typeOf(source: string, types: Record<string, string>): { type: string } | { problem: string } {
    try {
      const { type, error } = parsed(this.declaring(types), source).check();
      return type ? { type } : { problem: reasonOf(error) };
    } catch (error) {
      return { problem: reasonOf(error) };
    }
  }
}

const languages = new WeakMap<RuleSet, Language>();

export function languageOf(rules: RuleSet): Language {
  const language = languages.get(rules) ?? new Language(rules);
  languages.set(rules, language);
  return language;
}
