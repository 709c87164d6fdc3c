import { folded } from '../../base/words.ts';
import { CURRENCY_WORD } from '../costs.ts';
import { EXPERIENCE } from '../headings.ts';
import type { Guide } from './account.ts';
import { rejoined } from './commas.ts';
import type { ImportedCharacter } from './roster.ts';
import { counted, singular } from './text-lines.ts';

export const NOTHING = /^([-–—]|n\/a|none|null)?$/i;
/** Such as "Steady: Friends nearby keep their nerve." */
const RULE = /^([^:]{1,40}): (?:\S+ ){3}.*[.!]$/;
const FIGURE = /^(\p{L}[\p{L} ]{0,30}?):? ?\(?[x×]? ?(\d{1,9})\)?$/u;
const UNIT = new RegExp(String.raw`(?<=: ?\d{1,9}) ?${CURRENCY_WORD}$`, 'i');
const MOST_COPIES = 4;

export function piecesIn(cell: string, separator: RegExp, { withCommas }: Guide): string[] {
  const pieces = cell.split(separator).map((piece) => piece.trim());
  return rejoined(pieces, (text) => withCommas?.has(folded(text)) ?? false).filter((piece) => !NOTHING.test(piece));
}

/** Reads "Gold: 4", "Gold: 4 gc" and "Experience (x20)". */
export function figureIn(text: string): { name: string; count: number } | undefined {
  const [, name, digits] = FIGURE.exec(text.replace(UNIT, '')) ?? [];
  return name ? { name, count: Number(digits) } : undefined;
}

export function giveMark(owner: ImportedCharacter, name: string): void {
  (owner.marks ??= []).push({ name });
}

/** Gives a character one piece of a row of kit, in which builders also print special rules and experience. */
export function givePiece(owner: ImportedCharacter, piece: string): void {
  const [, rule] = RULE.exec(piece) ?? [];
  const figure = figureIn(piece);
  const { name, number = 0 } = counted(piece);
  const each = number / owner.count;
  if (rule) {
    (owner.rules ??= []).push(rule);
    owner.notes = [owner.notes, piece].filter(Boolean).join('\n');
  } else if (figure && EXPERIENCE.test(figure.name)) owner.extra = { ...owner.extra, Experience: String(figure.count) };
  else if (Number.isInteger(each) && each >= 1 && each <= MOST_COPIES)
    owner.items.push(...Array<string>(each).fill(singular(name, piece)));
  else owner.items.push(piece);
}
