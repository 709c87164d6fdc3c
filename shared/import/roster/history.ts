import {
  DUMMY,
  EXPERIENCE,
  GEAR_HEADING,
  HISTORY_HEADING,
  PLACEHOLDER,
  PROMOTED,
  SKILL_HEADING,
  STAT_CHANGE,
  TITLE,
} from '../headings.ts';
import { holdsSkills, isTally } from './folders.ts';
import type { ImportedMark } from './roster.ts';
import { costOf, type Selection } from './selections.ts';

export const isMarkHeading = (name: string): boolean => HISTORY_HEADING.test(name) || SKILL_HEADING.test(name);
const isChange = ({ name }: Selection): boolean => STAT_CHANGE.test(name);
const MAX_REPEATS = 10;

function repeated<Thing>(thing: Thing, { number }: Selection, models: number): Thing[] {
  return Array<Thing>(Math.min(MAX_REPEATS, perModel(number, models))).fill(thing);
}

/** A number under several like models is their total. */
function perModel(number: number, models: number): number {
  return number % models === 0 ? number / models : number;
}

/** The marks that a selection is, or holds. Nothing, if it is equipment. */
function marksIn(selection: Selection, models: number, above = ''): ImportedMark[] | undefined {
  const { name, customName, group, children, lines, kind } = selection;
  if (lines.length > 0 || kind === 'model' || kind === 'unit') return undefined;
  const heading = [above, ...group.split('::')].find(isMarkHeading);
  const parts = children.filter((child) => !PLACEHOLDER.test(child.name));
  // "Skills" with nothing under it is still a heading, but "Magic Lantern" is not.
  const isHeading = isMarkHeading(name) && (parts.length > 0 || /^(\w+ )?\w+s$|^magic$/i.test(name));
  if (isHeading) return parts.flatMap((child) => marksIn(child, models, heading ?? name) ?? []);
  if (!heading && !GEAR_HEADING.test(name) && holdsSkills(selection))
    return parts.flatMap((child) => marksIn(child, models, 'Skills') ?? []);
  const changes = parts
    .filter(isChange)
    .flatMap((child) => repeated(child.name, child, models * perModel(selection.number, models)));
  // A builder gives an injury that changes no stat a dummy to hold.
  const isInjury = (changes.length > 0 || children.some((child) => DUMMY.test(child.name))) && costOf(selection) === 0;
  if (!heading && !isChange(selection) && !isInjury) return undefined;
  const mark = { name: customName || name, ...(heading && { heading }), ...(changes.length > 0 && { changes }) };
  return repeated(mark, selection, models);
}

/** Builders keep experience, injuries and skills among the equipment. This takes them out, and keeps their cost. */
export function withHistory(selection: Selection): Selection {
  const owner: Selection = { ...selection, children: [], marks: [...selection.marks], extra: { ...selection.extra } };
  for (const child of selection.children) {
    const marks = marksIn(child, selection.number);
    if (EXPERIENCE.test(child.name)) owner.extra['Experience'] = String(perModel(child.number, selection.number));
    else if (TITLE.test(child.name) && child.kind === 'upgrade' && child.lines.length + child.children.length === 0)
      owner.extra[child.name] = 'yes';
    else if (PROMOTED.test(child.name)) owner.role = 'Hero';
    else if (marks) owner.marks.push(...marks);
    else if (isTally(child)) owner.extra[child.name] = String(perModel(child.number, selection.number));
    else if (!PLACEHOLDER.test(child.name) || child.children.length > 0) {
      owner.children.push(adopted(owner, withHistory(child)));
      continue;
    }
    owner.points += costOf(child);
  }
  return owner;
}

/** What was found under a heading such as "Campaign" belongs to the model above it. */
function adopted(owner: Selection, child: Selection): Selection {
  if (child.kind !== 'upgrade' || child.lines.length > 0) return child;
  owner.marks.push(...child.marks);
  Object.assign(owner.extra, child.extra);
  return child;
}
