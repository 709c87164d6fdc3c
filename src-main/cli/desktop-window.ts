import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { refuse } from '../../shared/base/refusal.ts';
import { APP_ROOT, KEPT_IN } from '../hosting/folders.ts';
import { electronBinary } from './electron-binary.ts';

/** Runs the app in Electron, and resolves to its exit status. If Electron itself fails, the refusal gives the reason. */
export async function runInElectron(
  campaign: string | undefined,
  dataDir: string,
  phones?: string | true,
): Promise<number> {
  // Editors built on Electron set ELECTRON_RUN_AS_NODE in their terminals, and no window would open.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) refuse('there is no display');
  const binary = await electronBinary(join(APP_ROOT, 'node_modules', 'electron'));

  const args = [APP_ROOT, `--data=${dataDir}`, ...(campaign ? [campaign] : [])];
  if (phones) args.push(phones === true ? '--phones' : `--phones=${phones}`);
  const electron = spawn(binary, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  let started = false;
  let stopped = false;
  let complaint = '';
  createInterface(electron.stdout).on('line', (line) => {
    started ||= line.startsWith(KEPT_IN);
    if (started) console.log(line);
  });
  createInterface(electron.stderr).on('line', (line) => {
    if (started) console.error(line);
    else if (line.trim()) complaint = line.replace(/^\[.*?\] /, '');
  });
  const stop = (): void => {
    stopped = true;
    electron.kill();
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);

  const [status] = (await once(electron, 'close').catch((error: Error) => {
    complaint = error.message;
    return [null];
  })) as [number | null];
  process.off('SIGINT', stop).off('SIGTERM', stop);
  // A second copy hands over to the first and ends with 0, without having started.
  if (stopped || status === 0) return 0;
  return started ? 1 : refuse(complaint ? `it would not start: ${complaint}` : 'it would not start');
}
