import { ENDING, fileStem } from '../../../shared/base/files.ts';
import type { Id } from '../../../shared/base/schemas.ts';
import type { BackupStatus, CopyReport } from '../../../shared/journal/copies.ts';
import { notices } from '../../ui/notices.svelte.ts';
import { call } from '../../session/client.svelte.ts';
import { today } from '../../ui/dates.ts';
import { download } from '../../ui/download.ts';
import { fetched } from '../../ui/fetched.svelte.ts';

/** How a campaign's backups stand, and what can be done about it. Made while a component starts. */
export class BackupWatch {
  /** Counts what has been done here, so that whatever depends on it is asked for again. */
  private changes = $state(0);
  /** The comparison that is open in a dialog. */
  report: CopyReport | undefined;
  private readonly answer: { readonly value: BackupStatus | undefined };

  constructor(private readonly campaign: Id) {
    this.answer = fetched(() => {
      void this.changes;
      return call('backupStatus', { campaign });
    });
    this.report = $derived(this.status?.offer);
  }

  get status(): BackupStatus | undefined {
    return this.answer.value;
  }

  lookAgain(): void {
    this.changes++;
  }

  async after(work: Promise<unknown>): Promise<void> {
    await work.finally(() => this.lookAgain());
  }

  async backUpNow(name: string): Promise<void> {
    const file = `${fileStem(name)} ${today()}${ENDING}`;
    const { campaign } = this;
    if (!this.status?.hasDialogs) download(file, await call('backUpNow', { campaign }), 'application/json');
    else if ((await call('saveBackup', { campaign, name: file })) === null) return;
    notices.show({ text: `Saving ${file}. Keep it somewhere other than this laptop.` });
    this.lookAgain();
  }

  async compare(backup: string): Promise<void> {
    this.report = await call('compareBackup', { campaign: this.campaign, backup });
  }
}
