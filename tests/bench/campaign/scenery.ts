import type { Page } from '@playwright/test';
import type { Autoplay } from '../../../scripts/play/autoplay.ts';
import { JPEG_URL, PICTURE_SIDES } from '../../../shared/base/pictures.ts';
import { MAP_SCALE, newPlace } from '../../../shared/model/place.ts';
import { forcesOf, livingOf, membersOf } from '../../../shared/model/state.ts';
import { addingPlaces } from '../../../shared/play/place-forms.ts';
import type { Scribe } from './scribe.ts';

export const PORTRAITS = 200;

/** Runs in the page. Blotches of colour make a JPEG about as heavy as a photograph's. */
const PAINT = `(side, seed) => {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d');
  for (let blotch = 0; blotch < side * 3; blotch++) {
    pen.fillStyle = 'hsl(' + random() * 360 + ' 35% 45% / 0.5)';
    pen.fillRect(random() * side, random() * side, (random() * side) / 9, (random() * side) / 9);
  }
  return canvas.toDataURL('image/jpeg', 0.82);
}`;

/** A campaign's places and pictures. */
export class Scenery {
  constructor(
    private readonly page: Page,
    private readonly play: Autoplay,
    private readonly scribe: Scribe,
  ) {}

  private async paint(side: number) {
    const { seat, chance } = this.play;
    const url: string = await this.page.evaluate(`(${PAINT})(${side}, ${chance.between(1, 1e9)})`);
    const jpeg = url.slice(JPEG_URL.length);
    const id = await seat.call('addPicture', { campaign: seat.campaign, jpeg });
    this.scribe.pictures.set(id, jpeg);
    return id;
  }

  /** Places pinned on a picture, each with the ground round it. One in three has a boon, if the game has any. */
  async addMap(count: number) {
    const { play } = this;
    const { chance } = play;
    const { boons = [] } = play.seat.state.campaign.rules;
    const places = Array.from({ length: count }, () => ({
      ...newPlace(play.seat.newId(), play.name()),
      worth: chance.between(0, 3),
      boons: boons.length > 0 && chance.oneIn(3) ? [chance.pick(boons).id] : [],
    }));
    const pins = places.map(({ id }) => [id, { x: chance.between(0, MAP_SCALE), y: chance.between(0, MAP_SCALE) }]);
    const side = PICTURE_SIDES.map;
    const picture = { id: await this.paint(side), width: side, height: side };
    await this.scribe.recordWithPictures([
      ...addingPlaces(places),
      { kind: 'map', picture, regions: true, pins: Object.fromEntries(pins) },
    ]);
  }

  /** The living come first, force by force, so every row of the roster that is timed has one. */
  async addPortraits() {
    const { state } = this.play.seat;
    const everyone = [livingOf, membersOf].flatMap((some) => forcesOf(state).flatMap((force) => some(state, force)));
    for (const { id } of [...new Set(everyone)].slice(0, PORTRAITS)) {
      const picture = await this.paint(PICTURE_SIDES.portrait);
      await this.scribe.recordWithPictures([{ kind: 'emblem', subject: id, picture }]);
    }
  }
}
