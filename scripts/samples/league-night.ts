import type { Id } from '../../shared/base/schemas.ts';
import { openHistory } from '../../shared/journal/history.ts';
import type { Force } from '../../shared/model/holders.ts';
import type { League } from '../../shared/model/league.ts';
import { editionOf } from '../../shared/slips/edition.ts';
import { decode } from '../../src-main/storage/campaign-format.ts';
import { aftermath, buy } from '../play/list-moves.ts';
import { battle, deed } from '../play/moves.ts';
import type { Answerer } from '../play/page.ts';
import { fileOf } from '../play/scratch-club.ts';
import type { Seat } from '../play/seat.ts';
import { slipOf } from '../play/slips.ts';

const LEAGUE: League = {
  counts: { best: 5 },
  bye: 1,
  scores: true,
  friendlies: true,
  tieBreaks: ['difference', 'headToHead'],
};

/** The club takes up a league that keeps scores, and two forces play a game that counts and a friendly. */
export async function leagueGames(seat: Seat, winner: string, loser: string, answer: Answerer): Promise<void> {
  await seat.play(deed({ kind: 'campaign', league: LEAGUE }));
  for (const isFriendly of [false, true]) {
    const { draft } = seat.page(battle({ win: [winner], loss: [loser] }));
    const fight = draft.request.battle;
    for (const side of fight?.sides ?? []) side.score = side.result === 'win' ? '7' : '3';
    if (fight && isFriendly) fight.friendly = true;
    await seat.record(draft, answer);
  }
}

/** A player buys something at home, and the organiser accepts the slip. */
export async function shopAtHome(seat: Seat, { name, player }: Force, item: string): Promise<void> {
  const { call, campaign } = seat;
  const { file } = decode(await fileOf(call, campaign));
  const { draft } = seat.page(aftermath(name, buy(name, item)));
  const text = slipOf(editionOf(campaign, openHistory(file, file.journal)), player, draft);
  const { items } = await call('readSlips', { campaign, text, aside: [] });
  const seen = items.map(({ key, shown }): [Id, number] => [key, shown?.seen ?? 0]);
  seat.apply(await call('acceptSlips', { campaign, text, aside: [], seen }));
}
