/** The names in scope for an expression, innermost first. A name costs nothing until it is read. */
export type Bindings = (name: string) => unknown;

export const NO_BINDINGS: Bindings = () => undefined;

export function withBinding(outer: Bindings, name: string, value: unknown): Bindings {
  return (wanted) => (wanted === name ? value : outer(wanted));
}
