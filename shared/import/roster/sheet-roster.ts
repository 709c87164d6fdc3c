import { refuse } from '../../base/refusal.ts';
import { quoted } from '../plain-text.ts';
import type { ColumnMeaning } from './columns.ts';
import type { ImportedCharacter, ImportedRoster } from './roster.ts';
import type { Sheet, SheetRow } from './sheet.ts';

const LAYOUT =
  'No column of names was found. Put headings such as Name, Type, WS and Items in one row, ' +
  'with one character in each row below it, or fill in the template.';
const SUMMARY_ROW = /^((grand |sub-?)?totals?|sum)\b[^\p{L}]*(cost|points|pts)?:?$/iu;
const NOTHING = /^([-–—]|n\/a|none|null)?$/i;

/** Reads "35", "35 gc", "x3", "12,5" and "1,250". Nobody prices a model to three decimal places. */
function numberIn(cell: string): number | undefined {
  const [, digits] = /^[^\d\-−(]{0,4}(\d[\d.,' ’]{0,14})[^\d]{0,12}$/.exec(cell) ?? [];
  const value = Number(
    digits
      ?.trim()
      .replace(/[.,' ’](?=\d{3}(\D|$))/g, '')
      .replace(',', '.'),
  );
  return Number.isFinite(value) ? value : undefined;
}

/** Our own export joins items with semicolons, so a comma there is part of a name. People mostly type commas. */
function itemSeparator({ header, rows }: Sheet, columns: readonly ColumnMeaning[]): RegExp {
  const isOurs = header.slice(0, 4).join().toLowerCase() === 'force,player,name,role';
  const semicolons = rows.some(({ cells }) => cells.some((cell, at) => columns[at] === 'items' && cell.includes(';')));
  return isOurs || semicolons ? /[;\n]/ : /\n|,(?![^()]{0,80}\))/;
}

/** A name of its own for every column. */
export function headingsOf({ header }: Sheet): string[] {
  return header.map((heading, at) => {
    if (!heading) return `Column ${at + 1}`;
    return header.indexOf(heading) === at ? heading : `${heading} (column ${at + 1})`;
  });
}

/** The second stage of reading a spreadsheet: pass `columns` to overrule the guesses. */
export function rosterFromSheet(
  sheet: Sheet,
  columns: readonly ColumnMeaning[] = sheet.columns,
  fallbackName = '',
): ImportedRoster {
  if (!columns.includes('name') && !columns.includes('type')) refuse(LAYOUT);
  const problems: string[] = [];
  const separator = itemSeparator(sheet, columns);
  const headings = headingsOf(sheet);

  function characterIn({ place, cells }: SheetRow, section: string): ImportedCharacter {
    const entries = (meaning: ColumnMeaning): [string, string][] =>
      cells.flatMap((cell, at) => (cell && columns[at] === meaning ? [[headings[at] ?? '', cell]] : []));
    const text = (meaning: ColumnMeaning, joint = ' '): string =>
      entries(meaning)
        .map(([, cell]) => cell)
        .join(joint);
    const amount = (meaning: 'count' | 'points', usual: number): number => {
      const cell = text(meaning);
      const value = NOTHING.test(cell) ? usual : numberIn(cell);
      if (value !== undefined && (meaning === 'points' || Number.isInteger(value))) return value;
      problems.push(`${place} has ${quoted(cell)} for its ${meaning}, which was read as ${usual}.`);
      return usual;
    };
    const role = text('role') || section;
    const notes = text('notes', '\n');
    const force = text('force');
    const extra = entries('extra');
    const items = text('items', '\n').split(separator);
    return {
      name: (text('name') || text('type')).replaceAll('\n', ' '),
      type: text('type') || text('name'),
      count: amount('count', 1),
      points: amount('points', 0),
      stats: Object.fromEntries(entries('stat').map(([stat, value]) => [stat, value.replace(/(?<=\d)[.,]0+$/, '')])),
      items: items.map((item) => item.trim()).filter((item) => !NOTHING.test(item)),
      ...(role && { role }),
      ...(notes && { notes }),
      ...(force && { force }),
      ...(extra.length > 0 && { extra: Object.fromEntries(extra) }),
    };
  }

  const hasStats = ({ cells }: SheetRow): boolean => cells.some((cell, at) => cell && columns[at] === 'stat');
  const statsExpected = sheet.rows.some(hasStats);
  const characters: ImportedCharacter[] = [];
  let section = '';
  for (const row of sheet.rows) {
    const [first, ...others] = row.cells.filter(Boolean);
    if (first === undefined || SUMMARY_ROW.test(first)) continue;
    if (statsExpected && others.length === 0) {
      section = /^(hero|hench|character|troop|hq|elite|leader|hired)/i.test(first) ? first : '';
      if (!section) problems.push(`${row.place} holds only ${quoted(first)}, so it was left out.`);
      continue;
    }
    const character = characterIn(row, section);
    if (character.name) characters.push(character);
    else problems.push(`${row.place} has no name, so it was left out.`);
  }
  if (characters.length === 0) refuse('There are no characters below the headings.');
  const [force, ...otherForces] = new Set(characters.map((character) => character.force));
  return { name: force && otherForces.length === 0 ? force : fallbackName, characters, problems };
}
