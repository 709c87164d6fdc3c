import { sum } from 'd3-array';
import blossom from 'edmonds-blossom-fixed';

/** Players are numbered from 0, and every cost is a whole number. */
export interface Costs {
  /** What a game between two players costs, either way round. */
  pairs: number[][];
  /** What it costs for each to sit out. Those who may not have no cost. */
  byes: (number | undefined)[];
}

export interface Seating {
  /** Two players at each, or three. */
  tables: number[][];
  cost: number;
}

/** Enough to try every trio of 13 players. With more, the likeliest come first and the search seldom gets this far. */
const MOST_TRIOS = 300;

type Edge = [from: number, to: number, cost: number];

const costOf = ({ pairs }: Costs, a: number, b: number): number => pairs[a]?.[b] ?? 0;

function edgesAmong(costs: Costs, players: number[]): Edge[] {
  return players.flatMap((a, index) => players.slice(0, index).map((b): Edge => [b, a, costOf(costs, a, b)]));
}

/** The cheapest edges that take in everyone. */
function cheapest(edges: Edge[]): Edge[] {
  const dearest = edges.reduce((most, [, , cost]) => Math.max(most, cost), 0);
  const weighted = edges.map(([from, to, cost]): Edge => [from, to, dearest + 1 - cost]);
  const partners = blossom(weighted, true);
  return edges.filter(([from, to]) => partners[from] === to);
}

const totalOf = (edges: Edge[]): number => sum(edges, ([, , cost]) => cost);

function inPairs(costs: Costs, players: number[]): Seating {
  const chosen = cheapest(edgesAmong(costs, players));
  return { tables: chosen.map(([from, to]) => [from, to]), cost: totalOf(chosen) };
}

/** The bye is a game against one more player, who is not there. */
function withBye(costs: Costs, players: number[]): Seating {
  const nobody = players.length;
  const byes = costs.byes.flatMap((cost, player): Edge[] => (cost === undefined ? [] : [[player, nobody, cost]]));
  const chosen = cheapest([...edgesAmong(costs, players), ...byes]);
  return { tables: chosen.filter(([, to]) => to !== nobody).map(([from, to]) => [from, to]), cost: totalOf(chosen) };
}

/**
 * A trio costs its three pairs. Take one of the three away and the rest are all in pairs, so a seating with that trio
 * costs at least that player's two pairs and the best pairing without them. Trios are tried in the order of that bound.
 */
function withTrio(costs: Costs, players: number[]): Seating {
  const without = (...gone: number[]): Seating =>
    inPairs(
      costs,
      players.filter((player) => !gone.includes(player)),
    );
  const othersCost = players.map((player) => without(player).cost);
  const boundFrom = (a: number, b: number, c: number): number =>
    costOf(costs, a, b) + costOf(costs, a, c) + (othersCost[a] ?? 0);
  const trios = edgesAmong(costs, players).flatMap(([a, b, cost]) =>
    players.slice(b + 1).map((c) => ({
      trio: [a, b, c],
      cost: cost + costOf(costs, a, c) + costOf(costs, b, c),
      bound: Math.max(boundFrom(a, b, c), boundFrom(b, a, c), boundFrom(c, a, b)),
    })),
  );
  let best: Seating = { tables: [], cost: Infinity };
  for (const { trio, cost, bound } of trios.sort((a, b) => a.bound - b.bound).slice(0, MOST_TRIOS)) {
    if (bound >= best.cost) break;
    const rest = without(...trio);
    if (rest.cost + cost < best.cost) best = { tables: [...rest.tables, trio], cost: rest.cost + cost };
  }
  return best;
}

/** The cheapest way to seat everyone. An odd number leaves one out, unless three may share a table. */
export function cheapestSeating(costs: Costs, allowsThree: boolean): Seating {
  const players = [...costs.pairs.keys()];
  if (players.length % 2 === 0) return inPairs(costs, players);
  return allowsThree && players.length > 1 ? withTrio(costs, players) : withBye(costs, players);
}
