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

export function store(name: string, value: string): void {
  try {
    localStorage.setItem(name, value);
  } catch {
    // The laptop has all but the last moments' typing.
  }
}

export function outboxesOf(campaign: Id, player: Id, untaken: OutboxStore['untaken']): OutboxStore {
  const name = `outboxes ${campaign} ${player}`;
  return {
    read: () => JSON.parse(stored(name) ?? '{}'),
    write: (outboxes) => store(name, JSON.stringify(outboxes)),
    untaken,
  };
}
