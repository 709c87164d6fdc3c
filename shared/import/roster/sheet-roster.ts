import { refuse } from '../../base/refusal.ts';
import { quoted } from '../plain-text.ts';
import { isStatValue } from '../stats.ts';
import { characterText, doubtsOf, notUnderstood, totalDoubts, totalsOf } from './account.ts';
import type { Account, AccountedLine, Guide, LineKind } from './account.ts';
import type { ImportedCharacter, Stashed } from './roster.ts';
import { characterReader, itemSeparator, unstyled } from './sheet-character.ts';
import { kindsOf, leadOf, shapeOf } from './sheet-lines.ts';
import { headingsOf, type Sheet, type SheetRow } from './sheet.ts';
import { numberIn } from './sums.ts';
import { figureIn, giveMark, givePiece, piecesIn } from './written-kit.ts';

const LAYOUT =
  'No column of names was found. Put headings such as Name, Type, WS and Items in one row, ' +
  'with one character in each row below it, or fill in the template.';

const FORMULA_ERROR = /^(?:#[A-Z][A-Z/0]*[!?]?|NaN|inf)$/;

type Outcome = Partial<Pick<AccountedLine, 'result' | 'doubts'>>;

/** The second stage of reading a spreadsheet, by what its columns are now said to hold. */
export function accountOfSheet(sheet: Sheet, fallbackName = '', guide: Guide = {}): Account {
  const { columns } = sheet;
  if (!columns.includes('name') && !columns.includes('type')) refuse(LAYOUT);
  const characterIn = characterReader(sheet, guide);
  const separator = itemSeparator(sheet);
  const kinds = kindsOf(sheet, guide);
  const hasStats = ({ cells }: SheetRow): boolean => cells.some((cell, at) => cell && columns[at] === 'stat');
  const statsExpected = sheet.rows.some((row) => row.zone === 'body' && hasStats(row));
  const holdsTotals = /total|sum/i.test(headingsOf(sheet)[columns.indexOf('points')] ?? '');
  const roleAt = columns.indexOf('role');
  const characters: ImportedCharacter[] = [];
  const stash: Stashed[] = [];
  let above: ImportedCharacter | undefined;
  let summed = 0;
  let section = '';
  let force = '';

  function owned(row: SheetRow, give: (owner: ImportedCharacter, piece: string) => void): Outcome {
    const { name, items, points } = characterIn(row).character;
    const pieces = [...(name || items.length === 0 ? piecesIn(leadOf(row), separator, guide) : []), ...items];
    if (!above) return { doubts: [`${row.where} is under no character, so ${quoted(row.text)} was left out.`] };
    for (const piece of pieces) give(above, piece);
    if (!holdsTotals) above.points += points;
    return { result: `For ${above.name}` };
  }

  /** A total may be of everyone, or of those since the last one. */
  function checked({ cells }: SheetRow): Outcome {
    const [points, models] = (['points', 'count'] as const).map((each) => numberIn(cells[columns.indexOf(each)] ?? ''));
    const [ofAll = [], ofLast = []] = [0, summed].map((from) =>
      totalDoubts({ points, models }, totalsOf(characters.slice(from))),
    );
    summed = characters.length;
    return { result: 'A total', doubts: ofLast.length === 0 ? [] : ofAll };
  }

  const readers: Record<LineKind, (row: SheetRow, before?: SheetRow) => Outcome> = {
    force({ cells }) {
      force = unstyled(cells.findLast(Boolean) ?? '');
      return { result: force };
    },
    heading(row) {
      if (row.zone === 'header') return { result: 'The names of the columns' };
      section = leadOf(row);
      return { result: 'The role of those below' };
    },
    character(row) {
      // A role with no heading is written once, beside the first of those who have it.
      if (sheet.header[roleAt] === '') section = row.cells[roleAt] || section;
      const { character, doubts } = characterIn(row, section);
      character.name = character.name.replace(/^[-+•·>↳*] /, (bullet) => (hasStats(row) ? bullet : '')) || leadOf(row);
      if (force) character.force ??= force;
      // A force's name that is written once, or was in merged cells before an export, leaves blanks under it.
      const forceAbove = characters.at(-1)?.force;
      if (forceAbove && !character.force) {
        character.force = forceAbove;
        doubts.push(`Rows that name no force were put in the one above them, ${quoted(forceAbove)}.`);
      }
      for (const [stat, value] of Object.entries(character.stats))
        if (FORMULA_ERROR.test(value)) doubts.push(`${row.where} has ${quoted(value)} for its ${stat}.`);
      above = character.count > 0 ? character : undefined;
      if (!above) return { doubts: [`${row.where} has a count of 0, so ${quoted(character.name)} was left out.`] };
      characters.push(character);
      if (statsExpected && !Object.values(character.stats).some(isStatValue))
        doubts.push(`${row.where} has no stats. Check that ${quoted(character.name)} is a character.`);
      return { result: characterText(character), doubts };
    },
    kit: (row) => owned(row, givePiece),
    mark: (row) => owned(row, giveMark),
    figure(row) {
      const figure = row.zone === 'total' ? undefined : figureIn(row.cells.filter(Boolean).slice(0, 2).join(': '));
      if (!figure || !guide.chosen?.has(row.text) || row.cells[columns.indexOf('count')]) return checked(row);
      stash.push(figure);
      return { result: `${figure.count} × ${figure.name}` };
    },
    aside({ zone, where, text }, before) {
      const starts = zone === 'weapons' && before?.zone !== zone && !guide.chosen?.has(text);
      return { doubts: starts ? [`${where} starts a list of weapons, which was left out.`] : [] };
    },
    unread(row) {
      const { where, text, cells, zone } = row;
      const isNameless = zone === 'body' && !characterIn(row).character.name;
      if (cells.filter(Boolean).length > 1)
        return { doubts: [isNameless ? `${where} has no name, so it was left out.` : notUnderstood(where, text)] };
      section = '';
      return { doubts: [`${where} holds only ${quoted(text)}, so it was left out.`] };
    },
  };

  const lines = sheet.rows.map((row, at): AccountedLine => {
    const { where, text } = row;
    const kind = kinds[at] ?? 'unread';
    return {
      where,
      text,
      kind,
      shape: shapeOf(row),
      result: '',
      doubts: [],
      ...readers[kind](row, sheet.rows[at - 1]),
    };
  });
  if (characters.filter(({ name }) => /^\d{1,2}\+?$/.test(name)).length * 2 > characters.length && !statsExpected)
    refuse(LAYOUT);
  const [first, ...otherForces] = new Set(characters.map((character) => character.force));
  const name = first && otherForces.length === 0 ? first : fallbackName;
  return {
    lines,
    roster: { name, characters, ...(stash.length > 0 && { stash }), problems: doubtsOf(lines) },
    ...(characters.length === 0 && { refusal: 'There are no characters below the headings.' }),
  };
}
