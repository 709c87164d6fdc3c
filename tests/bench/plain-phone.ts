import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { KEY_BYTES, SEAT, type PhoneStatus } from '../../shared/base/phones.ts';
import type { App } from './bench.ts';
import { timed } from './stopwatch.ts';
import type { ReadyBattle } from './tonight.ts';

/** Gives the address that phones join at, which is on loopback. */
export async function letPhonesJoin(app: App, campaign: string) {
  const { open }: PhoneStatus = await app.call('letPhonesJoin', { campaign, address: '127.0.0.1' });
  return open!.url;
}

export async function admitWaiting(app: App) {
  const { open }: PhoneStatus = await app.call('phones');
  for (const { id, isAdmitted } of open!.phones) if (!isAdmitted) await app.call('admitPhone', { phone: id });
}

async function post(url: URL, input: object) {
  const result = await (await fetch(url, { method: 'POST', body: JSON.stringify({ input }) })).json();
  if (!result.ok) throw new Error(`A phone was refused: ${result.message}`);
  return result.value;
}

/** A phone with no browser. It holds an event stream open, and types one side's dice. */
export class PlainPhone {
  private readonly leaving = new AbortController();
  private typed = 0;

  private constructor(
    private readonly address: (path: string) => URL,
    private readonly key: string,
    private readonly place: { campaign: string; slot: string; path: string },
  ) {}

  static async join(app: App, url: string, campaign: string, { draft, sides }: ReadyBattle, side: number) {
    const { force, path } = sides[side];
    const key = randomBytes(KEY_BYTES).toString('hex');
    await post(new URL('join', url), { player: force.player, key });
    await admitWaiting(app);
    const address = (route: string) => new URL(`${route}?${SEAT}=${key}`, url);
    const phone = new PlainPhone(address, key, { campaign, slot: draft.slot, path });
    const { body } = await fetch(address('events'), { signal: phone.leaving.signal });
    // It ends only by being cut off.
    body!.pipeTo(new WritableStream()).catch(() => undefined);
    return phone;
  }

  /** Fetches the campaign, as a reload does. The answer is left unparsed, to hold up nothing else in this process. */
  async reload() {
    const body = JSON.stringify({ input: { campaign: this.place.campaign } });
    const answer = await (await fetch(this.address('api/open'), { method: 'POST', body })).text();
    if (!answer.startsWith('{"ok":true')) throw new Error(`A phone was refused: ${answer}`);
  }

  /** Gives the time until the laptop has saved the die and answered. */
  typeDie() {
    const { campaign, slot, path } = this.place;
    const edits = [{ path: ['inputs', path], value: [4, 1 + (++this.typed % 6)] }];
    const batch = `${this.key.slice(0, 8)}-${this.typed}`;
    return timed(() => post(this.address('api/editDraft'), { campaign, slot, batch, edits }));
  }

  /** Gives each die's time, once `isDone`. */
  async keepTyping(restMs: number, isDone: () => boolean) {
    const times: number[] = [];
    do {
      times.push(await this.typeDie());
      await pause(restMs);
    } while (!isDone());
    return times;
  }

  leave() {
    this.leaving.abort();
  }
}
