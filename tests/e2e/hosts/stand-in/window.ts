import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { runInNewContext } from 'node:vm';
import type * as Real from 'electron';

export class Session
  extends EventEmitter
  implements
    Pick<Real.Session, 'setSpellCheckerLanguages' | 'setPermissionCheckHandler' | 'setPermissionRequestHandler'>
{
  languages = ['en-US'];
  check: Parameters<Real.Session['setPermissionCheckHandler']>[0] = null;
  request: Parameters<Real.Session['setPermissionRequestHandler']>[0] = null;
  beforeRequest: { urls: string[]; listener: Parameters<Real.WebRequest['onBeforeRequest']>[0] } | null = null;
  webRequest = {
    onBeforeRequest: ({ urls }: Real.WebRequestFilter, listener: Parameters<Real.WebRequest['onBeforeRequest']>[0]) => {
      this.beforeRequest = { urls, listener };
    },
  };

  setSpellCheckerLanguages(languages: string[]): void {
    this.languages = languages;
  }
  setPermissionCheckHandler(handler: Session['check']): void {
    this.check = handler;
  }
  setPermissionRequestHandler(handler: Session['request']): void {
    this.request = handler;
  }
}

export class Contents
  extends EventEmitter
  implements Pick<Real.WebContents, 'send' | 'setWindowOpenHandler' | 'printToPDF' | 'reload'>
{
  /** The renderer's end of IPC. */
  readonly renderer = new EventEmitter();
  readonly session: Session;
  destroyed = false;
  reloads = 0;
  openHandler: Parameters<Real.WebContents['setWindowOpenHandler']>[0] | null = null;

  constructor(session: Session) {
    super();
    this.session = session;
  }
  send(channel: string, ...payload: unknown[]): void {
    assert(!this.destroyed, 'Object has been destroyed');
    this.renderer.emit(channel, { sender: 'ipcRenderer' }, ...structuredClone(payload));
  }
  setWindowOpenHandler(handler: NonNullable<Contents['openHandler']>): void {
    this.openHandler = handler;
  }
  /** The "PDF" holds the options that it was printed with. */
  async printToPDF(options: Real.PrintToPDFOptions): Promise<Buffer> {
    return Buffer.from(JSON.stringify(options));
  }
  /** The page asks to go to an address, as it also does to reload itself. Says whether it may. */
  navigate(url: string): boolean {
    let allowed = true;
    this.emit('will-navigate', { url, preventDefault: () => (allowed = false) });
    return allowed;
  }
  reload(): void {
    this.reloads += 1;
  }
}

/** Runs a preload script as the sandbox does, as one CommonJS file that can require only `electron`. */
export function runPreload(
  path: string,
  contents: Contents,
  invoke: Real.IpcRenderer['invoke'],
): Record<string, unknown> {
  assert(isAbsolute(path), 'The preload script must have an absolute path');
  const world: Record<string, unknown> = {};
  const contextBridge: Pick<Real.ContextBridge, 'exposeInMainWorld'> = {
    exposeInMainWorld: (name, api) => void (world[name] = api),
  };
  const { renderer } = contents;
  const ipcRenderer = { invoke, on: renderer.on.bind(renderer), removeListener: renderer.off.bind(renderer) };
  const require = (name: string): object => {
    assert.equal(name, 'electron', 'A sandboxed preload script can require nothing else');
    return { contextBridge, ipcRenderer };
  };
  runInNewContext(readFileSync(path, 'utf8'), { require });
  return world;
}
