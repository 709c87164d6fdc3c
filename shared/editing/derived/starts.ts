import type { Id } from '../../base/schemas.ts';
import { firstFree } from '../../base/words.ts';
import { rulesIn } from '../../model/rule-edits.ts';
import { freshId } from '../../rules/fresh-id.ts';
import { stepsIn } from '../../rules/nested-steps.ts';
import { startingTerm } from '../formulas/terms.ts';
import { complaintAbout, isOptional, shapeOf, type Schema } from './shapes.ts';
import { childOf, holding, inside, type Spot } from './spots.ts';
import { expressionAt, listAt } from './uses.ts';

/** A name that no step of the rules binds yet. */
export function freshName(part: unknown, stem: string): string {
  const taken = stepsIn(part).flatMap((step) => [childOf(step, 'bind'), childOf(step, 'as')]);
  return firstFree(
    stem,
    (copy) => `${stem}${copy}`,
    (name) => taken.includes(name),
  );
}

/** For the `id` or the `value` of a member of a list. */
function freshKey({ rule, path }: Spot): Id {
  const [list, , key = ''] = path.slice(-3);
  const siblings = path.slice(0, -2).reduce(childOf, rule);
  const taken = (Array.isArray(siblings) ? siblings : []).map((one) => ({ id: String(childOf(one, key)) }));
  return freshId(String(list ?? 'rule').replace(/s$/, ''), taken);
}

/** Each field is filled in turn, since what one can hold may depend on those before it. */
function startingObject(fields: Record<string, Schema>, spot: Spot, given: object): object {
  const needed = Object.entries(fields).filter(([key, schema]) => !isOptional(schema) && !(key in given));
  const blank = { ...given, ...Object.fromEntries(needed.map(([key, schema]) => [key, blankOf(schema)])) };
  return needed.reduce(
    (soFar, [key, schema]) => ({ ...soFar, [key]: startOf(schema, inside(holding(spot, soFar), key)) }),
    blank,
  );
}

/** Of the right type, so that the checker can read a half-made rule. */
function blankOf(schema: Schema): unknown {
  const shape = shapeOf(schema);
  if (shape.is === 'choice') return shape.values[0];
  if (shape.is === 'either') return blankOf(shape.options[0] as Schema);
  if (shape.is === 'number') return [1, 6, 0].find((number) => !complaintAbout(schema, number));
  if (shape.is === 'object') {
    const needed = Object.entries(shape.fields).filter(([, field]) => !isOptional(field));
    return Object.fromEntries(needed.map(([key, field]) => [key, blankOf(field)]));
  }
  const blanks: Record<string, unknown> = { amount: 1, tick: true, steps: [], list: [], record: {} };
  // Whatever a form holds is kept on disk, so even its blanks are well formed.
  return blanks[shape.is] ?? ['', 'word', '#7c2418'].find((text) => !complaintAbout(schema, text));
}

/** What a form puts at a spot when it is added. `given` are fields that the caller has filled already. */
export function startOf(schema: Schema, spot: Spot, given: object = {}): unknown {
  const shape = shapeOf(schema);
  const key = spot.path.at(-1);
  if (shape.is === 'object') return startingObject(shape.fields, spot, given);
  if (shape.is === 'either') return startOf(shape.options[0] as Schema, spot);
  if (shape.is === 'variable') return freshName(spot.rules, key === 'as' ? 'chosen' : 'result');
  if (shape.is === 'expression') {
    const { vocabulary, wanted } = expressionAt(spot);
    return startingTerm(vocabulary, wanted[0] ?? 'int');
  }
  if (shape.is === 'list') {
    const grown = (items: unknown[]): unknown[] =>
      items.length >= Math.max(shape.least, Number(isOptional(schema)))
        ? items
        : grown([...items, startOf(shape.of, inside(holding(spot, items), items.length))]);
    return grown([]);
  }
  const list = shape.is === 'id' && listAt(spot);
  if (list) return rulesIn(spot.rules, list)[0]?.id ?? 'none';
  if ((key === 'id' && spot.path.length > 1) || (key === 'value' && shape.is === 'name')) return freshKey(spot);
  return key === 'dice' && shape.is === 'name' ? 'D6' : blankOf(schema);
}
