import type { InputOf, RestorePreview } from '../../shared/api.ts';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { BackupFolderStatus, BackupStatus } from '../../shared/journal/copies.ts';
import { byPlace, bySlot, isEmpty, merged, restored, winners, type Journal } from '../../shared/journal/journal.ts';
import { provenanceOf } from '../../shared/journal/provenance.ts';
import type { Draft } from '../../shared/play/request.ts';
import type { Copy } from '../storage/backup-folder.ts';
import { containedIn } from '../storage/summary.ts';
import { newestFirst } from './backups.ts';
import type { Campaign } from './campaign.ts';
import { Deferred, type Context, type Handlers } from './handlers.ts';
import type { Library } from './library.ts';
import { rewrite } from './proposals.ts';
import { offered } from './merging.ts';

async function statusOf(campaign: Campaign, { library: { backups, notes }, desktop }: Context): Promise<BackupStatus> {
  const [here, second] = (await backups.status(campaign.copy)) as [BackupFolderStatus, BackupFolderStatus?];
  const isContained = containedIn(campaign.history.journal);
  const good = newestFirst(await backups.list(campaign.id));
  return {
    here,
    second,
    hasDialogs: desktop !== undefined,
    leftLaptop: notes.data.leftLaptop?.[campaign.id],
    downloaded: notes.data.downloaded?.[campaign.id],
    ahead: good.find(({ summary }) => !isContained(summary)),
    offer: campaign.offer?.twin ? undefined : campaign.offer?.report,
  };
}

/** What the copy has and the campaign lacks is merged in first, so that the chronicle has all of both. */
async function restoredTo(
  { backup = '', offer }: Pick<InputOf<'restore'>, 'backup' | 'offer'>,
  campaign: Campaign,
  library: Library,
): Promise<{ journal: Journal; drafts?: Draft[] }> {
  const { journal, drafts } = offer
    ? offered(campaign, offer)
    : await library.backups.read(campaign.id, backup, library.encodings);
  const next = restored(merged(campaign.history.journal, journal), journal, library.stamp(), 'Restore a backup');
  if (next.length === campaign.history.journal.length && !drafts)
    refuse('The campaign is already as it is in that backup.');
  return { journal: next, drafts };
}

/** Latest first. */
function changedEntries(before: Journal, after: Journal): RestorePreview['entries'] {
  const present = winners(before);
  const changed = [...winners(after).values()].filter((entry) => entry !== present.get(entry.slot));
  const earlier = bySlot(before, changed);
  return changed
    .filter((entry) => present.has(entry.slot) || !isEmpty(entry))
    .sort((a, b) => byPlace(b, a))
    .map((entry) => ({ title: entry.content.title, provenance: provenanceOf(entry, earlier.get(entry.slot) ?? []) }));
}

/** Also makes an automatic backup. */
async function copyToTakeAway(campaign: Id, library: Library): Promise<Copy> {
  const { copy } = await library.get(campaign);
  void library.backups.keep(copy, 'in use');
  return library.backups.withUnfinished(copy);
}

/** The commands that make backups and go back to them. None keeps a Record waiting on the second folder. */
export const restoring = {
  backups: ({ campaign }, { library }) => new Deferred(library.backups.list(campaign)),

  backupStatus: async ({ campaign }, context) => new Deferred(statusOf(await context.library.get(campaign), context)),

  async backUpNow({ campaign }, { library }) {
    const { bytes } = await copyToTakeAway(campaign, library);
    const { notes } = library;
    await notes.update({ downloaded: { ...notes.data.downloaded, [campaign]: new Date().toISOString() } });
    return bytes;
  },

  async saveBackup({ campaign, name }, { library, desktop }) {
    if (!desktop) refuse('In a browser, a backup is downloaded.');
    const { bytes } = await copyToTakeAway(campaign, library);
    const save = async (): Promise<string | null> => {
      const path = await desktop.saveFile(name, bytes);
      if (path !== null) await library.backups.noteLeaving(campaign);
      return path;
    };
    return new Deferred(save());
  },

  async previewRestore(input, { library }) {
    const campaign = await library.get(input.campaign);
    const { journal } = await restoredTo(input, campaign, library);
    return { ...campaign.preview(journal), entries: changedEntries(campaign.history.journal, journal) };
  },

  async restore(input, { library }) {
    const campaign = await library.get(input.campaign);
    const { journal, drafts } = await restoredTo(input, campaign, library);
    await library.backups.safeguard(campaign.copy, 'before restore');
    const update = await rewrite(library, campaign, journal);
    if (input.offer) campaign.offer = undefined;
    await campaign.takeDrafts(drafts);
    return update;
  },

  chooseSecondFolder(_, { library, desktop }) {
    if (!desktop) refuse('In a browser, name the second folder when you start: muster-roll --second-copy FOLDER.');
    const choose = async (): Promise<null> => {
      const folder = await desktop.chooseFolder();
      if (folder !== null) await library.backups.setSecondFolder(folder);
      return null;
    };
    return new Deferred(choose());
  },

  forgetSecondFolder: (_, { library }) => library.backups.setSecondFolder(undefined).then(() => null),
} satisfies Partial<Handlers>;
