import { CLI } from '../../e2e/launch.ts';
import type { Bench } from '../bench.ts';
import { timeProcess } from '../floors.ts';

export const commandLine = (bench: Bench) =>
  bench.withCopy(async ({ file, otherCopy: merged }) => {
    const { node, read } = bench.floors;
    const game = bench.game.rules.id;
    const muster = (...args: string[]) => timeProcess(bench.coldRuns, CLI, ...args);
    for (const command of ['check', 'sheet', 'pair'])
      bench.report('command', `muster-roll ${command}`, await muster(command, file));
    const merging = await timeProcess(1, CLI, 'merge', file, bench.paths.otherCopy, '--out', merged);
    bench.board.ratio('muster-roll merge', merging, node + 2 * read, bench.target('command'));
    bench.board.ratio(
      'muster-roll roll',
      await muster('roll', game, bench.game.unhurt.join()),
      node,
      bench.target('command'),
    );
    bench.board.ratio('muster-roll odds', await muster('odds', game), node, bench.target('command'));
  });
