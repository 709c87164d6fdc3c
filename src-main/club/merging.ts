import { fileStem } from '../../shared/base/files.ts';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { comparisonOf, ownSteps } from '../../shared/journal/comparison.ts';
import type { CopyReport } from '../../shared/journal/copies.ts';
import type { CampaignFile } from '../../shared/journal/entry.ts';
import { withSpareFold } from '../../shared/journal/history.ts';
import { mergedCopies, requireSamePast } from '../../shared/journal/merge.ts';
import { checkCampaign, decode, readCampaignJson, type Decoded } from '../storage/campaign-format.ts';
import { writeDurably } from '../storage/durable.ts';
import { readBytes } from '../storage/read-bytes.ts';
import { AlteredFile } from '../storage/seals.ts';
import type { Campaign } from './campaign.ts';
import { dropDraft, publish } from './drafting.ts';
import type { Handlers } from './handlers.ts';
import type { Library } from './library.ts';
import { newId } from './new-id.ts';
import { asCorrection, overtaking } from './overtaken.ts';
import { rewrite } from './proposals.ts';

/** Compares a copy with the campaign, and holds it until the user has answered. */
function offer(campaign: Campaign, file: CampaignFile, twin?: string): CopyReport {
  requireSamePast(campaign.store.file, file);
  // The entries that both have are held once, unless the copy's has pictures that ours may lack.
  const known = new Map(campaign.history.journal.map((entry) => [entry.id, entry]));
  const journal = file.journal.map((entry) => (entry.pictures ? entry : (known.get(entry.id) ?? entry)));
  const { after, ...comparison } = comparisonOf(campaign.history, campaign.review(), journal);
  campaign.history = withSpareFold(campaign.history, after.folds[0]);
  const overtakes = campaign.drafts.all.flatMap((shared) => overtaking(after.journal, shared)?.content.title ?? []);
  const report = {
    ...comparison,
    overtakes,
    campaign: campaign.id,
    name: campaign.state.campaign.name,
    offer: newId(),
  };
  campaign.offer = report.relation === 'same' && !twin ? undefined : { report, journal, drafts: file.drafts, twin };
  return report;
}

export function offered({ offer }: Campaign, id: Id): NonNullable<Campaign['offer']> {
  return offer?.report.offer === id ? offer : refuse('That copy is no longer on offer. Open its file again.');
}

/** An altered file may be the club's only one. It is put in the data folder as it is, where Home can accept it. */
async function decodeOrSetAside(library: Library, bytes: Uint8Array): Promise<Decoded> {
  try {
    return decode(bytes, library.encodings);
  } catch (error) {
    if (!(error instanceof AlteredFile)) throw error;
    const { id, name } = checkCampaign(readCampaignJson(bytes));
    if ((await library.files()).some(({ summary, held }) => (summary ?? held)?.id === id)) throw error;
    const { campaignFolder } = library;
    await writeDurably(campaignFolder.pathOf(await campaignFolder.freeName(fileStem(name))), [bytes]);
    return refuse(`${error.message} It is now listed on Home, where you can accept it as it is.`);
  }
}

/** Takes in a campaign file from elsewhere. */
export async function receive(library: Library, bytes: Uint8Array): Promise<CopyReport> {
  const decoded = await decodeOrSetAside(library, bytes);
  const known = await library.find(decoded.file.id);
  if (known) return offer(known, decoded.file);
  const { id, name } = (await library.add(decoded)).summary;
  const nothing = { adds: [], removes: [], changes: [], keeps: [], review: [], overtakes: [], ours: ownSteps([]) };
  return { ...nothing, campaign: id, name, relation: 'new', offer: id, theirs: ownSteps(decoded.file.journal) };
}

async function keepOvertaken(library: Library, campaign: Campaign): Promise<void> {
  for (const shared of campaign.drafts.all) {
    const entry = overtaking(campaign.history.journal, shared);
    if (!entry) continue;
    const why = 'Another laptop had recorded this battle. The organiser has what you typed, as a proposed correction.';
    dropDraft(library, campaign, entry.slot, why);
    await publish(library, campaign, asCorrection(campaign.state, shared, entry));
  }
}

/** The commands that bring two copies of a campaign together. */
export const merging = {
  openFile: (bytes, { library }) => receive(library, bytes),

  compareBackup: async ({ campaign, backup }, { library }) =>
    offer(await library.get(campaign), await library.backups.read(campaign, backup, library.encodings)),

  async compareTwin({ file }, { library }) {
    const { summary } = (await library.files()).find((listed) => listed.file === file) ?? {};
    const campaign = await library.get(summary?.id ?? refuse('That file is no longer there, or cannot be opened.'));
    const path = library.campaignFolder.pathOf(file);
    if (path === campaign.store.path) refuse('That file is the campaign itself.');
    const twin = decode(await readBytes(path, 'campaign'), library.encodings);
    return offer(campaign, twin.file, file);
  },

  async merge({ keepsRestored, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    const { journal: theirs, twin } = offered(campaign, input.offer);
    const journal = mergedCopies(campaign.history.journal, theirs, keepsRestored);
    if (journal.length > campaign.history.journal.length)
      await library.backups.safeguard(campaign.copy, 'before merge');
    const update = await rewrite(library, campaign, journal);
    campaign.offer = undefined;
    await keepOvertaken(library, campaign);
    // The merge is saved by now. A twin that cannot be moved is only listed again.
    if (twin) await library.moveToBin(twin).catch(() => undefined);
    return update;
  },

  async declineOffer(input, { library }) {
    const campaign = await library.get(input.campaign);
    if (campaign.offer?.report.offer === input.offer) campaign.offer = undefined;
    return null;
  },
} satisfies Partial<Handlers>;
