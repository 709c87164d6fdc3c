import { listOf, textOf, type Element } from '../elements.ts';

/** The ids that an entry is known to be in, or of: its catalogue, its type and that type's categories. */
export type Context = readonly string[];

/** Nothing, where the answer depends on what else a player has picked. */
function holds(owner: Element, context: Context, joint = 'and'): boolean | undefined {
  const answers = [
    ...listOf(owner, 'conditions', 'condition').map((condition) => {
      const type = textOf(condition, 'type');
      if (type !== 'instanceOf' && type !== 'notInstanceOf') return undefined;
      return context.includes(textOf(condition, 'childId')) === (type === 'instanceOf');
    }),
    ...listOf(owner, 'conditionGroups', 'conditionGroup').map((group) => holds(group, context, textOf(group, 'type'))),
  ];
  const decisive = joint === 'or';
  return answers.includes(decisive) ? decisive : answers.includes(undefined) ? undefined : !decisive;
}

export interface Modifier {
  field: string;
  type: string;
  value: string;
  /** Whether it applies whatever else is picked. */
  isCertain: boolean;
  repeats: boolean;
}

/** The modifiers that may apply to an entry. */
export function modifiersOf(owner: Element, context: Context, isCertain = true): Modifier[] {
  const own = listOf(owner, 'modifiers', 'modifier').flatMap((modifier) => {
    const answer = holds(modifier, context);
    // One that `affects` other entries leaves its own alone.
    if (answer === false || 'affects' in modifier) return [];
    return {
      field: textOf(modifier, 'field'),
      type: textOf(modifier, 'type'),
      value: textOf(modifier, 'value'),
      isCertain: isCertain && answer === true,
      repeats: listOf(modifier, 'repeats', 'repeat').length > 0,
    };
  });
  const grouped = listOf(owner, 'modifierGroups', 'modifierGroup').flatMap((group) => {
    const answer = holds(group, context);
    return answer === false ? [] : modifiersOf(group, context, isCertain && answer === true);
  });
  return [...own, ...grouped];
}

/** A price that repeats for each model is corrected by other modifiers, so none of that field's sums is applied alone. */
export function modified(value: string, field: string, modifiers: Modifier[]): string {
  const own = modifiers.filter((modifier) => modifier.field === field);
  const sums = !own.some(({ repeats }) => repeats);
  return own.reduce((now, { type, value, isCertain }) => {
    if (!isCertain) return now;
    if (type === 'set') return value;
    const sum = Number(now) + (type === 'increment' ? 1 : -1) * Number(value);
    return sums && /^(in|de)crement$/.test(type) && Number.isFinite(sum) ? String(sum) : now;
  }, value);
}
