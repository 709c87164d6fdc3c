import { quoted } from '../plain-text.ts';
import type { Guide } from './account.ts';
import { NO_TICK, TICK, type ColumnMeaning } from './columns.ts';
import type { ImportedCharacter } from './roster.ts';
import { headingsOf, type Sheet, type SheetRow } from './sheet.ts';
import { numberIn } from './sums.ts';
import { counted } from './text-lines.ts';
import { NOTHING, piecesIn } from './written-kit.ts';

/** How many may be hired, as a costing sheet writes it after a name: "Bailiffs (0-2)". */
const LIMIT = / \((\d[-–])?\d\)$/;

/** A name without Markdown's bold or a cell's line breaks. */
export function unstyled(name: string): string {
  return name.replace(/^\*\*(.+)\*\*$/, '$1').replaceAll('\n', ' ');
}

/** Our own export joins items with semicolons, so a comma there is part of a name. People mostly type commas. */
export function itemSeparator({ header, rows, columns }: Sheet): RegExp {
  const isOurs = header.slice(0, 4).join().toLowerCase() === 'force,player,name,role';
  const holdsItems = (at: number): boolean => columns[at] === 'items' || !columns.includes('items');
  const semicolons = rows.some(({ cells }) => cells.some((cell, at) => holdsItems(at) && cell.includes(';')));
  return isOurs || semicolons ? /[;\n]/ : /\n|,(?![^()]{0,80}\))/;
}

/** Reads a row as a character. `section` is the role of the heading above it. */
export function characterReader(
  sheet: Sheet,
  guide: Guide,
): (row: SheetRow, section?: string) => { character: ImportedCharacter; doubts: string[] } {
  const { columns } = sheet;
  const separator = itemSeparator(sheet);
  const headings = headingsOf(sheet);
  const under = (meaning: ColumnMeaning): string[] =>
    sheet.rows.flatMap(({ cells, zone }) => (zone === 'body' ? (cells[columns.indexOf(meaning)] ?? '') : []));
  const roles = under('role');
  const isTicked = roles.some(Boolean) && roles.every((cell) => TICK.test(cell) || NO_TICK.test(cell));
  const hasLimits = under('name').some((name) => LIMIT.exec(name)?.[1]);

  return ({ where, cells }, section = '') => {
    const doubts: string[] = [];
    const entries = (meaning: ColumnMeaning): [string, string][] =>
      cells.flatMap((cell, at) => (cell && columns[at] === meaning ? [[headings[at] ?? '', cell]] : []));
    const text = (meaning: ColumnMeaning, joint = ' '): string =>
      entries(meaning)
        .map(([, cell]) => cell)
        .join(joint);
    const amount = (meaning: 'count' | 'points' | 'each', usual: number): number => {
      const cell = text(meaning);
      const value = NOTHING.test(cell) ? usual : numberIn(cell);
      if (value !== undefined && (meaning !== 'count' || Number.isInteger(value))) return value;
      const what = meaning === 'count' ? 'count' : 'points';
      doubts.push(`${where} has ${quoted(cell)} for its ${what}, which was read as ${usual}.`);
      return usual;
    };
    const written = unstyled(text('name') || text('type'));
    const name = hasLimits ? written.replace(LIMIT, '') : written;
    const several = !columns.includes('count') && /^\d/.test(name) ? counted(name) : undefined;
    const count = amount('count', several?.number ?? 1);
    const tick = `${TICK.test(text('role')) ? '' : 'Not '}${headings[columns.indexOf('role')]}`;
    const role = isTicked ? tick : text('role') || section;
    const notes = text('notes', '\n');
    const force = text('force');
    const extra = entries('extra');
    const character = {
      name: several?.name ?? name,
      type: text('name') || !several ? unstyled(text('type')) : several.name,
      count,
      points: amount('points', 0) || amount('each', 0) * count,
      stats: Object.fromEntries(entries('stat').map(([stat, value]) => [stat, value.replace(/(?<=\d)[.,]0+$/, '')])),
      items: piecesIn(text('items', '\n'), separator, guide),
      ...(role && { role }),
      ...(notes && { notes }),
      ...(force && { force }),
      ...(extra.length > 0 && { extra: Object.fromEntries(extra) }),
    };
    return { character, doubts };
  };
}
