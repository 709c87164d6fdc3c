import type { Guide, LineKind } from './account.ts';
import { ROLE_WORD, type ColumnMeaning } from './columns.ts';
import { unstyled } from './sheet-character.ts';
import type { Sheet, SheetRow } from './sheet.ts';
import { addsUp } from './sums.ts';
import { counted } from './text-lines.ts';

const INDENT = /^(?:[-+•·>↳*] |[•·↳])\s*/;

const filled = ({ cells }: SheetRow): string[] => cells.filter(Boolean);
const isIndented = (row: SheetRow): boolean => INDENT.test(filled(row)[0] ?? '');

/** A row's first words, without their bullet or bold. */
export const leadOf = (row: SheetRow): string => unstyled((filled(row)[0] ?? '').replace(INDENT, ''));

/** Rows are alike if they are indented alike and fill the same columns. */
export const shapeOf = (row: SheetRow): string =>
  `${row.zone} ${isIndented(row)} ${row.cells.flatMap((cell, at) => (cell ? at : [])).join()}`;

/** What each row of a sheet is: by the user's word, or else the lists', or else by its shape. */
export function kindsOf({ rows, columns }: Sheet, guide: Guide): LineKind[] {
  const under = ({ cells }: SheetRow, ...meanings: ColumnMeaning[]): string =>
    meanings.map((meaning) => cells.find((cell, at) => cell && columns[at] === meaning)).find(Boolean) ?? '';
  const body = rows.filter(({ zone }) => zone === 'body');
  const fighters = body.filter((row) => under(row, 'stat'));
  const isLone = ({ cells }: SheetRow): boolean =>
    cells.filter((cell, at) => cell && (at === 0 || columns[at] !== 'notes')).length === 1;
  // One stray line is a remark. A line under most fighters is their equipment.
  const underFighters = body.filter((row, at) => {
    const above = body[at - 1];
    return isLone(row) && above?.number === row.number - 1 && under(above, 'stat');
  });
  const kitRows = new Set(
    underFighters.length * 2 > fighters.length && !columns.includes('items') ? underFighters : [],
  );
  let unsummed: string[][] = [];
  let last: LineKind | undefined;

  function guess(row: SheetRow): LineKind {
    const lead = leadOf(row);
    if (row.zone === 'header' || (isLone(row) && ROLE_WORD.test(lead.replace(/ \(.*/, '')))) return 'heading';
    if (row.zone === 'title') return filled(row).some((cell) => /^\d+$/.test(cell)) ? 'unread' : 'aside';
    if (row.zone === 'weapons') return 'aside';
    if (row.zone === 'total' || addsUp(row.cells, unsummed)) return 'figure';
    const name = under(row, 'name', 'type');
    if (under(row, 'stat')) return name ? 'character' : 'unread';
    // A character may be named after anything, but one who has a type as well is no item.
    const known = under(row, 'name') && under(row, 'type') ? undefined : guide.kindOf?.(counted(lead).name);
    if (known === 'kit' || known === 'mark' || (name && known === 'character' && !isIndented(row))) return known;
    if (isIndented(row) || kitRows.has(row) || (!name && under(row, 'items'))) return 'kit';
    return !name || (isLone(row) && (fighters.length > 0 || last === 'figure')) ? 'unread' : 'character';
  }

  return rows.map((row) => {
    const kind = guide.chosen?.get(row.text) ?? guess(row);
    if (kind === 'character') unsummed.push(row.cells);
    if (kind === 'figure') unsummed = [];
    if (kind !== 'unread') last = kind;
    return kind;
  });
}
