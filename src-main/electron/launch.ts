import { createHash } from 'node:crypto';
import { isIPv4 } from 'node:net';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { dataFolder } from '../hosting/folders.ts';

export interface Launch {
  /** A campaign file to show. */
  campaign: string | undefined;
  dataDir: string;
  /** The address to let phones join at, or true for the likeliest. */
  phones: string | true | undefined;
  /** Where Chromium keeps its caches and the window's size. */
  profileDir: string;
}

/**
 * Reads the command line and the environment. Electron's one-instance lock belongs to the profile,
 * so each data folder has a profile of its own, kept apart so that copying the data copies no caches.
 */
export function readLaunch(userData: string): Launch {
  // Not strict, because Chromium's own switches arrive here too.
  const options = { data: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args: process.argv.slice(1), options, strict: false });
  // Unpackaged, the first word names the app.
  const words = positionals.slice(process.defaultApp ? 1 : 0);
  const campaign = words.find((word) => !isIPv4(word));
  const phones = values['phones'] === true ? (words.find(isIPv4) ?? true) : values['phones'] || undefined;
  const chosen = typeof values.data === 'string' ? values.data : undefined;

  // The portable build runs from a temporary folder; this is the folder of the file that the user started.
  const stick = chosen ? undefined : process.env.PORTABLE_EXECUTABLE_DIR;
  const dataDir = stick ? join(stick, 'Muster Roll data') : dataFolder(chosen);
  const profileDir = stick
    ? join(stick, 'Muster Roll cache')
    : join(userData, createHash('sha256').update(dataDir).digest('hex').slice(0, 12));
  return { campaign: campaign && resolve(campaign), dataDir, phones, profileDir };
}
