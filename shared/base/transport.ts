/** Errors lose everything but their text on the way over IPC, so answers are plain objects. */
export type Result<T> = { ok: true; value: T } | { ok: false; message: string };

/** Tells every window that a campaign, or the club's list of them, has changed. */
export interface ClubEvent {
  campaign: string;
  /** The campaign's version after the change. A window that already shows it has nothing to fetch. */
  version: string;
}

/** A file on its way to the renderer. It stays in chunks, as joining them would copy a large campaign. */
export type FileChunks = Uint8Array[];

export const isFileChunks = (value: unknown): value is FileChunks =>
  Array.isArray(value) && value[0] instanceof Uint8Array;

/** How HTTP tells a file's bytes from JSON. */
export const BYTES = 'application/octet-stream';

/** What a host carries between the renderer and the service. Every payload is plain JSON or a file's bytes. */
export interface Transport {
  /** Runs one command of `api.ts`. It never rejects for a bad name or input: it answers with a refusal. */
  call(command: string, input: unknown): Promise<Result<unknown>>;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: ClubEvent) => void): () => void;
}

export type MenuAction = 'undo' | 'redo';

/** All that the page knows of the program around it. Electron's preload script exposes one; a browser builds its own. */
export interface Bridge extends Transport {
  /** Returns the function that unsubscribes. */
  onMenu?(listener: (action: MenuAction) => void): () => void;
}

/** The property of `window` that holds Electron's bridge. */
export const BRIDGE_NAME = 'musterRoll';
