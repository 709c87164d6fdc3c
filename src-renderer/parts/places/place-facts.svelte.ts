import type { Id } from '../../../shared/base/schemas.ts';
import type { Character } from '../../../shared/model/holders.ts';
import type { Place } from '../../../shared/model/place.ts';
import { placesOf } from '../../../shared/model/places.ts';
import type { PlaceHistory } from '../../../shared/reports/place-history.ts';
import { whereabouts } from '../../../shared/rules/whereabouts.ts';
import type { Session } from '../../session/session.svelte.ts';
import { call } from '../../session/client.svelte.ts';
import { upToDate } from '../../session/up-to-date.ts';

const NO_HISTORY: PlaceHistory = { handovers: [], records: {}, deserted: [] };

/** A campaign's places, who is at them, and what the journal says of them. Made as a component starts. */
export class PlaceFacts {
  readonly history: PlaceHistory;
  readonly inPlay: Place[];
  /** With those that only old battles name. */
  readonly all: Place[];
  readonly characters: Map<Id | undefined, Character[]>;

  constructor(private readonly session: Session) {
    const answer = upToDate(() => call('placeHistory', { campaign: session.id }));
    this.history = $derived(answer.value ?? NO_HISTORY);
    this.inPlay = $derived(placesOf(session.state));
    // The history comes a moment after the state, so for that moment a place can be in both.
    this.all = $derived([
      ...this.inPlay,
      ...this.history.deserted.filter(({ id }) => !this.inPlay.some((place) => place.id === id)),
    ]);
    this.characters = $derived(whereabouts(session.evaluator, this.inPlay));
  }

  linkTo({ id }: Pick<Place, 'id'>): string {
    return `${this.session.link('places')}?place=${id}`;
  }
}
