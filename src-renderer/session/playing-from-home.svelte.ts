import { keepPreference, preferred } from './preferences.ts';

/** The side bar lists the inbox only once this laptop has made a home edition or opened the inbox. */
class PlayingFromHome {
  hasBegun = $state(preferred('slips', ['used']) !== undefined);

  begin(): void {
    this.hasBegun = true;
    keepPreference('slips', 'used');
  }
}

export const playingFromHome = new PlayingFromHome();
