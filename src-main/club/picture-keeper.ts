import { join } from 'node:path';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { erasedIn } from '../../shared/journal/erased-pictures.ts';
import type { Journal, Stamp } from '../../shared/journal/journal.ts';
import { requireRoom } from '../../shared/journal/picture-room.ts';
import {
  firstUses,
  picturesIn,
  withErasure,
  withNewPictures,
  withPicturesInUse,
} from '../../shared/journal/pictures.ts';
import { eraseFromFolder } from '../storage/erasing.ts';
import type { ClubNotes } from '../storage/notes.ts';
import { idOfPicture, PictureFolder } from '../storage/picture-folder.ts';
import type { Campaign } from './campaign.ts';

/** Decides where each picture is: waiting for an entry, in a campaign's file, set aside, or nowhere. */
export class PictureKeeper {
  /** Those that have been chosen, until an entry takes them in. */
  readonly waiting: PictureFolder;
  /** Those of entries that were undone or struck out, in case the entries come back. No phone is given one. */
  private readonly setAside: PictureFolder;

  constructor(
    private readonly dataDir: string,
    private readonly notes: ClubNotes,
  ) {
    this.waiting = new PictureFolder(join(dataDir, 'drafts', 'pictures'));
    this.setAside = new PictureFolder(join(dataDir, 'bin', 'pictures'));
    void this.waiting.removeOld();
  }

  /** What any campaign on this laptop has removed for good. */
  get erased(): Id[] {
    return this.notes.data.erasedPictures ?? [];
  }

  async add(jpeg: string): Promise<Id> {
    const id = idOfPicture(jpeg);
    if (this.erased.includes(id)) refuse('That picture was removed for good, and cannot be added again.');
    await this.waiting.add(id, jpeg);
    return id;
  }

  async find(id: Id): Promise<string | undefined> {
    return (await this.waiting.find(id)) ?? this.setAside.find(id);
  }

  /** A campaign's next journal, with the pictures that its new step names. A phone cannot call back one that is set aside. */
  async takenIn({ history, state }: Campaign, next: Journal): Promise<Journal> {
    const isFromPhone = next.at(-1)?.step.by?.player !== undefined;
    const journal = await withNewPictures(next, (id) => (isFromPhone ? this.waiting.find(id) : this.find(id)));
    requireRoom(history.journal, journal, state.campaign.players.length);
    await this.setAsideDropped(next, journal);
    return journal;
  }

  /** A journal that has heard of each picture of its own that another campaign here has erased. */
  private withErasures(journal: Journal, stamp: Stamp): Journal {
    const own = erasedIn(journal);
    const uses = firstUses(journal);
    const unheard = this.erased.filter((id) => uses.has(id) && !own.includes(id));
    return unheard.length > 0 ? withErasure(journal, unheard, stamp) : journal;
  }

  /** A picture that leaves a journal is on the disk elsewhere first, unless it is erased. */
  private async setAsideDropped(before: Journal, after: Journal): Promise<void> {
    const kept = picturesIn(after);
    const erased = erasedIn(after);
    for (const [id, picture] of picturesIn(before)) {
      if (kept.has(id) || erased.includes(id)) continue;
      await this.setAside.add(id, picture);
      await this.waiting.remove(id);
    }
  }

  /** A journal as it is to be saved. */
  async settled(given: Journal, stamp: Stamp): Promise<Journal> {
    const journal = await withPicturesInUse(this.withErasures(given, stamp), (id) => this.setAside.find(id));
    await this.setAsideDropped(given, journal);
    return journal;
  }

  /** Notes what a saved journal has erased, and says whether any of that is news to this laptop. */
  async learnFrom(journal: Journal): Promise<boolean> {
    const news = erasedIn(journal).filter((id) => !this.erased.includes(id));
    if (news.length > 0) await this.notes.update({ erasedPictures: [...this.erased, ...news] });
    return news.length > 0;
  }

  /** Erases from all of the data folder but its backups, and gives a sentence for each file that could not be cleared. */
  async erase(): Promise<string[]> {
    const folders = [join('drafts', 'pictures'), 'campaigns', 'bin'];
    const problems = await Promise.all(
      folders.map((folder) => eraseFromFolder(join(this.dataDir, folder), this.erased)),
    );
    return problems.flat();
  }
}
