import { itemsOf, literalOf, syntaxOf } from './syntax.ts';

/** The number or the list of numbers that an expression is, if it is no more than that. */
export function figureIn(source: string): number | number[] | undefined {
  const syntax = syntaxOf(source);
  const values = syntax ? itemsOf(syntax).map(literalOf) : [undefined];
  if (!values.every((value) => typeof value === 'number')) return undefined;
  return syntax?.op === 'list' ? values : values[0];
}
