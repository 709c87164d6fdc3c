import { basename } from 'node:path';
import { refuse } from '../../shared/base/refusal.ts';
import type { GoodBackup, Strays } from '../../shared/journal/copies.ts';
import type { FoundFile } from '../storage/campaign-folder.ts';
import { checkCampaign, readCampaignJson } from '../storage/campaign-format.ts';
import { readBytes } from '../storage/read-bytes.ts';
import { newestFirst, type Backups } from './backups.ts';
import { Deferred, type Handlers } from './handlers.ts';

async function straysAmong(files: FoundFile[], bin: FoundFile[], backups: Backups): Promise<Strays> {
  const accountedFor = [...files, ...bin].flatMap(({ summary, held, isNewer }) => (isNewer ? held : summary)?.id ?? []);
  const others = newestFirst(await backups.listOthers(accountedFor));
  const newest = (id?: string): GoodBackup | undefined => others.find(({ summary }) => summary.id === id);
  const damaged = files.flatMap(({ file, problem, held, isAltered }) =>
    problem ? { file, problem, isAltered, backup: newest(held?.id) } : [],
  );
  const sound = files.flatMap(({ file, summary }) => (summary ? { file, summary } : []));
  return {
    damaged,
    missing: others.filter((one) => one === newest(one.summary.id) && !damaged.some(({ backup }) => backup === one)),
    twins: sound.filter((one) => one !== sound.find(({ summary }) => summary.id === one.summary.id)),
    bin: bin.map(({ file, summary }) => ({ file, summary })),
  };
}

function requireListed(files: FoundFile[], file: string): string {
  return files.some((listing) => listing.file === file) ? file : refuse('That file is no longer there.');
}

/** The commands for files that are damaged, missing, doubled or unwanted. None of them erases anything. */
export const tidying = {
  strays: async (_, { library }) =>
    new Deferred(straysAmong(await library.files(), await (await library.openBin()).list(), library.backups)),

  async recover({ campaign }, { library }) {
    if (await library.find(campaign)) return null;
    const damaged = (await library.files()).filter(({ held }) => held?.id === campaign);
    const newer = damaged.find(({ isNewer }) => isNewer);
    if (newer?.problem) refuse(newer.problem);
    for (const { key } of newestFirst(await library.backups.list(campaign))) {
      const file = await library.backups.read(campaign, key).catch(() => undefined);
      if (!file) continue;
      for (const { file } of damaged) await library.moveToBin(file);
      await library.add({ file });
      return null;
    }
    return refuse('No backup of that campaign can be read.');
  },

  async acceptAltered({ file }, { library }) {
    const path = library.campaignFolder.pathOf(requireListed(await library.files(), file));
    const accepted = checkCampaign(readCampaignJson(await readBytes(path, 'campaign')));
    if (await library.find(accepted.id))
      refuse('That campaign has a sound file here already. Move one of the two to the bin first.');
    await library.moveToBin(file);
    return (await library.add({ file: accepted })).id;
  },

  async deleteCampaign({ campaign }, { library }) {
    const files = await library.files();
    return library.moveToBin(requireListed(files, basename((await library.get(campaign)).store.path)));
  },

  async moveToBin({ file }, { library }) {
    await library.moveToBin(requireListed(await library.files(), file));
    return null;
  },

  async takeFromBin({ file }, { library }) {
    const bin = await library.openBin();
    await bin.moveTo(library.campaignFolder, requireListed(await bin.list(), file));
    return null;
  },
} satisfies Partial<Handlers>;
