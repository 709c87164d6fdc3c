import { once } from 'node:events';
import { join } from 'node:path';
import { app, BrowserWindow, dialog, nativeTheme } from 'electron';
import { APP_ROOT } from '../hosting/folders.ts';

/** The app's one window, hidden until it has a page to show. */
export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    name: 'main',
    windowStatePersistence: true,
    width: 1280,
    height: 720,
    minWidth: 640,
    minHeight: 480,
    show: false,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1c1917' : '#f3e9d2',
    webPreferences: {
      preload: join(APP_ROOT, 'dist', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  // On Wayland, `ready-to-show` may never come for a hidden window.
  void Promise.race([once(window, 'ready-to-show'), once(window.webContents, 'did-finish-load')]).then(() =>
    window.show(),
  );
  window.webContents.on('preload-error', (_event, path, error) => console.error(path, error));
  window.webContents.on('render-process-gone', (_event, { reason }) => void offerReload(window, reason));
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

async function offerReload(window: BrowserWindow, reason: string): Promise<void> {
  if (reason === 'clean-exit') return;
  console.error(`The page's process ended: ${reason}`);
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'The window stopped working.',
    detail: 'Everything that was recorded is safe.',
    buttons: ['Reload', 'Quit'],
    cancelId: 1,
  });
  if (response === 0) window.webContents.reload();
  else app.quit();
}
