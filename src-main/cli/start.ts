import { once } from 'node:events';
import { resolve } from 'node:path';
import { Refusal, refuse } from '../../shared/base/refusal.ts';
import { serveClub } from '../browser/server.ts';
import { openClub, rememberSecondFolder } from '../club/club.ts';
import { dataFolder, KEPT_IN, RENDERER_ROOT } from '../hosting/folders.ts';
import { campaignRoute } from '../hosting/pages.ts';
import { phonesAtStart } from '../hosting/phones-at-start.ts';
import { runInElectron } from './desktop-window.ts';

export interface StartOptions {
  data?: string;
  secondCopy?: string;
  browser?: boolean;
  port?: number;
  phones?: string | true;
  open: boolean;
}

/** Runs the app until the user ends it. */
export async function start(campaign: string | undefined, options: StartOptions): Promise<void> {
  const file = campaign && resolve(campaign);
  const dataDir = dataFolder(options.data);
  if (options.secondCopy !== undefined) await rememberSecondFolder(dataDir, resolve(options.secondCopy));
  if (!options.browser && options.open && options.port === undefined) {
    try {
      process.exitCode = await runInElectron(file, dataDir, options.phones);
      return;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      console.error(`Using the browser, as Electron cannot be used (${error.message}).`);
    }
  }
  await runInBrowser(file, dataDir, options);
}

async function runInBrowser(campaign: string | undefined, dataDir: string, options: StartOptions): Promise<void> {
  const club = await openClub({ dataDir });
  try {
    const opened = campaign ? await club.openPath(campaign) : undefined;
    if (opened?.ok === false) refuse(opened.message);
    const route = opened ? campaignRoute(opened.value.id) : '';
    const joining = options.phones && (await phonesAtStart(club, opened?.value.id, options.phones));
    const host = await serveClub(club, { root: RENDERER_ROOT, port: options.port ?? 0 });
    const stopped = Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)));
    console.log(`Muster Roll is at ${host.url}${route}`);
    if (joining) console.log(joining);
    console.log(`${KEPT_IN} ${dataDir}. Press Ctrl+C to stop.`);
    if (options.open) void showInBrowser(host.invitation + route);
    await stopped;
    await host.close();
  } finally {
    await club.close();
  }
}

async function showInBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).catch(() => console.error('No browser could be opened. Copy the address above into one.'));
}
