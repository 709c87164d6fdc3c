import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { dayText, series } from '../base/words.ts';
import type { Entry } from '../journal/entry.ts';
import { foldAll, type Fold } from '../journal/fold.ts';
import type { History } from '../journal/history.ts';
import { closesPeriod } from '../journal/placing.ts';
import { RESULT_VERBS, RESULTS } from '../model/results.ts';
import type { World } from '../model/state.ts';
import type { Battle } from '../play/request.ts';
import { sideName } from '../play/sides.ts';

/** A point in the campaign that a sheet can be drawn at. */
export interface Moment {
  /** `start:2`, `battle:14` or `end:2`, counting from 1. */
  key: string;
  label: string;
  /** How many entries come before it. */
  position: number;
  battle?: { slot: Id; title: string; day: string; date: string; outcome: string };
}

export const isBattle = ({ content }: Entry): boolean => content.request?.battle !== undefined;

/** "A won; B and C lost". */
export function outcomeOf(world: World, { sides }: Battle): string {
  const clauses = RESULTS.flatMap((result) => {
    const names = sides.filter((side) => side.result === result).map((side) => sideName(world, side));
    return names.length > 0 ? `${series(names)} ${RESULT_VERBS[result]}` : [];
  });
  return clauses.join('; ');
}

/** In order. A period starts as its first battle does, so those mustered for it are on its opening sheet. */
export function momentsOf({ entries, state }: Fold): Moment[] {
  const { campaign } = state;
  const moments: Moment[] = [];
  let period = 0;
  let battles = 0;
  let started = false;
  const edge = (kind: 'start' | 'end', position: number): void => {
    const label = `the ${kind} of ${campaign.periods[period] ?? campaign.periods.at(-1)}`;
    moments.push({ key: `${kind}:${period + 1}`, label, position });
    started = kind === 'start';
  };
  for (const [position, entry] of entries.entries()) {
    const { title, request } = entry.content;
    if (!started && (request?.battle || closesPeriod(entry))) edge('start', position);
    if (request?.battle) {
      const battle = {
        slot: entry.slot,
        title,
        day: request.battle.date,
        date: dayText(request.battle.date),
        outcome: outcomeOf(state, request.battle),
      };
      moments.push({ key: `battle:${++battles}`, label: `battle ${battles}`, position: position + 1, battle });
    }
    if (closesPeriod(entry)) {
      edge('end', position);
      period++;
    }
  }
  if (!started) edge('start', entries.length);
  if (campaign.finished) edge('end', entries.length);
  return moments;
}

/** By its key, or by a battle's slot. */
export function momentNamed(moments: Moment[], name: string): Moment {
  return (
    moments.find(({ key, battle }) => key === name || battle?.slot === name) ??
    refuse(`The campaign has no moment "${name}". Its latest is ${moments.at(-1)?.key}.`)
  );
}

export function foldAt({ origin, folds }: History, { position }: Moment): Fold {
  return foldAll(origin, folds[0].entries.slice(0, position), folds);
}
