import { ipcMain, type BrowserWindow } from 'electron';
import type { Result, Transport } from '../../shared/base/transport.ts';
import { reportFault } from '../hosting/fault.ts';
import { CHANNEL } from './channels.ts';
import { isOurs } from './scheme.ts';

/** The only way from the page to the club, and the way back for the club's events. */
export function openGate(club: Transport, window: BrowserWindow): void {
  ipcMain.handle(CHANNEL.call, async ({ senderFrame }, command: unknown, input: unknown): Promise<Result<unknown>> => {
    // The frame is checked before any await, as it may navigate or vanish meanwhile.
    if (!senderFrame || senderFrame.parent || !isOurs(senderFrame.url) || typeof command !== 'string') {
      return { ok: false, message: 'Muster Roll answers only its own pages.' };
    }
    return club.call(command, input).catch((error: unknown) => ({ ok: false, message: reportFault(error) }));
  });
  const unsubscribe = club.subscribe((event) => window.webContents.send(CHANNEL.event, event));
  window.on('closed', unsubscribe);
}
