import { parse, type ASTNode } from '@marcbachmann/cel-js';

// Whatever needs to know what an expression says reads its syntax tree through these, so that spacing, brackets and
// the kind of quotation mark never matter.

export type Syntax = ASTNode;
export type Literal = string | number | boolean;

/** Nothing, if the expression is not well formed. The checker says why. */
export function syntaxOf(source: string): Syntax | undefined {
  try {
    return parse(source).ast;
  } catch {
    return undefined;
  }
}

/** A node and everything inside it, outermost first. */
export function nodesIn(node: Syntax | undefined): Syntax[] {
  const nodes: Syntax[] = [];
  const gather = (part: unknown): void => {
    if (Array.isArray(part)) return part.forEach(gather);
    if (typeof part !== 'object' || part === null || !('op' in part)) return;
    nodes.push(part as Syntax);
    gather((part as Syntax).args);
  };
  gather(node);
  return nodes;
}

/** The value of text, a whole number, `true` or `false`. */
export function literalOf(node: Syntax | undefined): Literal | undefined {
  if (node?.op === '-_') {
    const size = literalOf(node.args);
    return typeof size === 'number' ? 0 - size : undefined;
  }
  if (node?.op !== 'value') return undefined;
  if (typeof node.args === 'bigint') return Number(node.args);
  return typeof node.args === 'string' || typeof node.args === 'boolean' ? node.args : undefined;
}

/** The items of a list. Anything else counts as a list of itself. */
export const itemsOf = (node: Syntax): Syntax[] => (node.op === 'list' ? node.args : [node]);

/** `self.marks.scar` or `self.marks['scar']` as its three names. Anything but a chain of names has none. */
export function pathOf(node: Syntax | undefined): string[] {
  if (node?.op === 'id') return [node.args];
  if (node?.op !== '.' && node?.op !== '[]') return [];
  const head = pathOf(node.args[0]);
  const name = node.op === '.' ? node.args[1] : literalOf(node.args[1]);
  return head.length > 0 && typeof name === 'string' ? [...head, name] : [];
}

/** The arguments of a call of this function. */
export function argumentsOf(node: Syntax | undefined, name: string): Syntax[] | undefined {
  return node?.op === 'call' && node.args[0] === name ? node.args[1] : undefined;
}

const MIRRORED = { '==': '==', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

export interface Comparison {
  subject: Syntax;
  op: keyof typeof MIRRORED | 'in';
  other: Syntax;
}

/** A comparison, turned round if need be so that a literal comes second: `2 < x` reads as `x > 2`. */
export function comparisonOf(node: Syntax | undefined): Comparison | undefined {
  if (node?.op === 'in') return { subject: node.args[0], op: 'in', other: node.args[1] };
  if (!node || !Object.hasOwn(MIRRORED, node.op)) return undefined;
  const op = node.op as keyof typeof MIRRORED;
  const [left, right] = node.args as [Syntax, Syntax];
  if (literalOf(left) === undefined) return { subject: left, op, other: right };
  return { subject: right, op: MIRRORED[op], other: left };
}

/** The parts of `a && b && c`, however they are bracketed. */
export const conjunctsOf = (node: Syntax): Syntax[] => (node.op === '&&' ? node.args.flatMap(conjunctsOf) : [node]);

/** `-min(5, self.xp)` as the 5 that is lost and the `self.xp` that the loss stops at. */
export function cappedLossOf(node: Syntax | undefined, counter: string): { loss: Syntax; stock: Syntax } | undefined {
  const given = (node?.op === '-_' && argumentsOf(node.args, 'min')) || [];
  const isStock = (path: string[]): boolean =>
    path.length === 2 && ['self', 'force', 'player'].includes(path[0] ?? '') && path[1] === counter;
  const stock = given.find((one) => isStock(pathOf(one)));
  const loss = given.find((one) => one !== stock);
  return stock && loss && { loss, stock };
}

export const quoted = (text: string): string =>
  `'${text.replaceAll('\\', '\\\\').replaceAll("'", "\\'").replaceAll('\n', '\\n')}'`;

const RELATIONS = [...Object.keys(MIRRORED), 'in'];

/** From the loosest to the tightest. Whatever is not listed binds tighter than all of these. */
const PRECEDENCE = [['?:'], ['||'], ['&&'], RELATIONS, ['+', '-'], ['*', '/', '%'], ['!_', '-_']];

function rankOf({ op }: Syntax): number {
  const rank = PRECEDENCE.findIndex((ops) => ops.includes(op));
  return rank < 0 ? PRECEDENCE.length : rank;
}

/** A node as an expression again. The library's own writer drops brackets that matter, as in `a - (b - c)`. */
export function sourceOf(node: Syntax): string {
  const rank = rankOf(node);
  const operand = (inner: Syntax, least = rank): string =>
    rankOf(inner) < least ? `(${sourceOf(inner)})` : sourceOf(inner);
  const all = (nodes: Syntax[]): string => nodes.map(sourceOf).join(', ');
  switch (node.op) {
    case 'value':
      return typeof node.args === 'string' ? quoted(node.args) : node.input.slice(node.start, node.end);
    case 'id':
      return node.args;
    case '.':
    case '.?':
      return `${operand(node.args[0])}${node.op}${node.args[1]}`;
    case '[]':
    case '[?]':
      return `${operand(node.args[0])}${node.op.slice(0, -1)}${sourceOf(node.args[1])}]`;
    case 'call':
      return `${node.args[0]}(${all(node.args[1])})`;
    case 'rcall':
      return `${operand(node.args[1])}.${node.args[0]}(${all(node.args[2])})`;
    case 'list':
      return `[${all(node.args)}]`;
    case 'map':
      return `{${node.args.map((pair) => pair.map(sourceOf).join(': ')).join(', ')}}`;
    case '!_':
    case '-_':
      return `${node.op[0]}${operand(node.args)}`;
    case '&&':
    case '||':
      return node.args.map((inner) => operand(inner)).join(` ${node.op} `);
    case '?:':
      return `${operand(node.args[0], rank + 1)} ? ${sourceOf(node.args[1])} : ${sourceOf(node.args[2])}`;
    default:
      return `${operand(node.args[0], RELATIONS.includes(node.op) ? rank + 1 : rank)} ${node.op} ${operand(node.args[1], rank + 1)}`;
  }
}

/** Conditions joined by `&&`, as one expression. */
export function allOf(conditions: Syntax[]): string {
  const bracketed = (one: Syntax): boolean => conditions.length > 1 && (one.op === '||' || one.op === '?:');
  return conditions.map((one) => (bracketed(one) ? `(${sourceOf(one)})` : sourceOf(one))).join(' && ');
}
