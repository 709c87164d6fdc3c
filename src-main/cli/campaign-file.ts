import { basename } from 'node:path';
import { Refusal, refuse } from '../../shared/base/refusal.ts';
import type { CampaignFile } from '../../shared/journal/entry.ts';
import { openHistory, type History } from '../../shared/journal/history.ts';
import { decodeOwn } from '../storage/campaign-format.ts';
import { readBytes } from '../storage/read-bytes.ts';
import { AlteredFile } from '../storage/seals.ts';

const IF_ALTERED = ' Open it in the app: Home offers its backup, or to accept it as it is.';

/** Puts the file's name before whatever the work refuses it for. */
export function namingFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(`${basename(path)}: ${error.message}${error instanceof AlteredFile ? IF_ALTERED : ''}`);
  }
}

/** It takes no lock and writes nothing, so it can run while the app has the campaign open. */
export async function readCampaign(path: string): Promise<CampaignFile> {
  const bytes = await readBytes(path, 'campaign');
  return namingFile(path, () => decodeOwn(bytes)).file;
}

export const historyOf = (file: CampaignFile): History => openHistory(file, file.journal);
