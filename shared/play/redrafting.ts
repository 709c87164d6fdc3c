import type { Battle, Draft } from './request.ts';

// Apart from the request's schema, which brings every kind of deed and step with it.

/** A draft that has no battle stays as it is. */
export function withBattle(draft: Draft, changes: Partial<Battle>): Draft {
  const { battle } = draft.request;
  return battle ? { ...draft, request: { ...draft.request, battle: { ...battle, ...changes } } } : draft;
}

/** A draft with nothing filled in. A battle keeps its sides and its plan. */
export function blankOf(draft: Draft): Draft {
  const sides = draft.request.battle?.sides.map(({ result, score, ...side }) => side);
  const blank = { ...draft, inputs: {}, request: { ...draft.request, deeds: [], note: '' } };
  return withBattle(blank, { sides, casualties: {}, putOff: [] });
}
