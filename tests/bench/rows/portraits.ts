import { writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { Seat } from '../../../scripts/play/seat.ts';
import { MAX_POCKET_BYTES } from '../../../shared/reports/pocket-edition.ts';
import { faultsOnAPhone } from '../../e2e/share/phone.ts';
import type { App, Bench } from '../bench.ts';
import { PORTRAITS } from '../campaign/scenery.ts';
import { workingRoster } from '../laptop.ts';
import { median, repeated, timeLoadInNewWindow } from '../stopwatch.ts';

const MAX_RATIO = 1.2;
const MAX_EXTRA_MB = 1.5;

async function removePortraits(app: App, campaign: string) {
  const seat = await Seat.take(app.call, campaign);
  const painted = [...seat.state.holders.values()].filter((one) => one.kind === 'character' && one.emblem?.picture);
  await seat.record(seat.draft(painted.map(({ id }) => ({ kind: 'emblem', subject: id, picture: '' }))));
}

async function checkPocketEdition({ board, browser, campaign, paths }: Bench, app: App) {
  const pocket = Buffer.concat(await app.call('pocketEdition', { campaign }));
  board.limit('The size of the pocket edition', pocket.length / 1e6, MAX_POCKET_BYTES / 1e6, 'MB');
  const home = Buffer.concat(await app.call('homeEdition', { campaign }));
  board.limit('The size of the home edition', home.length / 1e6, MAX_POCKET_BYTES / 1e6, 'MB');
  board.limit('  More than the pocket edition', (home.length - pocket.length) / 1e6, MAX_EXTRA_MB, 'MB');
  const path = `${paths.dataDir}.html`;
  await writeFile(path, pocket);
  for (const fault of await faultsOnAPhone(browser, pathToFileURL(path).href)) board.fault(`  At 360 px: ${fault}`);
}

/** The floor is the same roster without them. The two take turns, so that a busy moment slows both alike. */
export const portraits = (bench: Bench) =>
  bench.withApp((painted) =>
    bench.withApp(async (plain) => {
      await removePortraits(plain, bench.campaign);
      const load = async ({ url }: App) =>
        (await timeLoadInNewWindow(bench.browser, url + bench.rosterRoute, workingRoster(bench.force)))[0];
      const runs = await repeated(7, async () => ({ without: await load(plain), withThem: await load(painted) }));
      const withThem = median(runs.map((run) => run.withThem));
      const without = median(runs.map((run) => run.without));
      bench.board.ratio(`A roster's load, with ${PORTRAITS} portraits`, withThem, without, MAX_RATIO);
      await checkPocketEdition(bench, painted);
    }),
  );
