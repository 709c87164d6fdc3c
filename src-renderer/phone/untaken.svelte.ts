import { store, stored } from '../session/phone-storage.ts';

/** What a player typed and the laptop did not take. It stays, through a reload too, until they have read it. */
export class Untaken {
  /** The lines that were typed, by the laptop's reason. */
  byReason: Record<string, string[]>;

  constructor(private readonly name: string) {
    this.byReason = $state.raw(JSON.parse(stored(name) ?? '{}'));
  }

  private become(byReason: Record<string, string[]>): void {
    this.byReason = byReason;
    store(this.name, JSON.stringify(byReason));
  }

  add(reason: string, lines: string[]): void {
    this.become({ ...this.byReason, [reason]: [...new Set([...(this.byReason[reason] ?? []), ...lines])] });
  }

  clear(): void {
    this.become({});
  }
}
