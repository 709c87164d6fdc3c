import { cp, readFile, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CampaignStore } from '../../../../src-main/storage/campaign-store.ts';
import { testClub } from '../../support/club.ts';
import { ashes, scratchFolder } from '../../support/table.ts';

/** A data folder as it arrives on another laptop, where every file has a new time. */
async function movedFolder() {
  const table = await ashes();
  await table.club.restart();
  const backups = await table.ask('backups');
  const moved = await scratchFolder();
  await cp(table.club.dataDir, moved, { recursive: true, filter: (path) => !path.endsWith('lock') });
  return { moved, backups, campaign: table.campaign };
}

test('the campaigns and backups in a copied data folder are listed without opening each', async () => {
  const { moved, backups, campaign } = await movedFolder();
  const opening = vi.spyOn(CampaignStore, 'open');
  onTestFinished(() => opening.mockRestore());
  const club = await testClub(moved);
  expect((await club.call('home')).campaigns).toMatchObject([{ name: 'Ashes', forces: 2 }]);
  expect(backups.length).toBeGreaterThan(0);
  expect(await club.call('backups', { campaign })).toEqual(backups);
  expect(opening).not.toHaveBeenCalled();
  await club.call('open', { campaign });
  expect(opening.mock.calls).toEqual([[expect.stringContaining('Ashes.muster.json')]]);
});

test('a file that was damaged in the copying, and kept its size, is not taken for what it was', async () => {
  const { moved } = await movedFolder();
  const path = join(moved, 'campaigns', 'Ashes.muster.json');
  await writeFile(path, (await readFile(path)).fill(0, 5000, 5010));
  await utimes(path, 0, 0);
  const club = await testClub(moved);
  expect(await club.call('home')).toMatchObject({ campaigns: [], damaged: [{ file: 'Ashes.muster.json' }] });
});
