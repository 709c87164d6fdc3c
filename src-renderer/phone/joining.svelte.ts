import type { OpenCampaign } from '../../shared/api.ts';
import { KEY_BYTES, type Welcome } from '../../shared/base/phones.ts';
import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { newId } from '../session/drafts.svelte.ts';
import { route } from '../session/route.svelte.ts';
import { call } from '../session/client.svelte.ts';
import { pause, type PhoneLink } from '../session/phone-link.svelte.ts';

const hasOtherSeat = ({ others = [] }: Welcome): boolean => others.some(({ hasSeat }) => hasSeat);

/** A phone's way in: saying who it is, waiting for the organiser, and opening the campaign. */
export class Joining {
  welcome = $state.raw<Welcome>();
  opened = $state.raw<OpenCampaign>();
  /** It had asked or had been admitted, and the laptop no longer knows it. */
  wasTurnedAway = $state(false);
  /** Several campaigns are on, and nothing says yet which is this phone's. */
  mustChoose = $state(false);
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
    this.mustChoose = !seat && welcome.others !== undefined && campaign !== this.link.campaign;
    if (!this.mustChoose) this.link.campaign = campaign;
    if (!seat?.isAdmitted || campaign !== this.opened?.id) this.opened = undefined;
    this.welcome = welcome;
    if (!seat) return hasOtherSeat(welcome) ? undefined : this.link.keepKey('');
    if (!seat.isAdmitted) return pause().then(() => this.ask());
    this.opened ??= await call('open', { campaign });
  }

  async join(who: { player: Id } | { newcomer: string }): Promise<void> {
    await this.asking;
    const key = this.link.key || newId(KEY_BYTES);
    // Kept first, so that a reload before the answer finds the same request.
    this.link.keepKey(key);
    // The address may still name a page of the phone's last player.
    route.go('#/', { replace: true });
    await this.post('/join', { ...who, key });
    await this.check();
  }

  /** For someone who chose the wrong name, or lends their phone. A mere request leaves its other seats alone. */
  async leave(): Promise<void> {
    const leaving = this.link.post('/leave');
    if (this.welcome && !this.welcome.seat?.isAdmitted && hasOtherSeat(this.welcome)) await leaving;
    else this.link.keepKey('');
    this.opened = undefined;
    this.welcome = this.welcome && { ...this.welcome, seat: undefined };
    return this.check();
  }
}
