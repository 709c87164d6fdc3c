import { counted } from '../base/words.ts';
import { parseDice, possibleTotals } from '../dice/dice.ts';
import { lastingValue, markLabel } from '../model/condition.ts';
import type { Character, Mark } from '../model/holders.ts';
import type { RuleSet, Table } from '../model/rule-set.ts';
import { forcesOf, livingOf, type Campaign, type World } from '../model/state.ts';
import type { BookRow, Row } from '../model/table.ts';
import { askNumber, askText, choose, tick } from './asking.ts';
import type { StepContext } from './step-context.ts';

export function bookRowsOf(campaign: Pick<Campaign, 'book'>, table: Table): Record<string, BookRow> {
  return { ...table.book?.rows, ...campaign.book[table.id] };
}

/** A table's own rows or, for one that is in a book, a row for each total. */
export function rowsOfTable(campaign: Pick<Campaign, 'book'>, table: Table): Row[] {
  const dice = table.book && parseDice(table.dice ?? '');
  if (!dice) return table.rows;
  const known = bookRowsOf(campaign, table);
  return possibleTotals(dice).map((total) => ({
    from: total,
    to: total,
    title: known[total]?.title ?? 'See the book',
    text: known[total] ? undefined : `See ${table.book?.page}.`,
  }));
}

/** Why a row would give him nothing: its stat is at the limit, or he has it already. */
export function bookObjection(
  campaign: Campaign,
  table: Table,
  total: number,
  character: Character,
): { because: string; optional: boolean } | undefined {
  const row = bookRowsOf(campaign, table)[total];
  if (!table.book?.raisesStat) {
    const has = character.marks.some(({ book }) => book?.table === table.id && book.total === total);
    return has ? { because: 'He has this already, and a second adds nothing', optional: true } : undefined;
  }
  const stat = campaign.rules.stats.find(({ id }) => id === row?.stat);
  const value = stat && lastingValue(stat, character);
  if (!stat || typeof value !== 'number' || row?.limit === undefined) return undefined;
  const reached = stat.better === 'lower' ? value <= row.limit : value >= row.limit;
  return reached ? { because: `His ${stat.label} is at its limit of ${row.limit}`, optional: false } : undefined;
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
  const stats = rules.stats.filter(({ text }) => !text);
  const options = [
    ...(raisesStat ? [] : [{ value: '', label: 'None' }]),
    ...stats.map(({ id, label }) => ({ value: id, label })),
  ];
  const label = raisesStat ? 'Which stat does it raise?' : 'Does it change a stat?';
  const chosen = choose(context, { name: 'stat', label, fallback: raisesStat ? undefined : '' }, options);
  const stat = stats.find(({ id }) => id === chosen);
  if (!stat) return {};
  const step = stat.better === 'lower' ? -1 : 1;
  if (!raisesStat) return { stat: stat.id, by: askNumber(context, { name: 'by', label: 'By', fallback: step }) };
  const limit = askNumber(
    context,
    { name: `limit-${stat.id}`, label: `The limit for ${stat.label}` },
    stat.min,
    stat.max,
  );
  return { stat: stat.id, by: step, limit };
}

function blankRecords(world: World, table: Table, total: number): { who: Character; mark: Mark }[] {
  const living = forcesOf(world).flatMap((force) => livingOf(world, force));
  return living.flatMap((who) =>
    who.marks
      .filter(({ book }) => book?.blank && book.table === table.id && book.total === total)
      .map((mark) => ({ who, mark })),
  );
}

/** Asks what the club's book says, keeps it for the campaign, and offers to complete the records that lacked it. */
export function typeBookRow(context: StepContext, table: Table, total: number): void {
  const label = `What does ${table.book?.page} give for ${table.name} ${total}?`;
  const title = askText(context, { name: 'title', label });
  const row = { title, ...askEffect(context, context.rules, table.book?.raisesStat ?? false) };
  context.change({ kind: 'book', table: table.id, total, row });
  const blanks = blankRecords(context.run.world, table, total);
  if (blanks.length === 0) return;
  const offer = `Complete ${counted(blanks.length, 'earlier record')} of this roll`;
  if (!tick(context, { name: 'complete', label: offer, fallback: true })) return;
  for (const { who, mark } of blanks) {
    const his = context.within('', { subject: who.id });
    his.change({ kind: 'unmark', who: who.id, mark: mark.id });
    const objection = bookObjection(context.run.world.campaign, table, total, his.subject as Character);
    if (objection) his.note(`${objection.because}.`);
    else takeBookRow(his, table, total, who);
  }
}

/** The first roll to land on an empty row asks for it, unless the player skips that. */
export function offerBookRow(context: StepContext, table: Table, total: number): void {
  if (bookRowsOf(context.run.world.campaign, table)[total]) return;
  if (!tick(context, { name: 'skip', label: 'No book to hand: note the roll only' }))
    typeBookRow(context, table, total);
}
