import { sum } from 'd3-array';
import { checkSize } from '../../base/files.ts';
import { refuse } from '../../base/refusal.ts';
import { folded } from '../../base/words.ts';
import { GEAR_HEADING, ONE_TO_A_SQUAD, STASH } from '../headings.ts';
import { MAX_LIST_LINE, MAX_TABLE_LINES } from '../limits.ts';
import { isAkin, isNamesake, shareAWord } from '../names.ts';
import { plainText } from '../plain-text.ts';
import { characterText, doubtsOf, totalDoubts, totalsOf, type Account, type Guide } from './account.ts';
import { contentsOf } from './army-list.ts';
import { doubtsAbout } from './commas.ts';
import { isMarkHeading } from './history.ts';
import { newSelection, withAllUnder, type Selection } from './selections.ts';
import { textLines } from './text-kinds.ts';
import { priced, withoutSum, type Entry } from './text-lines.ts';
import { outlineOf, type Unit } from './text-outline.ts';

/** A member with a price of its own this high, and a name unlike its squad's, is the squad's transport. */
const TRANSPORT_PRICE = 25;

const NO_STATS = 'A list copied as text gives no stats and few keywords. Its .rosz or JSON export has them.';
const NO_CHARACTERS =
  'No line has a price or a type from the lists. Under “What each line is”, say which lines are characters. ' +
  'If this is prose or another app’s file, copy the roster into the spreadsheet template.';

const isHeading = (name: string): boolean => GEAR_HEADING.test(name) || isMarkHeading(name);
const linesOf = (text: string): string[] => plainText(text).replaceAll('**', '').split('\n');

/** Whether some line starts with a name and puts a price to it, as no row of cells does. */
export function hasPrices(text: string): boolean {
  const isUnit = (line: string): boolean =>
    /^[^\t|;]+$/.test(line) &&
    (priced(line.slice(0, 200).split(/,(?! |\d{3})/)[0] ?? '').points ?? withoutSum(line.slice(0, 500)).total) !==
      undefined;
  return linesOf(text.slice(0, 10_000)).some((line) => isUnit(line.trim()));
}

function gearOf({ name, customName, number, children, kind, line }: Entry, models: number): Selection {
  if (kind === 'mark') return newSelection('', { marks: [{ name }] });
  if (line && !kind && isMarkHeading(name)) line.kind = 'mark';
  const own = isHeading(name) && children.length > 0 ? 1 : (number ?? (ONE_TO_A_SQUAD.test(name) ? 1 : models));
  return newSelection(name, { customName, number: own, children: children.map((child) => gearOf(child, models)) });
}

/** Text does not say which lines are models. They have equipment under them, or are named much like their unit. */
function modelsOf(unit: Unit): Entry[] {
  const candidates = unit.children.filter(
    ({ name, kind = 'character' }) => name && !isHeading(name) && kind === 'character',
  );
  const isLike = candidates.some((entry) => shareAWord(entry, unit)) ? shareAWord : isAkin;
  const isPlainly = (entry: Entry): boolean => {
    const { children, number = 1 } = entry;
    if (entry.kind) return true;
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
  for (const { line } of models) if (line) line.kind = 'character';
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

function commaDoubts(units: Unit[]): string[] {
  const entries = units.flatMap(withAllUnder<Entry>);
  const endings = new Set(units.flatMap(({ name }) => name.split(',').slice(1)).map(folded));
  const lists = entries.map(({ children }) => children.flatMap(({ name, isCut }) => (isCut ? name : [])));
  return [...new Set(lists.flatMap((names) => doubtsAbout(names, endings)))];
}

/** Reads a list as people write it, and as BattleScribe, New Recruit and publishers' apps copy it. */
export function accountOfText(text: string, fallbackName: string, guide: Guide): Account {
  checkSize('text list', text.length);
  const sources = linesOf(text);
  if (sources.length > MAX_TABLE_LINES || sources.some((line) => line.length > MAX_LIST_LINE))
    refuse(`A list as text can have ${MAX_TABLE_LINES} lines of ${MAX_LIST_LINE} characters at most.`);
  const vocabulary = { isHeading, withCommas: guide.withCommas ?? new Set<string>() };
  const lines = textLines(sources, vocabulary, guide);
  const { name, units, stated, ...outline } = outlineOf(lines, vocabulary, guide.statLabels);
  const { characters, problems, units: whole, ...contents } = contentsOf(units.map(selectionOf));
  for (const [at, { line, name, stats = {} }] of units.entries()) {
    for (const entry of whole[at]?.entries ?? []) entry.stats = stats;
    if (STASH.test(name)) line.kind = 'figure';
    line.result = whole[at]?.entries.map(characterText).join('; ') || 'The stash';
  }

  const stash = [...outline.stash, ...(contents.stash ?? [])];
  const found = { ...totalsOf(characters), points: sum(units, ({ points }) => points) };
  const doubts = [
    ...(units.some(({ stats }) => stats) ? [] : [NO_STATS]),
    ...new Set(stated.flatMap((figures) => totalDoubts(figures, found))),
    ...doubtsOf(lines),
    ...commaDoubts(units),
    ...problems,
  ];
  return {
    lines,
    units: whole,
    roster: { name: name || fallbackName, characters, ...(stash.length > 0 && { stash }), problems: doubts },
    ...(characters.length === 0 && { refusal: NO_CHARACTERS }),
  };
}
