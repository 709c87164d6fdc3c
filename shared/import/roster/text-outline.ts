import { sum, zip } from 'd3-array';
import { isAkin } from '../names.ts';
import { quoted } from '../plain-text.ts';
import { notUnderstood, type Stated } from './account.ts';
import type { Stashed } from './roster.ts';
import { checkBreadth, checkNesting } from './selections.ts';
import { numberIn } from './sums.ts';
import { FORCE_LABEL, hasStatsNext, MODELS, SEQUEL, TOTAL, type TextLine } from './text-kinds.ts';
import { entriesIn, priced, singular, type Entry, type Vocabulary } from './text-lines.ts';
import { statsIn, type WrittenStats } from './text-stats.ts';
import { figureIn } from './written-kit.ts';

export interface Unit extends Entry {
  /** The heading above it. */
  role: string;
  line: TextLine;
  stats?: Record<string, string>;
}

/** What a list's lines come to, before anyone asks which are models. */
export interface Outline {
  name?: string;
  units: Unit[];
  stash: Stashed[];
  /** Each total that the list gives. */
  stated: Stated[];
}

const titleOf = (words: string): string => priced(words.replace(/^[#+ ]+|[+ ]+$/g, '').replace(FORCE_LABEL, '')).words;

/** The list's own name and size have prices too, and come before the units. */
function isPreamble(line: TextLine, lines: TextLine[]): boolean {
  const { points, children } = line.entry;
  const at = lines.indexOf(line);
  const [next, ...rest] = lines.slice(at + 1);
  if (points === undefined || hasStatsNext(lines, at)) return false;
  if (!next || line.isSettled || children.length > 0 || next.kind === 'kit' || next.kind === 'mark') return false;
  const later = [next, ...rest].filter(({ kind }) => kind === 'character');
  const prices = later.map(({ entry }) => entry.points ?? 0);
  const isLimit = points >= Math.max(500, ...prices);
  const headsRoles = rest.concat(next).some(({ kind }) => kind === 'heading');
  return later.length > 0 && (headsRoles || (next.number > line.number + 1 && (points === sum(prices) || isLimit)));
}

/** Settles the lines above the first unit: the first names the force, and the others are its details. */
function markTitle(lines: TextLine[]): void {
  const top = lines.slice(0, 6);
  const end = top.findIndex(
    (line) => line.kind === 'heading' || (line.kind === 'character' && !isPreamble(line, lines)),
  );
  const preamble = top.slice(0, end < 0 ? undefined : end).filter((line) => !line.isSettled);
  const title = preamble.find(({ kind }) => kind === 'character');
  const last = preamble.findLast(({ kind }) => kind === 'character');
  for (const line of preamble.filter(({ kind }) => kind === 'character' || kind === 'unread'))
    if (last && line.number <= last.number) line.kind = line === title ? 'force' : 'aside';
  const [first, second] = lines;
  if (!first || first.isSettled || lines.some(({ kind }) => kind === 'force')) return;
  const headsHeading = first.kind === 'heading' && second?.kind === 'heading' && !/^(?:\+|##)/.test(first.words);
  // Where characters have prices, the lack of one tells a title from them.
  const isSure = headsHeading || lines.some(({ kind, entry }) => kind === 'character' && entry.points);
  if (headsHeading || first.kind === 'unread') first.kind = 'force';
  if (isSure) return;
  const isBare = first.words === first.entry.name && (second?.kind === 'character' || second?.kind === 'heading');
  if (first.kind === 'force') first.doubts.push(`${first.where} was taken for the name of the list.`);
  if (first.kind === 'character' && isBare) first.doubts.push(`${first.where} may be the name of the list.`);
}

/** An indented character that is nothing like its unit, and no crowd of its models, is a unit of its own. */
function standsAlone({ entry, indent }: TextLine, unit: Unit): boolean {
  const isCrowd = (entry.number ?? 1) > 1 && entry.points === undefined;
  return indent <= unit.line.indent || !(isCrowd || isAkin(entry, unit));
}

/** Puts each line under the one that it belongs to, and says on the line what became of it. */
export function outlineOf(lines: TextLine[], vocabulary: Vocabulary, statLabels: string[] = []): Outline {
  markTitle(lines);
  const outline: Outline = { units: [], stash: [], stated: [] };
  let open: { entry: Entry; indent: number }[] = [];
  let unit: Unit | undefined;
  let role = '';
  let labelsAbove: string[] | undefined;

  function addUnit(line: TextLine): void {
    const isInside = unit && line.indent > unit.line.indent && !line.isExtra;
    if (unit?.points && isInside) unit.points -= line.entry.points ?? 0;
    const { children } = line.entry;
    const statLine = children.find(({ name }) => statsIn(name)?.values);
    unit = { ...line.entry, children: children.filter((child) => child !== statLine), role, line };
    if (statLine) addStats(line, statsIn(statLine.name) ?? {});
    outline.units.push(unit);
    open = [{ entry: unit, indent: line.indent }];
  }

  function addUnder(owner: Unit, line: TextLine): void {
    const { words, entry, indent, isExtra, isSettled, kind } = line;
    const isSequel = SEQUEL.test(words);
    if (!isSequel) open = open.filter((above, at) => at === 0 || above.indent < indent);
    const siblings = open.at(-1)?.entry.children ?? [];
    const isList = isSequel || (entry.children.length === 0 && (isSettled || isExtra) && kind !== 'character');
    const entries = isList ? entriesIn(words.replace(/^Selections: |^\((.*)\)$/, '$1'), vocabulary) : [entry];
    for (const each of entries) {
      const isSure = isSettled || isExtra;
      Object.assign(each, { line }, isSure && { kind }, isList && { name: singular(each.name, words) });
      siblings.push(each);
      if (!isSequel && (isExtra || indent <= owner.line.indent))
        owner.points = (owner.points ?? 0) + (each.points ?? 0);
    }
    if (!isList) open.push({ entry, indent });
    line.result = `For ${owner.customName || owner.name}`;
    checkBreadth(siblings);
    checkNesting(open.length);
  }

  function addFigure(line: TextLine): void {
    const figure = figureIn(line.words);
    const points = priced(line.words).points ?? numberIn(line.words.split(':').at(-1)?.trim() ?? '');
    const isStashed = figure && !MODELS.test(figure.name) && !TOTAL.test(line.words);
    line.result = isStashed ? `${figure.count} × ${figure.name}` : 'A total';
    if (isStashed) outline.stash.push(figure);
    else if (figure && MODELS.test(figure.name)) outline.stated.push({ models: figure.count });
    else outline.stated.push({ points });
  }

  function addStats(line: TextLine, { labels, values }: WrittenStats): void {
    if (!values) {
      [labelsAbove, line.result] = [labels, 'The names of the stats'];
      return;
    }
    const names = labels ?? labelsAbove ?? statLabels.slice(0, values.length);
    if (!unit || unit.stats || new Set(names).size !== values.length) {
      line.doubts.push(notUnderstood(line.where, line.text));
      return;
    }
    unit.stats = Object.fromEntries(zip(names, values));
    line.result = `For ${unit.customName || unit.name}`;
    if (!labels && !labelsAbove) line.doubts.push(`Stats with no labels were read as ${names.join(' ')}.`);
  }

  for (const line of lines) {
    const { kind, words, where, text } = line;
    if (kind === 'character' && (!unit || standsAlone(line, unit))) addUnit(line);
    else if (kind === 'character' || kind === 'kit' || kind === 'mark') {
      if (unit) addUnder(unit, line);
      else line.doubts.push(`${where} is under no character, so ${quoted(text)} was left out.`);
    } else if (kind === 'figure' && line.stats) addStats(line, line.stats);
    else if (kind === 'figure') addFigure(line);
    else if (kind === 'unread') line.doubts.push(notUnderstood(where, text));
    else if (kind === 'heading') [unit, role, line.result] = [undefined, titleOf(words), 'The role of those below'];
    else if (kind === 'force') {
      outline.name = line.result = titleOf(words);
      outline.stated.push({ points: line.entry.points });
    }
  }
  return outline;
}
