import { expect, test } from 'vitest';
import { Autoplay } from '../../../../scripts/play/autoplay.ts';
import { battle, closePeriod } from '../../../../scripts/play/moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { testClub } from '../../support/club.ts';
import { Watch } from '../../support/watch.ts';

const BATTLES = 200;
/** Every step is folded from the file. The service itself is restarted this often, when a period closes. */
const RESTART_EVERY = 20;

const HUMAN_MAXIMUMS = { M: 4, WS: 6, BS: 6, S: 4, T: 4, W: 3, I: 6, A: 4, Ld: 9 };

const WARBANDS = {
  size: 7,
  forces: ['Undead', 'Possessed', 'Mercenaries', 'Skaven'].map((warbandType) => ({ warbandType })),
  ceiling: (_, stat) => HUMAN_MAXIMUMS[stat],
};
const WARBAND_LIFE = [
  /^Dead$/,
  /^Held by/,
  /: Ransom$/,
  /^Advance \(\+1 /,
  /Lad’s Got Talent/,
  /^Location for /,
  /^Shards sold/,
  /: Pay upkeep$/,
  /: Appoint a leader$/,
  /as an underdog/,
  /goes to the stash/,
];

const GAMES = {
  'crusade-of-vengeance': {
    size: 5,
    forces: [{}, {}, {}, {}],
    meets: [
      /^Dead$/,
      /^Held by/,
      /^Still a captive/,
      /^Written off$/,
      /^“Crippled” no longer applies/,
      /^Intelligence on/,
    ],
    rescues: true,
  },
  'heroes-and-villains': {
    size: 4,
    forces: ['Ultramarines', 'Word Bearers', 'Mechanicum', 'Solar Auxilia'].map((army) => ({
      army,
      warzones: 'Calth',
    })),
    ceiling: (_, stat, { book }) =>
      Math.max(0, ...Object.values(book.characteristic ?? {}).flatMap((row) => (row.stat === stat ? row.limit : []))),
    meets: [/^Fatality$/, /^Held by/, /^Escaped/, /^Lost relic/, /^Recovered relic/, /is at its limit/, /^Overridden/],
    rescues: true,
  },
  mousillon: { ...WARBANDS, meets: [...WARBAND_LIFE, /Infectious/, /^Fight On/, /^Immunity/, /^Duel to fight/] },
  mordheim: { ...WARBANDS, meets: [...WARBAND_LIFE, /Multiple Injuries/, /^Sold to the Pits/, /^Deep Wound/] },
};

async function expectTheDeadRefused(seat) {
  const dead = [...seat.state.holders.values()].findLast(({ gone }) => gone);
  if (!dead) return;
  const fight = battle({ win: [seat.state.holders.get(dead.force).name], loss: ['Visitors'] });
  // By id, since two forces can each have had a warrior of one name.
  const press = (page) => page.draft.request.battle.sides[0].fielded.push(dead.id);
  await expect(seat.play(fight, press)).rejects.toThrow(`${dead.name} cannot play`);
}

test.each(Object.entries(GAMES))(
  `${BATTLES} battles of %s keep the campaign sound after every step`,
  async (game, { size, forces, ceiling, meets, rescues = false }) => {
    const club = await testClub();
    const seat = await Seat.found(club.call, 'Simulated', game);
    const play = new Autoplay(seat, 7);
    const watch = new Watch(seat, club.dataDir, ceiling);
    for (const fields of forces) await play.addForce(size, fields).then(watch.afterStep);

    for (let played = 1; played <= BATTLES; played++) {
      await play.evening(watch.afterStep);
      if (played % RESTART_EVERY > 0) continue;
      await seat.play(closePeriod(`After ${played}`)).then(watch.afterStep);
      await expectTheDeadRefused(seat);
      await club.restart();
      expect((await Seat.take(club.call, seat.campaign)).state).toEqual(seat.state);
    }

    expect(seat.state.campaign.battles).toBe(BATTLES);
    expect(await club.call('review', { campaign: seat.campaign })).toEqual([]);
    expect(meets.filter((event) => !watch.said.some((text) => event.test(text)))).toEqual([]);
    expect(watch.rescues > 0).toBe(rescues);
  },
  600_000,
);
