import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { callOverHttp } from '../../src-renderer/session/over-http.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Starts the built `muster-roll` as a browser host, and waits for the address that it prints. */
export async function launch(args: string[], { cli = CLI, cwd = ROOT, env = {} } = {}) {
  const child = spawn(process.execPath, [cli, '--browser', '--no-open', ...args], {
    cwd,
    // Playwright sets FORCE_COLOR, and Node warns if the user's NO_COLOR is set beside it.
    env: { ...process.env, NO_COLOR: undefined, ...env },
  });
  let errors = '';
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  child.stderr.on('data', (text) => (errors += text));
  const closed = once(child, 'close');
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    closed.then(([status]) => Promise.reject(new Error(`muster-roll ended with status ${status}: ${errors}`))),
  ]);
  const url: string = line.match(/http:\S+/)[0];

  return {
    url,
    pid: child.pid!,
    output: () => output,
    errors: () => errors,
    /** Runs a command as the renderer would, and gives its value. A refusal throws. */
    async call(command: string, input: unknown = {}) {
      const result = await callOverHttp(url, command, input);
      if (!result.ok) throw new Error(`${command} was refused: ${result.message}`);
      return result.value as never;
    },
    /** Resolves to the exit status. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
