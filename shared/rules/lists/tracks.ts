import { counterValue } from '../../model/attributes.ts';
import type { Character } from '../../model/holders.ts';
import { entryOf } from '../../model/listed.ts';
import { MAX_BOXES } from '../../model/lists.ts';
import type { Evaluator } from '../evaluator.ts';

export interface Box {
  filled: boolean;
  /** It earns an advance. `next` is the first of those that is not filled yet. */
  advance?: 'next' | 'other';
}

export interface TrackProgress {
  boxes: Box[];
  /** The total that earns the next advance, if one is left. */
  next?: number;
  /** "Next advance at 24". */
  text: string;
}

/** A character's experience boxes, if the rules give them any. */
export function progressOf(evaluator: Evaluator, character: Character): TrackProgress | undefined {
  const { tracks, counters } = evaluator.rules;
  const track = tracks?.find(({ when }) => evaluator.about(character.id, when) === true);
  if (!track) return undefined;
  const has = counterValue(character, entryOf(counters, track.counter) ?? { id: track.counter });
  const totals = evaluator.numbers(track.at, character.id).filter((total) => total <= MAX_BOXES);
  const next = Math.min(...totals.filter((total) => total > has));
  const boxes = Array.from({ length: Math.max(0, ...totals) }, (_, below): Box => {
    const total = below + 1;
    return { filled: total <= has, ...(totals.includes(total) && { advance: total === next ? 'next' : 'other' }) };
  });
  return next === Infinity ? { boxes, text: 'No more advances' } : { boxes, next, text: `Next advance at ${next}` };
}
