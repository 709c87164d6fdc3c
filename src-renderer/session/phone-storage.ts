import type { Id } from '../../shared/base/schemas.ts';
import type { OutboxStore } from './kept-draft.svelte.ts';

// A browser that is set to block cookies throws at any use of its storage. The phone then works until it is reloaded.

export function stored(name: string): string | undefined {
  try {
    return localStorage.getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Gives whether it was kept. */
export function store(name: string, value: string): boolean {
  try {
    localStorage.setItem(name, value);
    return true;
  } catch {
    return false;
  }
}

export function outboxesOf(campaign: Id, player: Id, untaken: OutboxStore['untaken']): OutboxStore {
  const name = `outboxes ${campaign} ${player}`;
  return {
    read: () => JSON.parse(stored(name) ?? '{}'),
    write: (outboxes) => void store(name, JSON.stringify(outboxes)),
    untaken,
  };
}
