import { natural, whole } from '../base/schemas.ts';
import { counted } from '../base/words.ts';
import { z } from '../base/zod.ts';

export const TIE_BREAKS = ['headToHead', 'wins', 'opponents', 'difference', 'fewestGames'] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export const TIE_BREAK_NAMES: Record<TieBreak, string> = {
  headToHead: 'head to head',
  wins: 'wins',
  opponents: 'opponents’ strength',
  difference: 'score difference',
  fewestGames: 'fewest games',
};

/** How a club turns results into a table. */
export const league = z.strictObject({
  /** Every game's points, those for each game played, or those of the best so many games. */
  counts: z.union([z.enum(['total', 'average']), z.strictObject({ best: natural.check(z.gte(1)) })]),
  /** The points for a bye. */
  bye: whole,
  /** A battle asks for each side's score. */
  scores: z.boolean(),
  /** A battle asks whether it is a friendly. */
  friendlies: z.optional(z.literal(true)),
  tieBreaks: z.array(z.enum(TIE_BREAKS)).check(z.maxLength(TIE_BREAKS.length)),
});
export type League = z.infer<typeof league>;

/** For a new campaign. Nobody chooses to sit out, so a bye is worth a win. */
export const usualLeague = ({ win }: { win: number }): League => ({
  counts: 'total',
  bye: win,
  scores: false,
  tieBreaks: ['headToHead', 'fewestGames', 'wins', 'opponents'],
});

/** For a campaign whose organiser has never chosen. */
const PLAIN_LEAGUE: League = { counts: 'total', bye: 0, scores: false, tieBreaks: ['wins'] };

export const leagueOf = (campaign: { league?: League }): League => campaign.league ?? PLAIN_LEAGUE;

function countsText(counts: League['counts']): string {
  if (counts === 'total') return 'Every game counts';
  return counts === 'average' ? 'Points for each game played count' : `The best ${counted(counts.best, 'game')} count`;
}

/** "Every game counts, and a bye scores 3. Ties go by head to head, then wins". */
export function leagueText({ counts, bye, scores, friendlies, tieBreaks }: League): string {
  const order = tieBreaks.map((one) => TIE_BREAK_NAMES[one]).join(', then ');
  return [
    `${countsText(counts)}, and a bye scores ${bye}`,
    ...(scores ? ['Each side’s score is kept'] : []),
    ...(friendlies ? ['A battle can be a friendly'] : []),
    order ? `Ties go by ${order}` : 'Ties are shared',
  ].join('. ');
}
