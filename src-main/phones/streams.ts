import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { CampaignEvent } from '../../shared/api.ts';
import { HEARTBEAT_MS, TURNED_OFF } from '../../shared/base/phones.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { KnownPhone } from './seats.ts';

/** A phone that sleeps leaves its stream open, so each new one pushes out the oldest past this many. */
const STREAMS_FOR_EACH = 3;

interface Stream {
  phone: KnownPhone;
  send(data: string): void;
  end(): void;
}

/** The open event streams of admitted phones. */
export class Streams {
  private readonly open = new Set<Stream>();

  constructor(private readonly onChange: () => void) {}

  private of(phone: Id): Stream[] {
    return [...this.open].filter((stream) => stream.phone.id === phone);
  }

  isConnected(phone: Id): boolean {
    return this.of(phone).length > 0;
  }

  /** `isStillAdmitted` is asked before anything is sent, since a seat can also lapse by itself. */
  serve(c: Context, phone: KnownPhone, isStillAdmitted: () => boolean): Response {
    for (const old of this.of(phone.id).slice(0, 1 - STREAMS_FOR_EACH)) old.end();
    return streamSSE(c, async (events) => {
      await new Promise<void>((resolve) => {
        const send = (data: string): void =>
          isStillAdmitted() ? void events.writeSSE({ data }).catch(() => undefined) : stream.end();
        const beat = setInterval(() => send('{}'), HEARTBEAT_MS);
        const stream: Stream = {
          phone,
          send,
          end: () => {
            clearInterval(beat);
            if (this.open.delete(stream)) this.onChange();
            resolve();
          },
        };
        events.onAbort(stream.end);
        this.open.add(stream);
        send('{}');
        this.onChange();
      });
    });
  }

  /** With `readers`, only to those players' phones. */
  tell(event: CampaignEvent, readers?: Id[]): void {
    const data = JSON.stringify(event);
    for (const { phone, send } of this.open)
      if (phone.campaign === event.campaign && (readers?.includes(phone.player) ?? true)) send(data);
  }

  /** For one campaign, or all. */
  sayTurnedOff(campaign?: Id): void {
    for (const { phone, send } of this.open) if (phone.campaign === (campaign ?? phone.campaign)) send(TURNED_OFF);
  }

  /** One phone's, or all. */
  end(phone?: Id): void {
    for (const stream of phone === undefined ? [...this.open] : this.of(phone)) stream.end();
  }
}
