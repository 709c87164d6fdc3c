import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { warband } from '../../../scripts/examples/warbands.ts';
import { deed } from '../../../scripts/play/moves.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { localDay } from '../../../shared/base/words.ts';
import { forcesOf } from '../../../shared/model/state.ts';
import { expect, test as base } from '../player.ts';
import { Phone } from './phone.ts';

export { expect };

export const PLAYERS = ['Ann', 'Ben', 'Cat', 'Dev', 'Eve', 'Fen', 'Gus', 'Hal', 'Ida', 'Jo'];
export const HEROES = ['Captain', 'Blade', 'Archer', 'Squire', 'Cook', 'Scout'];

export const bandOf = (player: string) => `The ${player} Band`;
export const heroOf = (player: string, hero: string) => `${hero} of ${player}`;

/** A Mordheim campaign in which the players are paired for tonight, the first with the second and so on. */
export async function clubNight(call, players: string[], name = 'Club night') {
  const seat = await Seat.found(call, name, 'mordheim');
  for (const player of players) {
    const heroes = HEROES.map((hero) => [heroOf(player, hero), 'Champion', '4 4 3 3 3 1 3 1 7', 35, 'Sword'] as never);
    await seat.play(...warband(bandOf(player), player, 'Reiklanders', 100, heroes));
  }
  const forces = forcesOf(seat.state);
  const fixtures = Array.from({ length: Math.floor(players.length / 2) }, (_, index) => ({
    table: index + 1,
    forces: forces.slice(2 * index, 2 * index + 2).map(({ id }) => id),
    why: 'They have not met.',
  }));
  const present = forces.map(({ player }) => ({ player }));
  await seat.play(
    deed({ kind: 'night', night: { date: localDay(new Date()), round: 1, odd: 'bye', present, fixtures } }),
  );
  return seat;
}

/** Keeps the listener off its usual port, which another test could take while this one has it closed. */
export const useAnyPort = (app) =>
  app.restart({ whileStopped: () => writeFile(join(app.dataDir, 'phones.json'), '{"port":0}') });

/** `phonesOf` lets phones join a campaign, on loopback, and has the organiser admit each with one click. */
export const test = base.extend<{ phonesOf: (campaign: string, players: string[]) => Promise<Phone[]> }>({
  phonesOf: async ({ app, browser, player: organiser, problems }, use) => {
    const phones: Phone[] = [];
    await use(async (campaign, players) => {
      const { open } = await app.call('letPhonesJoin', { campaign, address: '127.0.0.1' });
      await organiser.page.goto(`${app.url}#/c/${campaign}/phones`);
      const joined = await Promise.all(players.map((name) => Phone.scan(browser, open.url, name)));
      phones.push(...joined);
      for (const phone of joined) await phone.join(() => organiser.press(`Admit ${phone.name}`));
      return joined;
    });
    for (const phone of phones) await phone.close();
    problems.push(...phones.flatMap((phone) => phone.problems));
  },
});
