import { dequal } from 'dequal/lite';
import { refuse } from '../../shared/base/refusal.ts';
import type { CopyReport, OwnSteps } from '../../shared/journal/copies.ts';
import type { CampaignFile, Entry } from '../../shared/journal/entry.ts';
import { merged } from '../../shared/journal/journal.ts';
import { stepTitle } from '../../shared/journal/undo.ts';
import { decode } from '../storage/campaign-format.ts';
import { readBytes } from '../storage/read-bytes.ts';
import type { Campaign } from './campaign.ts';
import type { Handlers } from './handlers.ts';
import type { Library } from './library.ts';
import { newStamp } from './stamp.ts';

const STEPS_SHOWN = 8;

function stepsOf(entries: Entry[]): OwnSteps {
  const steps = [...new Map(entries.map((entry) => [entry.step.id, entry])).values()];
  const latest = steps.slice(-STEPS_SHOWN).map((entry) => ({ title: stepTitle(entry), at: entry.step.at }));
  return { count: steps.length, latest: latest.reverse() };
}

/** The app never rewrites what it has written, so a difference there is an edit that a merge would have to drop. */
function requireSamePast(ours: CampaignFile, theirs: CampaignFile): void {
  const known = new Map(ours.journal.map((entry) => [entry.id, entry]));
  const edited = theirs.journal.find((entry) => !dequal(entry, known.get(entry.id) ?? entry));
  const what = edited
    ? `the entry "${edited.step.title}"`
    : (ours.name !== theirs.name || !dequal(ours.rules, theirs.rules)) && 'the name or rules that it began with';
  if (what)
    refuse(
      `This file and the campaign here cannot be merged, because one of them has been edited by hand, in ${what}.`,
    );
}

/** Compares a copy with the campaign, and holds what is new in it until the user has answered. */
function offer(campaign: Campaign, file: CampaignFile, twin?: string): CopyReport {
  requireSamePast(campaign.store.file, file);
  const { history, state } = campaign;
  const onlyIn = (a: readonly Entry[], b: readonly Entry[]): Entry[] => {
    const shared = new Set(b.map(({ id }) => id));
    return a.filter(({ id }) => !shared.has(id));
  };
  const ours = onlyIn(history.journal, file.journal);
  const entries = onlyIn(file.journal, history.journal);
  const clashes = entries.length > 0 ? campaign.preview(merged(history.journal, entries)).later : [];
  const report: CopyReport = {
    campaign: campaign.id,
    name: state.campaign.name,
    relation: entries.length > 0 ? (ours.length > 0 ? 'diverged' : 'newer') : ours.length > 0 ? 'older' : 'same',
    offer: newStamp().id,
    ours: stepsOf(ours),
    theirs: stepsOf(entries),
    clashes: clashes.length,
  };
  campaign.offer = report.relation === 'same' && !twin ? undefined : { report, entries, twin };
  return report;
}

/** Takes in a campaign file from elsewhere. */
export async function receive(library: Library, bytes: Uint8Array): Promise<CopyReport> {
  const file = decode(bytes);
  const known = await library.find(file.id);
  if (known) return offer(known, file);
  const { id, name } = (await library.add(file)).summary;
  return {
    campaign: id,
    name,
    relation: 'new',
    offer: id,
    ours: stepsOf([]),
    theirs: stepsOf(file.journal),
    clashes: 0,
  };
}

/** The commands that bring two copies of a campaign together. */
export const merging = {
  openFile: (bytes, { library }) => receive(library, bytes),

  compareBackup: async ({ campaign, backup }, { library }) =>
    offer(await library.get(campaign), await library.backups.read(campaign, backup)),

  async compareTwin({ file }, { library }) {
    const { summary } = (await library.files()).find((listing) => listing.file === file) ?? {};
    const campaign = await library.get(summary?.id ?? refuse('That file is no longer there, or cannot be opened.'));
    const path = library.campaignFolder.pathOf(file);
    if (path === campaign.store.path) refuse('That file is the campaign itself.');
    return offer(campaign, decode(await readBytes(path, 'campaign')), file);
  },

  async merge(input, { library }) {
    const campaign = await library.get(input.campaign);
    if (campaign.offer?.report.offer !== input.offer) refuse('That copy is no longer on offer. Open its file again.');
    const { entries, twin } = campaign.offer;
    const journal = merged(campaign.history.journal, entries);
    if (journal.length > campaign.history.journal.length)
      await library.backups.safeguard(campaign.copy, 'before merge');
    const update = await campaign.commit(journal);
    campaign.offer = undefined;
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
