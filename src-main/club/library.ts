import { basename, join } from 'node:path';
import { fileStem } from '../../shared/base/files.ts';
import { Refusal, refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { CampaignEvent, Update } from '../../shared/api.ts';
import type { CampaignSummary, DamagedFile } from '../../shared/journal/copies.ts';
import type { CampaignFile } from '../../shared/journal/entry.ts';
import { openHistory } from '../../shared/journal/history.ts';
import { merged, type Journal, type Stamp } from '../../shared/journal/journal.ts';
import { keptFromRestores } from '../../shared/journal/merge.ts';
import type { Copy } from '../storage/backup-folder.ts';
import { CampaignFolder, type FoundFile } from '../storage/campaign-folder.ts';
import type { Decoded, Encoded } from '../storage/campaign-format.ts';
import { CampaignStore } from '../storage/campaign-store.ts';
import { Drafts } from '../storage/drafts.ts';
import { sweep } from '../storage/durable.ts';
import { eraseFromFile } from '../storage/erasing.ts';
import { openClubNotes, type ClubNotes } from '../storage/notes.ts';
import { SerialQueue } from '../storage/serial-queue.ts';
import { summarise } from '../storage/summary.ts';
import { Backups } from './backups.ts';
import { Campaign, type SaveHooks } from './campaign.ts';
import { newId } from './new-id.ts';
import { PictureKeeper } from './picture-keeper.ts';

/** `readers` are the players whose phones may be told of a draft. */
export type Listener = (event: CampaignEvent, readers?: Id[]) => void;

/** The campaigns in one data folder. Other programs may change its files at any time. */
export class Library implements SaveHooks {
  readonly backups: Backups;
  readonly pictures: PictureKeeper;
  private readonly opened = new Map<Id, Campaign>();
  private readonly readings = new Map<Id, number>();
  private readonly drafts = new Map<Id, Promise<Drafts>>();
  private readonly draftQueue = new SerialQueue();

  private constructor(
    readonly dataDir: string,
    readonly notes: ClubNotes,
    readonly campaignFolder: CampaignFolder,
    readonly announce: Listener,
  ) {
    this.pictures = new PictureKeeper(dataDir, notes);
    this.backups = new Backups(dataDir, notes, async (id) => (await this.draftsOf(id)).all.map(({ draft }) => draft));
  }

  static async open(dataDir: string, announce: Listener): Promise<Library> {
    const folder = join(dataDir, 'campaigns');
    const [notes, campaignFolder] = await Promise.all([
      openClubNotes(dataDir),
      CampaignFolder.open(folder),
      sweep(dataDir),
      sweep(folder),
    ]);
    if (!notes.data.laptop) await notes.update({ laptop: newId() });
    const library = new Library(dataDir, notes, campaignFolder, announce);
    // An erasure may have been cut short. The second folder waits until it is next looked at.
    await Promise.all([library.pictures.erase(), library.backups.eraseIn(library.backups.here)]);
    return library;
  }

  openBin(): Promise<CampaignFolder> {
    return CampaignFolder.open(join(this.dataDir, 'bin'));
  }

  /** For a step that is about to be made on this laptop. */
  stamp(player?: Id): Stamp {
    return {
      id: newId(),
      at: new Date().toISOString(),
      by: { laptop: this.notes.data.laptop ?? '', ...(player && { player }) },
    };
  }

  private draftsOf(campaign: Id): Promise<Drafts> {
    const drafts = this.drafts.get(campaign) ?? Drafts.open(this.dataDir, campaign, this.draftQueue);
    this.drafts.set(campaign, drafts);
    return drafts;
  }

  private async keepOriginal(file: CampaignFile, original: Buffer | undefined): Promise<void> {
    if (!original) return;
    await this.backups.safeguard(
      { summary: summarise(file), journal: file.journal, bytes: [original] },
      'before upgrade',
    );
  }

  /** A file in an earlier format is kept as it is, before it is first written in this one. */
  beforeSave({ file, original }: CampaignStore): Promise<void> {
    return this.keepOriginal(file, original);
  }

  changed(campaign: Campaign, before: Copy, update: Update): void {
    this.announce({ campaign: campaign.id, version: campaign.version, update });
    this.backups.changed(campaign.copy, before);
  }

  withPictures(journal: Journal): Promise<Journal> {
    return this.pictures.settled(journal, this.stamp());
  }

  async heedErasures(journal: Journal): Promise<void> {
    if (await this.pictures.learnFrom(journal)) await this.finishErasing();
  }

  /** Gives a sentence for each file that still holds an erased picture, an open campaign's that cannot be saved included. */
  async finishErasing(): Promise<string[]> {
    for (const campaign of [...this.opened.values()]) await campaign.tidyPictures().catch(() => undefined);
    return [...(await this.pictures.erase()), ...(await this.backups.erase())];
  }

  private async adopt(store: CampaignStore): Promise<Campaign> {
    const { id } = store.file;
    const reading = this.readings.get(id) ?? 0;
    const history = openHistory(store.file, store.file.journal);
    const campaign = new Campaign(store, history, await this.draftsOf(id), reading, this);
    await campaign.tidyDrafts();
    this.opened.set(id, campaign);
    this.readings.set(id, reading + 1);
    if (reading > 0) this.announce({ campaign: id, version: campaign.version });
    // A file that cannot be written just now can still be read.
    await campaign.tidyPictures().catch(() => undefined);
    return campaign;
  }

  private note({ store, summary }: Campaign): Promise<void> {
    return this.campaignFolder.note({ file: basename(store.path), seen: store.seen, digest: store.digest, summary });
  }

  /** Lets go of a campaign whose file is no longer its own. What is in memory may be the only whole copy. */
  private async release(campaign: Campaign): Promise<void> {
    await this.backups.safeguard(campaign.copy, 'in use');
    this.opened.delete(campaign.id);
  }

  /** Takes in what another program has written to an open campaign's file, and puts back what that left out. */
  private async catchUp(campaign: Campaign): Promise<void> {
    const store = await CampaignStore.open(campaign.store.path).catch(() => undefined);
    if (store?.file.id !== campaign.id) return this.release(campaign);
    const ours = campaign.history.journal;
    const theirs = store.file.journal;
    const journal = merged(merged(theirs, ours), keptFromRestores(theirs, ours));
    if (journal.length > ours.length) await this.backups.safeguard(campaign.copy, 'before merge');
    if (journal.length > theirs.length) await this.beforeSave(store).then(() => store.save(journal));
    this.backups.changed((await this.adopt(store)).copy);
  }

  /** Every file in the folder. Of several with one campaign's id, the first is the campaign and the rest are twins. */
  async files(): Promise<FoundFile[]> {
    for (const campaign of [...this.opened.values()]) {
      const fileStatus = await campaign.store.fileStatus();
      const settled =
        fileStatus === 'untouched'
          ? this.note(campaign)
          : fileStatus === 'gone'
            ? this.release(campaign)
            : this.catchUp(campaign);
      // A campaign that cannot be written just now says so when it is used, and hides no other.
      await settled.catch(() => undefined);
    }
    const open = new Set([...this.opened.values()].map(({ store }) => basename(store.path)));
    return (await this.campaignFolder.list()).sort((a, b) => Number(open.has(b.file)) - Number(open.has(a.file)));
  }

  async list(): Promise<{ campaigns: CampaignSummary[]; damaged: DamagedFile[] }> {
    const files = await this.files();
    const summaries = files.flatMap(({ summary }) => summary ?? []);
    const campaigns = summaries.filter((one) => one === summaries.find(({ id }) => id === one.id));
    const damaged = files.flatMap(({ file, problem }) => (problem ? { file, problem } : []));
    return { campaigns: campaigns.sort((a, b) => (b.updated ?? '').localeCompare(a.updated ?? '')), damaged };
  }

  /** The campaign that was last open, unless its file is gone or has a twin: Home has something to say about those. */
  async last(): Promise<Id | null> {
    const { last } = this.notes.data;
    const names = await this.campaignFolder.names();
    if (last && !names.every((name) => this.campaignFolder.noted.some(({ file }) => file === name))) await this.files();
    const own = this.campaignFolder.noted.filter(({ file, summary }) => summary.id === last && names.includes(file));
    return last && own.length === 1 ? last : null;
  }

  private async load(id: Id, files: FoundFile[]): Promise<Campaign | undefined> {
    const file = files.find(({ summary }) => summary?.id === id)?.file;
    const store = file && (await CampaignStore.open(this.campaignFolder.pathOf(file)).catch(ifRefused));
    if (!store || store.file.id !== id) return undefined;
    const { drafts } = store.file;
    // A file that cannot be upgraded just now can still be read. The next step tries again, and says what is wrong.
    if (store.original)
      await this.beforeSave(store)
        .then(() => store.save(store.file.journal))
        .catch(() => undefined);
    const campaign = await this.adopt(store);
    await campaign.takeDrafts(drafts).catch(() => undefined);
    return campaign;
  }

  /** A file that has only vanished is written again by the next step. The index saves reading the other files. */
  async find(id: Id): Promise<Campaign | undefined> {
    const open = this.opened.get(id);
    if (open && (await open.store.fileStatus()) === 'changed') await this.catchUp(open);
    return this.opened.get(id) ?? (await this.load(id, this.campaignFolder.noted)) ?? this.load(id, await this.files());
  }

  /** The files of the campaigns that are open, which spare a copy of one from being read again. */
  get encodings(): Encoded[] {
    return [...this.opened.values()].map(({ store }) => store.encoded);
  }

  /** A campaign that is open already, without a look at its file. For commands that do not wait their turn. */
  peek(id: Id): Campaign | undefined {
    return this.opened.get(id);
  }

  async get(id: Id): Promise<Campaign> {
    const campaign = await this.find(id);
    if (campaign) return campaign;
    const damaged = (await this.files()).find(({ held }) => held?.id === id);
    if (damaged)
      refuse(
        `${damaged.file} cannot be opened, and has been left as it is. ${damaged.problem} Home shows what can be done.`,
      );
    return refuse('That campaign is not in this data folder.');
  }

  /** Never overwrites a file, whatever it holds. */
  async add({ file: { drafts, ...file }, original }: Decoded): Promise<Campaign> {
    await this.keepOriginal(file, original);
    const name = await this.campaignFolder.freeName(fileStem(file.name));
    const campaign = await this.adopt(await CampaignStore.create(this.campaignFolder.pathOf(name), file));
    await campaign.takeDrafts(drafts);
    this.backups.changed(campaign.copy);
    await this.note(campaign);
    return campaign;
  }

  /** `file` is one that `files` has listed. Gives its name in the bin. */
  async moveToBin(file: string): Promise<string> {
    const campaign = [...this.opened.values()].find(({ store }) => basename(store.path) === file);
    if (this.pictures.erased.length > 0) await eraseFromFile(this.campaignFolder.pathOf(file), this.pictures.erased);
    const binned = await this.campaignFolder.moveTo(await this.openBin(), file);
    if (!campaign) return binned;
    this.opened.delete(campaign.id);
    this.announce({ campaign: campaign.id, version: 'deleted' });
    return binned;
  }

  /** Writes all that is waiting to be written. */
  async flush(): Promise<void> {
    for (const campaign of this.opened.values()) await this.note(campaign);
    await Promise.all([this.backups.flush(), this.draftQueue.idle()]);
  }
}

function ifRefused(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}
