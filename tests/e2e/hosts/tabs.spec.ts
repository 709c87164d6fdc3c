import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { serveClub, type BrowserHost } from '../../../src-main/browser/server.ts';
import { echoClub } from '../../echo-club.ts';
import { expect, test as base } from '../fixtures.ts';
import { ROOT } from '../launch.ts';

/** A page that holds `host.ts` alone, and lists the events that it hears. */
const test = base.extend<{ site: BrowserHost & { club: ReturnType<typeof echoClub> } }>({
  site: async ({ folder, context }, use) => {
    const entry = join(ROOT, 'src-renderer', 'session', 'host.ts');
    const lib = { entry, formats: ['iife' as const], name: 'bridge', fileName: () => 'host.js' };
    await build({ configFile: false, logLevel: 'warn', build: { lib, outDir: folder, emptyOutDir: false } });
    await writeFile(join(folder, 'listen.js'), 'var heard = []; bridge.host.subscribe((e) => heard.push(e.version));');
    await writeFile(
      join(folder, 'index.html'),
      '<link rel="icon" href="data:,"><script src="host.js"></script><script src="listen.js"></script>',
    );
    const club = echoClub();
    const host = await serveClub(club, { root: folder, port: 0 });
    await use({ ...host, club });
    await Promise.all(context.pages().map((tab) => tab.close()));
    await host.close();
  },
});

const greet = (tab) => tab.evaluate(() => bridge.host.call('greet', { name: 'Jürgen' }));
const GREETED = { ok: true, value: { command: 'greet', input: { name: 'Jürgen' } } };

test('an invitation leads to the screen that it names, and a reload keeps working', async ({ site, page, context }) => {
  await page.goto(`${site.invitation}#/c/summer`);
  expect(page.url()).toBe(`${site.url}#/c/summer`);
  await page.reload();
  expect(await greet(page)).toEqual(GREETED);
  expect(await context.cookies()).toEqual([]);
});

test('eight tabs all work and hear every event, even after the first is closed', async ({ site, context }) => {
  const tabs = [];
  while (tabs.length < 8) {
    tabs.push(await context.newPage());
    await tabs.at(-1).goto(site.url);
  }
  const lastHeard = () => Promise.all(tabs.map((tab) => tab.evaluate(() => heard.at(-1))));

  site.club.announce({ campaign: 'summer', version: 'one' });
  await expect.poll(lastHeard).toEqual(Array(8).fill('one'));
  for (const tab of tabs) expect(await greet(tab)).toEqual(GREETED);

  await tabs.shift().close();
  site.club.announce({ campaign: 'summer', version: 'two' });
  await expect.poll(lastHeard).toEqual(Array(7).fill('two'));
});

test('a tab whose server has stopped answers with a sentence', async ({ site, page, problems }) => {
  await page.goto(site.url);
  await site.close();
  expect(await greet(page)).toEqual({ ok: false, message: expect.stringContaining('Start it again') });
  await page.close();
  expect(problems.splice(0).filter((problem) => !problem.includes('net::ERR_'))).toEqual([]);
});
