import { signed } from '../base/words.ts';
import { leagueOf, TIE_BREAK_NAMES } from './league.ts';
import type { Standing } from './standings.ts';
import type { World } from './state.ts';

// What the laptop, the wall, the phones and the sheets all show of the standings.

export interface StandingsColumn {
  label: string;
  /** For paper and phones. */
  short: string;
  text(standing: Standing): string;
  /** The table is in the order of this one. */
  ranks?: boolean;
}

type Figure = 'played' | 'win' | 'draw' | 'loss' | 'byes' | 'held' | 'bonus' | 'total' | 'points';

const column = (key: Figure, label: string, short = label): StandingsColumn => ({
  label,
  short,
  text: (standing) => `${standing[key]}`,
});

const RECORD = [
  column('played', 'Played', 'P'),
  column('win', 'Won', 'W'),
  column('draw', 'Drawn', 'D'),
  column('loss', 'Lost', 'L'),
];

const SOURCES = [
  ['byes', 'Byes'],
  ['held', 'Places'],
  ['bonus', 'Bonus'],
] as const;

const DIFFERENCE: StandingsColumn = {
  label: 'Difference',
  short: 'Diff',
  text: ({ difference }) => (difference === 0 ? '0' : signed(difference)),
};

/** Besides results, it has only the columns that its points need to add up. */
export function columnsOf({ campaign }: World, standings: Standing[]): StandingsColumn[] {
  const { counts, scores } = leagueOf(campaign);
  const sources = SOURCES.filter(([key]) => standings.some((standing) => standing[key] !== 0));
  const first = [...RECORD, ...(scores ? [DIFFERENCE] : []), ...sources.map(([key, label]) => column(key, label))];
  if (counts === 'total') return [...first, { ...column('points', 'Points', 'Pts'), ranks: true }];
  const last: StandingsColumn =
    counts === 'average'
      ? { label: 'Per game', short: 'Avg', text: ({ points }) => points.toFixed(2) }
      : column('points', `Best ${counts.best}`);
  return [...first, column('total', 'Points', 'Pts'), { ...last, ranks: true }];
}

export const tieText = ({ aheadOn }: Standing): string => (aheadOn ? `ahead on ${TIE_BREAK_NAMES[aheadOn]}` : '');

/** "Ann · ahead on head to head". */
export const detailOf = (standing: Standing): string =>
  [standing.detail, standing.withdrawn && 'withdrawn', tieText(standing)].filter(Boolean).join(' · ');
