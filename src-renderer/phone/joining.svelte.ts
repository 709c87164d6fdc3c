import type { OpenCampaign } from '../../shared/api.ts';
import { KEY_BYTES, type Welcome } from '../../shared/base/phones.ts';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { newId } from '../session/drafts.svelte.ts';
import { route } from '../session/route.svelte.ts';
import { call } from '../session/client.svelte.ts';
import { pause, type PhoneLink } from '../session/phone-link.svelte.ts';

/** A phone's way in: saying who it is, waiting for the organiser, and opening the campaign. */
export class Joining {
  welcome = $state.raw<Welcome>();
  opened = $state.raw<OpenCampaign>();
  /** It had asked or had been admitted, and the laptop no longer knows it. */
  wasTurnedAway = $state(false);
  private asking?: Promise<void>;

  constructor(private readonly link: PhoneLink) {}

  private async post<T>(path: string, input?: unknown): Promise<T> {
    const result = await this.link.post(path, input);
    return result.ok ? (result.value as T) : refuse(result.message);
  }

  /** Asks where this phone stands, for as long as the organiser has yet to answer. */
  check(): Promise<void> {
    return (this.asking ??= this.ask().finally(() => (this.asking = undefined)));
  }

  private async ask(): Promise<void> {
    const welcome = await this.post<Welcome>('/welcome');
    const { campaign, seat } = welcome;
    this.wasTurnedAway = !seat && this.welcome?.seat !== undefined;
    if (!seat?.isAdmitted) this.opened = undefined;
    this.welcome = welcome;
    if (!seat) return this.link.keepKey('');
    if (!seat.isAdmitted) return pause().then(() => this.ask());
    this.opened ??= await call('open', { campaign });
  }

  async join(player: Id): Promise<void> {
    await this.asking;
    const key = newId(KEY_BYTES);
    // Kept first, so that a reload before the answer finds the same request.
    this.link.keepKey(key);
    // The address may still name a page of the phone's last player.
    route.go('#/', { replace: true });
    await this.post('/join', { player, key });
    await this.check();
  }

  /** For someone who chose the wrong name, or lends their phone. The laptop forgets its key too. */
  leave(): Promise<void> {
    void this.link.post('/leave');
    this.link.keepKey('');
    this.opened = undefined;
    this.welcome = this.welcome && { ...this.welcome, seat: undefined };
    return this.check();
  }
}
