import { group } from 'd3-array';
import { attempt, refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { concerned, placesConcerned, sayChange } from '../model/changes/index.ts';
import { changesIn } from '../model/part.ts';
import type { World } from '../model/state.ts';
import { summaryOf } from '../play/run.ts';
import { withIds } from './aliases.ts';
import type { Answer } from './entry.ts';
import { isLine, type Line } from './lines.ts';
import type { Event, Matching } from './matching.ts';
import { closesPeriod } from './placing.ts';

export interface ShownLine {
  id: string;
  /** Which copy it is from, counted from 0. */
  side: number;
  at: string;
  summary: string[];
}

/** "The same, or two?", asked of one battle or close, or line by line of all that copies did apart for one force. */
export interface Question {
  /** The slot of its last line. */
  slot: Id;
  title: string;
  isWhole: boolean;
  /** It has been answered in different ways on different laptops. */
  isDisputed: boolean;
  /** A row for each thing that counts for now, with the line that counts first. */
  rows: [ShownLine, ...ShownLine[]][];
}

const MAP = 'The map';
const TEAMS = 'The teams';

/** The force that a line is about, or else the map or the teams. A battle or a close is a subject of its own. */
function subjectOf({ lines: [line] }: Event, { aliases: { ids } }: Matching, world: World): string {
  if (line.isWhole) return line.id;
  const changes = withIds(changesIn(line.parts), ids);
  const joins = changes.map((change) => change.kind === 'enlist' && change.holder).filter((holder) => holder !== false);
  const holders = changes
    .flatMap(concerned)
    .flatMap((id) => world.holders.get(id) ?? joins.filter((one) => one.id === id));
  const holder = holders.find(({ kind }) => kind !== 'player') ?? holders[0];
  if (changes.flatMap(placesConcerned).length > 0) return MAP;
  if (!holder) return TEAMS;
  return holder.kind === 'character' ? holder.force : holder.id;
}

/** Kit goes with its recruit, unless the copies equipped one recruit in different ways. */
function isOwnRow({ lines }: Event, matching: Matching): boolean {
  return lines.some(({ comesWith }) => !comesWith || matching.eventOf(comesWith).lines.length !== lines.length);
}

/** A recruit is told with the kit that has no row of its own. Their recorded sentences give only the total price. */
function recruitText(line: Line, matching: Matching, world: World): string[] {
  const lines = matching.readings.get(line.slot)?.pieces.filter(isLine) ?? [];
  const kit = lines.filter((one) => one.comesWith === line && !isOwnRow(matching.eventOf(one), matching));
  const changes = withIds(changesIn([line, ...kit].flatMap(({ parts }) => parts)), matching.aliases.ids);
  return changes.flatMap((change) => attempt(() => sayChange(change, world)).value || []);
}

function summaryFor(line: Line, matching: Matching, world: World): string[] {
  const note = matching.entryOf(line).content.request?.note;
  if (line.isWhole) return [...summaryOf(line.parts), ...(note ? [note] : [])];
  const recorded = summaryOf(line.parts.map((part) => ({ ...part, who: undefined })));
  const text = (recorded.length > 0 ? recorded : recruitText(line, matching, world)).join('; ');
  const who = line.parts[0]?.who;
  return [who ? `${who.name}: ${text}` : text];
}

/** Lines that were made in turn share a side. */
function sidesOf(lines: Line[], matching: Matching): Map<Line, number> {
  const sides = new Map<Line, number>();
  for (const line of lines) {
    const taken = [...sides].flatMap(([other, side]) => (matching.areApart(line, other) ? side : []));
    let side = 0;
    while (taken.includes(side)) side++;
    sides.set(line, side);
  }
  return sides;
}

function questionOn(subject: string, events: Event[], matching: Matching, world: World): Question | undefined {
  const { answers } = matching;
  const all = events.flatMap(({ lines }) => lines).filter(({ slot }) => !answers.inFormat2(slot));
  const open = all.flatMap((line, index) =>
    all.slice(0, index).flatMap((other) => {
      const verdict = matching.areApart(line, other) && answers.verdictOn(line.id, other.id);
      return verdict && !verdict.isSettled ? { ...verdict, lines: [line, other] } : [];
    }),
  );
  const asked = new Set(open.flatMap(({ lines }) => lines.map((line) => matching.eventOf(line))));
  const shown = events.filter((event) => asked.has(event));
  const lines = shown.flatMap((event) => event.lines);
  const last = lines.at(-1);
  if (!last) return undefined;

  const sides = sidesOf(lines, matching);
  const show = (line: Line): ShownLine => ({
    id: line.id,
    side: sides.get(line) ?? 0,
    at: matching.entryOf(line).content.at,
    summary: summaryFor(line, matching, world),
  });
  const rows = shown.map(({ lines, counts = lines[0] }): Question['rows'][number] => [
    show(counts),
    ...lines.filter((line) => line !== counts).map(show),
  ]);
  const entry = matching.entryOf(last);
  // A period that every laptop closed alike leaves nothing to ask.
  if (closesPeriod(entry) && new Set(rows.flat().map(({ summary }) => summary.join())).size === 1) return undefined;
  return {
    slot: last.slot,
    title: last.isWhole ? entry.content.title : (world.holders.get(subject)?.name ?? subject),
    isWhole: last.isWhole ?? false,
    isDisputed: open.some(({ isDisputed }) => isDisputed),
    rows,
  };
}

export function questionsOf(matching: Matching | undefined, world: World): Question[] {
  if (!matching) return [];
  const events = [...new Set(matching.events.values())].filter((event) => event.counts && isOwnRow(event, matching));
  const bySubject = group(events, (event) => subjectOf(event, matching, world));
  return [...bySubject].flatMap(([subject, own]) => questionOn(subject, own, matching, world) ?? []);
}

export const DOUBLE_ANSWERS = ['same', 'instead', 'two'] as const;
export type DoubleAnswer = (typeof DOUBLE_ANSWERS)[number];

/** One word for every row. With `instead` a row is one thing, and its last line counts. */
export function answerToAll({ rows }: Question, word: DoubleAnswer): Answer {
  const repeats = rows.flatMap((row) => {
    const counts = row.at(word === 'instead' ? -1 : 0) as ShownLine;
    return word === 'two' ? [] : row.filter((line) => line !== counts).map(({ id }) => [id, counts.id]);
  });
  return { lines: rows.flat().map(({ id }) => id), repeats: Object.fromEntries(repeats) };
}

/** Refuses an answer that takes two lines of one copy for one thing, or that sets aside a line which counts for another. */
export function requireFitting({ rows }: Question, { repeats }: Answer): void {
  const sides = new Map(rows.flat().map(({ id, side }) => [id, side]));
  for (const counts of new Set(Object.values(repeats))) {
    const lines = [counts, ...Object.keys(repeats).filter((line) => repeats[line] === counts)];
    const from = new Set(lines.map((line) => sides.get(line)));
    if (from.has(undefined) || from.size < lines.length || counts in repeats)
      refuse('A line can be the same as only one line of each other copy.');
  }
}
