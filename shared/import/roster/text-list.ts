import { checkSize } from '../../base/files.ts';
import { refuse } from '../../base/refusal.ts';
import { folded } from '../../base/words.ts';
import { GEAR_HEADING, ONE_TO_A_SQUAD, STASH } from '../headings.ts';
import { MAX_LIST_LINE, MAX_TABLE_LINES } from '../limits.ts';
import { isAkin, isNamesake, shareAWord } from '../names.ts';
import { plainText, quoted } from '../plain-text.ts';
import { contentsOf } from './army-list.ts';
import { doubtsAbout } from './commas.ts';
import { isMarkHeading } from './history.ts';
import type { ImportedRoster } from './roster.ts';
import { checkBreadth, checkNesting, newSelection, type Selection } from './selections.ts';
import { entriesIn, entryIn, priced, type Entry, type Vocabulary } from './text-lines.ts';

interface Unit extends Entry {
  /** The heading above it. */
  role: string;
  line: number;
}

interface Unread {
  text: string;
  line: number;
}

const BULLET = /^[ \t]*(?:(?:\. ?)+|[•·*▪-] |[•▪]|(◦) ?)?[ \t]*/;
const HEADING = /^(?:#|\+)|^[\p{Lu} /&-]+$/u;
const ASIDE =
  /^(?:exported with|created with|https?:|leading |attached (?:to|as|units?)|(?:categories|rules|profiles|points|total|limit|wounds)\b|[-=_~]*$)/i;

/** A member with a price of its own this high, and a name unlike its squad's, is the squad's transport. */
const TRANSPORT_PRICE = 25;

const isHeading = (name: string): boolean => GEAR_HEADING.test(name) || isMarkHeading(name);
const linesOf = (text: string): string[] => plainText(text).replaceAll('**', '').split('\n');

/** Whether some line starts with a name and puts a price to it, as no row of cells does. */
export function isTextList(text: string): boolean {
  const isUnit = (line: string): boolean =>
    /^[^\t|;]+$/.test(line) && priced(line.slice(0, 200).split(/,(?! |\d{3})/)[0] ?? '').points !== undefined;
  return linesOf(text.slice(0, 10_000)).some(isUnit);
}

function unitsIn(lines: string[], vocabulary: Vocabulary): { all: Unit[]; unread: Unread[] } {
  const all: Unit[] = [];
  const unread: Unread[] = [];
  let open: { entry: Entry; indent: number }[] = [];
  let role = '';
  for (const [line, source] of lines.entries()) {
    const [lead = '', inner] = BULLET.exec(source) ?? [];
    const text = source
      .slice(lead.length)
      .trim()
      .replace(/^Char\d+: /, '');
    if (ASIDE.test(text) || /^[+&] .*: |^\+\+ Total/.test(text)) continue;
    const entry = entryIn(text, vocabulary);
    const indent = lead.length + (inner ? 2 : 0);
    const last = open.at(-1);
    const isSetting = /^config/i.test(role);
    const isUnit = STASH.test(entry.name) || (entry.points !== undefined && entry.name !== '' && !isSetting);
    if (!lead.trim() && HEADING.test(text)) {
      role = priced(text.replace(/^[#+ ]+|[+ ]+$/g, '')).words;
      open = [];
    } else if (last && /^(\d+ with |Selections: |\(.*\)$)/.test(text)) {
      last.entry.children.push(...entriesIn(text.replace(/^Selections: |^\((.*)\)$/, '$1'), vocabulary));
    } else if (isUnit && indent <= (open[0]?.indent ?? Infinity)) {
      const unit = { ...entry, role, line };
      all.push(unit);
      open = [{ entry: unit, indent }];
    } else if (last && indent > (open[0]?.indent ?? 0)) {
      open = open.filter((above) => above.indent < indent);
      const siblings = open.at(-1)?.entry.children ?? [];
      siblings.push(entry);
      open.push({ entry, indent });
      checkBreadth(siblings);
      checkNesting(open.length);
    } else if (!isSetting) {
      unread.push({ text, line });
      open = [];
    }
  }
  return { all, unread };
}

/** The list's own name and size have prices too, and come before the units. */
function isPreamble(unit: Unit, at: number, units: Unit[]): boolean {
  if (unit.children.length > 0 || unit.role || at > 3 || at === units.length - 1) return false;
  const { points = 0 } = unit;
  const later = units.slice(at + 1).filter((other) => other.points !== points || other.children.length > 0);
  const sum = later.reduce((total, other) => total + (other.points ?? 0), 0);
  const isLimit = points >= Math.max(500, ...later.map((other) => other.points ?? 0));
  const standsApart = (units[at + 1]?.line ?? 0) > unit.line + 1;
  return later.some(({ role }) => role) || (standsApart && (points === sum || isLimit));
}

function gearOf({ name, customName, number, children }: Entry, models: number): Selection {
  const own = isHeading(name) && children.length > 0 ? 1 : (number ?? (ONE_TO_A_SQUAD.test(name) ? 1 : models));
  return newSelection(name, { customName, number: own, children: children.map((child) => gearOf(child, models)) });
}

/** Text does not say which lines are models. They have equipment under them, or are named much like their unit. */
function modelsOf(unit: Unit): Entry[] {
  const candidates = unit.children.filter(({ name }) => name && !isHeading(name));
  const isLike = candidates.some((entry) => shareAWord(entry, unit)) ? shareAWord : isAkin;
  const isPlainly = (entry: Entry): boolean => {
    const { children, number = 1 } = entry;
    if (children.length > 0) return entry.number !== undefined || isAkin(entry, unit);
    // A pair may be weapons that are named after their bearer.
    return number > 2 ? isLike(entry, unit) : number === 2 && isNamesake(entry, unit);
  };
  if (!candidates.some(isPlainly)) return [];
  const isLeader = (entry: Entry): boolean => (entry.number ?? 1) === 1 && shareAWord(entry, unit);
  return candidates.filter((entry) => isPlainly(entry) || entry.children.length > 0 || isLeader(entry));
}

function selectionOf(unit: Unit): Selection {
  const { name, customName, role, number = 1, points = 0 } = unit;
  const own = { customName, role, points, categories: [role] };
  const models = STASH.test(name) ? [] : modelsOf(unit);
  const gear = unit.children.filter((child) => !models.includes(child));
  if (models.length === 0)
    return newSelection(name, { ...own, kind: 'model', number, children: gear.map((each) => gearOf(each, number)) });
  const members = models.map((model) => {
    const { number = 1, children } = model;
    const member = newSelection(models.length === 1 ? name : model.name, {
      kind: 'model',
      role,
      number,
      children: children.map((each) => gearOf(each, number)),
    });
    const price = children.reduce((rest, child) => rest - (child.points ?? 0), model.points ?? 0);
    const isTransport = models.length > 1 && number === 1 && price >= TRANSPORT_PRICE && !isAkin(model, unit);
    return isTransport ? { ...member, kind: 'unit', points: model.points ?? 0 } : member;
  });
  own.points -= members.reduce((sum, member) => sum + member.points, 0);
  return newSelection(name, { ...own, kind: 'unit', children: [...members, ...gear.map((each) => gearOf(each, 1))] });
}

const withAllUnder = (entry: Entry): Entry[] => [entry, ...entry.children.flatMap(withAllUnder)];

function commaDoubts(units: Unit[]): string[] {
  const entries = units.flatMap(withAllUnder);
  const endings = new Set(units.flatMap(({ name }) => name.split(',').slice(1)).map(folded));
  const lists = entries.map(({ children }) => children.flatMap(({ name, isCut }) => (isCut ? name : [])));
  return [...new Set(lists.flatMap((names) => doubtsAbout(names, endings)))];
}

/** Reads a list as BattleScribe, New Recruit and publishers' apps copy it. */
export function readTextList(text: string, fallbackName: string, withCommas: ReadonlySet<string>): ImportedRoster {
  checkSize('text list', text.length);
  const lines = linesOf(text);
  if (lines.length > MAX_TABLE_LINES || lines.some((line) => line.length > MAX_LIST_LINE))
    refuse(`A list as text can have ${MAX_TABLE_LINES} lines of ${MAX_LIST_LINE} characters at most.`);
  const { all, unread } = unitsIn(lines, { isHeading, withCommas });
  const preamble = all.filter(isPreamble);
  const units = all.filter((unit) => !preamble.includes(unit));
  const { problems, ...contents } = contentsOf(units.map(selectionOf));

  const [title] = preamble;
  const total = units.reduce((sum, { points = 0 }) => sum + points, 0);
  return {
    name: title?.name || fallbackName,
    ...contents,
    problems: [
      'A list copied as text gives no stats. Its .rosz or JSON export has them.',
      ...(title && title.points !== total
        ? [`The list says ${title.points} points, and its units come to ${total}.`]
        : []),
      ...unread
        .filter(({ line }) => line > (units[0]?.line ?? 0))
        .map(({ text }) => `${quoted(text)} was left out, because it has no price and is under no unit.`),
      ...commaDoubts(units),
      ...problems,
    ],
  };
}
