import type { Id } from '../base/schemas.ts';
import { CAMPAIGN, copyOf, foldAll, foldEntry, type Fold, type Origin } from '../journal/fold.ts';
import type { History } from '../journal/history.ts';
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

interface Sampled {
  fold: Fold;
  forces: Set<Id>;
  samples: Sample[];
}

/** The samples of each campaign as it last stood. A step, or an Undo, leaves nearly all of them true. */
const earlier = new WeakMap<Origin, Sampled>();

function stillTrue(origin: Origin, fold: Fold, wanted: Set<Id>): Sampled {
  const known = earlier.get(origin);
  const now = fold.state.campaign;
  const then = known?.fold.state.campaign;
  const isComparable = then?.rules === now.rules && then.scoring === now.scoring;
  if (!known || !isComparable || [...wanted].some((id) => !known.forces.has(id)))
    return { fold, forces: wanted, samples: [] };
  const differs = known.fold.entries.findIndex((entry, index) => entry !== fold.entries[index]);
  const samples = known.samples.filter(({ position }) => differs < 0 || position < differs);
  return { fold, forces: known.forces, samples };
}

/** One for each battle, and one for the present. */
export function samplesOf({ origin, folds }: History, fold: Fold, wanted: WantedFigures): Sample[] {
  const { forces, samples } = stillTrue(origin, fold, wanted.forces);
  const figures = { ...wanted, forces };
  const sampled = (): number => samples.at(-1)?.position ?? 0;
  const next = fold.entries.findIndex((entry, index) => isBattle(entry) && (samples.length === 0 || index > sampled()));
  if (next >= 0) {
    const past = copyOf(foldAll(origin, fold.entries.slice(0, next), folds));
    for (const entry of fold.entries.slice(next)) {
      if (isBattle(entry)) samples.push(sampleOf(past, sampled(), figures));
      foldEntry(past, entry);
    }
  }
  if (fold === folds[0]) earlier.set(origin, { fold, forces, samples });
  return [...samples, sampleOf(fold, sampled(), figures)];
}
