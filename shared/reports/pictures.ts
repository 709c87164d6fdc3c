import { PICTURE_ID } from '../base/pictures.ts';
import type { Id } from '../base/schemas.ts';
import type { Block } from './model.ts';

type Urls = (id: Id) => string | undefined;

/** Each picture as often as it is shown, since a page holds a copy for each time. */
const usesIn = (block: Block): Id[] =>
  JSON.stringify(block).match(new RegExp(`(?<="picture":")${PICTURE_ID}`, 'g')) ?? [];

/** The share of the room that photographs may take before the banners and portraits have had theirs. */
const FOR_PHOTOGRAPHS = 0.4;
/** For the element around a picture. */
const MARKUP_BYTES = 150;

/**
 * The pictures of a report that fit in so many bytes: the map's, the first photographs, the crests in order, and then
 * any more photographs. A crest that is left out is drawn as a monogram.
 */
export function picturesFor(blocks: Block[], urlOf: Urls, room = Infinity): Record<Id, string> {
  const uses = new Map<Id, number>();
  for (const id of blocks.flatMap(usesIn)) uses.set(id, (uses.get(id) ?? 0) + 1);
  const ofKind = (kind: Block['kind']): Id[] => blocks.filter((block) => block.kind === kind).flatMap(usesIn);
  const photographs = ofKind('story');
  const chosen: Record<Id, string> = {};
  let spent = 0;
  function admit(ids: Id[], limit: number): void {
    for (const id of ids) {
      const url = urlOf(id);
      const cost = ((url?.length ?? 0) + MARKUP_BYTES) * (uses.get(id) ?? 1);
      if (!url || chosen[id] || spent + cost > limit) continue;
      chosen[id] = url;
      spent += cost;
    }
  }
  admit(ofKind('map'), room);
  admit(photographs, Math.min(room, spent + room * FOR_PHOTOGRAPHS));
  admit(
    [...uses.keys()].filter((id) => !photographs.includes(id)),
    room,
  );
  admit(photographs, room);
  return chosen;
}
