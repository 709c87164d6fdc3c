import { inWords } from '../../rules/in-words.ts';
import { languageOf } from '../../rules/language.ts';
import type { Option } from '../../rules/prompts.ts';
import { itemsOf, literalOf, sourceOf, syntaxOf, type Syntax } from '../../rules/syntax.ts';
import type { PlainControl } from '../controls.ts';
import { valueLabel } from '../labels.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { chainControls, isChain, tidied, type ChainKind, type Put } from './chains.ts';
import { commonClause, commonOpenings, type Opening } from './clauses.ts';
import { choicesIn, isLiteral, literalControl } from './literals.ts';
import { keyOf, LITERALS, startingTerm, termsOf, type Term } from './terms.ts';

const SUM: ChainKind = {
  ranks: [
    ['+', '-'],
    ['*', '/', '%'],
  ],
  signs: { '+': '+', '-': '−', '*': '×', '/': '÷', '%': 'remainder after ÷' },
  more: '+ …',
  added: ['+', '1'],
};

const LOGIC: ChainKind = {
  ranks: [['||'], ['&&']],
  signs: { '&&': 'and', '||': 'or' },
  more: 'and…',
  added: ['&&', 'true'],
};

const EQUALITIES = { '==': 'is', '!=': 'is not' };
const RELATIONS = { '>=': 'is at least', '>': 'is above', ...EQUALITIES, '<=': 'is at most', '<': 'is below' };

const PLAIN_TYPES = ['int', 'bool', 'string'];

/** Lays one expression out as controls. Each is given the way to put another expression in the place of its node. */
class Builder {
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly choices: Map<number, Option[]>,
  ) {}

  typeOf(node: Syntax): string | undefined {
    const found = languageOf(this.vocabulary.rules).typeOf(sourceOf(node), this.vocabulary.names);
    return 'type' in found && found.type !== 'dyn' ? found.type : undefined;
  }

  value(node: Syntax, type: string, put: Put, extensible = true): PlainControl[] {
    if (type === 'bool') return chainControls(LOGIC, node, put, (part, put) => this.clause(part, put), extensible);
    if (type === 'int') return chainControls(SUM, node, put, (part, put) => this.operand(part, type, put), extensible);
    return this.operand(node, type === 'list' ? (this.typeOf(node) ?? 'list<int>') : type, put);
  }

  /** The dropdown that says what a node is. What it cannot build is there in words, and stays as it is. */
  private menu(node: Syntax, type: string, kind: string, openings: Opening[], put: Put): PlainControl {
    const { rules, glossary } = this.vocabulary;
    const terms = termsOf(this.vocabulary, type);
    const offered = [...openings, ...terms.map(({ key, label, group }) => ({ value: key, label, group }))];
    const own = (): Option => ({
      value: kind,
      label: inWords(rules, node, type === 'bool' ? 'condition' : 'value', glossary),
    });
    const options = offered.some(({ value }) => value === kind) ? offered : [own(), ...offered];
    const onchange = (chosen: string): void => {
      const term = terms.find(({ key }) => key === chosen);
      const written = term?.write(term.takes.map((taken) => startingTerm(this.vocabulary, taken)));
      put(chosen === kind ? sourceOf(node) : (openings.find(({ value }) => value === chosen)?.source ?? written ?? ''));
    };
    return { type: 'choice', label: type === 'bool' ? 'Condition' : 'What it is', options, value: kind, onchange };
  }

  private termFor(node: Syntax, type: string): Term | undefined {
    return termsOf(this.vocabulary, type).find(({ key }) => key === keyOf(node));
  }

  /** What a call is given, in the order of the blanks in its words. */
  private given(node: Syntax, term: Term | undefined, put: Put): PlainControl[] {
    const nodes = node.op === 'call' ? node.args[1] : node.op === 'rcall' ? node.args[2] : [];
    if (!term || nodes.length === 0) return [];
    const controls = nodes.flatMap((one, at) => {
      const putOne: Put = (source) => put(term.write(nodes.map(sourceOf).with(at, source)));
      const isWord = typeof literalOf(one) === 'string' && node.op === 'rcall';
      return [
        at > 0 && ',',
        ...(isWord ? [this.literal(one, 'string', putOne)] : this.value(one, term.takes[at] ?? 'int', putOne)),
      ];
    });
    return controls.length > 2 ? ['(', ...controls, ')'] : controls;
  }

  private literal(node: Syntax, type: string, put: Put): PlainControl {
    return literalControl(this.vocabulary.rules, node, type, this.choices.get(itemsOf(node)[0]?.start ?? -1), put);
  }

  private operand(node: Syntax, type: string, put: Put): PlainControl[] {
    const start = startingTerm(this.vocabulary, type);
    const openings: Opening[] = [
      ...(type in LITERALS ? [{ value: '(literal)', label: valueLabel(type), source: start }] : []),
      { value: '?:', label: 'one of two, by a condition', source: `true ? ${start} : ${start}` },
      ...(type === 'int'
        ? [
            { value: '(sum)', label: 'a sum in brackets', source: '1 + 1' },
            { value: '-_', label: 'minus', source: '-(1 + 1)' },
          ]
        : []),
    ];
    const menu = (kind: string): PlainControl => this.menu(node, type, kind, openings, put);
    if (isLiteral(node)) return [menu('(literal)'), this.literal(node, type, put)];
    if (type === 'int' && isChain(SUM, node)) return [menu('(sum)'), '(', ...this.value(node, type, put), ')'];
    if (node.op === '-_')
      return [menu('-_'), '(', ...this.value(node.args, type, (source) => put(tidied(`-(${source})`))), ')'];
    if (node.op === '?:') {
      const part = (at: number, type: string): PlainControl[] =>
        this.value(node.args[at] as Syntax, type, (source) => {
          const [test, then, otherwise] = node.args.map(sourceOf).with(at, source);
          put(tidied(`(${test}) ? (${then}) : (${otherwise})`));
        });
      return [menu('?:'), '( if', ...part(0, 'bool'), 'then', ...part(1, type), 'otherwise', ...part(2, type), ')'];
    }
    const term = this.termFor(node, type);
    return [menu(term?.key ?? '(own)'), ...this.given(node, term, put)];
  }

  private comparison(node: Syntax, put: Put): PlainControl[] {
    const [left, right] = node.args as [Syntax, Syntax];
    const type = this.typeOf(left) ?? this.typeOf(right) ?? 'int';
    const write = (first: string, op: string, second: string): void => put(tidied(`(${first}) ${op} (${second})`));
    const putRight: Put = (source) => write(sourceOf(left), node.op, source);
    const options = Object.entries(type !== 'int' && node.op in EQUALITIES ? EQUALITIES : RELATIONS).map(
      ([value, label]) => ({ value, label }),
    );
    return [
      ...this.value(left, type, (source) => write(source, node.op, sourceOf(right)), type === 'int'),
      node.op === 'in'
        ? 'is among'
        : {
            type: 'choice',
            label: 'How it compares',
            options,
            value: node.op,
            onchange: (op) => write(sourceOf(left), op, sourceOf(right)),
          },
      ...this.value(right, node.op === 'in' ? `list<${type}>` : type, putRight, type === 'int'),
    ];
  }

  private clause(whole: Syntax, putWhole: Put): PlainControl[] {
    const isDenied = whole.op === '!_';
    const node = whole.op === '!_' ? whole.args : whole;
    const put: Put = (source) => putWhole(isDenied ? tidied(`!(${source})`) : source);
    const openings: Opening[] = [
      { value: '(always)', label: 'always', source: 'true' },
      ...commonOpenings(this.vocabulary),
      { value: '(numbers)', label: 'two numbers compare', source: '1 >= 1' },
      { value: '(texts)', label: 'two texts compare', source: "'' == ''" },
      { value: '(logic)', label: 'one of several holds', source: 'true || true' },
    ];
    const line = (kind: string, controls: PlainControl[], deniable = true): PlainControl[] => [
      this.menu(node, 'bool', kind, openings, put),
      ...controls,
      (deniable || isDenied) && {
        type: 'tick',
        label: 'not so',
        value: isDenied,
        onchange: (denied) => putWhole(tidied(denied ? `!(${sourceOf(node)})` : sourceOf(node))),
      },
    ];
    if (literalOf(node) === true) return line('(always)', [], false);
    if (isChain(LOGIC, node)) return line('(logic)', ['(', ...this.value(node, 'bool', put), ')']);
    const common = commonClause(this.vocabulary, node, put);
    if (common?.controls) return line(common.kind, common.controls, common.kind !== 'role');
    if (node.op === 'in' && common)
      return line(common.kind, [this.literalOrValue(node.args[1], (source) => put(`total in ${source}`))].flat());
    if (node.op === 'in' || node.op in RELATIONS) {
      const isNumbers = this.typeOf((node.args as Syntax[])[0] as Syntax) === 'int';
      return line(common?.kind ?? (isNumbers ? '(numbers)' : '(texts)'), this.comparison(node, put), node.op === 'in');
    }
    const term = this.termFor(node, 'bool');
    return line(term?.key ?? '(own)', this.given(node, term, put));
  }

  private literalOrValue(list: Syntax, put: Put): PlainControl[] {
    return isLiteral(list) ? [this.literal(list, 'list<int>', put)] : this.value(list, 'list<int>', put);
  }
}

/**
 * An expression as dropdowns and boxes, or nothing if it is not well formed. It may give any of the `wanted` types, or
 * any plain one if there are none.
 */
export function formulaControls(
  vocabulary: Vocabulary,
  source: string,
  wanted: string[],
  onchange: Put,
): PlainControl[] | undefined {
  const syntax = syntaxOf(source);
  if (!syntax) return undefined;
  const builder = new Builder(vocabulary, choicesIn(vocabulary, source));
  // The author's own spacing and brackets stay until something really changes.
  const put: Put = (next) => onchange(tidied(next) === sourceOf(syntax) ? source : next);
  if (wanted.length === 1) return builder.value(syntax, wanted[0] as string, put);
  const type = builder.typeOf(syntax) ?? wanted[0] ?? 'int';
  const options = [...new Set([...(wanted.length > 0 ? wanted : PLAIN_TYPES), type])].map((value) => ({
    value,
    label: valueLabel(value),
  }));
  const turn = (other: string): void => put(other === type ? source : startingTerm(vocabulary, other));
  return [
    { type: 'choice', label: 'What it gives', options, value: type, onchange: turn },
    ...builder.value(syntax, type, put),
  ];
}
