import { writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type DownloadItem, type SaveDialogOptions } from 'electron';
import { refuse } from '../../shared/base/refusal.ts';
import type { Desktop } from '../club/desktop.ts';

const notSaved = (path: string): string =>
  `${basename(path)} could not be saved. Check that it is not open in another program, and that the disk has room.`;

/** The native dialogs, in which the user picks every path. Each opens where the last one ended. */
export class Dialogs implements Desktop {
  readonly #window: BrowserWindow;
  #folder = app.getPath('documents');

  constructor(window: BrowserWindow) {
    this.#window = window;
    window.webContents.session.on('will-download', (_event, item) => this.#saveDownload(item));
  }

  chooseFolder = async (): Promise<string | null> => {
    const { filePaths } = await dialog.showOpenDialog(this.#window, {
      defaultPath: this.#folder,
      properties: ['openDirectory', 'createDirectory'],
    });
    this.#folder = filePaths[0] ?? this.#folder;
    return filePaths[0] ?? null;
  };

  savePdf = async (suggestedName: string): Promise<string | null> => {
    const { canceled, filePath } = await dialog.showSaveDialog(this.#window, {
      ...this.#saveAs(`${suggestedName.replace(/\.pdf$/i, '')}.pdf`),
      filters: [{ name: 'PDF', extensions: ['pdf'] }],
    });
    if (canceled) return null;
    this.#folder = dirname(filePath);
    // A page's own `@page` size wins; A4 is for a page that gives none.
    const pdf = await this.#window.webContents.printToPDF({
      pageSize: 'A4',
      preferCSSPageSize: true,
      printBackground: true,
    });
    await writeFile(filePath, pdf, { flush: true }).catch(() => refuse(notSaved(filePath)));
    return filePath;
  };

  #saveDownload(item: DownloadItem): void {
    item.setSaveDialogOptions(this.#saveAs(item.getFilename()));
    item.once('done', (_event, state) => {
      if (state === 'completed') this.#folder = dirname(item.getSavePath());
      if (state === 'interrupted') dialog.showErrorBox('The file was not saved', notSaved(item.getFilename()));
    });
  }

  /** The name comes from a campaign's title, which may hold a slash or a colon. */
  #saveAs(name: string): SaveDialogOptions {
    return {
      defaultPath: join(this.#folder, name.replace(/[\\/:*?"<>|]/g, '-')),
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    };
  }
}
