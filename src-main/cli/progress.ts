import type { WriteStream } from 'node:tty';

const EVERY_MS = 1000;
const CLEAR_LINE = '\r\x1b[K';

/** Counts the seconds that long work takes. A pipe or a file gets nothing, so scripts see only the answer. */
export async function showingProgress<Result>(
  work: Promise<Result>,
  terminal: Pick<WriteStream, 'isTTY' | 'write'> = process.stderr,
): Promise<Result> {
  if (!terminal.isTTY) return work;
  let seconds = 0;
  const timer = setInterval(() => terminal.write(`\rWorking… ${++seconds} s`), EVERY_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    if (seconds > 0) terminal.write(CLEAR_LINE);
  }
}
