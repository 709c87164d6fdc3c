import { app, Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuAction } from '../../shared/base/transport.ts';
import { CHANNEL } from './channels.ts';

const SEPARATOR: Item = { type: 'separator' };

/** On macOS the keys for these work only while a menu holds the roles. */
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

export function installMenus(window: BrowserWindow): void {
  // The `undo` role owns Ctrl+Z, undoes only text and ignores `click`, so a campaign's steps need items of their own.
  const step = (label: string, action: MenuAction): Item => ({
    label,
    click: () => window.webContents.send(CHANNEL.menu, action),
  });
  const edit: Item[] = [
    step('Undo Last Step', 'undo'),
    step('Redo Step', 'redo'),
    SEPARATOR,
    { role: 'undo', label: 'Undo Typing' },
    { role: 'redo', label: 'Redo Typing' },
    SEPARATOR,
    ...CLIPBOARD,
  ];
  const view: Item[] = [
    { role: 'reload' },
    SEPARATOR,
    { role: 'zoomIn' },
    // The role's own key is Plus, which needs Shift on most keyboards, and an item can have only one key.
    { role: 'zoomIn', accelerator: 'CommandOrControl+=', visible: false },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    SEPARATOR,
    { role: 'togglefullscreen' },
  ];
  const shared: Item[] = [{ role: 'fileMenu' }, { label: '&Edit', submenu: edit }, { label: '&View', submenu: view }];
  const bar: Item[] =
    process.platform === 'darwin'
      ? [{ role: 'appMenu' }, ...shared, { role: 'windowMenu' }]
      : [...shared, { label: '&Help', submenu: [{ role: 'about' }] }];
  // On Linux, About shows only what it is given here.
  app.setAboutPanelOptions({ applicationName: app.getName(), applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(Menu.buildFromTemplate(bar));

  // Electron has no right-click menu of its own.
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable) Menu.buildFromTemplate(CLIPBOARD).popup({ window });
    else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup({ window });
  });
}
