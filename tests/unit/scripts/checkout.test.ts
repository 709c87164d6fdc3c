import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const FOLDERS = ['.github', 'build', 'docs', 'examples', 'scripts', 'shared', 'src-main', 'src-renderer', 'tests'];

/** Paths that differ only in case. TypeScript looks for `X.svelte` at `X.svelte.ts` first, so those two count too. */
function collisions(paths) {
  const keys = paths.map((path) => path.toLowerCase().replace(/\.svelte\.[jt]s$/, '.svelte'));
  return paths.filter((_, at) => keys.indexOf(keys[at]) !== keys.lastIndexOf(keys[at]));
}

test('no two paths collide on a disk that ignores case', () => {
  const clashing = ['a/Editor.svelte', 'a/editor.svelte.ts', 'Docs', 'docs'];
  expect(collisions([...clashing, 'a/editor.ts', 'b/Editor.svelte'])).toEqual(clashing);

  const within = (folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
  expect(collisions([...readdirSync('.'), ...FOLDERS.flatMap(within)])).toEqual([]);
});

test('Git for Windows checks out sources with the line ends that Prettier wants, and campaigns byte for byte', () => {
  const folder = mkdtempSync(join(tmpdir(), 'muster-roll-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const git = (...args) => execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: folder, stdio: 'pipe' });
  const files = { 'main.ts': 'one\ntwo\n', 'Ashes.muster.json': '{\r\n}\n' };
  writeFileSync(join(folder, '.gitattributes'), readFileSync('.gitattributes'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=copy/');
  for (const [name, text] of Object.entries(files)) expect(readFileSync(join(folder, 'copy', name), 'utf8')).toBe(text);
});

test('the licence that the package names is in the checkout', () => {
  const { license, author } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(readFileSync('LICENSE', 'utf8')).toMatch(new RegExp(`^${license} License\n\nCopyright .* ${author}\n`));
});

test('the tarball is installed by its name, since Windows shells expand no wildcard', () => {
  expect(readFileSync('docs/hosts.md', 'utf8').match(/\S+\.tgz/g)).toEqual(['./muster-roll-VERSION.tgz']);
});
