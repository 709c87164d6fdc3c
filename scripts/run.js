import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a shell command in the project's folder, and says whether it succeeded.
 * @param {string} command
 * @param {import('node:child_process').StdioOptions} stdio
 */
export function succeeds(command, stdio = 'ignore') {
  return spawnSync(command, { cwd: ROOT, shell: true, stdio }).status === 0;
}

/**
 * The same, for a command that shows its output and may run beside others.
 * @param {string} command
 */
export async function succeedsMeanwhile(command) {
  const [status] = await once(spawn(command, { cwd: ROOT, shell: true, stdio: 'inherit' }), 'close');
  return status === 0;
}

/**
 * Runs a step that must succeed. It reports on standard error, as standard output belongs to `muster-roll`.
 * @param {string} command
 */
export function step(command) {
  if (succeeds(command, ['ignore', 2, 2])) return;
  console.error(`This step failed: ${command}`);
  process.exit(1);
}
