import { greatest, sum } from 'd3-array';
import { GEAR_HEADING } from '../headings.ts';
import { isFolder } from './folders.ts';
import { costOf, type Selection } from './selections.ts';

/** Like models with the same equipment. */
export interface Group {
  count: number;
  /** What each carries. */
  items: string[];
  /** For all of them. */
  points: number;
  /** How many things were given to these models and not to all their fellows. */
  upgrades: number;
}

/** Something that a model can carry, with whatever is fitted to it. */
export interface Piece {
  name: string;
  parts: string[];
  number: number;
  points: number;
  /** The headings that it was picked under. */
  headings: string;
}

const MAX_COPIES = 4;

function copies(name: string, number: number): string[] {
  return number > MAX_COPIES ? [`${name} ×${number}`] : Array<string>(number).fill(name);
}

const namesOf = ({ name, parts }: Piece, number: number): string[] =>
  [name, ...parts].filter(Boolean).flatMap((each) => copies(each, number));

/** A heading such as "Standard Wargear" is not carried. It stays as a nameless piece only if it has a price. */
export function piecesOf(selection: Selection, above = ''): Piece[] {
  const { name, customName, children, number, points, group } = selection;
  const headings = `${above} ${group}`.trim();
  const isHeading =
    GEAR_HEADING.test(name) && (children.length > 0 || /(wargear|equipment|options|post)\b/i.test(name));
  if (isHeading || isFolder(selection)) {
    const price = points === 0 ? [] : [{ name: '', parts: [], number, points, headings }];
    return [...price, ...children.flatMap((child) => piecesOf(child, `${headings} ${name}`))];
  }
  const parts = children
    .flatMap((child) => piecesOf(child))
    .flatMap((part) => namesOf(part, Math.ceil(part.number / number)));
  return [{ name: customName || name, parts, number, points: costOf(selection), headings }];
}

export const sizeOf = (groups: Group[]): number => sum(groups, ({ count }) => count);

export function addCost(groups: Group[], points: number): void {
  const size = sizeOf(groups);
  for (const group of groups) group.points += (points * group.count) / size;
}

export function giveEach(groups: Group[], piece: Piece, number: number): void {
  for (const group of groups) group.items.push(...namesOf(piece, number));
}

/** Takes some of a group's models out into a group of their own. */
function splitOff(groups: Group[], from: Group, count: number): Group {
  const part = { ...from, count, items: [...from.items], points: (from.points * count) / from.count };
  from.count -= count;
  from.points -= part.points;
  groups.push(part);
  return part;
}

/**
 * Deals out exactly `piece.number`, as evenly as it goes. What is left over goes to those with the fewest upgrades,
 * so seven rifles and two flamers arm nine models. Each array is one kind of model, and may gain a group.
 */
export function deal(kinds: Group[][], piece: Piece): void {
  const size = sizeOf(kinds.flat());
  const each = Math.floor(piece.number / size);
  giveEach(kinds.flat(), piece, each);
  addCost(kinds.flat(), (piece.points * each * size) / piece.number);
  const open = kinds.flatMap((groups) => groups.map((group) => ({ groups, group })));
  for (let left = piece.number % size; left > 0;) {
    const next = greatest(open, ({ group }) => -group.upgrades);
    if (!next) return;
    open.splice(open.indexOf(next), 1);
    const bearers = next.group.count > left ? splitOff(next.groups, next.group, left) : next.group;
    giveEach([bearers], piece, 1);
    bearers.points += (piece.points * bearers.count) / piece.number;
    bearers.upgrades++;
    left -= bearers.count;
  }
}
