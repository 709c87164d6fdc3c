import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Autoplay } from '../../../scripts/play/autoplay.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { statValue } from '../../../shared/model/condition.ts';
import { characterOf, forceOf } from '../../../shared/model/state.ts';
import { ashes } from '../ashes.ts';
import { expect } from '../fixtures.ts';
import { launch } from '../launch.ts';
import { test } from './shell.ts';

test('a battle recorded through the preload script is there after a restart, in either host', async ({
  boot,
  dataDir,
}) => {
  const shell = await boot();
  const seat = await Seat.found(shell.call, 'Lost Souls', 'mousillon');
  const play = new Autoplay(seat, 1);
  const ours = await play.addForce(1);
  const theirs = await play.addForce(1);
  const hero = { ...play.recruit(ours), role: 'hero', counters: {} };
  hero.stats.M = '4';
  await seat.record(seat.draft([hero]));

  const heard = [];
  shell.bridge().subscribe((...payload) => heard.push(payload));
  const battle = { ...play.battleBetween(ours, theirs), casualties: { [hero.id]: 1 }, putOff: [] };
  // 22 is Leg Broken: −1 Movement for good.
  const draft = seat.draft([], battle);
  await seat.record(draft, () => [2, 2]);
  expect(heard).toEqual([
    [{ campaign: seat.campaign, version: seat.version, update: expect.objectContaining({ version: seat.version }) }],
    [{ campaign: seat.campaign, version: seat.version, draft: { slot: draft.slot } }],
  ]);
  await shell.quit();

  const again = await boot();
  const { state } = await Seat.take(again.call, seat.campaign);
  const movement = state.campaign.rules.stats.find(({ id }) => id === 'M')!;
  expect(statValue(movement, characterOf(state, hero.id))).toBe(3);
  expect(forceOf(state, ours).record[battle.sides[0].result]).toBe(1);
  await again.quit();

  const browser = await launch(['--data', dataDir]);
  expect((await Seat.take(browser.call, seat.campaign).finally(browser.stop)).state).toEqual(state);
});

test('a campaign file is shown however it is handed over', async ({ boot, folder }) => {
  const elsewhere = join(folder, 'another club');
  const other = await launch(['--data', elsewhere]);
  const { campaign } = await Seat.found(other.call, 'Lost Souls', 'mousillon').finally(other.stop);
  const [name] = (await readdir(elsewhere, { recursive: true })).filter((file) => file.endsWith('.muster.json'));
  const file = join(elsewhere, name);
  const route = `#/c/${campaign}`;

  const browser = await launch([file, '--data', join(folder, 'third club')]);
  await browser.stop();
  expect(new URL(browser.url).hash).toBe(route);

  const { app, window } = await boot({ args: [file] });
  expect(window.frame?.url).toBe(`app://muster-roll/${route}`);
  for (const handOver of [
    () => app.emit('second-instance', {}, [], folder, { campaign: file }),
    () => app.emit('open-file', { preventDefault() {} }, file),
  ]) {
    await window.loadURL('app://muster-roll/');
    handOver();
    await expect.poll(() => window.frame?.url).toBe(`app://muster-roll/${route}`);
  }
});

test('Windows shuts down only once the last battle is on the stick', async ({ boot, folder }) => {
  const shell = await boot();
  const stick = (shell.user.path = join(folder, 'Stick'));
  await mkdir(stick);
  await shell.call('chooseSecondFolder');
  await ashes(shell);
  const holdsBattle = () =>
    readdirSync(stick, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .some((file) => readFileSync(join(file.parentPath, file.name), 'utf8').includes('Wolves v Ravens'));
  expect(holdsBattle()).toBe(false);

  // Windows no longer waits for an app whose window has gone.
  let savedInTime = false;
  shell.window.once('closed', () => (savedInTime = holdsBattle()));
  const ended = shell.settled();
  shell.shutDownWindows();
  await ended;
  expect([savedInTime, shell.seen.status]).toEqual([true, 0]);
});

test('--phones lets phones join the last campaign, and the laptop stays awake until they are turned off', async ({
  boot,
}) => {
  const first = await boot();
  await ashes(first);
  expect([...first.seen.awake]).toEqual([]);
  await first.quit();

  const shell = await boot({ args: ['--phones', '127.0.0.1'] });
  const { open } = await shell.call('phones');
  expect(await (await fetch(open.url)).text()).toContain('data-phone');
  expect([...shell.seen.awake.values()]).toEqual(['prevent-display-sleep']);
  await shell.call('stopPhones');
  expect([...shell.seen.awake]).toEqual([]);
});
