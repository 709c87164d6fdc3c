import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Chance } from '../../scripts/play/chance.ts';
import { decode } from '../../src-main/storage/campaign-format.ts';
import { expect, test } from './fixtures.ts';
import { launch, ROOT } from './launch.ts';

const KILLS = Number(process.env.KILLS ?? 8);

const noteDraft = (slot: string, note: string) => ({ slot, request: { deeds: [], note }, inputs: {}, throws: [] });

test(`${KILLS} kills during writes lose no acknowledged step and leave no unreadable file`, async ({ folder }) => {
  test.setTimeout(60_000 + KILLS * 10_000);
  const chance = new Chance(KILLS);
  const filesEnding = async (ending: string) =>
    (await readdir(folder, { recursive: true })).filter((path) => path.endsWith(ending));
  let app = await launch(['--data', folder]);
  const text = await readFile(join(ROOT, 'examples', 'mousillon.muster.json'), 'utf8');
  const { campaign } = await app.call('openFile', Buffer.from(text));
  const acknowledged: string[] = [];
  const checked = new Set<string>();
  let sent = 0;
  let typed = 0;
  let torn = 0;

  async function recordForEver() {
    for (;;) {
      const slot = `kill-${++sent}`;
      await app.call('record', { campaign, draft: noteDraft(slot, slot), seen: [] });
      acknowledged.push(slot);
    }
  }
  async function typeForEver() {
    for (;;) {
      const edits = [{ path: ['request', 'note'], value: `${typed + 1}` }];
      await app.call('editDraft', {
        campaign,
        slot: 'typing',
        batch: `key-${typed}`,
        start: noteDraft('typing', ''),
        edits,
      });
      typed++;
    }
  }

  try {
    for (let kill = 0; kill < KILLS; kill++) {
      const working = Promise.allSettled([recordForEver(), typeForEver()]);
      await pause(chance.between(10, 250));
      await app.stop('SIGKILL');
      for (const result of await working) expect(String(result['reason'])).not.toContain('was refused');
      expect(app.errors()).toBe('');
      if ((await filesEnding('.tmp')).some((path) => path.startsWith('campaigns'))) torn++;

      for (const path of await filesEnding('.muster.json')) {
        if (checked.has(path)) continue;
        const slots = new Set(decode(await readFile(join(folder, path))).file.journal.map(({ slot }) => slot));
        if (path.startsWith('backups')) checked.add(path);
        else expect(acknowledged.filter((slot) => !slots.has(slot))).toEqual([]);
      }

      // Starting at once also shows that the lock went with the process.
      app = await launch(['--data', folder]);
      const { drafts } = await app.call('open', { campaign });
      expect(Number(drafts[0]?.request.note ?? 0)).toBeGreaterThanOrEqual(typed);
      expect((await filesEnding('.tmp')).filter((path) => !path.startsWith('backups'))).toEqual([]);
    }
  } finally {
    await app.stop();
  }
  expect(acknowledged.length).toBeGreaterThan(0);
  console.log(`${acknowledged.length} steps acknowledged; ${torn} of ${KILLS} kills fell inside a campaign's write.`);
});
