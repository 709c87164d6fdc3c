import { store, stored } from './phone-storage.ts';

type Preference = 'theme' | 'paper' | 'forum' | 'slips';

/** The longest that a browser keeps a cookie. */
const SECONDS_KEPT = 400 * 24 * 60 * 60;

/**
 * Local storage belongs to one port, and the browser host takes a new port at each launch, so a cookie carries the
 * choice over. The desktop app has no cookies, and needs none.
 */
export function keepPreference(name: Preference, value: string): void {
  store(name, value);
  // Left out, the path would be the page's own, which is the launch's secret.
  document.cookie = `muster-roll-${name}=${value}; path=/; max-age=${SECONDS_KEPT}; samesite=strict`;
}

/** Any port can write a cookie, so only one of `choices` is believed. */
export function preferred<Value extends string>(name: Preference, choices: readonly Value[]): Value | undefined {
  const cookies = document.cookie.split('; ');
  return (
    choices.find((choice) => cookies.includes(`muster-roll-${name}=${choice}`)) ??
    choices.find((choice) => choice === stored(name))
  );
}
