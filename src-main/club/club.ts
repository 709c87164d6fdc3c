import { mkdir } from 'node:fs/promises';
import { commands, type CommandName } from '../../shared/api.ts';
import { checkNesting } from '../../shared/base/json.ts';
import { Refusal, refuse } from '../../shared/base/refusal.ts';
import { conform, type Id } from '../../shared/base/schemas.ts';
import type { Result, Transport } from '../../shared/base/transport.ts';
import { Phones } from '../phones/phones.ts';
import type { Seat } from '../phones/service.ts';
import { diskTrouble } from '../storage/disk-trouble.ts';
import { lockFolder } from '../storage/folder-lock.ts';
import { readBytes } from '../storage/read-bytes.ts';
import { SerialQueue } from '../storage/serial-queue.ts';
import { about } from './about.ts';
import { correcting } from './correcting.ts';
import type { Desktop } from './desktop.ts';
import { drafting } from './drafting.ts';
import { founding } from './founding.ts';
import { fromHome } from './from-home.ts';
import { Deferred, type Context, type Handlers } from './handlers.ts';
import { hostingPhones } from './hosting-phones.ts';
import { Library, type Listener } from './library.ts';
import { merging, receive } from './merging.ts';
import { pictures } from './pictures.ts';
import { playing } from './playing.ts';
import { proposals } from './proposals.ts';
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
  ...about,
  ...founding,
  ...playing,
  ...correcting,
  ...sharing,
  ...restoring,
  ...merging,
  ...tidying,
  ...updating,
  ...pictures,
  ...drafting,
  ...proposals,
  ...hostingPhones,
  ...fromHome,
};

/** A fault's own message can hold a path of the laptop, so a phone is not told it. */
function sentenceFor(error: unknown, seat?: Seat): string {
  if (error instanceof Refusal) return error.message;
  const trouble = diskTrouble(error);
  if (trouble) return `Nothing was saved, because ${trouble}, then try again.`;
  console.error(error);
  return `Something went wrong in Muster Roll, and nothing was changed${seat ? '' : ` (${(error as Error).message})`}.`;
}

const campaignIn = (input: unknown): unknown => (input as { campaign?: unknown } | null)?.campaign;

function dispatch(command: string, input: unknown, context: Context, seat?: Seat): unknown {
  if (!Object.hasOwn(commands, command)) refuse(`There is no command "${command}".`);
  const name = command as CommandName;
  if (seat && commands[name].callers !== 'players') refuse('Only the organiser can do that, on the laptop.');
  if (seat && campaignIn(input) !== seat.campaign) refuse('This phone has not been admitted to that campaign.');
  checkNesting(input);
  const checked = conform(commands[name].input, input, 'That cannot be taken');
  return handlers[name](checked as never, { ...context, player: seat?.player });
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

interface ClubOptions {
  dataDir: string;
  desktop?: Desktop;
}

/** The service behind `api.ts`. It runs one command at a time, apart from those that only change a draft. */
export async function openClub({ dataDir, desktop }: ClubOptions): Promise<Club> {
  const unlock = await takeFolder(dataDir);
  const listeners = new Set<Listener>();
  const library = await Library.open(dataDir, (...news) => listeners.forEach((listener) => listener(...news)));
  const queue = new SerialQueue();
  let closing: Promise<void> | undefined;

  async function answer<T>(work: () => T | Promise<T>, waitsItsTurn = true, seat?: Seat): Promise<Result<T>> {
    try {
      if (closing) refuse('Muster Roll is closing, so nothing was saved.');
      const value = await (waitsItsTurn ? queue.run(work) : work());
      return { ok: true, value: value instanceof Deferred ? await value.answer : value };
    } catch (error) {
      return { ok: false, message: sentenceFor(error, seat) };
    }
  }

  function call(command: string, input: unknown, seat?: Seat): Promise<Result<unknown>> {
    const editsOpenDraft = Object.hasOwn(drafting, command) && library.peek(campaignIn(input) as Id) !== undefined;
    return answer(() => dispatch(command, input, { library, desktop, phones }, seat), !editsOpenDraft, seat);
  }

  function subscribe(listener: Listener): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  const phones: Phones = await Phones.open(dataDir, {
    call,
    subscribe,
    stateOf: (campaign) => library.peek(campaign)?.state,
    keepAwake: (isWanted) => desktop?.keepAwake(isWanted),
    changed: (campaign) => library.announce({ campaign, version: library.peek(campaign)?.version ?? '', phones: true }),
  });

  return {
    call: (command, input) => call(command, input),
    subscribe: (listener) => subscribe((event) => listener(event)),
    openPath: (path) =>
      answer(async () => ({ id: (await receive(library, await readBytes(path, 'campaign'))).campaign })),
    flush: () => queue.run(() => library.flush()),
    close: () => (closing ??= phones.close().then(() => queue.run(() => library.flush().finally(unlock)))),
  };
}
