import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import type { Deed } from '../play/deeds/index.ts';
import { paragraphsOf, type Photograph } from '../play/deeds/story.ts';
import type { Draft } from '../play/request.ts';
import type { Entry } from './entry.ts';
import { latestIn, type History } from './history.ts';

/** Someone's own words and photographs: a player's on a battle, or the organiser's dispatch. */
export interface Story {
  slot: Id;
  /** When it was written. */
  at: string;
  headline: string;
  paragraphs: string[];
  photographs: Photograph[];
  /** The force whose side of it this is. */
  teller?: Id;
  /** The slot of its battle. A dispatch has none. */
  battle?: Id;
}

type Writing = Extract<Deed, { kind: 'story' | 'dispatch' }>;

const isWriting = (deed: Deed): deed is Writing => deed.kind === 'story' || deed.kind === 'dispatch';

export function storiesIn({ matching }: History, { slot, content }: Entry): Story[] {
  return (content.request?.deeds ?? []).filter(isWriting).map((deed) => ({
    slot,
    at: content.at,
    headline: deed.headline.trim(),
    paragraphs: paragraphsOf(deed.text),
    photographs: deed.photographs.map((photograph) => ({ ...photograph, caption: photograph.caption.trim() })),
    // When two laptops recorded one battle, a story of either recording belongs to the one that counts.
    ...(deed.kind === 'story' && {
      teller: deed.subject,
      battle: matching?.countsFor(deed.battle) ?? deed.battle,
    }),
  }));
}

/** Those that stand today, oldest first. */
export const storiesOf = (history: History): Story[] =>
  history.folds[0].entries.flatMap((entry) => storiesIn(history, entry));

export function requireTellersFought(history: History, { request }: Draft): void {
  for (const deed of request.deeds) {
    if (deed.kind !== 'story') continue;
    const sides = latestIn(history, deed.battle)?.content.request?.battle?.sides ?? [];
    if (!sides.some(({ force }) => force === deed.subject))
      refuse('You can tell the story only of a battle that you fought.');
  }
}
