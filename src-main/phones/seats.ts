import { createHash, randomInt } from 'node:crypto';
import { join } from 'node:path';
import { refuse } from '../../shared/base/refusal.ts';
import { id, type Id } from '../../shared/base/schemas.ts';
import { z } from '../../shared/base/zod.ts';
import { Notes } from '../storage/notes.ts';

/** A key lasts one evening, even if nobody turns phones off. */
const KEY_MS = 18 * 3_600_000;
const MOST_PHONES = 100;
const MOST_ASKING = 30;
/** No two phones show the same one, since it is all that tells two requests in one name apart. */
const CODES = Array.from({ length: 900 }, (_, index) => String(100 + index));

const known = z.object({
  /** A digest of its key and its campaign. The key itself is kept only on the phone. */
  id,
  campaign: id,
  player: id,
  /** The name of a player who is not in the campaign yet, until they are admitted. */
  newcomer: z.optional(z.string()),
  code: z.string(),
  isAdmitted: z.boolean(),
  at: z.number(),
});
export type KnownPhone = z.infer<typeof known>;

const file = z.object({ port: z.optional(z.int()), phones: z.optional(z.array(known)) });

const idOf = (campaign: Id, key: string): Id => createHash('sha256').update(`${campaign} ${key}`).digest('hex');

/** The phones that have asked to join. They are remembered, in a file that no backup holds, so that a restart admits nobody twice. */
export class Seats {
  private constructor(private readonly notes: Notes<z.infer<typeof file>>) {}

  static async open(dataDir: string): Promise<Seats> {
    return new Seats(await Notes.open(join(dataDir, 'phones.json'), file));
  }

  /** A phone's address and storage belong to one port, so the same one is tried again. */
  get port(): number | undefined {
    return this.notes.data.port;
  }

  rememberPort(port: number): Promise<void> {
    this.notes.data = { ...this.notes.data, port };
    return this.notes.write().catch(() => undefined);
  }

  /** A phone is here once for each campaign that it has asked to join. */
  get all(): KnownPhone[] {
    return (this.notes.data.phones ?? []).filter(({ at }) => Math.abs(Date.now() - at) < KEY_MS);
  }

  withKey(campaign: Id, key: string): KnownPhone | undefined {
    const wanted = idOf(campaign, key);
    return this.all.find(({ id }) => id === wanted);
  }

  /** It counts at once, so that a removed phone is out even if the disk is slow or full. */
  private save(phones: KnownPhone[]): Promise<void> {
    this.notes.data = { ...this.notes.data, phones };
    return this.notes.write().catch(() => undefined);
  }

  /** The key opens nothing until the organiser admits it. One that is known already stays as it is. */
  async add(campaign: Id, player: Id, key: string, newcomer?: string): Promise<void> {
    if (this.withKey(campaign, key)) return;
    const phones = this.all;
    if (phones.length >= MOST_PHONES || phones.filter(({ isAdmitted }) => !isAdmitted).length >= MOST_ASKING)
      refuse('Too many phones are waiting. Ask the organiser to admit them or turn them away.');
    const free = CODES.filter((code) => !phones.some((phone) => phone.code === code));
    const code = free[randomInt(free.length)] as string;
    await this.save([
      ...phones,
      { id: idOf(campaign, key), campaign, player, newcomer, code, isAdmitted: false, at: Date.now() },
    ]);
  }

  admit(phone: Id): Promise<void> {
    return this.save(
      this.all.map((one) => (one.id === phone ? { ...one, newcomer: undefined, isAdmitted: true } : one)),
    );
  }

  remove(isGone: (phone: KnownPhone) => boolean): Promise<void> {
    return this.save(this.all.filter((phone) => !isGone(phone)));
  }
}
