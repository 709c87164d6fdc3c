import type { Force } from '../model/holders.ts';
import type { Fixture } from '../model/nights.ts';
import type { Place } from '../model/place.ts';
import { placeFields, placeNamed, placeNamesIn, placesOf } from '../model/places.ts';
import type { Field } from '../model/rule-set.ts';
import { forceOf, type World } from '../model/state.ts';

/** Where forces can meet, in a game that assigns them to places and asks where each battle was fought. */
export class MeetingPlaces {
  /** The battle's field for its place. Most games have none. */
  readonly field?: Field;
  private readonly places: Place[];

  constructor(private readonly world: World) {
    [this.field] = placeFields(world.campaign.rules, 'battle');
    this.places = this.field ? placesOf(world) : [];
  }

  /** A force that is assigned nowhere can go anywhere, so this is undefined if they all are. */
  private sharedBy(forces: Force[]): Place[] | undefined {
    if (!this.field) return undefined;
    const [first, ...others] = forces
      .map(({ fields }) => placeNamesIn(this.world.campaign.rules, 'force', fields))
      .filter((names) => names.length > 0)
      .map((names) => names.flatMap((name) => placeNamed(this.places, name) ?? []));
    return first?.filter((place) => others.every((places) => places.includes(place)));
  }

  areApart(forces: Force[]): boolean {
    return this.sharedBy(forces)?.length === 0;
  }

  /** The place that is at stake, or else the first that the forces share. */
  of({ forces, stakes = [] }: Pick<Fixture, 'forces' | 'stakes'>): Place | undefined {
    const staked = this.places.find(({ id }) => stakes.includes(id));
    return staked ?? this.sharedBy(forces.map((id) => forceOf(this.world, id)))?.[0];
  }
}
