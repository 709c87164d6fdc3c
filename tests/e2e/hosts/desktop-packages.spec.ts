import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { delimiter, dirname, join, relative } from 'node:path';
import { extractAll, getRawHeader } from '@electron/asar';
import { NtExecutable, NtExecutableResource } from 'resedit';
import { expect, test } from '../fixtures.ts';
import { ROOT } from '../launch.ts';
import { FUSE_WIRE, PLACEHOLDERS } from './placeholders.ts';

test.slow();

// In order: run as Node, cookie encryption, NODE_OPTIONS, --inspect, archive integrity, only from the archive,
// a separate V8 snapshot, file: privileges, and WebAssembly trap handlers.
const HARDENED = `${FUSE_WIRE}000011001`;

/** What Electron compares with the hash in its own program, before it loads anything from the archive. */
const hashOf = (archive: string) => createHash('sha256').update(getRawHeader(archive).headerString).digest('hex');

async function filesIn(folder: string) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return files.map((file) => relative(folder, join(file.parentPath, file.name))).sort();
}

/** Packs the app around a placeholder, and gives the folder that it went to. Programs in `folder` come first on the path. */
async function pack(system: string, folder: string) {
  const placeholder = join(folder, 'electron');
  const release = join(folder, 'release');
  for (const [file, content] of Object.entries(PLACEHOLDERS[system])) {
    await mkdir(dirname(join(placeholder, file)), { recursive: true });
    await writeFile(join(placeholder, file), content);
  }
  const settings = [
    `-c.electronDist="${placeholder}"`,
    `-c.directories.output="${release}"`,
    // With no icon to find, no tool is downloaded to convert it.
    `-c.directories.buildResources="${folder}"`,
    '-c.mac.identity=null',
  ];
  const { status, stdout, stderr } = spawnSync(
    `npx electron-builder --${system} dir --x64 --publish never ${settings.join(' ')}`,
    {
      cwd: ROOT,
      env: { ...process.env, PATH: folder + delimiter + process.env.PATH },
      shell: true,
      encoding: 'utf8',
    },
  );
  expect(status, stdout + stderr).toBe(0);
  return release;
}

test('app.asar holds all that the shell loads and nothing else, behind hardened fuses', async ({ folder }) => {
  test.skip(process.platform === 'win32', 'The placeholder is a Linux build.');
  const app = join(await pack('linux', folder), 'linux-unpacked');
  expect(await readFile(join(app, 'muster-roll'), 'utf8')).toBe(HARDENED);

  const archive = join(folder, 'archive');
  extractAll(join(app, 'resources', 'app.asar'), archive);
  const built = (await filesIn(join(ROOT, 'dist'))).filter((file) =>
    /^(electron|home|phone|preload|renderer)\//.test(file),
  );
  const packed = await filesIn(archive);
  expect(packed).toEqual(['LICENSE', ...built.map((file) => `dist/${file}`), 'package.json']);
  const manifest = JSON.parse(await readFile(join(archive, 'package.json'), 'utf8'));
  expect(manifest).toMatchObject({ productName: 'Muster Roll', type: 'module' });
  expect(packed).toEqual(
    expect.arrayContaining([
      manifest.main,
      'dist/preload/preload.cjs',
      'dist/renderer/index.html',
      'dist/phone/phone.html',
      'dist/home/home.js',
    ]),
  );

  for (const file of packed.filter((name) => name.startsWith('dist/electron/'))) {
    const code = await readFile(join(archive, file), 'utf8');
    const imports = [...code.matchAll(/^import (?:.* from )?"([^.].*)";$/gm)].map(([, name]) => name);
    expect(imports.filter((name) => name !== 'electron' && !isBuiltin(name))).toEqual([]);
  }
});

test('the Windows program has hardened fuses, and the hash of its archive', async ({ folder }) => {
  const app = join(await pack('win', folder), 'win-unpacked');
  const program = await readFile(join(app, 'Muster Roll.exe'));
  expect(program.includes(HARDENED)).toBe(true);
  const resources = NtExecutableResource.from(NtExecutable.from(program));
  const [[, integrity]] = resources.getResourceEntriesAsString('INTEGRITY', 'ELECTRONASAR');
  expect(JSON.parse(integrity)).toEqual([
    { file: 'resources\\app.asar', alg: 'SHA256', value: hashOf(join(app, 'resources', 'app.asar')) },
  ]);
});

test('the Mac app has hardened fuses, the hash of its archive, and is signed again afterwards', async ({ folder }) => {
  test.skip(process.platform === 'win32', 'electron-builder packs no Mac app on Windows.');
  // This stands in for Apple's signing tool, and notes how it was called.
  await writeFile(join(folder, 'codesign'), '#!/bin/sh\necho "$@" > "$0.txt"', { mode: 0o755 });
  const contents = join(await pack('mac', folder), 'mac', 'Muster Roll.app', 'Contents');
  const framework = join(contents, 'Frameworks', 'Electron Framework.framework', 'Electron Framework');
  expect(await readFile(framework, 'utf8')).toBe(HARDENED);
  const words = (await readFile(join(contents, 'Info.plist'), 'utf8')).replace(/(<[^>]*>|\s)+/g, ' ');
  const hash = hashOf(join(contents, 'Resources', 'app.asar'));
  expect(words).toContain(`ElectronAsarIntegrity Resources/app.asar algorithm SHA256 hash ${hash}`);
  expect(await readFile(join(folder, 'codesign.txt'), 'utf8')).toMatch(/^--sign - .*Muster Roll\.app$/m);
});
