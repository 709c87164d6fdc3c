import { copyFile } from 'node:fs/promises';
import { livingOf } from '../../../shared/model/state.ts';
import { launch } from '../../e2e/launch.ts';
import type { Bench } from '../bench.ts';
import { ROSTER_ROWS, WHOLE_OVERVIEW, workingRoster } from '../laptop.ts';
import { median, medianOf, openWindow, repeated, timeLoad, timeLoadInNewWindow } from '../stopwatch.ts';

const scriptBytesBefore = (ms: number) => `performance.getEntriesByType('resource')
  .filter(({ name, startTime }) => name.endsWith('.js') && startTime < ${ms})
  .reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0)`;

export function pageLoad(bench: Bench) {
  const { board, force, floors } = bench;
  const whole = [{ selector: ROSTER_ROWS, count: livingOf(bench.state, force).length }, { selector: '.face img' }];
  return bench.withApp(async (app) => {
    const loads = await repeated(bench.coldRuns, async () => {
      const page = await openWindow(bench.browser);
      const [working, complete] = await timeLoad(page, app.url + bench.rosterRoute, workingRoster(force), whole);
      const bytes = await page.evaluate<number>(scriptBytesBefore(working));
      await page.close();
      return { working, complete, bytes };
    });
    bench.report('load', 'Page load to a working roster', median(loads.map(({ working }) => working)));
    board.ratio('  to its last row, with portraits', median(loads.map(({ complete }) => complete)), floors.load);
    board.limit('  its JavaScript', median(loads.map(({ bytes }) => bytes)) / 1000, undefined, 'kB');
  });
}

export async function firstOverview(bench: Bench) {
  const ms = await medianOf(bench.coldRuns, () =>
    bench.withApp(
      async ({ url }) => (await timeLoadInNewWindow(bench.browser, `${url}#/c/${bench.campaign}`, WHOLE_OVERVIEW))[0],
    ),
  );
  bench.report('overview', 'The first Overview after starting, with its chart', ms);
}

/** The window is open already, as it is for the floor. */
async function timeStart(bench: Bench, dataDir: string) {
  const page = await openWindow(bench.browser);
  const from = performance.now();
  const app = await launch(['--data', dataDir]);
  try {
    const started = performance.now() - from;
    const [loaded] = await timeLoad(page, app.url + bench.rosterRoute, workingRoster(bench.force));
    return { started, loaded };
  } finally {
    await Promise.all([page.close(), app.stop('SIGKILL')]);
  }
}

export async function starting(bench: Bench) {
  const ms = await medianOf(bench.coldRuns, async () => {
    const { started, loaded } = await bench.withCopy(({ dataDir }) => timeStart(bench, dataDir));
    return started + loaded;
  });
  const { node, read, load } = bench.floors;
  bench.board.ratio('Starting the process, to that roster', ms, node + read + load);
}

export async function migration(bench: Bench) {
  const ms = await medianOf(bench.coldRuns, () =>
    bench.withCopy(async ({ dataDir, file }) => {
      await copyFile(bench.paths.format1, file);
      return (await timeStart(bench, dataDir)).loaded;
    }),
  );
  bench.report('job', 'A migration, to that roster', ms);
}
