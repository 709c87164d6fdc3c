import type { OpenCampaign } from '../../shared/api.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { call } from '../session/client.svelte.ts';
import { pathTo, route } from '../session/route.svelte.ts';

// This module loads first, so the service is at work while the rest of the page starts.

const ask = (campaign: Id): Promise<OpenCampaign> => call('open', { campaign });

let early = route.campaign === undefined ? undefined : { campaign: route.campaign, opened: ask(route.campaign) };

/** With no address, the app goes to the campaign that was last open. */
if (route.isBlank) {
  void call('last', {})
    .catch(() => null)
    .then((last) => route.startAt(last ? pathTo('c', last) : '#/'));
}

export function opening(campaign: Id): Promise<OpenCampaign> {
  const opened = early?.campaign === campaign ? early.opened : ask(campaign);
  early = undefined;
  return opened;
}
