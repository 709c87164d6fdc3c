import { refuse } from '../../shared/base/refusal.ts';
import { isGood, type BackupFolderStatus, type BackupStatus } from '../../shared/journal/copies.ts';
import { byPlace, bySlot, restored, type Journal } from '../../shared/journal/journal.ts';
import { provenanceOf } from '../../shared/journal/provenance.ts';
import type { Campaign } from './campaign.ts';
import { Deferred, type Context, type Handlers } from './handlers.ts';
import type { Library } from './library.ts';
import { newStamp } from './stamp.ts';

async function statusOf(campaign: Campaign, { library: { backups, notes }, desktop }: Context): Promise<BackupStatus> {
  const [here, second] = (await backups.status(campaign.copy)) as [BackupFolderStatus, BackupFolderStatus?];
  const good = (await backups.list(campaign.id)).filter(isGood);
  const steps = new Set(campaign.history.journal.map(({ step }) => step.id));
  return {
    here,
    second,
    canChooseFolder: desktop !== undefined,
    leftLaptop: notes.data.leftLaptop?.[campaign.id],
    ahead: good.find(({ summary: { last } }) => last && !steps.has(last.id)),
    offer: campaign.offer?.twin ? undefined : campaign.offer?.report,
  };
}

async function restoredTo(backup: string, campaign: Campaign, { backups }: Library): Promise<Journal> {
  const { journal } = await backups.read(campaign.id, backup);
  const next = restored(campaign.history.journal, journal, newStamp(), 'Restore a backup');
  if (next.length === campaign.history.journal.length) refuse('The campaign is already as it is in that backup.');
  return next;
}

/** The commands that make backups and go back to them. None keeps a Record waiting on the second folder. */
export const restoring = {
  backups: ({ campaign }, { library }) => new Deferred(library.backups.list(campaign)),

  backupStatus: async ({ campaign }, context) => new Deferred(statusOf(await context.library.get(campaign), context)),

  async backUpNow({ campaign }, { library }) {
    const { copy } = await library.get(campaign);
    void library.backups.keep(copy, 'in use');
    await library.backups.noteLeaving(campaign);
    return copy.bytes;
  },

  async previewRestore({ backup, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    const { journal } = campaign.history;
    const next = await restoredTo(backup, campaign, library);
    const added = next.slice(journal.length).sort((a, b) => byPlace(b, a));
    const earlier = bySlot(journal, added);
    const entries = added.map((entry) => ({
      title: entry.content.title,
      provenance: provenanceOf(entry, earlier.get(entry.slot) ?? []),
    }));
    return { ...campaign.preview(next), entries };
  },

  async restore({ backup, ...input }, { library }) {
    const campaign = await library.get(input.campaign);
    const next = await restoredTo(backup, campaign, library);
    await library.backups.safeguard(campaign.copy, 'before restore');
    return campaign.commit(next);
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
