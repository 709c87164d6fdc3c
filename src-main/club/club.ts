import { mkdir } from 'node:fs/promises';
import { commands, type CommandName } from '../../shared/api.ts';
import { checkNesting } from '../../shared/base/json.ts';
import { Refusal, refuse } from '../../shared/base/refusal.ts';
import { conform, type Id } from '../../shared/base/schemas.ts';
import type { ClubEvent, Result, Transport } from '../../shared/base/transport.ts';
import { diskTrouble } from '../storage/disk-trouble.ts';
import { lockFolder } from '../storage/folder-lock.ts';
import { readBytes } from '../storage/read-bytes.ts';
import { SerialQueue } from '../storage/serial-queue.ts';
import { correcting } from './correcting.ts';
import type { Desktop } from './desktop.ts';
import { founding } from './founding.ts';
import { Deferred, type Context, type Handlers } from './handlers.ts';
import { Library } from './library.ts';
import { merging, receive } from './merging.ts';
import { pictures } from './pictures.ts';
import { playing } from './playing.ts';
import { restoring } from './restoring.ts';
import { sharing } from './sharing.ts';
import { tidying } from './tidying.ts';
import { updating } from './updating.ts';

export interface Club extends Transport {
  /** For a file that the user named to the host. No renderer can reach it. */
  openPath(path: string): Promise<Result<{ id: Id }>>;
  /** Backs up what has changed, and carries on. For a host that may be ended without warning. */
  flush(): Promise<void>;
  /** Waits for the commands under way, backs up what has changed, then releases the data folder. */
  close(): Promise<void>;
}

const handlers: Handlers = {
  ...founding,
  ...playing,
  ...correcting,
  ...sharing,
  ...restoring,
  ...merging,
  ...tidying,
  ...updating,
  ...pictures,
};

function sentenceFor(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const trouble = diskTrouble(error);
  if (trouble) return `Nothing was saved, because ${trouble}, then try again.`;
  console.error(error);
  return `Something went wrong in Muster Roll, and nothing was changed (${(error as Error).message}).`;
}

function dispatch(command: string, input: unknown, context: Context): unknown {
  if (!Object.hasOwn(commands, command)) refuse(`There is no command "${command}".`);
  const name = command as CommandName;
  checkNesting(input);
  return handlers[name](conform(commands[name].input, input, 'That cannot be taken') as never, context);
}

async function takeFolder(dataDir: string): Promise<() => Promise<void>> {
  await mkdir(dataDir, { recursive: true }).catch((error: unknown) =>
    refuse(`${dataDir} cannot be the data folder, because ${diskTrouble(error)}, or choose another.`),
  );
  return lockFolder(dataDir);
}

/** For a folder that the user named to the host. */
export async function rememberSecondFolder(dataDir: string, folder: string): Promise<void> {
  const unlock = await takeFolder(dataDir);
  const library = await Library.open(dataDir, () => undefined);
  // Naming the same folder at every start must not forget what it looks like when the stick is in.
  if (library.notes.data.secondFolder === folder) return unlock();
  await library.backups
    .setSecondFolder(folder)
    .catch((error: unknown) => refuse(sentenceFor(error)))
    .finally(unlock);
}

/** The service behind `api.ts`. It runs one command at a time. */
export async function openClub({ dataDir, desktop }: { dataDir: string; desktop?: Desktop }): Promise<Club> {
  const unlock = await takeFolder(dataDir);
  const listeners = new Set<(event: ClubEvent) => void>();
  const library = await Library.open(dataDir, (event) => listeners.forEach((listener) => listener(event)));
  const queue = new SerialQueue();
  let closing: Promise<void> | undefined;

  async function enqueue<T>(work: () => T | Promise<T>): Promise<Result<T>> {
    try {
      if (closing) refuse('Muster Roll is closing, so nothing was saved.');
      const value = await queue.run(work);
      return { ok: true, value: value instanceof Deferred ? await value.answer : value };
    } catch (error) {
      return { ok: false, message: sentenceFor(error) };
    }
  }

  return {
    call: (command, input) => enqueue(() => dispatch(command, input, { library, desktop })),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    openPath: (path) =>
      enqueue(async () => ({ id: (await receive(library, await readBytes(path, 'campaign'))).campaign })),
    flush: () => queue.run(() => library.flush()),
    close: () => (closing ??= queue.run(() => library.flush().finally(unlock))),
  };
}
