import type { CampaignEvent, CommandName } from '../../shared/api.ts';
import { attempt, refuse } from '../../shared/base/refusal.ts';
import type { Bridge, Result } from '../../shared/base/transport.ts';
import type { Link } from '../phone/to-laptop.ts';
import { COMMANDS, newsOf } from './commands.ts';
import type { Home } from './home.svelte.ts';

/** Stands where a phone's link to the laptop would, and is never out of touch. */
export class HomeLink implements Bridge, Link {
  readonly isInTouch = true;
  readonly isOff = false;
  private readonly listeners = new Set<(event: CampaignEvent) => void>();

  constructor(private readonly home: Home) {}

  async call(command: string, input: unknown): Promise<Result<unknown>> {
    const { home } = this;
    const handler = COMMANDS[command as CommandName] ?? (() => refuse('That can be done only at the club.'));
    const { value, problem } = attempt(() => handler(input as never, home));
    if (problem !== undefined) return { ok: false, message: problem };
    if (command === 'throwInDraft') this.announce((input as { slot: string }).slot);
    return { ok: true, value };
  }

  private announce(slot: string): void {
    const event = { campaign: this.home.edition.id, version: `${this.home.version}`, draft: newsOf(this.home, slot) };
    for (const listener of this.listeners) listener(event);
  }

  subscribe(listener: (event: CampaignEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async post(): Promise<Result<unknown>> {
    return { ok: true, value: null };
  }

  /** Another tab may have the same edition open. */
  listen(catchUp: () => void): () => void {
    const onstorage = ({ key }: StorageEvent): void => {
      if (key !== this.home.storageName) return;
      this.home.load();
      catchUp();
    };
    addEventListener('storage', onstorage);
    return () => removeEventListener('storage', onstorage);
  }
}
