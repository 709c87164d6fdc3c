/** A rule with some fields changed. One set to `undefined` is taken out, as JSON would. */
export function amended<Rule extends object>(rule: Rule, changes: Partial<Rule>): Rule {
  return Object.fromEntries(Object.entries({ ...rule, ...changes }).filter(([, value]) => value !== undefined)) as Rule;
}

/** A list that is left out when it is empty. */
export const unlessEmpty = <Thing>(things: Thing[]): Thing[] | undefined => (things.length > 0 ? things : undefined);

export function movedUp<Thing>(things: readonly Thing[], at: number): Thing[] {
  return things.toSpliced(at - 1, 2, ...things.slice(at - 1, at + 1).reverse());
}
