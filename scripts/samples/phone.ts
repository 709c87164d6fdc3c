import { randomBytes } from 'node:crypto';
import { KEY_BYTES, SEAT } from '../../shared/base/phones.ts';
import type { Id } from '../../shared/base/schemas.ts';
import type { Result } from '../../shared/base/transport.ts';
import { draftEditsBetween } from '../../shared/play/draft-edits.ts';
import { summaryFor } from '../../shared/play/parties.ts';
import type { Draft } from '../../shared/play/request.ts';
import { run } from '../../shared/play/run.ts';
import type { Answerer } from '../play/page.ts';
import { playOut, Seat, type Call } from '../play/seat.ts';

async function post(address: URL, input: unknown): Promise<never> {
  const response = await fetch(address, { method: 'POST', body: JSON.stringify({ input }) });
  const result = (await response.json()) as Result<never>;
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

/** A player's phone, which reaches the service only through the phones' listener. */
export class Phone {
  private constructor(
    private readonly call: Call,
    private readonly campaign: Id,
    private readonly player: Id,
  ) {}

  static async admitted({ call, campaign }: Seat, player: Id): Promise<Phone> {
    const url = (await call('letPhonesJoin', { campaign, address: '127.0.0.1' })).open?.url;
    const key = randomBytes(KEY_BYTES).toString('hex');
    await post(new URL('join', url), { player, key });
    for (const { id } of (await call('phones', {})).open?.phones ?? []) await call('admitPhone', { phone: id });
    return new Phone((command, input) => post(new URL(`api/${command}?${SEAT}=${key}`, url), input), campaign, player);
  }

  /** Starts the draft, answers all that it asks, and agrees to it. */
  async enter(start: Draft, answer: Answerer): Promise<void> {
    const { call, campaign } = this;
    const { slot } = start;
    const { draft = start } = await call('editDraft', { campaign, slot, batch: `${slot}.start`, start, edits: [] });
    const answered = structuredClone(draft);
    playOut((await Seat.take(call, campaign)).state, answered, answer);
    await call('editDraft', { campaign, slot, batch: `${slot}.answers`, edits: draftEditsBetween(draft, answered) });
    await this.confirm(slot);
  }

  async confirm(slot: Id): Promise<void> {
    const { call, campaign, player } = this;
    const { state } = await Seat.take(call, campaign);
    const draft = (await call('open', { campaign })).drafts.find((open) => open.slot === slot);
    if (!draft) throw new Error('The phone has not been sent that draft.');
    await call('confirm', { campaign, slot, player, seen: summaryFor(player, draft, run(state, draft)) });
  }
}
