import { expect, test } from 'vitest';
import { Chance } from '../../../../scripts/play/chance.ts';
import { battle, deed, force } from '../../../../scripts/play/moves.ts';
import { byesOf, forcesAt } from '../../../../shared/model/fixtures.ts';
import { playersOf } from '../../../../shared/model/state.ts';
import { pairsIn } from '../../../../shared/planning/game-costs.ts';
import { blankNight, paired } from '../../../../shared/planning/pairing.ts';
import { Game, range } from '../../support/game.ts';
import { regulars } from '../../support/regulars.ts';
import { tinyRules } from '../../support/tiny-game.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const without = (things, ...gone) => things.filter((thing) => !gone.includes(thing));

/** Tries every way to pair an even number. */
function leastInPairs([first, ...rest], cost) {
  if (!first) return 0;
  return Math.min(...rest.map((other) => cost(first, other) + leastInPairs(without(rest, other), cost)));
}

/** What each game should cost, written out apart from the code under test. */
function costsAmong(players, { nights }) {
  const best = Math.max(...players.map(({ rating }) => rating));
  const ago = (a, b) => a.opponents.toReversed().indexOf(b.id) + 1;
  const table = new Map(
    players.map((a) => {
      const row = players.map((b) => {
        const times = a.opponents.filter((id) => id === b.id).length;
        const rematch = [0, 10_000_000, 2500, 900][Math.min(ago(a, b), ago(b, a))] ?? 0;
        const gap = Math.round(((100 * (a.rating - b.rating)) / best) ** 2);
        return [b, (a.team && a.team === b.team ? 10_000_000_000_000 : 0) + rematch + 100 * Math.min(times, 10) + gap];
      });
      return [a, new Map(row)];
    }),
  );
  const busiest = Math.max(...players.map(({ opponents }) => opponents.length));
  const cameTo = ({ id }) => nights.filter(({ present }) => present.some(({ player }) => player === id));
  const playedLast = (one) =>
    cameTo(one)
      .at(-1)
      ?.fixtures.some(({ forces }) => forces.includes(one.force)) ?? true;
  const due = players.some(playedLast) ? players.filter(playedLast) : players;
  const share = (one) => (one.byes + 1) / (cameTo(one).length + 1);
  const isDue = (one) => due.includes(one) && share(one) === Math.min(...due.map(share));
  const pair = (a, b) => table.get(a).get(b);
  return {
    pair,
    game: (seated) => sum(pairsIn(seated).map(([a, b]) => pair(a, b))),
    bye: (one) => (isDue(one) ? 100 * Math.min(busiest - one.opponents.length, 20) : Infinity),
  };
}

function bruteForce(players, odd, { pair, game, bye }) {
  const rest = (...gone) => leastInPairs(without(players, ...gone), pair);
  if (players.length % 2 === 0) return rest();
  if (odd === 'bye') return Math.min(...players.map((one) => bye(one) + rest(one)));
  const trios = pairsIn(players).flatMap(([a, b]) => players.slice(players.indexOf(b) + 1).map((c) => [a, b, c]));
  return Math.min(...trios.map((trio) => game(trio) + rest(...trio)));
}

test('the games are as good as the best of every possible pairing, on 1,000 nights of 2 to 12 players', () => {
  for (const seed of range(1, 1000)) {
    const { world, players } = regulars(seed, 2 + (seed % 11));
    const odd = seed % 4 < 2 ? 'bye' : 'three';
    const night = paired(world, { ...blankNight(world, '2026-06-01'), odd });
    const tables = night.fixtures.map(({ forces }) => players.filter(({ force }) => forces.includes(force)));
    const out = without(players, ...tables.flat());
    const costs = costsAmong(players, world.campaign);
    expect(tables.flat().length + out.length, `night ${seed}`).toBe(players.length);
    expect(out.length, `night ${seed}`).toBe(odd === 'bye' ? players.length % 2 : 0);
    expect(sum([...tables.map(costs.game), ...out.map(costs.bye)]), `night ${seed}`).toBe(
      bruteForce(players, odd, costs),
    );
  }
}, 60_000);

test.each(range(1, 5))('season %i of ten players at 70%% has no avoidable rematch and no early second bye', (seed) => {
  const chance = new Chance(seed);
  const game = Game.of(tinyRules(), ...range(1, 10).map((number) => force(`Force ${number}`, `Player ${number}`)));
  const lastOpponent = new Map();
  const byes = new Map(playersOf(game.state).map(({ id }) => [id, 0]));
  const isRematch = (a, b) => Number(lastOpponent.get(a) === b || lastOpponent.get(b) === a);
  for (const week of range(1, 30)) {
    const here = [...byes.keys()].filter(() => chance.between(1, 10) <= 7);
    const blank = blankNight(game.state, game.stamp.at.slice(0, 10));
    const night = paired(game.state, { ...blank, present: here.map((player) => ({ player })) });
    const tables = night.fixtures.map((fixture) => forcesAt(game.state, fixture));
    const due = here.filter((id) => here.every((other) => byes.get(id) <= byes.get(other)));
    const lineUps = here.length % 2 === 0 ? [here] : due.map((id) => without(here, id));
    const unavoidable = Math.min(...lineUps.map((playing) => leastInPairs(playing, isRematch)));
    expect(sum(tables.map(([a, b]) => isRematch(a.player, b.player))), `week ${week}`).toBe(unavoidable);
    for (const { id } of byesOf(game.state, night)) {
      expect(due, `week ${week}`).toContain(id);
      byes.set(id, byes.get(id) + 1);
    }
    game.play(deed({ kind: 'night', night }));
    for (const table of tables) {
      const [winner, loser] = chance.oneIn(2) ? table : table.toReversed();
      game.play(battle({ win: [winner.name], loss: [loser.name] }));
      lastOpponent.set(winner.player, loser.player).set(loser.player, winner.player);
    }
  }
  // More byes than players, so some second ones were given.
  expect(sum([...byes.values()])).toBeGreaterThan(10);
});
