import { dequal } from 'dequal/lite';
import { counted, series } from '../base/words.ts';
import { parseDice, possibleTotals } from '../dice/dice.ts';
import { lastingValue, markLabel } from '../model/condition.ts';
import type { Character, Mark } from '../model/holders.ts';
import type { RuleSet, Table } from '../model/rule-set.ts';
import { forcesOf, livingIn, type Campaign, type World } from '../model/state.ts';
import type { BookRow, Row } from '../model/table.ts';
import { askNumber, askText, choose, tick } from './asking.ts';
import { makeDueAgain } from './earned.ts';
import { withBlankRows } from './odds.ts';
import { changeable } from './stats.ts';
import type { StepContext } from './step-context.ts';

export function bookRowsOf(campaign: Pick<Campaign, 'book'>, table: Table): Record<string, BookRow> {
  return { ...table.book?.rows, ...campaign.book[table.id] };
}

export function typedBookRows(campaign: Campaign): { table: Table; total: number; row: BookRow }[] {
  return campaign.rules.tables.flatMap((table) =>
    Object.entries(bookRowsOf(campaign, table)).map(([total, row]) => ({ table, total: Number(total), row })),
  );
}

/** A row for every total of a table's dice, whether it is the table's own, a blank or one that is in a book. */
export function rowsOfTable(campaign: Pick<Campaign, 'book'>, table: Table, modifier = 0): Row[] {
  const dice = (table.book ?? table.otherwise) && parseDice(table.dice ?? '');
  if (!dice) return table.rows;
  if (!table.book)
    return withBlankRows(
      table,
      possibleTotals(dice).map((total) => total + modifier),
    );
  const known = bookRowsOf(campaign, table);
  return possibleTotals(dice).map((total) => ({
    from: total,
    to: total,
    title: known[total]?.title ?? 'Waiting for the book',
    text: known[total] ? undefined : `See ${table.book?.page}.`,
  }));
}

/** Why a row would give a character nothing: its stat is at the limit, or it is a duplicate. */
export function bookObjection(
  campaign: Campaign,
  table: Table,
  total: number,
  character: Character,
): { because: string; optional: boolean } | undefined {
  const row = bookRowsOf(campaign, table)[total];
  if (!table.book?.raisesStat) {
    const has = character.marks.some(({ book }) => book?.table === table.id && book.total === total);
    return has
      ? { because: `${character.name} has this already, and a second adds nothing`, optional: true }
      : undefined;
  }
  const stat = campaign.rules.stats.find(({ id }) => id === row?.stat);
  const value = stat && lastingValue(stat, character);
  if (!stat || typeof value !== 'number' || row?.limit === undefined) return undefined;
  const reached = stat.better === 'lower' ? value <= row.limit : value >= row.limit;
  return reached ? { because: `${stat.label} is at its limit of ${row.limit}`, optional: false } : undefined;
}

export function takeBookRow(context: StepContext, table: Table, total: number, who: Character): void {
  const row = bookRowsOf(context.run.world.campaign, table)[total];
  const id = context.run.newId(who.id, `${table.id} ${total}`);
  const book = { table: table.id, total };
  const stats = row?.stat && row.by ? { stats: { [row.stat]: row.by } } : {};
  const mark: Mark = row
    ? { id, label: markLabel(context.rules, row.title, Object.keys(stats.stats ?? {}), table.name), ...stats, book }
    : { id, label: `${table.name}, rolled ${total}`, book: { ...book, blank: true } };
  context.change({ kind: 'mark', who: who.id, mark });
}

function askEffect(context: StepContext, rules: RuleSet, raisesStat: boolean): Omit<BookRow, 'title'> {
  const stats = changeable(rules);
  const options = [
    ...(raisesStat ? [] : [{ value: '', label: 'None' }]),
    ...stats.map(({ id, label }) => ({ value: id, label })),
  ];
  const label = raisesStat ? 'Which stat does it raise?' : 'Does it change a stat?';
  const chosen = choose(context, { name: 'stat', label, fallback: raisesStat ? undefined : '' }, options);
  const stat = stats.find(({ id }) => id === chosen);
  if (!stat) return {};
  const rise = stat.better === 'lower' ? -1 : 1;
  if (!raisesStat) return { stat: stat.id, by: askNumber(context, { name: 'by', label: 'By', fallback: rise }) };
  const limit = askNumber(
    context,
    { name: `limit-${stat.id}`, label: `The limit for ${stat.label}` },
    stat.min,
    stat.max,
  );
  return { stat: stat.id, by: rise, limit };
}

function askRow(context: StepContext, table: Table, total: number): BookRow {
  const label = `What does ${table.book?.page} give for ${table.name} ${total}?`;
  const title = askText(context, { name: 'title', label });
  return { title, ...askEffect(context, context.rules, table.book?.raisesStat ?? false) };
}

/** A row of a table that is only in a book. Without `row`, it is asked for. */
export interface BookEntry {
  table: Table;
  total: number;
  row?: BookRow;
}

interface Taking extends BookEntry {
  who: Character;
  mark: Mark;
}

/** In the order in which each character took them. */
function takingsOf(world: World, entries: BookEntry[]): Taking[] {
  const living = livingIn(world, forcesOf(world));
  return living.flatMap((who) =>
    who.marks.flatMap((mark) => {
      const entry = entries.find(({ table, total }) => mark.book?.table === table.id && mark.book.total === total);
      return entry ? { ...entry, who, mark } : [];
    }),
  );
}

/**
 * Gives each the row as it now reads. One that would have been rolled again at the table is due again. All the old
 * marks go first, or one that is about to go could hold a stat at its limit.
 */
function retake(context: StepContext, takings: Taking[]): void {
  for (const { who, mark } of takings) context.change({ kind: 'unmark', who: who.id, mark: mark.id });
  for (const { who, table, total } of takings) {
    const taker = context.within('', { subject: who.id });
    const objection = bookObjection(context.run.world.campaign, table, total, taker.subject as Character);
    if (!objection) takeBookRow(taker, table, total, who);
    else
      taker.note(`${objection.because}, so ${makeDueAgain(taker) ? 'the roll is due again' : 'roll again by hand'}.`);
  }
}

/** Keeps what the club's book says for the campaign, and offers to bring earlier records of those rolls into line. */
export function typeBookRows(context: StepContext, entries: BookEntry[]): void {
  const altered: BookEntry[] = [];
  for (const { table, total, row = askRow(context, table, total) } of entries) {
    if (!dequal(row, bookRowsOf(context.run.world.campaign, table)[total])) altered.push({ table, total });
    context.change({ kind: 'book', table: table.id, total, row });
  }
  const takings = takingsOf(context.run.world, entries);
  const blank = takings.filter(({ mark }) => mark.book?.blank);
  const outdated = takingsOf(context.run.world, altered).filter(({ mark }) => !mark.book?.blank);
  const takers = series([...new Set(outdated.map(({ who }) => who.name))]);
  const rolls = entries.length > 1 ? 'these rolls' : 'this roll';
  const offers = [
    { name: 'mend', label: `Mend it for ${takers}, who took it as it was`, offered: outdated },
    { name: 'complete', label: `Complete ${counted(blank.length, 'earlier record')} of ${rolls}`, offered: blank },
  ];
  const accepted = offers.flatMap(({ offered, ...offer }) =>
    offered.length > 0 && tick(context, { ...offer, fallback: true }) ? offered.map(({ mark }) => mark) : [],
  );
  retake(
    context,
    takings.filter(({ mark }) => accepted.includes(mark)),
  );
}

/** The first roll to land on an empty row asks for it, unless the player skips that. */
export function offerBookRow(context: StepContext, table: Table, total: number): void {
  if (bookRowsOf(context.run.world.campaign, table)[total]) return;
  if (!tick(context, { name: 'skip', label: 'No book to hand: note the roll only' }))
    typeBookRows(context, [{ table, total }]);
}
