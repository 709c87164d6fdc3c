import { MAX_NAME } from '../../base/limits.ts';
import { id, prose, typedValues, type Id, type TypedValues } from '../../base/schemas.ts';
import { readName, readNumber, readText } from '../../base/typed.ts';
import { z } from '../../base/zod.ts';
import { ruleOf } from '../../model/attributes.ts';
import type { Character } from '../../model/holders.ts';
import type { RunContext } from '../../rules/run-context.ts';
import type { Form } from '../form.ts';
import { keyed } from './kind.ts';

/** What the forms that add and edit a character have in common. */
export const profile = {
  ...keyed,
  id,
  name: prose,
  role: id,
  type: prose,
  cost: prose,
  notes: prose,
  stats: z.record(id, prose),
  fields: typedValues,
};
type Profile = z.infer<z.ZodMiniObject<typeof profile>>;

export function readProfile(
  form: Form,
  run: RunContext,
  typed: Profile,
): Pick<Character, Exclude<keyof Profile, 'key' | 'id'>> {
  const role = ruleOf(run.evaluator.rules.roles, typed.role, 'role').id;
  return {
    name: form.read('name', readName(typed.name), ''),
    role,
    type: form.read('type', readText(typed.type, 'The type', MAX_NAME), ''),
    cost: form.read('cost', readNumber(typed.cost.trim() || '0', 'The cost', 0), 0),
    notes: typed.notes.trim(),
    stats: form.stats(typed.stats),
    fields: form.fields({ kind: 'character', role }, typed.fields),
  };
}

/** Leaves out what was read from a blank, for a type of the lists to supply. */
export function typedOnly<Value>(read: Record<Id, Value>, typed: TypedValues): Record<Id, Value> {
  return Object.fromEntries(Object.entries(read).filter(([id]) => String(typed[id] ?? '').trim() !== ''));
}
