import { parse, ParseError, type ASTNode } from '@marcbachmann/cel-js';
import { listed } from '../base/words.ts';
import { labelIn } from '../model/attributes.ts';
import type { RuleSet } from '../model/rule-set.ts';

/** What to call each name that an earlier step bound. */
export type Glossary = ReadonlyMap<string, string>;

const SIGNS: Record<string, string> = { '+': '+', '-': '−', '*': '×', '/': '÷', '%': 'modulo' };
const RELATIONS: Record<string, [holds: string, fails: string]> = {
  '==': ['is', 'is not'],
  '!=': ['is not', 'is'],
  '<': ['is below', 'is at least'],
  '<=': ['is at most', 'is above'],
  '>': ['is above', 'is at most'],
  '>=': ['is at least', 'is below'],
  in: ['is among', 'is not among'],
};
const SUBJECTS: Record<string, string> = { self: 'he', force: 'his force', player: 'his player' };
const RESULTS: Record<string, string> = { win: 'won', draw: 'drawn', loss: 'lost' };
const STATES: Record<string, [holds: string, fails: string]> = {
  fought: ['fought', 'did not fight'],
  fell: ['fell', 'did not fall'],
  outside: ['is from outside the campaign', 'is in the campaign'],
  gone: ['has left', 'has not left'],
  captive: ['is a captive', 'is free'],
  available: ['can play', 'cannot play'],
};

/** "hateLeader" as "hate leader". */
export const spaced = (id: string): string => id.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ').toLowerCase();

/** `self.marks.scar` as its three names. Anything but a chain of names has none. */
function pathOf(node: ASTNode): string[] {
  if (node.op === 'id') return [node.args];
  if (node.op !== '.' && node.op !== '[]') return [];
  const head = pathOf(node.args[0]);
  const name = node.op === '.' ? node.args[1] : literalOf(node.args[1]);
  return head.length > 0 && typeof name === 'string' ? [...head, name].filter((name) => name !== 'before') : [];
}

/** A path's last name, and what it is one of. A first name such as `stat` may be a step's own. */
const endOf = (path: string[]): string[] =>
  path.length > 2 || path[0] === 'settings' ? path.toReversed() : path.slice(-1);

const literalOf = (node: ASTNode): unknown => (node.op === 'value' ? node.args : undefined);

class Reader {
  constructor(
    private readonly rules: RuleSet,
    private readonly glossary: Glossary,
  ) {}

  private attribute(id: string): string {
    const { counters = [], fields = [] } = this.rules;
    return [...counters, ...fields].find((rule) => rule.id === id)?.label.toLowerCase() ?? spaced(id);
  }

  private whose(path: string[]): string {
    const owner = this.thing(path);
    return owner === 'he' ? 'his' : `${owner}’s`;
  }

  private thing(path: string[]): string {
    const [last = '', kind = ''] = endOf(path);
    const owner = path.slice(0, -2);
    if (path.length === 1) return this.glossary.get(last) ?? SUBJECTS[last] ?? `the ${spaced(last)}`;
    if (kind === 'settings') return `the setting “${labelIn(this.rules.settings, last)}”`;
    if (kind === 'stat' || kind === 'lasting') return `${this.whose(owner)} ${labelIn(this.rules.stats, last)}`;
    if (kind === 'marks') return `${this.whose(owner)} count of ${labelIn(this.rules.marks, last)}`;
    if (kind === 'details') return `${this.whose(owner)} marks of ${labelIn(this.rules.marks, last)}`;
    if (last === 'against') return 'the other force';
    if (last === 'id' || ((last === 'name' || last === 'label') && path.at(-2) !== 'self'))
      return this.thing(path.slice(0, -1));
    return `${this.whose(path.slice(0, -1))} ${this.attribute(last)}`;
  }

  /** The comparisons that people have a shorter way to say. */
  private idiom(op: string, left: ASTNode, right: ASTNode, holds: boolean): string | undefined {
    const path = pathOf(left);
    const [last = '', kind = ''] = endOf(path);
    const values = (right.op === 'list' ? right.args : [right]).map(literalOf);
    if (values.includes(undefined)) return undefined;
    const value = String(values[0]);
    const isEquality = ['==', '!=', 'in'].includes(op);
    const is = holds === (op !== '!=') ? 'is' : 'is not';
    if (kind === 'marks') {
      const who = this.thing(path.slice(0, -2));
      const mark = labelIn(this.rules.marks, last);
      const least = { '>': Number(value) + 1, '>=': Number(value) }[op];
      if (op === '==' && value === '0') return `${who} ${holds ? 'does not have' : 'has'} ${mark}`;
      const times = least === 1 ? '' : ` ${least === 2 ? 'twice' : `${least} times`} or more`;
      return least === undefined ? undefined : `${who} ${holds ? 'has' : 'does not have'} ${mark}${times}`;
    }
    if (last === 'headcount' && op === '>' && value === '1') return holds ? 'he is one of a group' : 'he is alone';
    if (!isEquality) return undefined;
    if (last === 'result') return `the battle was ${is === 'is' ? '' : 'not '}${RESULTS[value] ?? value}`;
    if (value === '' && op !== 'in') return `${this.value(left)} ${is} blank`;
    const options = kind === 'settings' && this.rules.settings?.find(({ id }) => id === last)?.options;
    if (options) return `${this.value(left)} ${is} “${options.find((one) => one.value === value)?.label ?? value}”`;
    const roles = values.map((role) => labelIn(this.rules.roles, String(role)));
    return last === 'role' ? `${this.value(left)} ${is} ${listed(roles, 'or') || 'none'}` : undefined;
  }

  condition(node: ASTNode, holds = true): string {
    if (node.op === '!_') return this.condition(node.args, !holds);
    if (node.op === '&&' || node.op === '||') {
      const part = (inner: ASTNode): string => {
        const words = this.condition(inner, holds);
        return (inner.op === '&&' || inner.op === '||') && inner.op !== node.op ? `(${words})` : words;
      };
      return node.args.map(part).join((node.op === '&&') === holds ? ' and ' : ' or ');
    }
    const relation = RELATIONS[node.op]?.[holds ? 0 : 1];
    if (relation) {
      const [left, right] = node.args as [ASTNode, ASTNode];
      return this.idiom(node.op, left, right, holds) ?? `${this.value(left)} ${relation} ${this.value(right)}`;
    }
    const path = pathOf(node);
    const state = path.length > 1 && Object.hasOwn(STATES, path.at(-1) ?? '') && STATES[path.at(-1) ?? ''];
    if (state) return `${this.thing(path.slice(0, -1))} ${state[holds ? 0 : 1]}`;
    if (path.length > 1) return `“${this.attribute(path.at(-1) ?? '')}” is ${holds ? '' : 'not '}ticked`;
    return `${this.value(node)} is ${holds ? '' : 'not '}${path.length > 0 ? 'ticked' : 'so'}`;
  }

  /** `grouped` puts a sum in brackets. */
  value(node: ASTNode, grouped = false): string {
    const path = pathOf(node);
    if (path.length > 0) return this.thing(path);
    if (node.op === '.') return `the ${spaced(node.args[1])} of ${this.value(node.args[0])}`;
    const sign = SIGNS[node.op];
    if (sign) {
      const [left, right] = node.args as [ASTNode, ASTNode];
      const isSum = node.op === '+' || node.op === '-';
      const words = `${this.value(left, !isSum)} ${sign} ${this.value(right, node.op !== '+')}`;
      return grouped && isSum ? `(${words})` : words;
    }
    const all = (nodes: ASTNode[]): string[] => nodes.map((inner) => this.value(inner));
    switch (node.op) {
      case 'value':
        if (typeof node.args === 'boolean') return node.args ? 'yes' : 'no';
        return typeof node.args === 'string' ? `“${node.args}”` : String(node.args);
      case '-_':
        return `−${this.value(node.args, true)}`;
      case '[]':
        return `${this.value(node.args[0])} value of ${this.value(node.args[1])}`.replace(
          / (lasting|stat) value/,
          ' value',
        );
      case 'list':
        return all(node.args).join(', ');
      case '?:':
        return `(${this.value(node.args[1])} if ${this.condition(node.args[0])}, otherwise ${this.value(node.args[2])})`;
      case 'call': {
        const name = node.args[0];
        const given = all(node.args[1]);
        if (name === 'int' || name === 'string') return given.join('');
        if (name === 'lookup') return `the ${given[0]} figure for ${given[1]} and ${given[2]}`;
        return `the ${name === 'min' ? 'lower' : name === 'max' ? 'higher' : spaced(name)} of ${listed(given)}`;
      }
      case 'rcall':
        if (node.args[0] === 'lowerAscii') return this.value(node.args[1]);
        return [this.value(node.args[1]), spaced(node.args[0]), ...all(node.args[2])].join(' ');
      default:
        return RELATIONS[node.op] || ['&&', '||', '!_'].includes(node.op) ? `whether ${this.condition(node)}` : '…';
    }
  }
}

/** An expression in plain words. One that cannot be read is given back as written, and the checker says why. */
export function inWords(rules: RuleSet, source: string, as: 'value' | 'condition', glossary: Glossary): string {
  try {
    return new Reader(rules, glossary)[as](parse(source).ast);
  } catch (error) {
    if (error instanceof ParseError) return source;
    throw error;
  }
}
