import { basename } from 'node:path';
import { Refusal, refuse } from '../../shared/base/refusal.ts';
import type { Work } from '../../shared/base/work.ts';
import type { CampaignFile } from '../../shared/journal/entry.ts';
import { openingHistory, type History } from '../../shared/journal/history.ts';
import { decodingOwn } from '../storage/campaign-format.ts';
import { inSlices } from '../storage/in-slices.ts';
import { readBytes } from '../storage/read-bytes.ts';
import { AlteredFile } from '../storage/seals.ts';

const IF_ALTERED = ' Open it in the app: Home offers its backup, or to accept it as it is.';

/** Puts the file's name before whatever the work refuses it for. */
export async function namingFile<T>(path: string, work: Work<T>): Promise<T> {
  try {
    return await inSlices(work);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(`${basename(path)}: ${error.message}${error instanceof AlteredFile ? IF_ALTERED : ''}`);
  }
}

/** It takes no lock and writes nothing, so it can run while the app has the campaign open. */
export async function readCampaign(path: string): Promise<CampaignFile> {
  const bytes = await readBytes(path, 'campaign');
  return (await namingFile(path, decodingOwn(bytes))).file;
}

export const historyOf = (file: CampaignFile): Promise<History> => inSlices(openingHistory(file, file.journal));
