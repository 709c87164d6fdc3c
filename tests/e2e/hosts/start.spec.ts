import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '../fixtures.ts';
import { CLI, launch, ROOT } from '../launch.ts';

const ONE_LINE = expect.stringMatching(/^[^\n]+\n$/);

const failure = (...args: string[]) =>
  spawnSync(process.execPath, [CLI, '--no-open', ...args], { encoding: 'utf8', timeout: 30_000 });

test('a port or a data folder in use, a bad port and a missing file each get one line and status 1', async ({
  folder,
}) => {
  const taken = join(folder, 'taken');
  const free = join(folder, 'free');
  const running = await launch(['--data', taken]);
  const { port } = new URL(running.url);
  const cases: [string[], RegExp][] = [
    [['--data', free, '--port', port], RegExp(`^Port ${port} is already in use`)],
    [['--data', free, '--port', '70000'], /A port is a number up to 65535/],
    [['--data', free, 'missing.muster.json'], /missing\.muster\.json/],
    [['--data', taken], /already|another/i],
  ];
  try {
    for (const [args, message] of cases) {
      const result = failure(...args);
      expect(result).toMatchObject({ status: 1, stdout: '', stderr: ONE_LINE });
      expect(result.stderr).toMatch(message);
    }
  } finally {
    await running.stop();
  }
});

test('Ctrl+C ends the app cleanly while a page is open', async ({ folder }) => {
  test.skip(process.platform === 'win32', 'Windows cannot send the signal.');
  const running = await launch(['--data', folder]);
  await fetch(`${running.url}events`);
  expect(await running.stop('SIGINT')).toBe(0);
  expect(running.errors()).toBe('');
});

/** Runs `muster-roll` beside a made-up `electron` package, until it ends or serves the app. */
async function startBeside(folder: string, files: Record<string, string>, env = {}) {
  await cp(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
  for (const [name, text] of Object.entries(files)) {
    await mkdir(join(folder, 'node_modules', 'electron', 'dist'), { recursive: true });
    await writeFile(join(folder, 'node_modules', 'electron', name), text, { mode: 0o755 });
  }
  // With an empty PATH, no real browser is found to open.
  const child = spawn(process.execPath, ['dist/cli/main.js', '--data', 'club'], {
    cwd: folder,
    env: { DISPLAY: 'made-up', PATH: folder, ...env },
  });
  const said = { stdout: '', stderr: '' };
  child.stderr.on('data', (text) => (said.stderr += text));
  child.stdout.on('data', (text) => (said.stdout += text).includes('Ctrl+C') && child.kill());
  const [status] = await once(child, 'close');
  return { status, ...said };
}

const binary = (script: string) => ({ 'path.txt': 'electron', 'dist/electron': `#!/bin/sh\n${script}` });

test.describe('choosing between Electron and the browser', () => {
  test.skip(process.platform !== 'linux', 'The made-up Electron is a Linux script.');

  const fallbacks: [string, string, Record<string, string>, object?][] = [
    ['there is no display', 'there is no display', binary('exit 0'), { DISPLAY: '' }],
    ['it is not installed', 'it is not part of this installation', {}],
    ['its download fails', 'it could not be downloaded', { 'install.js': 'throw new Error("offline")' }],
    ['its download stalls', 'it could not be downloaded', { 'install.js': 'setInterval(() => {}, 1000)' }],
    ['it aborts', 'it would not start: No sandbox', binary('echo "[1:FATAL:x.cc] No sandbox" >&2; kill -KILL $$')],
  ];
  for (const [when, reason, files, env] of fallbacks) {
    test(`when ${when}, one line says so and the browser host starts`, async ({ folder }) => {
      const { stdout, stderr } = await startBeside(folder, files, env);
      expect(stderr.split('\n')[0]).toBe(`Using the browser, as Electron cannot be used (${reason}).`);
      expect(stdout).toMatch(/^Muster Roll is at http:\/\/127\.0\.0\.1:/);
    });
  }

  test('Electron is downloaded, then given the app and the data folder', async ({ folder }) => {
    const result = await startBeside(
      folder,
      {
        'dist/electron': '#!/bin/sh\necho "Campaigns are kept in $@$ELECTRON_RUN_AS_NODE"',
        'install.js': 'require("fs").writeFileSync(__dirname + "/path.txt", "electron")',
      },
      { ELECTRON_RUN_AS_NODE: '1' },
    );
    expect(result).toMatchObject({ status: 0, stdout: `Campaigns are kept in ${folder}/ --data=${folder}/club\n` });
  });

  test('a failure after Electron has started is no reason to open the browser', async ({ folder }) => {
    const result = await startBeside(folder, binary('echo "Campaigns are kept in here."; exit 1'));
    expect(result).toEqual({ status: 1, stdout: 'Campaigns are kept in here.\n', stderr: '' });
  });
});

test('under npm start, paths begin where the command was typed', async ({ folder }) => {
  const cli = join(ROOT, 'scripts', 'start.js');
  const running = await launch(['--data', 'club'], { cli, env: { INIT_CWD: folder } });
  await running.stop();
  expect(existsSync(join(folder, 'club'))).toBe(true);
});
