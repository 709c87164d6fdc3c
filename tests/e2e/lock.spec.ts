import { once } from 'node:events';
import { symlink } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { lockPorts } from '../../src-main/storage/folder-lock.ts';
import { expect, test } from './fixtures.ts';
import { launch } from './launch.ts';

const startAndStop = async (folder: string) => (await launch(['--data', folder])).stop();

test('a second copy is refused, under any name for the folder, even while the first is suspended', async ({
  folder,
}) => {
  test.skip(process.platform === 'win32', 'Windows has no signal that suspends a process');
  const data = join(folder, 'club');
  const alias = join(folder, 'alias');
  const first = await launch(['--data', data]);
  try {
    await symlink(data, alias);
    process.kill(first.pid, 'SIGSTOP');
    for (const name of [data, alias]) await expect(startAndStop(name)).rejects.toThrow('Another copy of Muster Roll');
  } finally {
    await first.stop('SIGKILL');
  }
  expect(await startAndStop(data)).toBe(0);
});

test('another program on one of the lock’s ports neither keeps the app out nor lets two in', async ({ folder }) => {
  const squatter = createServer().listen((await lockPorts(folder))[0], '127.0.0.1');
  await once(squatter, 'listening');
  const first = await launch(['--data', folder]).finally(() => squatter.close());
  await expect(startAndStop(folder).finally(first.stop)).rejects.toThrow('Another copy of Muster Roll');
});
