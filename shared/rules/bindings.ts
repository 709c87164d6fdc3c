/** The names in scope for an expression, innermost first. A name costs nothing until it is read. */
export type Names = (name: string) => unknown;

export const NO_NAMES: Names = () => undefined;

export function withName(outer: Names, name: string, value: unknown): Names {
  return (wanted) => (wanted === name ? value : outer(wanted));
}
