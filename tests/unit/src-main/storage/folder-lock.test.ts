import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { lockFolder } from '../../../../src-main/storage/folder-lock.ts';

// As on a RAM disk, or another Windows volume that the mount manager does not know.
vi.mock('node:fs/promises', () => ({
  realpath: () => Promise.reject(Object.assign(new Error('illegal operation on a directory'), { code: 'EISDIR' })),
}));

test('a folder with no real path still has one writer, however its name is spelt', async () => {
  const name = `Club ${process.pid}`;
  const release = await lockFolder(join(tmpdir(), name));
  await expect(lockFolder(`${tmpdir()}/./${name.toUpperCase()}/`)).rejects.toThrow('Another copy of Muster Roll');
  await release();
  const releaseAgain = await lockFolder(join(tmpdir(), name));
  await releaseAgain();
});
