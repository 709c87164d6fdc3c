import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { refuse } from '../../shared/base/refusal.ts';

/** A download that has not grown for this long is given up. */
const STALL_SECONDS = 10;

/** The path of the program that belongs to the `electron` package in this folder, downloaded if need be. */
export async function electronBinary(packageDir: string): Promise<string> {
  if (!existsSync(packageDir)) refuse('it is not part of this installation');
  if (!(await installed(packageDir))) await download(packageDir);
  return (await installed(packageDir)) ?? refuse('it could not be downloaded');
}

async function installed(packageDir: string): Promise<string | null> {
  const name = await readFile(join(packageDir, 'path.txt'), 'utf8').catch(() => null);
  const binary = name && join(packageDir, 'dist', name);
  return binary && existsSync(binary) ? binary : null;
}

/** Electron's installer reports no progress and hangs on a stalled connection, so its files are watched instead. */
async function download(packageDir: string): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), 'muster-roll-'));
  const env = { ...process.env, TMPDIR: scratch, TEMP: scratch };
  const installer = spawn(process.execPath, [join(packageDir, 'install.js')], { env, stdio: 'ignore' });
  const ended = once(installer, 'exit');

  let size = 0;
  let stalled = 0;
  let announced = false;
  while (await Promise.race([ended.then(() => false), sleep(1000, true, { ref: false })])) {
    const now = (await bytesIn(scratch)) + (await bytesIn(join(packageDir, 'dist')));
    if (now > 0 && !announced) console.error('Downloading Electron, which is needed only once…');
    announced ||= now > 0;
    stalled = now === size ? stalled + 1 : 0;
    size = now;
    if (stalled >= STALL_SECONDS) installer.kill('SIGKILL');
  }
  await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
}

/** Files come and go while they are counted; one that has gone counts for nothing. */
async function bytesIn(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  const files = await Promise.all(names.map((name) => stat(join(folder, name)).catch(() => null)));
  return files.reduce((sum, file) => sum + (file?.isFile() ? file.size : 0), 0);
}
