import type { ClubEvent } from '../shared/base/transport.ts';

/** A club for testing a host alone: it answers each command with the command itself. */
export function echoClub() {
  const listeners = new Set<(event: ClubEvent) => void>();
  const calls: string[] = [];
  return {
    calls,
    listeners,
    announce: (event: ClubEvent) => listeners.forEach((listener) => listener(event)),
    async call(command: string, input: unknown) {
      calls.push(command);
      if (command === 'crash') throw new Error('The dice fell off the table.');
      return { ok: true as const, value: { command, input } };
    },
    subscribe(listener: (event: ClubEvent) => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
