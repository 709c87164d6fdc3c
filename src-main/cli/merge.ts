import { existsSync } from 'node:fs';
import { refuse } from '../../shared/base/refusal.ts';
import { comparisonOf } from '../../shared/journal/comparison.ts';
import type { Comparison } from '../../shared/journal/copies.ts';
import type { CampaignFile } from '../../shared/journal/entry.ts';
import { onlyIn, requireSamePast } from '../../shared/journal/merge.ts';
import { reviewOf } from '../../shared/journal/review.ts';
import { bytesOf, encode } from '../storage/campaign-format.ts';
import { diskTrouble } from '../storage/disk-trouble.ts';
import { writeDurably } from '../storage/durable.ts';
import { historyOf, readCampaign } from './campaign-file.ts';

export interface MergeOptions {
  out?: string;
  json?: boolean;
}

const RELATIONS: Record<Comparison['relation'], string> = {
  new: 'The other copy is new.',
  same: 'The two copies are the same.',
  older: 'The other copy is older.',
  newer: 'The other copy is newer.',
  diverged: 'The two copies have diverged.',
};

/** Only an earlier copy of the merged campaign may be written over. */
async function save(path: string, file: CampaignFile): Promise<void> {
  if (existsSync(path)) {
    const old = await readCampaign(path).catch(() => undefined);
    if (old?.id !== file.id || onlyIn(old.journal, file.journal).length > 0)
      refuse(`${path} holds something that the merged campaign does not, so it was left alone. Choose another --out.`);
  }
  await writeDurably(path, bytesOf(encode(file))).catch((error: unknown) =>
    refuse(`${path} was not written, because ${diskTrouble(error)}.`),
  );
}

export async function merge(path: string, otherPath: string, { out, json }: MergeOptions): Promise<string> {
  const ours = await readCampaign(path);
  const theirs = await readCampaign(otherPath);
  requireSamePast(ours, theirs);
  const history = historyOf(ours);
  const known = reviewOf(history);
  const { relation, adds, removes, changes, keeps, review, after } = comparisonOf(history, known, theirs.journal);
  if (out !== undefined) await save(out, { ...ours, journal: [...after.journal] });
  if (json) return JSON.stringify({ relation, adds, removes, changes, keeps, review }, null, 2);
  const lists = {
    Adds: adds,
    Removes: removes,
    Changes: changes,
    'Keeps, although a restore took it out': keeps,
    'To review': review,
  };
  return [
    RELATIONS[relation],
    ...Object.entries(lists).flatMap(([lead, lines]) => lines.map((line) => `${lead}: ${line}`)),
    out === undefined ? 'Nothing was written. Add --out FILE to save the merged campaign.' : `Saved as ${out}.`,
  ].join('\n');
}
