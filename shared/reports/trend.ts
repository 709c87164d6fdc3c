import type { Id } from '../base/schemas.ts';
import { mapping, type Work } from '../base/work.ts';
import { CAMPAIGN, copyOf, folding, foldEntry, type Fold, type Origin } from '../journal/fold.ts';
import type { History } from '../journal/history.ts';
import { fieldsFor } from '../model/attributes.ts';
import { forceColour } from '../model/colours.ts';
import type { Force } from '../model/holders.ts';
import type { Field, RuleSet } from '../model/rule-set.ts';
import { pointsOf } from '../model/standings.ts';
import { forcesInPlay, forcesOf, Overlay, type World } from '../model/state.ts';
import { Evaluator } from '../rules/evaluator.ts';
import type { Chart } from './model.ts';
import { isBattle } from './moments.ts';

/** More lines cannot be told apart, and more samples cannot be seen. */
const MOST_LINES = 12;
const MOST_SAMPLES = 40;

export const ratingField = (rules: RuleSet): Field | undefined =>
  fieldsFor(rules, { kind: 'force' }).find(({ id }) => id === rules.chart);

interface Measure {
  title: string;
  of(world: World, force: Force): number;
}

function measuresOf({ rules }: World['campaign']): Measure[] {
  const points: Measure = { title: 'Points', of: pointsOf };
  const field = ratingField(rules);
  if (!field) return [points];
  const of = (world: World, force: Force): number => {
    // The past is rated by today's rules, which may be the first to have this field.
    const rated = new Overlay(world);
    rated.amend({ rules });
    return Number(new Evaluator(rated).fieldValue(force, field));
  };
  return [{ title: field.label, of }, points];
}

/** How things stood as a battle began, so that it includes the business that followed the one before. */
interface Sample {
  /** How many entries come before it. */
  position: number;
  /** How many periods had begun. */
  periods: number;
  /** Each measure of the forces that have been touched since the sample before. */
  moved: Map<Id, number[]>;
}

function* sampling({ entries, state }: Fold, since: number, measures: Measure[]): Work<Sample> {
  const touched = new Set(entries.slice(since).flatMap(({ content }) => content.touches));
  const forces = forcesOf(state).filter(({ id, player }) => [CAMPAIGN, id, player].some((one) => touched.has(one)));
  const moved = new Map(
    yield* mapping(forces, (force) => [force.id, measures.map(({ of }) => of(state, force))] as const),
  );
  return { position: entries.length, periods: state.campaign.periods.length, moved };
}

/** The last run of samples for each campaign. A step, or an Undo, leaves nearly all of them true. */
const earlier = new WeakMap<Origin, { fold: Fold; samples: Sample[] }>();

function stillTrue(origin: Origin, { entries, state: { campaign } }: Fold): Sample[] {
  const { fold, samples = [] } = earlier.get(origin) ?? {};
  if (fold?.state.campaign.rules !== campaign.rules || fold.state.campaign.scoring !== campaign.scoring) return [];
  const differs = fold.entries.findIndex((entry, index) => entry !== entries[index]);
  return samples.filter(({ position }) => differs < 0 || position < differs);
}

/** One for each battle, and one for the present. */
function* samplesOf({ origin, folds }: History, fold: Fold, measures: Measure[]): Work<Sample[]> {
  const samples = stillTrue(origin, fold);
  const sampled = (): number => samples.at(-1)?.position ?? 0;
  const next = fold.entries.findIndex((entry, index) => isBattle(entry) && (samples.length === 0 || index > sampled()));
  if (next >= 0) {
    const past = copyOf(yield* folding(origin, fold.entries.slice(0, next), folds));
    for (const entry of fold.entries.slice(next)) {
      if (isBattle(entry)) samples.push(yield* sampling(past, sampled(), measures));
      yield foldEntry(past, entry);
    }
  }
  earlier.set(origin, { fold, samples });
  return [...samples, yield* sampling(fold, sampled(), measures)];
}

/** The rule set's rating over time, if it has one, and then points. There is nothing to draw before the first battle. */
export function* trendsOf(history: History, fold: Fold): Work<Chart[]> {
  const { state } = fold;
  const measures = measuresOf(state.campaign);
  const samples = yield* samplesOf(history, fold, measures);
  const total = samples.length - 1;
  const forces = forcesInPlay(state);
  if (total === 0 || forces.length === 0) return [];

  const battles: number[] = [];
  const shown: Map<Id, number[]>[] = [];
  const latest = new Map<Id, number[]>();
  for (const [fought, { moved }] of samples.entries()) {
    for (const [force, values] of moved) latest.set(force, values);
    if (fought % Math.ceil(total / MOST_SAMPLES) !== 0 && fought !== total) continue;
    battles.push(fought);
    shown.push(new Map(latest));
  }
  const periods = state.campaign.periods.slice(1).map((name, index) => ({
    name,
    battles: samples.findIndex(({ periods }) => periods > index + 1),
  }));
  return measures.map(({ title }, measure) => {
    const now = ({ id }: Force): number => latest.get(id)?.[measure] ?? 0;
    const leaders = forces.toSorted((a, b) => now(b) - now(a)).slice(0, MOST_LINES);
    const lines = leaders.map((force) => ({
      name: force.name,
      pen: state.campaign.forces.indexOf(force.id),
      colour: forceColour(state, force),
      values: shown.map((then) => then.get(force.id)?.[measure] ?? null),
    }));
    return { title: forces.length > MOST_LINES ? `${title} of the top ${MOST_LINES}` : title, battles, periods, lines };
  });
}
