import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type * as Real from 'electron';
import { Contents, runPreload, Session } from './window.ts';

type AppMembers =
  | 'getName'
  | 'getVersion'
  | 'setAboutPanelOptions'
  | 'whenReady'
  | 'getPath'
  | 'setPath'
  | 'requestSingleInstanceLock'
  | 'quit'
  | 'exit';
type WindowMembers = 'loadURL' | 'show' | 'focus' | 'restore' | 'isMinimized';
type Frame = { url: string; parent: object | null } | null;

const ROLE_KEYS: Record<string, string> = {
  reload: 'CommandOrControl+R',
  zoomIn: 'CommandOrControl+Plus',
  zoomOut: 'CommandOrControl+-',
};

/** The ways in which a laptop can differ. */
export interface Laptop {
  alreadyRunning?: boolean;
  /** A hidden window never gets `ready-to-show`. */
  wayland?: boolean;
  /** OneDrive has redirected Documents to nowhere. */
  noDocuments?: boolean;
}

/**
 * A strict stand-in for the `electron` module, typed by Electron's own declarations. It clones whatever crosses IPC,
 * and throws at a call made out of the documented order or to a member that it lacks. It is not Electron.
 */
export function standIn(home: string, { alreadyRunning, wayland, noDocuments }: Laptop = {}) {
  const happenings = new EventEmitter();
  const session = new Session();
  const handlers = new Map<string, Parameters<Real.IpcMain['handle']>[1]>();
  const seen = {
    paths: {
      home,
      userData: join(home, 'Muster Roll'),
      documents: noDocuments ? undefined : join(home, 'Documents'),
    } as Record<string, string | undefined>,
    lock: null as { data: unknown } | null,
    schemes: null as Real.CustomScheme[] | null,
    serve: null as Parameters<Real.Protocol['handle']>[1] | null,
    windows: [] as BrowserWindow[],
    menu: [] as Real.MenuItemConstructorOptions[],
    /** As on Linux, About knows nothing until it is told. */
    about: {} as Real.AboutPanelOptionsOptions,
    errors: [] as string[],
    dialogs: [] as Real.SaveDialogOptions[],
    revealed: [] as string[],
    /** By id, what is being kept from sleeping. */
    awake: new Map<number, string>(),
    status: null as number | null,
  };
  /** What the user will do in the next dialog. No path means Cancel. */
  const user = { path: '', button: 0 };

  let ready = false;
  let dispatchingQuit = false;
  const whenReady = once(happenings, 'ready').then(() => {});
  const beforeReady = (what: string): void => assert(!ready, `${what} must come before ready`);
  const afterReady = (what: string): void => assert(ready, `${what} must wait for ready`);

  const app = Object.assign(new EventEmitter(), {
    whenReady: () => whenReady,
    getPath: (name) => seen.paths[name] ?? assert.fail(`Failed to get '${name}' path`),
    getName: () => 'Muster Roll',
    getVersion: () => '1.2.3',
    setAboutPanelOptions: (options) => void (seen.about = options),
    setPath(name, path) {
      beforeReady('setPath');
      assert(!seen.lock, 'The instance lock belongs to userData, so setPath comes first');
      assert(existsSync(path), 'setPath needs a folder that exists');
      seen.paths[name] = path;
    },
    requestSingleInstanceLock(data) {
      beforeReady('The instance lock');
      seen.lock = { data: JSON.parse(JSON.stringify(data)) };
      return !alreadyRunning;
    },
    quit() {
      if (dispatchingQuit) return;
      for (const window of seen.windows) window.close();
      let prevented = false;
      dispatchingQuit = true;
      // Set first, so that it runs before any timer that a listener sets.
      setTimeout(() => (dispatchingQuit = false));
      app.emit('will-quit', { preventDefault: () => (prevented = true) });
      if (!prevented) app.exit(0);
    },
    exit(status = 0) {
      seen.status = status;
      happenings.emit('settled');
    },
  } satisfies Pick<Real.App, AppMembers>);

  async function invoke(senderFrame: Frame, channel: string, ...args: unknown[]): Promise<unknown> {
    const handler = handlers.get(channel) ?? assert.fail(`No handler registered for '${channel}'`);
    return structuredClone(await handler({ senderFrame } as Real.IpcMainInvokeEvent, ...structuredClone(args)));
  }

  class BrowserWindow extends EventEmitter implements Pick<Real.BrowserWindow, WindowMembers> {
    readonly webContents = new Contents(session);
    readonly options: Real.BrowserWindowConstructorOptions;
    /** What the preload script exposed. */
    world: Record<string, unknown> = {};
    frame: Frame = null;
    state: 'hidden' | 'shown' | 'minimized' | 'focused' = 'hidden';

    constructor(options: Real.BrowserWindowConstructorOptions) {
      super();
      afterReady('BrowserWindow');
      this.options = options;
      seen.windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
    }
    async loadURL(url: string): Promise<void> {
      const page = await seen.serve?.(new Request(url));
      assert.equal(page?.status, 200, `ERR_FAILED loading ${url}`);
      this.frame = { url, parent: null };
      const preload = this.options.webPreferences?.preload ?? '';
      this.world = runPreload(preload, this.webContents, (channel, ...args) => invoke(this.frame, channel, ...args));
      if (!wayland) this.emit('ready-to-show');
      this.webContents.emit('did-finish-load');
      setImmediate(() => happenings.emit('settled'));
    }
    show = (): void => void (this.state = 'shown');
    restore = this.show;
    focus = (): void => void (this.state = this.state === 'shown' ? 'focused' : this.state);
    isMinimized = (): boolean => this.state === 'minimized';
    close(): void {
      if (this.webContents.destroyed) return;
      this.webContents.destroyed = true;
      this.emit('closed');
    }
  }

  const protocol: Pick<Real.Protocol, 'registerSchemesAsPrivileged' | 'handle'> = {
    registerSchemesAsPrivileged(schemes) {
      beforeReady('registerSchemesAsPrivileged');
      assert(!seen.schemes, 'Schemes can be registered only once');
      seen.schemes = schemes;
    },
    handle(name, handler) {
      afterReady('protocol.handle');
      const declared = seen.schemes?.find(({ scheme }) => scheme === name);
      assert(declared?.privileges?.standard, 'Relative addresses need a standard scheme');
      seen.serve = handler;
    },
  };

  const ipcMain: Pick<Real.IpcMain, 'handle'> = {
    handle(channel, handler) {
      assert(!handlers.has(channel), `Attempted to register a second handler for '${channel}'`);
      handlers.set(channel, handler);
    },
  };

  function modal(parent: unknown, options: Real.SaveDialogOptions): void {
    assert(parent instanceof BrowserWindow, 'A dialog is modal only when given its window');
    seen.dialogs.push(options);
  }
  const dialog = {
    showErrorBox(title: string, content: string): void {
      afterReady('On Linux, a visible error box');
      seen.errors.push(`${title}: ${content}`);
    },
    async showOpenDialog(parent: unknown, options: Real.OpenDialogOptions): Promise<Real.OpenDialogReturnValue> {
      modal(parent, { title: options.title, defaultPath: options.defaultPath });
      return { canceled: !user.path, filePaths: user.path ? [user.path] : [] };
    },
    async showSaveDialog(parent: unknown, options: Real.SaveDialogOptions): Promise<Real.SaveDialogReturnValue> {
      modal(parent, options);
      return { canceled: !user.path, filePath: user.path };
    },
    async showMessageBox(parent: unknown, options: Real.MessageBoxOptions): Promise<Real.MessageBoxReturnValue> {
      modal(parent, { message: options.message });
      assert(options.cancelId !== undefined, 'Without cancelId, Escape presses the first button');
      return { response: user.button, checkboxChecked: false };
    },
  } satisfies Partial<Record<keyof Real.Dialog, unknown>>;

  const Menu = {
    buildFromTemplate: (template: Real.MenuItemConstructorOptions[]) => ({ template }),
    setApplicationMenu({ template }: { template: Real.MenuItemConstructorOptions[] }): void {
      afterReady('The menu');
      seen.menu = template.flatMap((item) => (Array.isArray(item.submenu) ? item.submenu : [item]));
      assert(!seen.menu.some(({ role, click }) => role && click), 'An item with a role ignores its click');
    },
  } satisfies Partial<Record<keyof typeof Real.Menu, unknown>>;

  let blockers = 0;
  const powerSaveBlocker: Pick<Real.PowerSaveBlocker, 'start' | 'stop'> = {
    start(type) {
      seen.awake.set(blockers, type);
      return blockers++;
    },
    stop: (id) => seen.awake.delete(id),
  };

  const shell: Pick<Real.Shell, 'showItemInFolder'> = { showItemInFolder: (path) => void seen.revealed.push(path) };
  const nativeTheme: Pick<Real.NativeTheme, 'shouldUseDarkColors'> = { shouldUseDarkColors: false };

  return {
    module: { app, BrowserWindow, dialog, ipcMain, Menu, nativeTheme, powerSaveBlocker, protocol, shell },
    session,
    seen,
    user,
    /** Resolves when a page next loads, or the app exits. */
    settled: () => once(happenings, 'settled'),
    /** Windows ends the process with no `will-quit`, at once unless a window objects. */
    shutDownWindows(): void {
      let objected = false;
      for (const window of seen.windows) window.emit('query-session-end', { preventDefault: () => (objected = true) });
      if (!objected) app.exit(1);
    },
    /** The role of the menu item that a key sets off. */
    roleOfKey: (key: string) =>
      seen.menu.find(({ role, accelerator }) => (accelerator ?? ROLE_KEYS[role ?? '']) === key)?.role,
    /** A file that the page offers. With no title of its own, its dialog is headed by its address. */
    async download(url: string, name: string, content: Uint8Array | string): Promise<void> {
      let options: Real.SaveDialogOptions = {};
      const item = Object.assign(new EventEmitter(), {
        getFilename: () => name,
        getSavePath: () => user.path,
        setSaveDialogOptions: (given) => void (options = given),
      } satisfies Pick<Real.DownloadItem, 'getFilename' | 'getSavePath' | 'setSaveDialogOptions'>);
      session.emit('will-download', {}, item);
      seen.dialogs.push({ title: url, ...options });
      const saving = user.path ? writeFile(user.path, content).then(() => 'completed') : Promise.resolve('cancelled');
      item.emit('done', {}, await saving.catch(() => 'interrupted'));
    },
    /** As in Electron, this comes only once the entry module has finished. */
    becomeReady(): void {
      ready = true;
      app.emit('session-created', session);
      happenings.emit('ready');
    },
  };
}
