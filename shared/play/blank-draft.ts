import type { Draft } from './request.ts';

/** A draft with nothing filled in. A battle keeps its sides and its plan. */
export function blankOf(draft: Draft): Draft {
  const { battle } = draft.request;
  const sides = battle?.sides.map(({ result, score, ...side }) => side) ?? [];
  const blank = battle && { battle: { ...battle, sides, casualties: {}, putOff: [] } };
  return { ...draft, inputs: {}, request: { ...draft.request, deeds: [], note: '', ...blank } };
}
