import { refuse } from '../../shared/base/refusal.ts';
import { localDay, sameName, series } from '../../shared/base/words.ts';
import { byesOf, fixtureName, forcesAt, gamesOf } from '../../shared/model/fixtures.ts';
import type { Player } from '../../shared/model/holders.ts';
import type { Night } from '../../shared/model/nights.ts';
import { playersOf, type World } from '../../shared/model/state.ts';
import { briefingOf } from '../../shared/planning/game-text.ts';
import { blankNight, eligiblePlayers, paired } from '../../shared/planning/pairing.ts';
import { historyOf, readCampaign } from './campaign-file.ts';

export interface PairOptions {
  absent?: string[];
  json?: boolean;
}

function playerNamed(world: World, name: string): Player {
  const players = playersOf(world);
  return (
    players.find((player) => sameName(player.name, name)) ??
    refuse(`No player is called "${name}". The campaign has ${series(players.map(({ name }) => name)) || 'none'}.`)
  );
}

/** Today's round if it has games to play, and otherwise a new one. */
function roundToPair(world: World): Night {
  const today = localDay(new Date());
  const planned = world.campaign.nights.findLast(({ date }) => date === today);
  return planned && gamesOf(world, planned).some(({ meeting }) => !meeting) ? planned : blankNight(world, today);
}

/** The games that Tonight would give. */
export async function pair(path: string, { absent = [], json }: PairOptions): Promise<string> {
  const { folds } = historyOf(await readCampaign(path));
  const world = folds[0].state;
  const away = absent.map((name) => playerNamed(world, name));
  const present = eligiblePlayers(world).flatMap((player) => (away.includes(player) ? [] : { player: player.id }));
  const night = paired(world, { ...roundToPair(world), present });
  const games = gamesOf(world, night).map((game) => ({
    game,
    why: [game.why, ...briefingOf(world, game)].join(' '),
  }));
  const bye = byesOf(world, night)[0]?.name ?? null;
  if (json) {
    const rows = games.map(({ game, why }) => ({ forces: forcesAt(world, game).map(({ name }) => name), why }));
    return JSON.stringify({ games: rows, bye }, null, 2);
  }
  const lines = games.map(({ game, why }) => `${game.table}. ${fixtureName(world, game)}\n   ${why}`);
  return [...lines, ...(bye ? [`Sitting out: ${bye}`] : [])].join('\n') || 'Nobody is here to be paired.';
}
