import { CAMPAIGN, HEARTBEAT_MS, SEAT, TURNED_OFF } from '../../shared/base/phones.ts';
import type { Bridge, ClubEvent, Result } from '../../shared/base/transport.ts';
import { resultOf } from './over-http.ts';
import { store, stored } from './phone-storage.ts';

const RETRY_MS = 1000;
/** A request into a Wi-Fi that has gone would otherwise hang for minutes. */
const PATIENCE_MS = { usual: 10_000, picture: 60_000 };
const SLOW = ['addPicture', 'picture', 'pocketEdition'];

export const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** A phone's way to the laptop. It never gives up: every command that a phone may send is safe to send twice. */
export class PhoneLink implements Bridge {
  isInTouch = $state(true);
  /** It is out of touch because the organiser has turned phones off. */
  isOff = $state(false);
  /** Counts the times that the laptop has said that it does not know this phone. */
  refusals = $state(0);
  /** Empty until the page's address or the laptop names one. */
  campaign = new URLSearchParams(location.search).get(CAMPAIGN) ?? '';
  /** Never in the page's address, which a player may send to a friend. */
  key = stored(SEAT) ?? '';
  private readonly listeners = new Set<(event: ClubEvent) => void>();

  /** Empty to forget it. */
  keepKey(key: string): void {
    this.key = key;
    store(SEAT, key);
  }

  private regainTouch(): void {
    this.isInTouch = true;
    this.isOff = false;
  }

  private address(path: string): string {
    const known = Object.entries({ [SEAT]: this.key, [CAMPAIGN]: this.campaign }).filter(([, value]) => value);
    return known.length > 0 ? `${path}?${new URLSearchParams(known)}` : path;
  }

  async post(path: string, input?: unknown, patience = PATIENCE_MS.usual): Promise<Result<unknown>> {
    const address = this.address(path);
    for (const body = JSON.stringify({ input }); ; await pause()) {
      try {
        const wasOff = this.isOff;
        const response = await fetch(address, {
          method: 'POST',
          body,
          signal: AbortSignal.timeout(patience),
        });
        const result = await resultOf(response);
        // An answer that was on its way as phones were turned off does not turn them on again.
        if (wasOff || !this.isOff) this.regainTouch();
        if (response.status === 403) this.refusals++;
        return result;
      } catch {
        this.isInTouch = false;
      }
    }
  }

  call(command: string, input: unknown): Promise<Result<unknown>> {
    return this.post(`/api/${command}`, input, SLOW.includes(command) ? PATIENCE_MS.picture : PATIENCE_MS.usual);
  }

  subscribe(listener: (event: ClubEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /**
   * Keeps one stream open while the page is in view, until the function that it returns is called. A locked iPhone
   * kills a stream without a word, so silence counts as a loss. `catchUp` runs whenever news may have been missed.
   */
  listen(catchUp: () => void): () => void {
    let stream: EventSource | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const after = (wait: number, work: () => void): void => {
      clearTimeout(timer);
      timer = setTimeout(work, wait);
    };
    const close = (): void => {
      clearTimeout(timer);
      stream?.close();
    };
    const lose = (): void => {
      close();
      this.isInTouch = false;
      // A stream cannot say why it failed, and a command can: the phone may have been removed.
      after(RETRY_MS, open);
      catchUp();
    };
    const open = (): void => {
      close();
      if (document.hidden) return;
      stream = new EventSource(this.address('/events'));
      stream.onopen = catchUp;
      stream.onerror = lose;
      stream.onmessage = ({ data }: MessageEvent<string>) => {
        if (data === TURNED_OFF) {
          this.isOff = true;
          return lose();
        }
        this.regainTouch();
        after(3 * HEARTBEAT_MS, lose);
        for (const listener of this.listeners) listener(JSON.parse(data));
      };
      after(3 * HEARTBEAT_MS, lose);
    };
    const listening = new AbortController();
    for (const event of ['visibilitychange', 'online']) addEventListener(event, open, { signal: listening.signal });
    addEventListener('offline', lose, { signal: listening.signal });
    open();
    return () => {
      listening.abort();
      close();
    };
  }
}
