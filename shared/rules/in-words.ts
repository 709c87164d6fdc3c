import { series, spaced } from '../base/words.ts';
import { labelIn } from '../model/attributes.ts';
import { forceWord } from '../model/flavour.ts';
import { fillTemplate } from '../model/notation.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { namedExpressionsOf } from './named-expressions.ts';
import { argumentsOf, itemsOf, literalOf, pathOf, syntaxOf, type Syntax } from './syntax.ts';

/** What to call each name that an earlier step bound. */
export type Glossary = ReadonlyMap<string, string>;

/** Names that are defined by each other could double their words at every step, so these are kept short. */
export const MAX_GLOSS = 200;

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
const METHODS: Record<string, [holds: string, fails: string]> = {
  contains: ['contains', 'does not contain'],
  startsWith: ['starts with', 'does not start with'],
  endsWith: ['ends with', 'does not end with'],
  is: ['counts as', 'does not count as'],
  isUntried: ['has yet to fight', 'has fought'],
  hasSeen: ['has seen', 'has never seen'],
  isListed: ['is on the lists', 'is not on the lists'],
};
const RESULT_WORDS: Record<string, string> = { win: 'won', draw: 'drawn', loss: 'lost' };
const STATES: Record<string, [holds: string, fails: string]> = {
  fought: ['fought', 'did not fight'],
  fell: ['fell', 'did not fall'],
  outside: ['is from outside the campaign', 'is in the campaign'],
  gone: ['has left', 'has not left'],
  captive: ['is a captive', 'is free'],
  available: ['can play', 'cannot play'],
};

/** Only for a figure do sentences tell how things stood before the battle from how they stand now. */
const namesOf = (node: Syntax): string[] => pathOf(node).filter((name) => name !== 'before');

/** A path from its end: `scar`, then `marks`. In `stat.id`, `stat` is a name that a step bound, so it is left out. */
const endOf = (path: string[]): string[] =>
  path.length > 2 || path[0] === 'settings' ? path.toReversed() : path.slice(-1);

class Reader {
  constructor(
    private readonly rules: RuleSet,
    private readonly glossary: Glossary,
    /** Inside a named expression's `words`, which could otherwise call the expression itself. */
    private readonly isQuoting = false,
  ) {}

  /** A stat's id is said as its heading, with no quotation marks. */
  private argument(node: Syntax): string {
    return this.rules.stats.find(({ id }) => id === literalOf(node))?.label ?? this.value(node, true);
  }

  /** A call of a named expression: its own words, or else what it stands for. */
  private named(node: Syntax, say: (reader: Reader, body: Syntax) => string, holds = true): string | undefined {
    if (node.op !== 'call' || this.isQuoting) return undefined;
    const { rule, syntax } = namedExpressionsOf(this.rules).callable.get(node.args[0]) ?? {};
    if (!rule || !syntax) return undefined;
    const given = node.args[1].map((value) => this.argument(value).slice(0, MAX_GLOSS));
    const glossary = new Map(rule.takes?.map(({ name }, at) => [name, given[at] ?? name]));
    const own = holds ? rule.words : (rule.opposite ?? (rule.words && `it is not so that ${rule.words}`));
    if (!own) return say(new Reader(this.rules, glossary), syntax);
    // A figure's words never hide what the club has set it to.
    if (rule.label) return `${own} (${new Reader(this.rules, glossary, true).value(syntax)})`;
    return fillTemplate(own, (source) => {
      const part = syntaxOf(source);
      return part ? new Reader(this.rules, glossary, true).value(part) : source;
    });
  }

  private attribute(id: string): string {
    const { counters = [], fields = [] } = this.rules;
    return [...counters, ...fields].find((rule) => rule.id === id)?.label.toLowerCase() ?? spaced(id);
  }

  private isFigure(id: string | undefined): boolean {
    const { counters = [], fields = [] } = this.rules;
    return [...counters, ...fields.filter(({ type }) => type === 'number')].some((rule) => rule.id === id);
  }

  /** A tag, or the name of whatever has this id in the lists. */
  private listedName(node: Syntax): string {
    const { factions = [], types = [], items = [], skillLists = [], marks = [], counters = [] } = this.rules;
    const word = literalOf(node);
    const labelled = [...marks, ...counters].find(({ id }) => id === word)?.label;
    return (
      [...factions, ...types, ...items, ...skillLists].find(({ id }) => id === word)?.name ??
      labelled ??
      this.value(node)
    );
  }

  private whose(path: string[]): string {
    return `${this.thing(path)}’s`;
  }

  private thing(path: string[]): string {
    const [last = '', kind = ''] = endOf(path);
    const owner = path.slice(0, -2);
    const subjects: Record<string, string> = { self: 'character', force: forceWord(this.rules) };
    if (path.length === 1) return this.glossary.get(last) ?? `the ${subjects[last] ?? spaced(last)}`;
    if (kind === 'settings') return `the setting “${labelIn(this.rules.settings, last)}”`;
    if (kind === 'stat' || kind === 'lasting') return `${this.whose(owner)} ${labelIn(this.rules.stats, last)}`;
    if (kind === 'marks') return `${this.whose(owner)} count of ${labelIn(this.rules.marks, last)}`;
    if (kind === 'details') return `${this.whose(owner)} marks of ${labelIn(this.rules.marks, last)}`;
    if (kind === 'remembered') return `what was noted as “${labelIn(this.rules.fields, last)}”`;
    if (last === 'against') return `the other ${subjects['force']}`;
    if (last === 'id' || ((last === 'name' || last === 'label') && path.at(-2) !== 'self'))
      return this.thing(path.slice(0, -1));
    return `${this.whose(path.slice(0, -1))} ${this.attribute(last)}`;
  }

  /** The comparisons that people have a shorter way to say. */
  private idiom(op: string, left: Syntax, right: Syntax, holds: boolean): string | undefined {
    const path = namesOf(left);
    const [last = '', kind = ''] = endOf(path);
    const values = itemsOf(right).map(literalOf);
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
    if (last === 'headcount' && op === '>' && value === '1')
      return `the character is ${holds ? 'one of a group' : 'alone'}`;
    if (path.join('.') === 'battle.opponents' && (op === '==' || op === '>') && value === '0')
      return `there was ${holds === (op === '==') ? 'no' : 'a'} battle`;
    if (op === '==' && value === '0' && this.rules.roles.some(({ members }) => members === last))
      return holds ? 'none of the group is left' : 'some of the group are left';
    if (!isEquality) return undefined;
    if (last === 'result' && value === '') return `there was ${is === 'is' ? 'no' : 'a'} battle`;
    if (last === 'result') return `the battle was ${is === 'is' ? '' : 'not '}${RESULT_WORDS[value] ?? `“${value}”`}`;
    if (value === '' && op !== 'in') return `${this.value(left)} ${is} blank`;
    const options = kind === 'settings' && this.rules.settings?.find(({ id }) => id === last)?.options;
    if (options) return `${this.value(left)} ${is} “${options.find((one) => one.value === value)?.label ?? value}”`;
    if (last === 'id')
      return `${this.value(left)} ${is} ${series(
        values.map((id) => labelIn(this.rules.stats, String(id))),
        'or',
      )}`;
    const roles = values.map((role) => labelIn(this.rules.roles, String(role)));
    return last === 'role' ? `${this.value(left)} ${is} ${series(roles, 'or') || 'none'}` : undefined;
  }

  /** Being among a mark's details, or an item's tags. */
  private membership(sought: Syntax, list: Syntax, holds: boolean): string | undefined {
    const path = namesOf(list);
    const [last = '', kind] = endOf(path);
    if (last === 'tags')
      return `${this.thing(path.slice(0, -1))} is ${holds ? '' : 'not '}tagged ${this.value(sought)}`;
    if (kind !== 'details') return undefined;
    const mark = `${labelIn(this.rules.marks, last)}: ${literalOf(sought) ?? this.value(sought)}`;
    return `${this.thing(path.slice(0, -2))} ${holds ? 'has' : 'does not have'} ${mark}`;
  }

  /** `within` is the operator that joins it to its neighbours. */
  condition(node: Syntax, holds = true, within?: string): string {
    const named = this.named(node, (reader, body) => reader.condition(body, holds, within), holds);
    if (named !== undefined) return named;
    if (typeof literalOf(node) === 'boolean') return literalOf(node) === holds ? 'always' : 'never';
    if (node.op === '!_') return this.condition(node.args, !holds, within);
    if (node.op === '&&' || node.op === '||') {
      const joiner = (node.op === '&&') === holds ? ' and ' : ' or ';
      const words = node.args.map((inner) => this.condition(inner, holds, joiner)).join(joiner);
      return within && within !== joiner ? `(${words})` : words;
    }
    const relation = RELATIONS[node.op]?.[holds ? 0 : 1];
    if (relation) {
      const [left, right] = node.args as [Syntax, Syntax];
      const shorter = node.op === 'in' ? this.membership(left, right, holds) : undefined;
      return (
        shorter ?? this.idiom(node.op, left, right, holds) ?? `${this.value(left)} ${relation} ${this.value(right)}`
      );
    }
    const [name, other] = argumentsOf(node, 'same') ?? argumentsOf(node, 'among') ?? [];
    const among = argumentsOf(node, 'among') ? 'among ' : '';
    if (name && other) return `${this.value(name)} is ${holds ? '' : 'not '}${among}${this.value(other)}`;
    if (node.op === 'rcall') {
      const [method, owner, [given]] = node.args;
      const verb = METHODS[method]?.[holds ? 0 : 1];
      const what = given && (method === 'is' ? this.listedName(given) : this.value(given));
      if (verb) return [this.value(owner), verb, what].filter(Boolean).join(' ');
    }
    const path = namesOf(node);
    const state = path.length > 1 && Object.hasOwn(STATES, path.at(-1) ?? '') && STATES[path.at(-1) ?? ''];
    if (state) return `${this.thing(path.slice(0, -1))} ${state[holds ? 0 : 1]}`;
    if (path.length > 1) return `“${this.attribute(path.at(-1) ?? '')}” is ${holds ? '' : 'not '}ticked`;
    return `${this.value(node)} is ${holds ? '' : 'not '}${path.length > 0 ? 'ticked' : 'so'}`;
  }

  /** `grouped` puts a sum in brackets. */
  value(node: Syntax, grouped = false): string {
    const named = this.named(node, (reader, body) => reader.value(body, grouped));
    if (named !== undefined) return named;
    const path = namesOf(node);
    if (path.length > 0)
      return (
        this.thing(path) + (pathOf(node).at(-2) === 'before' && this.isFigure(path.at(-1)) ? ' before the battle' : '')
      );
    if (node.op === '.') return `the ${spaced(node.args[1])} of ${this.value(node.args[0])}`;
    const sign = SIGNS[node.op];
    if (sign) {
      const [left, right] = node.args as [Syntax, Syntax];
      const isSum = node.op === '+' || node.op === '-';
      const words = `${this.value(left, !isSum)} ${sign} ${this.value(right, node.op !== '+')}`;
      return grouped && isSum ? `(${words})` : words;
    }
    const all = (nodes: Syntax[]): string[] => nodes.map((inner) => this.value(inner));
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
        if (name === 'resultOn') return `the result of ${given[1]}`;
        if (name === 'passed') return `1 for each of ${given[1]} that ${given[0]} reaches`;
        if (name === 'lookup') return `the ${given[0]} figure for ${given[1]} and ${given[2]}`;
        return `the ${name === 'min' ? 'lower' : name === 'max' ? 'higher' : spaced(name)} of ${series(given)}`;
      }
      case 'rcall':
        if ((node.args[0] === 'holds' || node.args[0] === 'kinds') && node.args[2][0]) {
          const kinds = node.args[0] === 'kinds' ? 'kinds of ' : '';
          return `the number of ${kinds}${this.listedName(node.args[2][0])} that ${this.value(node.args[1])} has`;
        }
        if (node.args[0] === 'rankIn')
          return `${this.value(node.args[1])}’s rank in ${this.listedName(node.args[2][0] ?? node.args[1])}`;
        if (node.args[0] === 'worth')
          return [`${this.value(node.args[1])}’s worth`, ...node.args[2].map((unit) => this.listedName(unit))].join(
            ' in ',
          );
        if (node.args[0] === 'lowerAscii') return this.value(node.args[1]);
        return [this.value(node.args[1]), spaced(node.args[0]), ...all(node.args[2])].join(' ');
      default:
        return RELATIONS[node.op] || ['&&', '||', '!_'].includes(node.op) ? `whether ${this.condition(node)}` : '…';
    }
  }
}

/** An expression in plain words. One that cannot be read is given back as written, and the checker says why. */
export function inWords(
  rules: RuleSet,
  expression: string | Syntax,
  as: 'value' | 'condition',
  glossary: Glossary = new Map(),
): string {
  const syntax = typeof expression === 'string' ? syntaxOf(expression) : expression;
  return syntax ? new Reader(rules, glossary)[as](syntax) : String(expression);
}
