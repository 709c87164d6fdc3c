import { CLI } from '../../e2e/launch.ts';
import type { Bench } from '../bench.ts';
import { timeProcess } from '../floors.ts';

const muster = (...args: string[]) => timeProcess(3, CLI, ...args);

export const commandLine = (bench: Bench) =>
  bench.withCopy(async ({ file, otherCopy: merged }) => {
    const { node, read } = bench.floors;
    for (const command of ['check', 'sheet', 'pair'])
      bench.report('command', `muster-roll ${command}`, await muster(command, file));
    const merging = await timeProcess(1, CLI, 'merge', file, bench.paths.otherCopy, '--out', merged);
    bench.board.ratio('muster-roll merge', merging, node + 2 * read, bench.target('command'));
    bench.board.ratio('muster-roll roll', await muster('roll', 'mousillon', '2,3', '6', '1,4', '2'), node);
    bench.board.ratio('muster-roll odds', await muster('odds', 'mousillon'), node);
  });
