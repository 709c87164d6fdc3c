import { contextBridge, ipcRenderer } from 'electron';
import { BRIDGE_NAME, type Bridge } from '../../shared/base/transport.ts';
import { CHANNEL } from './channels.ts';

/** The page hears the payload alone: the IPC event would hand it `ipcRenderer`. */
function listen<T>(channel: string, listener: (payload: T) => void): () => void {
  const relay = (_event: unknown, payload: T): void => listener(payload);
  ipcRenderer.on(channel, relay);
  return () => void ipcRenderer.removeListener(channel, relay);
}

contextBridge.exposeInMainWorld(BRIDGE_NAME, {
  call: (command, input) => ipcRenderer.invoke(CHANNEL.call, command, input),
  subscribe: (listener) => listen(CHANNEL.event, listener),
  onMenu: (listener) => listen(CHANNEL.menu, listener),
} satisfies Bridge);
