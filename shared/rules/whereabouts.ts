import type { Id } from '../base/schemas.ts';
import { fieldsFor } from '../model/attributes.ts';
import type { Character } from '../model/holders.ts';
import type { Place } from '../model/place.ts';
import { placeNamed } from '../model/places.ts';
import type { Field } from '../model/rule-set.ts';
import { forcesInPlay, livingIn } from '../model/state.ts';
import type { Evaluator } from './evaluator.ts';

const isWhereabouts = ({ groups, place }: Field): boolean => Boolean(groups && place);

/** Who is at each place, by the fields that group characters and name places. Those at none are under `undefined`. */
export function whereabouts(evaluator: Evaluator, places: Place[]): Map<Id | undefined, Character[]> {
  const { world, rules } = evaluator;
  const found = new Map<Id | undefined, Character[]>();
  if (!rules.fields?.some(isWhereabouts)) return found;
  for (const character of livingIn(world, forcesInPlay(world))) {
    const fields = fieldsFor(rules, character).filter(isWhereabouts);
    const names = fields.flatMap((field) => evaluator.fieldValue(character, field));
    for (const id of new Set(names.map((name) => placeNamed(places, String(name))?.id)))
      found.set(id, [...(found.get(id) ?? []), character]);
  }
  return found;
}
