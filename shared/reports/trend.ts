import { sort } from 'd3-array';
import { remembered } from '../base/remembered.ts';
import { emptyFold, foldEntry, type Fold, type Origin } from '../journal/fold.ts';
import type { History } from '../journal/history.ts';
import { ratingField } from '../model/attributes.ts';
import { forceColour } from '../model/colours.ts';
import type { Force } from '../model/holders.ts';
import { entryOf } from '../model/listed.ts';
import { standingsOf } from '../model/standings.ts';
import { forceOf, forcesInPlay, Overlay, type World } from '../model/state.ts';
import { Evaluator } from '../rules/evaluator.ts';
import type { Chart } from './model.ts';
import { isBattle } from './moments.ts';

/** More lines cannot be told apart, and more samples cannot be seen. */
const MOST_LINES = 12;
const MOST_SAMPLES = 40;

interface Measure {
  title: string;
  at(world: World): (force: Force) => number;
}

function measuresOf({ rules, league }: World['campaign']): Measure[] {
  // The past is measured by today's rules, which may be the first to have this field or this way of counting.
  const asToday = (world: World): World => {
    const measured = new Overlay(world);
    measured.amend({ rules, league });
    return measured;
  };
  const points: Measure = {
    title: 'Points',
    at(world) {
      const standings = standingsOf(asToday(world));
      return ({ id }) => entryOf(standings, id)?.points ?? 0;
    },
  };
  const field = ratingField(rules);
  if (!field) return [points];
  const at: Measure['at'] = (world) => (force) => Number(new Evaluator(asToday(world)).fieldValue(force, field));
  return [{ title: field.label, at }, points];
}

/** The forces that stand highest in a measure, highest first. */
function highestIn(world: World, { at }: Measure): Force[] {
  const figureOf = at(world);
  return sort(forcesInPlay(world), (force) => -figureOf(force)).slice(0, MOST_LINES);
}

/** A chart's figures are taken as a battle begins, so that they include the business that followed the one before. */
function beforeEachBattle(
  origin: Origin,
  { entries, state }: Fold,
  look: (world: World, fought: number) => void,
): void {
  const past = emptyFold(origin);
  let fought = 0;
  for (const entry of entries) {
    if (isBattle(entry)) look(past.state, fought++);
    foldEntry(past, entry);
  }
  look(state, fought);
}

/** The rule set's rating over time, if it has one, and then points. A chart waits for a second battle, and for a line that moves. */
function chartsOf(origin: Origin, fold: Fold): Chart[] {
  const { state } = fold;
  const measures = measuresOf(state.campaign);
  const forces = forcesInPlay(state);
  const total = fold.entries.filter(isBattle).length;
  if (forces.length === 0 || total < 2) return [];

  const charts = measures.map((measure) => ({
    ...measure,
    lines: highestIn(state, measure).map((force) => ({ force, values: [] as (number | null)[] })),
  }));
  const battles: number[] = [];
  const periodsBegun: number[] = [];
  beforeEachBattle(origin, fold, (world, fought) => {
    periodsBegun.push(world.campaign.periods.length);
    if (fought % Math.ceil(total / MOST_SAMPLES) !== 0 && fought !== total) return;
    battles.push(fought);
    for (const { at, lines } of charts) {
      const figureOf = at(world);
      for (const { force, values } of lines)
        values.push(world.holders.get(force.id) ? figureOf(forceOf(world, force.id)) : null);
    }
  });
  const periods = state.campaign.periods.slice(1).map((name, index) => ({
    name,
    battles: periodsBegun.findIndex((begun) => begun > index + 1),
  }));
  const moves = ({ values }: { values: (number | null)[] }): boolean =>
    new Set(values.filter((value) => value !== null)).size > 1;
  return charts
    .filter(({ lines }) => lines.some(moves))
    .map(({ title, lines }) => ({
      title: forces.length > MOST_LINES ? `${title} of the top ${MOST_LINES}` : title,
      battles,
      periods,
      lines: lines.map(({ force, values }) => ({
        name: force.name,
        pen: state.campaign.forces.indexOf(force.id),
        colour: forceColour(state, force),
        values,
      })),
    }));
}

/** The Overview, the status sheet and both editions all show them. */
const known = remembered((origin: Origin) => remembered((fold: Fold) => chartsOf(origin, fold)));

export const trendsOf = ({ origin }: History, fold: Fold): Chart[] => known(origin)(fold);
