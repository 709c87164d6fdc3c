// Installs and builds whatever is missing or stale. It runs on a fresh clone, so it can import no library.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, step, succeeds } from './run.js';

const SOURCES = [
  'shared',
  'src-main',
  'src-renderer',
  'examples',
  'docs',
  'build',
  'vite.config.ts',
  'svelte.config.js',
];
const PACKAGES = ['package.json', 'package-lock.json', 'node_modules/.package-lock.json'];
const STAMP = join(ROOT, 'dist', 'stamp');

// Under `npm pack --dry-run` or `npm install --global`, the outer command's settings would reach these ones too.
const LOCAL = '--include=dev --global=false --dry-run=false';

/**
 * @param {string} path
 * @returns {string[]}
 */
function describe(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (stats?.isDirectory()) return readdirSync(join(ROOT, path)).flatMap((name) => describe(join(path, name)));
  return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
}

function fingerprint() {
  return createHash('sha256')
    .update([...SOURCES, ...PACKAGES].flatMap(describe).join('\n'))
    .digest('hex');
}

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== fingerprint()) {
  rmSync(STAMP, { force: true });
  if (!succeeds(`npm ls ${LOCAL}`)) {
    console.error('Installing the libraries…');
    step(`npm ci ${LOCAL} --ignore-scripts --no-audit --no-fund --loglevel=error`);
  }
  // Taken first, so that a file saved during the build makes the next run build again.
  const built = fingerprint();
  console.error('Building Muster Roll…');
  step('node node_modules/vite/bin/vite.js build --logLevel warn');
  writeFileSync(STAMP, built);
}
