import { BRIDGE_NAME, type Bridge, type ClubEvent } from '../../shared/base/transport.ts';
import { callOverHttp } from './over-http.ts';
import { PhoneLink } from './phone-link.svelte.ts';
import { afterPaint } from '../ui/pacing.svelte.ts';

declare global {
  interface Window {
    [BRIDGE_NAME]?: Bridge;
  }
}

const LOST =
  'This tab has lost touch with Muster Roll. Start it again and use the tab that it opens; what was recorded is safe.';

/**
 * A browser allows six connections to one server, so a stream for each tab would freeze the sixth.
 * Whichever tab holds the lock listens for them all, and the next takes over when it closes.
 */
function relayEvents(name: string): void {
  void navigator.locks.request(name, () => {
    const tabs = new BroadcastChannel(name);
    new EventSource('events').onmessage = ({ data }: MessageEvent<string>) => tabs.postMessage(JSON.parse(data));
    return new Promise<never>(() => {});
  });
}

function overHttp(): Bridge {
  const name = `events ${location.pathname}`;
  let relaying: Promise<void> | undefined;
  return {
    call: (command, input) => callOverHttp(location.href, command, input).catch(() => ({ ok: false, message: LOST })),
    subscribe(listener) {
      // A stream starts with whatever was missed, so it need not compete with the first screen.
      relaying ??= afterPaint().then(() => relayEvents(name));
      const tabs = new BroadcastChannel(name);
      tabs.onmessage = ({ data }: MessageEvent<ClubEvent>) => listener(data);
      return () => tabs.close();
    },
  };
}

export const isDesktop = BRIDGE_NAME in window;

export const isPhone = 'phone' in document.documentElement.dataset;

/** The home edition, which is a phone with no laptop. */
export const isAtHome = 'home' in document.documentElement.dataset;

export const host: Bridge = window[BRIDGE_NAME] ?? (isPhone ? new PhoneLink() : overHttp());
