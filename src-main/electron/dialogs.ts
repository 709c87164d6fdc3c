import { basename, dirname, extname, join } from 'node:path';
import { app, dialog, powerSaveBlocker, type BrowserWindow, type DownloadItem, type SaveDialogOptions } from 'electron';
import { refuse } from '../../shared/base/refusal.ts';
import type { Desktop } from '../club/desktop.ts';
import { writeDurably } from '../storage/durable.ts';

const notSaved = (path: string): string =>
  `${basename(path)} could not be saved. Check that it is not open in another program, and that the disk has room.`;

/** Windows has no path for Documents while OneDrive's redirection of it is broken, and Electron then throws. */
function firstFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}

/** The native dialogs, in which the user picks every path. Each opens where the last one ended. */
export class Dialogs implements Desktop {
  readonly #window: BrowserWindow;
  #folder = firstFolder();
  #blocker?: number;

  constructor(window: BrowserWindow) {
    this.#window = window;
    window.webContents.session.on('will-download', (_event, item) => this.#saveDownload(item));
  }

  /** Windows can freeze a program once the display is off, so it is the display that is kept on. */
  keepAwake(isWanted: boolean): void {
    if (this.#blocker !== undefined) powerSaveBlocker.stop(this.#blocker);
    this.#blocker = isWanted ? powerSaveBlocker.start('prevent-display-sleep') : undefined;
  }

  chooseFolder = async (): Promise<string | null> => {
    const { filePaths } = await dialog.showOpenDialog(this.#window, {
      title: 'Choose a folder',
      defaultPath: this.#folder,
      properties: ['openDirectory', 'createDirectory'],
    });
    this.#folder = filePaths[0] ?? this.#folder;
    return filePaths[0] ?? null;
  };

  saveFile = (suggestedName: string, chunks: Uint8Array[]): Promise<string | null> =>
    this.#save(suggestedName, async () => chunks);

  savePdf = (suggestedName: string): Promise<string | null> =>
    this.#save(`${suggestedName.replace(/\.pdf$/i, '')}.pdf`, async () => [
      // A page's own `@page` size wins; A4 is for a page that gives none.
      await this.#window.webContents.printToPDF({ pageSize: 'A4', preferCSSPageSize: true, printBackground: true }),
    ]);

  async #save(name: string, content: () => Promise<Uint8Array[]>): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.#window, this.#saveAs(name));
    if (canceled) return null;
    this.#folder = dirname(filePath);
    await writeDurably(filePath, await content()).catch(() => refuse(notSaved(filePath)));
    return filePath;
  }

  #saveDownload(item: DownloadItem): void {
    item.setSaveDialogOptions(this.#saveAs(item.getFilename()));
    item.once('done', (_event, state) => {
      if (state === 'completed') this.#folder = dirname(item.getSavePath());
      if (state === 'interrupted') dialog.showErrorBox('The file was not saved', notSaved(item.getFilename()));
    });
  }

  #saveAs(suggestedName: string): SaveDialogOptions {
    // The name comes from a campaign's title, which may hold a slash or a colon.
    const name = suggestedName.replace(/[\\/:*?"<>|]/g, '-');
    const ending = extname(name).slice(1);
    return {
      // Without a title, a download's dialog is headed by its `blob:` address.
      title: `Save ${name}`,
      defaultPath: join(this.#folder, name),
      // Without a filter, Windows drops the ending from a name that the user retypes.
      filters: [{ name: ending.toUpperCase(), extensions: [ending] }],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    };
  }
}
