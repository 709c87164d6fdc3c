import { cp, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BRIDGE_NAME, type Bridge } from '../../../shared/base/transport.ts';
import { test as base } from '../fixtures.ts';
import { ROOT } from '../launch.ts';
import { standIn, type Laptop } from './stand-in/electron.ts';

/** Runs a copy of the built main bundle, in a folder where the only `electron` to be found is the stand-in. */
async function boot(folder: string, { args = [], env, ...laptop }: Laptop & { args?: string[]; env?: object }) {
  const electron = standIn(folder, laptop);
  const modules = join(await mkdtemp(join(folder, 'copy-')), 'node_modules');
  await cp(join(ROOT, 'dist'), join(modules, 'app', 'dist'), { recursive: true });
  await writeFile(join(modules, 'app', 'package.json'), '{ "type": "module" }');
  await mkdir(join(modules, 'electron'));
  const names = Object.keys(electron.module);
  await writeFile(
    join(modules, 'electron', 'index.js'),
    names.map((name) => `exports.${name} = globalThis.electronStandIn.${name};`).join('\n'),
  );

  const real = { argv: process.argv, env: process.env };
  const settled = electron.settled();
  Object.assign(globalThis, { electronStandIn: electron.module });
  Object.assign(process, { argv: ['muster-roll', ...args], env: { ...process.env, ...env } });
  try {
    await import(pathToFileURL(join(modules, 'app', 'dist', 'electron', 'main.js')).href);
  } finally {
    Object.assign(process, real);
  }
  electron.becomeReady();
  await settled;

  const window = electron.seen.windows[0]!;
  const bridge = () => window.world[BRIDGE_NAME] as Bridge;
  return {
    ...electron,
    app: electron.module.app,
    window,
    bridge,
    /** Runs a command through the preload script and gives its value. A refusal throws. */
    async call(command: string, input: unknown = {}) {
      const result = await bridge().call(command, input);
      if (!result.ok) throw new Error(`${command} was refused: ${result.message}`);
      return JSON.parse(JSON.stringify(result.value ?? null));
    },
    async quit() {
      if (electron.seen.status !== null) return;
      const exited = electron.settled();
      electron.module.app.quit();
      await exited;
    },
  };
}

export type Shell = Awaited<ReturnType<typeof boot>>;

export const test = base.extend<{ boot: (options?: Parameters<typeof boot>[1]) => Promise<Shell>; dataDir: string }>({
  dataDir: ({ folder }, use) => use(join(folder, 'club')),

  /** Starts the shell, on the test's own data folder unless `env` makes it a portable build. */
  boot: async ({ folder, dataDir }, use) => {
    const shells: Shell[] = [];
    await use(async ({ args = [], ...options } = {}) => {
      const shell = await boot(folder, { ...options, args: options.env ? args : [`--data=${dataDir}`, ...args] });
      shells.push(shell);
      return shell;
    });
    for (const shell of shells) await shell.quit();
  },
});
