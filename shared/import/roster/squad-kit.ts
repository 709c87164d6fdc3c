import { greatest } from 'd3-array';
import { ONE_TO_A_SQUAD } from '../headings.ts';
import { quoted } from '../plain-text.ts';
import { addCost, deal, giveEach, sizeOf, type Group, type Piece } from './kit.ts';

export interface Member {
  name: string;
  groups: Group[];
}

const SAID_OF_ALL = /\b(entire|whole|all)\b/i;
const PLURAL = /[^s]s$/i;
/** The least that a price must come to for each model, to be likelier a whole squad's than one upgrade's. */
const PRICE_A_HEAD = 5;

/** Those of the commonest kind, who carry what is bought for one model of a squad. */
function rankAndFile(members: Member[]): Member[] {
  const sizes = new Map<string, number>();
  for (const { name, groups } of members) sizes.set(name, (sizes.get(name) ?? 0) + sizeOf(groups));
  const commonest = greatest([...sizes].reverse(), ([, size]) => size)?.[0];
  return members.filter(({ name }) => name === commonest);
}

/** Builders write "1" both for a squad's armour and for its one banner. Only the name and the price tell which. */
function reachOf({ name, points, headings }: Piece, size: number, isUniform: boolean): 'all' | 'likely all' | 'one' {
  if (ONE_TO_A_SQUAD.test(name)) return 'one';
  if (points === 0 || PLURAL.test(name) || SAID_OF_ALL.test(headings)) return 'all';
  if (points % size !== 0) return 'one';
  return isUniform || points / size >= PRICE_A_HEAD ? 'likely all' : 'one';
}

/** Gives a squad's own equipment to its members, and says what it had to guess. */
export function shareOut(squad: string, members: Member[], pieces: Piece[]): string[] {
  const everyone = members.map(({ groups }) => groups);
  const size = sizeOf(everyone.flat());
  const troops = rankAndFile(members).map(({ groups }) => groups);
  const troopSize = sizeOf(troops.flat());
  const isUniform = troopSize === size;
  const doubts: string[] = [];
  for (const piece of pieces) {
    // A group that must be armed alike lists what one member has, under a heading, at the price of all.
    const isPattern = isUniform && /equipment|trading/i.test(piece.headings) && (piece.number < size || size === 2);
    const reach = piece.number === 1 && size > 1 ? reachOf(piece, size, isUniform) : 'one';
    if (isPattern || reach !== 'one') {
      const lacking = everyone
        .flat()
        .filter(({ items }) => isUniform || !items.some((item) => [item, `${item}s`].includes(piece.name)));
      giveEach(lacking, piece, piece.number);
      addCost(everyone.flat(), piece.points);
    } else deal(piece.number <= troopSize && piece.number !== size ? troops : everyone, piece);
    if (reach === 'likely all' && !isPattern && piece.name)
      doubts.push(`${quoted(squad)} has one ${quoted(piece.name)}, which by its price was taken to be one each.`);
  }
  return doubts;
}
