import { mkdirSync } from 'node:fs';
import { app, dialog, type BrowserWindow } from 'electron';
import type { Id } from '../../shared/base/schemas.ts';
import { openClub, type Club } from '../club/club.ts';
import { reportFault } from '../hosting/fault.ts';
import { KEPT_IN } from '../hosting/folders.ts';
import { campaignRoute } from '../hosting/pages.ts';
import { phonesAtStart } from '../hosting/phones-at-start.ts';
import { Dialogs } from './dialogs.ts';
import { openGate } from './gate.ts';
import { installGuards } from './guards.ts';
import { readLaunch, type Launch } from './launch.ts';
import { installMenus } from './menu.ts';
import { declareScheme, HOME, serveScheme } from './scheme.ts';
import { bringForward, createWindow } from './window.ts';

interface Running {
  club: Club;
  window: BrowserWindow;
}

function main(): void {
  const launch = readLaunch(app.getPath('userData'));
  mkdirSync(launch.profileDir, { recursive: true });
  app.setPath('userData', launch.profileDir);
  // The path goes as data, because `second-instance` may reorder the command line.
  if (!app.requestSingleInstanceLock({ campaign: launch.campaign })) return app.quit();
  declareScheme();
  installGuards();

  // Never awaited at the top level: `ready` waits for this module to finish.
  const started = app.whenReady().then(() => start(launch));
  started.catch(giveUp);
  const handOver = (file: string | undefined): void =>
    void started.then((running) => showAgain(running, file)).catch(console.error);
  app.on('second-instance', (_event, _argv, _folder, data) => handOver((data as Partial<Launch> | null)?.campaign));
  app.on('open-file', (event, file) => {
    event.preventDefault();
    handOver(file);
  });
}

async function start({ campaign, dataDir, phones }: Launch): Promise<Running> {
  // This line also tells `muster-roll` that Electron itself works.
  console.log(`${KEPT_IN} ${dataDir}.`);
  serveScheme();
  const window = createWindow();
  installMenus(window);
  const club = await openClub({ dataDir, desktop: new Dialogs(window) });
  const running = { club, window };
  openGate(club, window);
  backUpBeforeEnding(running);
  const shown = await openFile(running, campaign);
  // Phones must not join some other campaign because the named one would not open.
  if (phones && (shown || !campaign))
    await phonesAtStart(club, shown, phones).then(console.log, (error: unknown) =>
      dialog.showErrorBox('Phones cannot join', reportFault(error)),
    );
  await window.loadURL(HOME + (shown ? campaignRoute(shown) : ''));
  return running;
}

function backUpBeforeEnding({ club, window }: Running): void {
  // Quitting waits for no listener, and ignores a second request made while this event is being dispatched.
  app.once('will-quit', (event) => {
    event.preventDefault();
    void club
      .close()
      .catch(console.error)
      .then(() => setTimeout(() => app.quit()));
  });
  // Windows shuts down with no `will-quit`. It waits for an app that objects, but only while that app has a window,
  // so the backups are made first, and quitting then lets the shutdown go on.
  window.on('query-session-end', (event) => {
    event.preventDefault();
    void club
      .flush()
      .catch(console.error)
      .then(() => app.quit());
  });
}

async function showAgain(running: Running, file: string | undefined): Promise<void> {
  bringForward(running.window);
  const shown = await openFile(running, file);
  if (shown) await running.window.loadURL(HOME + campaignRoute(shown));
}

/** Opens a campaign file and gives its id, or says why not and gives none. */
async function openFile({ club }: Running, file: string | undefined): Promise<Id | undefined> {
  if (!file) return undefined;
  const opened = await club.openPath(file);
  if (opened.ok) return opened.value.id;
  dialog.showErrorBox('The campaign could not be opened', opened.message);
  return undefined;
}

/** Left alone, Electron would show a stack trace and keep running with no window, holding the lock. */
function giveUp(error: unknown): void {
  // Before `ready`, Linux shows no box.
  void app.whenReady().then(() => {
    dialog.showErrorBox('Muster Roll could not start', reportFault(error));
    app.exit(1);
  });
}

try {
  main();
} catch (error) {
  giveUp(error);
}
