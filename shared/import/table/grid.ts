import { greatest } from 'd3-array';
import { bestGrid, checkQuotes, transposed, withoutDittos } from '../cells.ts';
import { hasRolls, textLine, type Line } from './lines.ts';
import { unmarked } from './markup.ts';
import { cellRolls } from './ranges.ts';

const ROLL_HEADING = /^(?:\d?d\d+|d%|roll|dice|die\b|range|score)/i;
const FROM_HEADING = /^(?:\w+[ _])?(?:from|min|low|start)/i;
const TO_HEADING = /^(?:\w+[ _])?(?:to\b|max|high|end)/i;
const TITLE_HEADINGS = [/\b(?:name|title)$/i, /^(?:\w+ )?(?:injury|result|outcome|event|wound|scar)s?$/i];
const TEXT_HEADING = /effect|descr|text|rule|detail|note/i;
const ODDS_HEADING = /^(?:%|chance|odds|prob)/i;
const AMOUNT = /^(?:[-+−–]?\d{1,4}|\+?\d?d\d{1,2}(?:\+\d)?)$/i;
/** How far in the column of rolls may be. */
const SEARCH = 6;

const hasWords = (cell: string): boolean => /\p{L}/u.test(cell) && !cellRolls(cell);

/** In "1,2 Dead" the comma joins two rolls, not two cells. */
function isRow(cells: string[], column: number): boolean {
  const [cell = '', next = ''] = cells.slice(column, column + 2);
  const isNumbered = cells.length === 2 && Number(/^\d+(?=[ :.])/.exec(next)?.[0]) === Number(cell) + 1;
  return cellRolls(cell) !== undefined && cells.some(hasWords) && !isNumbered;
}

function rollColumn(rows: string[][]): { column: number; count: number } {
  const columns = Array.from({ length: SEARCH }, (_, column) => {
    const found = rows.filter((cells) => isRow(cells, column));
    const named = rows.some((cells) => ROLL_HEADING.test(unmarked(cells[column] ?? '')) && !cells.some(cellRolls));
    return { column, count: found.length, named };
  });
  return greatest(columns, ({ count, named }) => count * (named ? 2 : 1)) ?? { column: 0, count: 0 };
}

/** A table with its rolls along the top, turned the usual way. */
function upright(rows: string[][]): string[][] {
  const isTop = ([corner = '', ...cells]: string[]): boolean =>
    cells.length > 2 && !cellRolls(corner) && cells.every(cellRolls);
  const top = rows.findIndex(isTop);
  if (top < 0 || rollColumn(rows).count >= (rows[top]?.length ?? 0) - 1) return rows;
  const below = rows.slice(top, top + SEARCH).filter((cells) => cells.length === rows[top]?.length);
  const rest = rows.slice(top).filter((cells) => !below.includes(cells));
  return [...rows.slice(0, top), ...transposed(below), ...rest];
}

/** Joins From and To columns into one. */
function withOneRollColumn(rows: string[][]): string[][] {
  const fromIn = (cells: string[]): number =>
    cells.findIndex((cell, at) => FROM_HEADING.test(cell) && TO_HEADING.test(cells[at + 1] ?? ''));
  const from = fromIn(rows.find((cells) => fromIn(cells) >= 0) ?? []);
  if (from < 0) return rows;
  return rows.map((cells) => {
    const [low = '', high = ''] = cells.slice(from, from + 2);
    return cells.toSpliced(from, 2, cellRolls(low) && high ? `${low}-${high}` : low);
  });
}

/** Two halves of one table, printed side by side under the same headings, put one below the other. */
function unfolded(rows: string[][], column: number): string[][] {
  const first = rows.findIndex((cells) => isRow(cells, column));
  const header = rows.slice(0, first).findLast((cells) => cells.length > 1) ?? [];
  const second = header[column] ? header.indexOf(header[column], column + 2) : -1;
  if (second < 0) return rows;
  const right = rows.slice(first).map((cells) => cells.slice(second - column));
  const left = rows.map((cells) => cells.slice(0, second));
  const end = left.findLastIndex((cells) => isRow(cells, column)) + 1;
  return [...left.slice(0, end), ...right.filter((cells) => cells.some(Boolean)), ...left.slice(end)];
}

function rowLine(cells: string[], column: number, header: string[]): Line {
  const others = cells
    .map((cell, at) => ({ cell, heading: header[at] ?? '' }))
    .filter(({ cell, heading }, at) => cell && at !== column && !ODDS_HEADING.test(heading));
  const worded = others.filter(({ cell }) => hasWords(cell));
  const named = TITLE_HEADINGS.map((pattern) => worded.find(({ heading }) => pattern.test(heading))).find(Boolean);
  const title = named ?? worded[0] ?? others[0];
  const rest = others
    .filter((other) => other !== title)
    .map(({ cell, heading }) =>
      !heading || TEXT_HEADING.test(heading) || cell.includes(' ') ? cell : `${heading}: ${cell}`,
    );
  const figures = others.filter((other) => other !== title && other.heading && AMOUNT.test(other.cell));
  const amounts = Object.fromEntries(figures.map(({ heading, cell }) => [heading, cell]));
  const line = { source: cells.join(' '), rolls: cellRolls(cells[column] ?? ''), style: 'cell', amounts };
  const isTitleAlone = title && rest.length > 0 && !TEXT_HEADING.test(title.heading);
  return isTitleAlone
    ? { ...line, title: title.cell, text: rest.join('\n') }
    : { ...line, text: [title?.cell, ...rest].join('\n') };
}

function linesOf(rows: string[][], column: number): Line[] {
  let header: string[] = [];
  let position: 'outside' | 'under header' | 'among rows' = 'outside';
  return rows.map((cells) => {
    const filled = cells.filter(Boolean);
    const source = filled.join(' ');
    // A mark such as ":::" or a ditto in place of a roll carries on the row above.
    const roll = unmarked(cells[column] ?? '').replace(/^[-:"^.]+$/, '');
    if (cellRolls(roll) && cells.length > 1) {
      position = 'among rows';
      return rowLine(cells, column, header);
    }
    if (cells.length === 1 || (roll && filled.length === 1)) {
      // A row that was typed without its separator is still a row.
      const line = textLine(source);
      if (line.heading) position = 'outside';
      return line;
    }
    if (!roll && (position === 'among rows' || filled.length < 2)) return { source, text: source, style: 'cell' };
    const namesRolls = ROLL_HEADING.test(roll) || roll === header[column];
    if (position !== 'outside' && !namesRolls) return { source, text: '', unread: true };
    header = cells.map(unmarked);
    if (namesRolls) position = 'under header';
    return { source, text: source, heading: true };
  });
}

/** Reads text as cells, if that is how most of its rows are written. */
export function gridLines(text: string, plain: Line[]): { lines: Line[]; isTurned: boolean } | undefined {
  const grid = bestGrid(text, (rows) => rollColumn(upright(rows)).count);
  const rows = upright(grid.rows);
  const turned = withOneRollColumn(rows);
  const { column, count } = rollColumn(turned);
  const plainRows = plain.filter(hasRolls).length;
  const inPlainText = plain.filter((line) => hasRolls(line) && !line.source.includes('|')).length;
  if (count < Math.min(2, plainRows) || count === 0 || count * 2 <= inPlainText) return undefined;
  checkQuotes(grid);

  return { lines: linesOf(unfolded(withoutDittos(turned, column), column), column), isTurned: rows !== grid.rows };
}
