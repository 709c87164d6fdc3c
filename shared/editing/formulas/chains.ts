import { sourceOf, syntaxOf, type Syntax } from '../../rules/syntax.ts';
import type { PlainControl } from '../controls.ts';

/** Operators that a form lays out in a line, as `a + b × c`. */
export interface ChainKind {
  /** From the loosest to the tightest. */
  ranks: string[][];
  signs: Record<string, string>;
  /** What the button that lengthens the line says. */
  more: string;
  /** The sign and the operand that it adds. */
  added: [string, string];
}

export type Put = (source: string) => void;

const rankIn = ({ ranks }: ChainKind, { op }: Syntax): number => ranks.findIndex((ops) => ops.includes(op));

export const isChain = (kind: ChainKind, node: Syntax): boolean => rankIn(kind, node) >= 0;

/** Operands with the signs between them. What needs brackets stays one operand. */
function flat(kind: ChainKind, node: Syntax, least = 0): (Syntax | string)[] {
  const rank = rankIn(kind, node);
  if (rank < least) return [node];
  const [left, right] = node.args as [Syntax, Syntax];
  return [...flat(kind, left, rank), node.op, ...flat(kind, right, rank + 1)];
}

/** Brackets that turn out not to be needed are dropped. */
export function tidied(source: string): string {
  const syntax = syntaxOf(source);
  return syntax ? sourceOf(syntax) : source;
}

/** `operand` gives the controls for one operand. With `extensible`, a button adds another. */
export function chainControls(
  kind: ChainKind,
  node: Syntax,
  put: Put,
  operand: (node: Syntax, put: Put) => PlainControl[],
  extensible = true,
): PlainControl[] {
  const parts = flat(kind, node);
  const written = parts.map((part) => (typeof part === 'string' ? part : `(${sourceOf(part)})`));
  const become = (next: string[]): void => put(tidied(next.join(' ')));
  const options = Object.entries(kind.signs).map(([value, label]) => ({ value, label }));
  const controls = parts.flatMap((part, at): PlainControl[] => {
    if (typeof part !== 'string') return operand(part, (source) => become(written.with(at, `(${source})`)));
    const ends = [
      { value: 'before', label: '(drop what is before)' },
      { value: 'after', label: '(drop what is after)' },
    ];
    const onchange = (sign: string): void =>
      become(sign in kind.signs ? written.with(at, sign) : written.toSpliced(sign === 'after' ? at : at - 1, 2));
    return [{ type: 'choice', label: 'Joined by', options: [...options, ...ends], value: part, onchange }];
  });
  return [
    ...controls,
    extensible && { type: 'button', label: kind.more, onclick: () => become([...written, ...kind.added]) },
  ];
}
