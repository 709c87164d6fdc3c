import { highest } from '../highest.ts';
import type { Selection, StatLine } from './selections.ts';

/** A model, or a group of like models, found among an army list's selections. */
export interface Model {
  selection: Selection;
  line?: StatLine;
  /** The squads and wrappers that it stands for, whose cost, name and notes are its own. */
  wrappers: Selection[];
  gear: Selection[];
  unit?: string;
}

const INDIVIDUAL = /\b(hq|characters?|hero|heroes|command|commander|leader|lords?|warlord|unique)\b(?! of war)/i;

export function namesIndividual(categories: string[]): boolean {
  return categories.some((category) => INDIVIDUAL.test(category));
}

/** Three letters a word, so that "Wolf" meets "Wolves". Brackets hold equipment or damage levels, not identity. */
function stems(name: string): Set<string> {
  const [plain = ''] = name
    .slice(0, 100)
    .toLowerCase()
    .split(/(?<=.)[([]/);
  return new Set(plain.match(/\p{L}+/gu)?.map((word) => word.slice(0, 3)));
}

/** From 0, for names that share no word, to 1. */
function likeness(a: { name: string }, b: { name: string }): number {
  const left = stems(a.name);
  const right = stems(b.name);
  const shared = [...left].filter((stem) => right.has(stem)).length;
  return shared === 0 ? 0 : shared / (left.size + right.size - shared);
}

function closestLine(selection: Selection, lines: StatLine[]): StatLine | undefined {
  return highest(lines, (line) => likeness(line, selection) + Number(line.name === selection.name));
}

function hasLine(selection: Selection): boolean {
  return selection.lines.length > 0 || selection.children.some(hasLine);
}

/** The models that have no stat line of their own, looking through options such as "6 Models". */
function bareModels({ children }: Selection, lines: StatLine[]): Selection[] {
  return children.flatMap((child) => {
    if (child.lines.length > 0 || child.kind === 'unit') return [];
    const isModel = child.kind === 'model' || lines.some((line) => line.name === child.name);
    return isModel ? [child] : bareModels(child, lines);
  });
}

/** Whether a selection's stat lines are there for the models in it, and not for itself. */
function isSquad(selection: Selection): boolean {
  const { kind, lines } = selection;
  const members = kind === 'model' ? [] : bareModels(selection, lines);
  const size = members.reduce((sum, member) => sum + member.number, 0);
  const isCrowd = size > 1 && !namesIndividual(selection.categories);
  return isCrowd || members.some((member) => lines.some((line) => likeness(line, member) > 0));
}

/** Some data puts a model's stat line on his armour or weapon, under the model's name. */
function withLineFromGear(selection: Selection): Selection {
  const namesHim = (other: { name: string }): boolean => other.name.includes(selection.name);
  const isHis = (line: StatLine, gear: Selection): boolean =>
    (namesHim(line) && likeness(gear, selection) === 0) ||
    (selection.lines.length === 0 && likeness(line, selection) > 0 && likeness(line, gear) === 0);
  const holder = selection.children.find(
    (child) =>
      child.number === selection.number &&
      (child.kind === 'upgrade' || selection.kind === 'model') &&
      child.lines.some((line) => isHis(line, child)),
  );
  if (!holder) return selection;
  const children = selection.children.map((child) => (child === holder ? { ...child, lines: [] } : child));
  return { ...selection, lines: holder.lines, children };
}

/** A squad's own cost and equipment go to its namesake, or else to its largest group. */
function unwrap(wrapper: Selection, members: Model[], gear: Selection[]): Model[] {
  const isNamesake = ({ selection }: Model): boolean => likeness(selection, wrapper) === 1;
  const isRetinue = (model: Model): boolean =>
    model.unit !== undefined || [model.selection, ...model.wrappers].some(({ kind }) => kind === 'unit');
  const own = members.every(isRetinue) ? members : members.filter((member) => !isRetinue(member));
  const heir = highest(own, (member) => (isNamesake(member) ? Infinity : member.selection.number));
  const standsForIt = heir && (own.length === 1 || (isNamesake(heir) && heir.selection.number === 1));
  heir?.wrappers.push(standsForIt ? wrapper : { ...wrapper, customName: '', categories: [] });
  for (const item of gear) heir?.gear.push(item);
  const unit = wrapper.customName || wrapper.name;
  const isSquadName = members.length > 1 && (wrapper.kind !== 'upgrade' || wrapper.customName !== '');
  return isSquadName ? members.map((member) => ({ unit, ...member })) : members;
}

/** `offered` holds the stat lines that the enclosing squad keeps for its models. */
export function modelsIn(source: Selection, offered: StatLine[] = []): Model[] {
  const selection = withLineFromGear(source);
  const { lines, kind, children } = selection;
  const isMember = kind === 'model' || offered.some((line) => line.name === selection.name);
  const isWrapper = lines.length === 0 && (!isMember || (offered.length === 0 && hasLine(selection)));
  const lendsLines = isWrapper || isSquad(selection);
  const lent = lines.length > 0 ? lines : kind === 'unit' ? [] : offered;

  const members: Model[] = [];
  const gear: Selection[] = [];
  for (const child of children) {
    const found = lendsLines ? modelsIn(child, lent) : hasLine(child) ? modelsIn(child) : [];
    for (const model of found) members.push(model);
    if (found.length === 0) gear.push(child);
  }

  const taken = new Set(members.map(({ line }) => line?.name));
  const spare = lines.filter((line) => !taken.has(line.name));
  const isFormation = lendsLines || (kind !== 'model' && spare.length < lines.length);
  if (isWrapper && members.length === 0 && (kind !== 'unit' || selection.points === 0)) return [];
  if (isFormation && members.length > 0) {
    const all = [...members, ...companions(selection, spare, members)];
    return unwrap(selection, all, gear);
  }
  const self = { selection, line: closestLine(selection, lines.length > 0 ? lines : lent), wrappers: [], gear };
  return [self, ...companions(selection, spare, [self]), ...members];
}

/** A second stat line under another name is a second model, such as a hero's attendant. */
function companions(owner: Selection, lines: StatLine[], known: Model[]): Model[] {
  const found: Model[] = [];
  for (const line of lines) {
    const isKnown = (model: Model): boolean => model.line !== undefined && likeness(model.line, line) === 1;
    if (known.some((model) => model.line === line || isKnown(model)) || found.some(isKnown)) continue;
    const selection = { ...owner, name: line.name, customName: '', notes: '', number: 1, points: 0 };
    found.push({ selection, line, wrappers: [], gear: [] });
  }
  return found;
}
