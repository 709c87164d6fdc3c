import type { CampaignEvent } from '../../../shared/api.ts';
import type { PhoneStatus } from '../../../shared/base/phones.ts';
import { call } from '../../session/client.svelte.ts';
import { host } from '../../session/host.ts';

/** What the laptop's window knows of phones. */
class PhoneWatch {
  status = $state.raw<PhoneStatus>();

  async refresh(): Promise<void> {
    this.status = await call('phones', {});
  }

  /** Follows the service until the function that it returns is called. */
  watch(): () => void {
    const refresh = (): void => void this.refresh().catch(() => undefined);
    refresh();
    return host.subscribe((event: CampaignEvent) => event.phones && refresh());
  }
}

export const phones = new PhoneWatch();
