import type { Autoplay } from '../../../scripts/play/autoplay.ts';
import { gamesOf, type Game } from '../../../shared/model/fixtures.ts';
import { placesOf } from '../../../shared/model/places.ts';
import { forceOf } from '../../../shared/model/state.ts';
import { blankNight, paired } from '../../../shared/planning/pairing.ts';
import { mustering, replacements } from './mustering.ts';
import type { Scribe } from './scribe.ts';

/** The note on the first battle, by which the chronicle's search finds it. */
export const OPENING_NOTE = 'Curtainraiser';

const WEEK_MS = 7 * 86_400_000;

/** A club that meets weekly, is paired by the app, and fights one game in two for a place. */
export class Season {
  constructor(
    private readonly play: Autoplay,
    private readonly scribe: Scribe,
    private readonly forceSize: number,
  ) {}

  private get state() {
    return this.play.seat.state;
  }

  muster() {
    this.scribe.record(this.play.seat.draft(mustering(this.play, this.forceSize)));
  }

  /** Plans a night for some of the forces, and gives its games. */
  plan(forces: string[], date?: string) {
    const { state, scribe } = this;
    scribe.time += WEEK_MS;
    const present = forces.map((id) => ({ player: forceOf(state, id).player }));
    const night = paired(state, { ...blankNight(state, date ?? scribe.now.slice(0, 10)), present });
    scribe.record(this.play.seat.draft([{ kind: 'night', night }]));
    return gamesOf(this.state);
  }

  /** Those who turn up. */
  anyForces(count: number, certain: string[] = []) {
    const { forces } = this.state.campaign;
    const chosen = new Set(certain);
    while (chosen.size < count) chosen.add(this.play.chance.pick(forces));
    return [...chosen];
  }

  fight({ id, forces, night }: Game) {
    const { play, scribe, state } = this;
    const battle = {
      ...play.battleBetween(forces[0], forces[1]),
      date: night.date,
      started: scribe.now,
      fixture: id,
      ...(play.chance.oneIn(2) && { stakes: [play.chance.pick(placesOf(state)).id] }),
    };
    scribe.record({ ...play.seat.draft([], battle, state.campaign.battles === 0 ? OPENING_NOTE : ''), slot: id });
  }

  closePeriod() {
    const next = `Period ${this.state.campaign.periods.length + 1}`;
    this.scribe.record(this.play.seat.draft([{ kind: 'period', next }]));
  }

  /** Each side's business and replacements, as one step. */
  tidyUp({ forces }: Game) {
    const { play, scribe } = this;
    for (const force of forces) {
      const business = [...play.settlements(force), ...play.errands(force)];
      scribe.recordAllowed([...business, ...replacements(play, force, this.forceSize)]);
    }
  }
}
