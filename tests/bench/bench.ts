import { cp, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import type { OpenCampaign } from '../../shared/api.ts';
import { stateFrom } from '../../shared/model/patch.ts';
import { forcesOf, type State } from '../../shared/model/state.ts';
import { launch } from '../e2e/launch.ts';
import { GAMES } from './campaign/games.ts';
import { pathsIn } from './campaign/generate.ts';
import { fileFloors, type Floors, type MachineFloors } from './floors.ts';
import { Laptop, ROSTER_ROWS } from './laptop.ts';
import { TARGETS, type Club, type Scoreboard } from './scoreboard.ts';
import { openWindow, repeated } from './stopwatch.ts';

export type App = Awaited<ReturnType<typeof launch>>;

interface Setting {
  browser: Browser;
  board: Scoreboard;
  club: Club;
  machine: MachineFloors;
  /** How often a row is timed from cold. */
  repeats: number;
  /** Where the campaign was generated. */
  folder: string;
  scratch: string;
}

/** One generated campaign, its floors, and fresh copies of it to time. */
export class Bench {
  readonly browser: Browser;
  readonly board: Scoreboard;
  readonly paths: ReturnType<typeof pathsIn>;

  private constructor(
    private readonly setting: Setting,
    readonly floors: Floors,
    readonly campaign: string,
    readonly state: State,
  ) {
    this.browser = setting.browser;
    this.board = setting.board;
    this.paths = pathsIn(setting.folder);
  }

  /** Opening the campaign once also leaves its data folder as the app would have left it. */
  static async setUp(setting: Setting) {
    const { dataDir, file } = pathsIn(setting.folder);
    const app = await launch(['--data', dataDir]);
    const opened: OpenCampaign = await app.call('open', { campaign: await app.call('last') }).finally(app.stop);
    return new Bench(setting, { ...setting.machine, ...(await fileFloors(file)) }, opened.id, stateFrom(opened));
  }

  get game() {
    return GAMES[this.setting.club.game];
  }

  get coldRuns() {
    return this.setting.repeats;
  }

  /** For a row that is timed again and again in one window. */
  get warmRuns() {
    return this.setting.repeats + 2;
  }

  /** The one on which every screen is timed. */
  get force() {
    return forcesOf(this.state)[0];
  }

  get rosterRoute() {
    return `#/c/${this.campaign}/force/${this.force.id}`;
  }

  report(kind: keyof typeof TARGETS, label: string, figure: number) {
    const { load, click, read, write, node, memory } = this.floors;
    const floors = {
      load,
      overview: load,
      input: click,
      screen: click,
      save: write + click,
      job: read + load,
      command: node + read,
      memory,
    };
    this.board.ratio(label, figure, floors[kind], this.target(kind), kind === 'memory' ? 'MB' : 'ms');
  }

  target(kind: keyof typeof TARGETS) {
    return TARGETS[kind][this.setting.club.size === 'usual' ? 'usual' : 'big'];
  }

  async withCopy<Result>(work: (copy: ReturnType<typeof pathsIn>) => Promise<Result>) {
    const folder = await mkdtemp(join(this.setting.scratch, 'copy-'));
    const copy = pathsIn(folder);
    await cp(this.paths.dataDir, copy.dataDir, { recursive: true, preserveTimestamps: true });
    return work(copy).finally(() => rm(folder, { recursive: true }));
  }

  /** A process that has just started, and has done nothing but open the campaign. */
  withApp<Result>(work: (app: App) => Promise<Result>) {
    return this.withCopy(async ({ dataDir }) => {
      const app = await launch(['--data', dataDir]);
      try {
        await app.call('open', { campaign: this.campaign });
        return await work(app);
      } finally {
        await app.stop('SIGKILL');
      }
    });
  }

  /** The same, with a window that shows the roster and has come to rest. */
  async withLaptop<Result>(work: (laptop: Laptop, app: App) => Promise<Result>) {
    const window = openWindow(this.browser);
    return this.withApp(async (app) => {
      const page = await window;
      await page.goto(app.url + this.rosterRoute);
      await page.locator(ROSTER_ROWS).first().waitFor();
      await page.waitForTimeout(500);
      return work(new Laptop(page), app).finally(() => page.close());
    });
  }

  fromCold<Result>(job: (laptop: Laptop, app: App) => Promise<Result>) {
    return repeated(this.coldRuns, () => this.withLaptop(job));
  }
}
