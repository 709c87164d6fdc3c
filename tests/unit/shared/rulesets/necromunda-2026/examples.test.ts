import { describe, expect, test } from 'vitest';
import { aftermath, buy, sell } from '../../../../../scripts/play/list-moves.ts';
import { byHand, closePeriod, settle } from '../../../../../scripts/play/moves.ts';
import { placesHeldBy } from '../../../../../shared/model/place-holders.ts';
import {
  advances,
  books,
  CATS,
  closed,
  costOf,
  cycleEnd,
  does,
  DOGS,
  dogsWin,
  fought,
  founded,
  NINE,
  rested,
  STEPS,
} from './gang.ts';

const costs = (game) => NINE.map((name) => costOf(game, name));
const xp = (game) => NINE.map((name) => game.count(name, 'xp'));
const territories = (game) => placesHeldBy(game.state, game.get(DOGS)).map(({ name }) => name);
const credits = (game) => game.count(DOGS, 'credits');

describe('a new Orlock gang', () => {
  test('each fighter costs their type and their kit, and starts with the type’s XP', () => {
    expect(costs(founded())).toEqual([230, 185, 155, 110, 60, 60, 75, 75, 30]);
    expect(xp(founded())).toEqual([61, 37, 37, 13, 13, 13, 13, 4, 1]);
  });

  test('has a rating of 980, four Tactics, a Settlement and the Tunnels', () => {
    const game = founded();
    expect(books(game)).toEqual({ rating: 980, credits: 20, wealth: 1000, reputation: 1 });
    expect(game.field(DOGS, 'tactics')).toHaveLength(4);
    expect(territories(game)).toEqual(['Settlement of Sump Dogs', 'Tunnels']);
  });

  test('its fighters have the skills that come with them, and nothing to do', () => {
    const game = founded();
    expect(game.marks('Vex')).toEqual(['Skill: Inspiring', 'Skill: Connected']);
    expect(game.marks('Bull')).toEqual(['Specialist: Heavy', 'Skill: Bulging Biceps']);
    expect(game.marks('Finn')).toEqual(['Skill: Nerves of Steel']);
    expect([DOGS, ...NINE].flatMap((name) => game.matters(name))).toEqual([]);
  });
});

describe('its first cycle', () => {
  test('the battle brings 60 credits, a point of Reputation and the Old Ruins', () => {
    expect(books(fought())).toMatchObject({ credits: 80, reputation: 2 });
    expect(territories(fought())).toContain('Old Ruins');
  });

  test('until the cycle ends, Hask, Dunn and Eli cannot play, no ransom can be paid, and nobody advances', () => {
    const game = fought();
    expect(NINE.filter((name) => !game.canPlay(name))).toEqual(['Hask', 'Dunn', 'Eli']);
    expect({ dunn: game.ways('Dunn'), eli: game.ways('Eli') }).toEqual({ dunn: [], eli: [] });
    expect(game.matters('Cole')).toEqual([]);
  });

  test('Hask, Dunn and Eli have no action', () => {
    expect(NINE.filter((name) => !closed().matters(name).includes('Action'))).toEqual(['Hask', 'Dunn', 'Eli']);
  });

  test('work makes 125 credits, income 200, and the Doc and the ransom leave 130', () => {
    const game = closed();
    expect(credits(game.play(...STEPS.actions))).toBe(125);
    expect(game.count(DOGS, 'tp')).toBe(3);
    expect(credits(game.play(...STEPS.income))).toBe(200);
    expect(credits(game.play(...STEPS.doc, ...STEPS.ransom))).toBe(130);
  });

  test('ends with the roster of the example', () => {
    const game = rested();
    expect(costs(game)).toEqual([230, 225, 155, 110, 80, 60, 75, 110, 40]);
    expect(xp(game)).toEqual([62, 38, 38, 14, 20, 14, 14, 14, 4]);
    const now = [
      ['Hask', 'WS'],
      ['Cole', 'T'],
      ['Dunn', 'T'],
      ['Finn', 'BS'],
      ['Finn', 'Cl'],
      ['Gil', 'I'],
    ];
    expect(Object.fromEntries(now.map(([name, stat]) => [`${name} ${stat}`, game.stat(name, stat)]))).toEqual({
      'Hask WS': 4,
      'Cole T': 4,
      'Dunn T': 2,
      'Finn BS': 4,
      'Finn Cl': 6,
      'Gil I': 5,
    });
    expect(game.get('Finn')).toMatchObject({ role: 'ganger', type: 'Wrecker' });
    expect(game.marks('Finn')).toContain('Skill: Gunfighter');
    expect(books(game)).toEqual({ rating: 1085, credits: 90, wealth: 1175, reputation: 2 });
  });

  test('everyone can play again, nothing is left to do, and the captor has 40 more', () => {
    const game = rested();
    expect(NINE.filter((name) => !game.canPlay(name))).toEqual([]);
    expect([DOGS, ...NINE].flatMap((name) => game.matters(name))).toEqual([]);
    expect(game.count(CATS, 'credits') - closed().count(CATS, 'credits')).toBe(40);
  });

  test('a needle rifle is refused with 1 TP left, which is lost', () => {
    const game = rested();
    expect(game.obstacle(aftermath(DOGS, buy('Dora', 'Needle rifle')))).toBe(
      'Not enough Trade Points: Sump Dogs has 1, and this takes 2.',
    );
    expect(game.count(DOGS, 'tp')).toBe(1);
    expect(game.play(dogsWin()).count(DOGS, 'tp')).toBe(0);
  });
});

describe('edge cases', () => {
  const unpaid = () => closed().play(cycleEnd({ ransom: [settle('Eli', 'ransom', 'refuse')] }));

  test('if the ransom goes unpaid, Eli dies and the shotgun is stashed', () => {
    const game = unpaid();
    expect({ eli: game.get('Eli').gone, stash: game.items(DOGS) }).toEqual({ eli: 'Dead', stash: ['Shotgun'] });
    expect(books(game)).toMatchObject({ rating: 1010, credits: 130, wealth: 1175 });
  });

  test('that shotgun sells for 18, and a stub gun for 5', () => {
    const game = unpaid();
    expect(credits(game.play(sell(DOGS, 'Shotgun')))).toBe(130 + 18);
    game.play(buy(DOGS, 'Stub gun'));
    expect(credits(game.play(sell(DOGS, 'Stub gun')))).toBe(148 - 5 + 5);
  });

  test('if the Doc is paid 80, the 3 is a 4: Dunn keeps T 3, and 40 credits are left', () => {
    const game = closed().play(cycleEnd({ doc: [settle('Dunn', 'critical', 'doc', { Pay: '80' }, 3)] }));
    expect({ toughness: game.stat('Dunn', 'T'), credits: credits(game) }).toEqual({ toughness: 3, credits: 40 });
  });

  test('bionics cost 50 and give Hask back WS 3+, and neither Dora nor Hask has another action', () => {
    const game = rested()
      .play(closePeriod('Cycle 3'))
      .play(does('Dora', 'bionics', 'Hask'));
    expect({ credits: credits(game), skill: game.stat('Hask', 'WS'), cost: costOf(game, 'Hask') }).toEqual({
      credits: 90 - 50,
      skill: 3,
      cost: 155,
    });
    expect([...game.matters('Dora'), ...game.matters('Hask')]).toEqual([]);
  });

  test('Cole, from 36 XP to 38, rolls once and is then a Champion with Inspiring and a fifth Tactic', () => {
    const game = rested()
      .play(byHand('Cole', 'setCounter', 'Experience', 36, 'Yes'))
      .play(closePeriod('Cycle 3'));
    game.play(does('Cole', 'train'));
    expect(game.matters('Cole')).toEqual(['Advancement due']);
    game.play(advances('Cole', 11, 'Ld', 66));
    expect(game.get('Cole')).toMatchObject({ role: 'champion', type: 'Gunner', counters: { xp: 38 } });
    expect(game.marks('Cole')).toContain('Skill: Inspiring');
    expect(game.field(DOGS, 'tactics')).toHaveLength(5);
    expect(costOf(game, 'Cole')).toBe(80 + 5);
  });

  test('if Vex dies, Dora and Hask tie on Ld 7 and 38 XP, and the player chooses', () => {
    const game = rested().play(byHand('Vex', 'setFate', 'Dead'));
    const appoint = (...answers) => settle(DOGS, 'succession', 'appoint', ...answers);
    expect(game.offers(appoint()).filter((label) => label.includes('tied'))).toEqual([
      'Dora (Ld 7, 38 XP, tied)',
      'Hask (Ld 7, 38 XP, tied)',
    ]);
    expect(game.play(appoint('Hask', 31, 33)).get('Hask')).toMatchObject({ role: 'leader', type: 'Road Sergeant' });
  });
});
