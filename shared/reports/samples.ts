import type { Id } from '../base/schemas.ts';
import { CAMPAIGN, emptyFold, foldEntry, type Fold, type Origin } from '../journal/fold.ts';
import type { Force } from '../model/holders.ts';
import { forcesOf, type World } from '../model/state.ts';
import { isBattle } from './moments.ts';

/** Whose figures are wanted, and how to work them out. */
interface WantedFigures {
  forces: Set<Id>;
  figuresOf(world: World, force: Force): number[];
}

/** How things stood as a battle began, so that it includes the business that followed the one before. */
interface Sample {
  /** How many entries come before it. */
  position: number;
  /** How many periods had begun. */
  periods: number;
  /** The figures of the forces that have been touched since the sample before. */
  moved: Map<Id, number[]>;
}

function sampleOf({ entries, state }: Fold, since: number, { forces, figuresOf }: WantedFigures): Sample {
  const touched = new Set(entries.slice(since).flatMap(({ content }) => content.touches));
  const hasMoved = ({ id, player }: Force): boolean =>
    forces.has(id) && [CAMPAIGN, id, player].some((one) => touched.has(one));
  const moved = forcesOf(state)
    .filter(hasMoved)
    .map((force) => [force.id, figuresOf(state, force)] as const);
  return { position: entries.length, periods: state.campaign.periods.length, moved: new Map(moved) };
}

/** One for each battle, and one for the present. */
export function samplesOf(origin: Origin, fold: Fold, wanted: WantedFigures): Sample[] {
  const samples: Sample[] = [];
  const sampled = (): number => samples.at(-1)?.position ?? 0;
  const past = emptyFold(origin);
  for (const entry of fold.entries) {
    if (isBattle(entry)) samples.push(sampleOf(past, sampled(), wanted));
    foldEntry(past, entry);
  }
  return [...samples, sampleOf(fold, sampled(), wanted)];
}
