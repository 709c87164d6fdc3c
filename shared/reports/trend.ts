import type { Id } from '../base/schemas.ts';
import type { Fold } from '../journal/fold.ts';
import type { History } from '../journal/history.ts';
import { ratingField } from '../model/attributes.ts';
import { forceColour } from '../model/colours.ts';
import type { Force } from '../model/holders.ts';
import { pointsOf } from '../model/standings.ts';
import { forcesInPlay, Overlay, type World } from '../model/state.ts';
import { Evaluator } from '../rules/evaluator.ts';
import type { Chart } from './model.ts';
import { isBattle } from './moments.ts';
import { samplesOf } from './samples.ts';

/** More lines cannot be told apart, and more samples cannot be seen. */
const MOST_LINES = 12;
const MOST_SAMPLES = 40;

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

/** The forces that stand highest in a measure, highest first. */
function highestIn(world: World, { of }: Measure): Force[] {
  const ranked = forcesInPlay(world).map((force) => ({ force, figure: of(world, force) }));
  ranked.sort((a, b) => b.figure - a.figure);
  return ranked.slice(0, MOST_LINES).map(({ force }) => force);
}

/** The rule set's rating over time, if it has one, and then points. There is nothing to draw before the first battle. */
export function trendsOf(history: History, fold: Fold): Chart[] {
  const { state } = fold;
  const measures = measuresOf(state.campaign);
  const forces = forcesInPlay(state);
  if (forces.length === 0 || !fold.entries.some(isBattle)) return [];
  const leaders = measures.map((measure) => highestIn(state, measure));
  const samples = samplesOf(history.origin, fold, {
    forces: new Set(leaders.flat().map(({ id }) => id)),
    figuresOf: (world, force) => measures.map(({ of }) => of(world, force)),
  });
  const total = samples.length - 1;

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
    const lines = (leaders[measure] ?? []).map((force) => ({
      name: force.name,
      pen: state.campaign.forces.indexOf(force.id),
      colour: forceColour(state, force),
      values: shown.map((then) => then.get(force.id)?.[measure] ?? null),
    }));
    return { title: forces.length > MOST_LINES ? `${title} of the top ${MOST_LINES}` : title, battles, periods, lines };
  });
}
