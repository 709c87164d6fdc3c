import { valueHash } from '../../shared/base/hash.ts';
import { id } from '../../shared/base/schemas.ts';
import { z } from '../../shared/base/zod.ts';
import type { CampaignSummary } from '../../shared/journal/copies.ts';
import type { CampaignFile } from '../../shared/journal/entry.ts';
import { openHistory } from '../../shared/journal/history.ts';
import { stepsIn, tipsOf, type Journal } from '../../shared/journal/journal.ts';
import { stepTitle } from '../../shared/journal/undo.ts';
import { forcesAt, nightKey } from '../../shared/model/fixtures.ts';
import { nameIn, type State } from '../../shared/model/state.ts';
import type { Draft } from '../../shared/play/request.ts';

export const summary = z.object({
  id,
  name: z.string(),
  game: z.string(),
  forces: z.int(),
  battles: z.int(),
  finished: z.boolean(),
  updated: z.optional(z.string()),
  last: z.optional(z.object({ id, title: z.string(), entries: z.int(), tips: z.array(id) })),
  seated: z.optional(z.record(z.string(), z.array(z.string()))),
  drafts: z.optional(z.object({ count: z.int(), hash: z.int() })),
});

/** Every step of format 1 counts as a tip, until a later step has seen it. */
const TIPS_NOTED = 10;

const ROUNDS_NOTED = 4;

function seatedIn(state: State): CampaignSummary['seated'] {
  const rounds = state.campaign.nights.slice(-ROUNDS_NOTED).map((night) => {
    const forces = night.fixtures.flatMap((fixture) => forcesAt(state, fixture));
    return [nightKey(night), forces.map(({ player }) => nameIn(state, player))];
  });
  return rounds.length > 0 ? Object.fromEntries(rounds) : undefined;
}

export function draftsSummary(drafts: Draft[] = []): CampaignSummary['drafts'] {
  return drafts.length > 0 ? { count: drafts.length, hash: valueHash(drafts) } : undefined;
}

/** Gives a test of whether a copy, known by its summary, has nothing that this journal lacks. */
export function containedIn(journal: Journal): (summary: CampaignSummary) => boolean {
  const steps = new Set(stepsIn(journal).map(({ id }) => id));
  return ({ last }) => (last?.tips ?? []).every((tip) => steps.has(tip));
}

export function summarise(
  file: CampaignFile,
  state: State = openHistory(file, file.journal).folds[0].state,
): CampaignSummary {
  const { name, rules, forces, battles, finished } = state.campaign;
  const latest = file.journal.at(-1);
  const last = latest && {
    id: latest.step.id,
    title: stepTitle(latest),
    entries: file.journal.length,
    tips: tipsOf(file.journal).slice(-TIPS_NOTED),
  };
  return {
    id: file.id,
    name,
    game: rules.name,
    forces: forces.length,
    battles,
    finished,
    updated: latest?.step.at,
    last,
    seated: seatedIn(state),
    drafts: draftsSummary(file.drafts),
  };
}
