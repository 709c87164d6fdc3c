import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

/** Where the app is installed. Each bundle, with its chunks, lies in a folder directly under `dist`. */
export const APP_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const RENDERER_ROOT = join(APP_ROOT, 'dist', 'renderer');
export const PHONE_ROOT = join(APP_ROOT, 'dist', 'phone');
export const HOME_ROOT = join(APP_ROOT, 'dist', 'home');

/** How each host's announcement of its data folder begins. */
export const KEPT_IN = 'Campaigns are kept in';

/** Where the club's campaigns are kept: the same place for both hosts, unless the user names another. */
export function dataFolder(chosen: string | undefined): string {
  return chosen ? resolve(chosen) : envPaths('muster-roll', { suffix: '' }).data;
}
