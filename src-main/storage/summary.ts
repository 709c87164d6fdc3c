import { id } from '../../shared/base/schemas.ts';
import { z } from '../../shared/base/zod.ts';
import type { CampaignSummary } from '../../shared/journal/copies.ts';
import type { CampaignFile } from '../../shared/journal/entry.ts';
import { foldAll } from '../../shared/journal/fold.ts';
import { entriesInForce } from '../../shared/journal/journal.ts';
import { stepTitle } from '../../shared/journal/undo.ts';
import type { State } from '../../shared/model/state.ts';

export const summary = z.object({
  id,
  name: z.string(),
  game: z.string(),
  forces: z.int(),
  battles: z.int(),
  finished: z.boolean(),
  updated: z.optional(z.string()),
  last: z.optional(z.object({ id, title: z.string(), entries: z.int() })),
});

export function summarise(
  file: CampaignFile,
  state: State = foldAll(file, entriesInForce(file.journal)).state,
): CampaignSummary {
  const { name, rules, forces, battles, finished } = state.campaign;
  const latest = file.journal.at(-1);
  const last = latest && { id: latest.step.id, title: stepTitle(latest), entries: file.journal.length };
  return {
    id: file.id,
    name,
    game: rules.name,
    forces: forces.length,
    battles,
    finished,
    updated: latest?.step.at,
    last,
  };
}
