import { refuse } from '../../base/refusal.ts';
import { folded } from '../../base/words.ts';
import { quoted } from '../plain-text.ts';
import { isStatValue } from '../stats.ts';
import { NO_TICK, ROLE_WORD, TICK, type ColumnMeaning } from './columns.ts';
import { rejoined } from './commas.ts';
import type { ImportedCharacter, ImportedRoster } from './roster.ts';
import type { Sheet, SheetRow } from './sheet.ts';

const LAYOUT =
  'No column of names was found. Put headings such as Name, Type, WS and Items in one row, ' +
  'with one character in each row below it, or fill in the template.';
const INDENT = /^(?:[-+•·>↳*] |[•·↳])\s*/;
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
  const holdsItems = (at: number): boolean => columns[at] === 'items' || !columns.includes('items');
  const semicolons = rows.some(({ cells }) => cells.some((cell, at) => holdsItems(at) && cell.includes(';')));
  return isOurs || semicolons ? /[;\n]/ : /\n|,(?![^()]{0,80}\))/;
}

/** A name without Markdown's bold or a cell's line breaks. */
function unstyled(name: string): string {
  return name.replace(/^\*\*(.+)\*\*$/, '$1').replaceAll('\n', ' ');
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
  withCommas = new Set<string>(),
): ImportedRoster {
  if (!columns.includes('name') && !columns.includes('type')) refuse(LAYOUT);
  const problems: string[] = [];
  const separator = itemSeparator(sheet, columns);
  const headings = headingsOf(sheet);
  const itemsIn = (cell: string): string[] => {
    const pieces = cell.split(separator).map((item) => item.trim());
    return rejoined(pieces, (text) => withCommas.has(folded(text))).filter((item) => !NOTHING.test(item));
  };
  const roleAt = columns.indexOf('role');
  const roles = sheet.rows.map(({ cells }) => cells[roleAt] ?? '');
  const isTicked = roles.some(Boolean) && roles.every((cell) => TICK.test(cell) || NO_TICK.test(cell));

  function characterIn({ place, cells }: SheetRow, section: string): ImportedCharacter {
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
      problems.push(
        `${place} has ${quoted(cell)} for its ${meaning === 'count' ? 'count' : 'points'}, which was read as ${usual}.`,
      );
      return usual;
    };
    const role = isTicked ? `${TICK.test(text('role')) ? '' : 'Not '}${headings[roleAt]}` : text('role') || section;
    const count = amount('count', 1);
    const notes = text('notes', '\n');
    const force = text('force');
    const extra = entries('extra');
    return {
      name: unstyled(text('name') || text('type')),
      type: unstyled(text('type')),
      count,
      points: amount('points', 0) || amount('each', 0) * count,
      stats: Object.fromEntries(entries('stat').map(([stat, value]) => [stat, value.replace(/(?<=\d)[.,]0+$/, '')])),
      items: itemsIn(text('items', '\n')),
      ...(role && { role }),
      ...(notes && { notes }),
      ...(force && { force }),
      ...(extra.length > 0 && { extra: Object.fromEntries(extra) }),
    };
  }

  const hasStats = ({ cells }: SheetRow): boolean => cells.some((cell, at) => cell && columns[at] === 'stat');
  const statsExpected = sheet.rows.some(hasStats);
  const isLone = ({ cells }: SheetRow): boolean =>
    statsExpected && cells.filter((cell, at) => cell && (at === 0 || columns[at] !== 'notes')).length === 1;
  // One stray line is a remark. A line under most fighters is their equipment.
  const underFighters = sheet.rows.filter((row, at) => isLone(row) && hasStats(sheet.rows[at - 1] ?? row));
  const kitRows =
    underFighters.length * 2 > sheet.rows.filter(hasStats).length && !columns.includes('items') ? underFighters : [];
  const holdsTotals = /total|sum/i.test(headings[columns.indexOf('points')] ?? '');
  const characters: ImportedCharacter[] = [];
  let above: ImportedCharacter | undefined;
  let section = '';
  for (const row of sheet.rows) {
    const [first] = row.cells.filter(Boolean);
    if (first === undefined) continue;
    // A role with no heading is written once, beside the first of those who have it.
    if (sheet.header[roleAt] === '') section = row.cells[roleAt] || section;
    const character = characterIn(row, section);
    const isIndented = INDENT.test(first) && !hasStats(row);
    if (row.cells.filter(Boolean).length === 1 && ROLE_WORD.test(unstyled(first).replace(/ \(.*/, '')))
      section = unstyled(first);
    else if (above && (isIndented || kitRows.includes(row))) {
      above.items.push(...itemsIn(unstyled(first.replace(INDENT, ''))));
      if (!holdsTotals) above.points += character.points;
    } else if (above && !character.name && !hasStats(row) && character.items.length > 0)
      above.items.push(...character.items);
    else if (isLone(row)) {
      section = '';
      problems.push(`${row.place} holds only ${quoted(first)}, so it was left out.`);
    } else if (!character.name) problems.push(`${row.place} has no name, so it was left out.`);
    else {
      above = INDENT.test(first) ? undefined : character;
      if (statsExpected && !Object.values(character.stats).some(isStatValue))
        problems.push(`${row.place} has no stats. Check that ${quoted(character.name)} is a character.`);
      if (character.count > 0) characters.push(character);
      else problems.push(`${row.place} has a count of 0, so ${quoted(character.name)} was left out.`);
    }
  }
  const [weapon] = sheet.weaponRows;
  if (weapon) problems.push(`${weapon.place} starts a list of weapons, which was left out.`);
  if (characters.length === 0) refuse('There are no characters below the headings.');
  if (characters.filter(({ name }) => /^\d{1,2}\+?$/.test(name)).length * 2 > characters.length && !statsExpected)
    refuse(LAYOUT);
  const [force, ...otherForces] = new Set(characters.map((character) => character.force));
  return { name: force && otherForces.length === 0 ? force : fallbackName, characters, problems };
}
