import { refuse } from '../../base/refusal.ts';
import type { Id } from '../../base/schemas.ts';
import type { Place } from '../../model/place.ts';
import { NO_SUCH_PLACE, placesOf } from '../../model/places.ts';
import type { RunContext, Section } from '../../rules/run-context.ts';

/** The place, ready to be changed. One that has only been a name in fields gets its own record. */
export function keptPlace(run: RunContext, section: Section, id: Id): Place {
  const recorded = run.world.campaign.places.find((place) => place.id === id && !place.removed);
  if (recorded) return recorded;
  const place = placesOf(run.world).find((place) => place.id === id) ?? refuse(NO_SUCH_PLACE);
  run.change(section, { kind: 'keepPlace', place: id, name: place.name });
  return place;
}
