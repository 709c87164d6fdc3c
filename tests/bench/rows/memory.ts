import { readFile } from 'node:fs/promises';
import type { Bench } from '../bench.ts';
import { heavyCommands } from '../heavy-commands.ts';

/** In megabytes. Only Linux says. */
async function peakMemory(pid: number) {
  return Number(/VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}

export async function memory(bench: Bench) {
  if (process.platform !== 'linux') return;
  await bench.withApp(async (app) => {
    const open = await peakMemory(app.pid);
    await heavyCommands(bench, app, (_, work) => work());
    bench.report('memory', 'Peak memory, a merge included', await peakMemory(app.pid));
    bench.board.ratio('  with the campaign just opened', open, bench.floors.memory, undefined, 'MB');
  });
}
