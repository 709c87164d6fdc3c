import { greatest, sum } from 'd3-array';
import { closest, isAkin, isNamesake } from '../names.ts';
import type { StatLine } from '../profiles.ts';
import { knownStat } from '../stats.ts';
import { addCost, deal, giveEach, piecesOf, type Group } from './kit.ts';
import { newSelection, type Selection } from './selections.ts';
import { shareOut } from './squad-kit.ts';

/** A model, or a group of like models, found among an army list's selections. */
export interface Model {
  selection: Selection;
  line?: StatLine;
  /** The squads and wrappers that it stands for, whose name and notes are its own. */
  wrappers: Selection[];
  /** More than one, if they are not all armed alike. */
  groups: Group[];
  unit?: string;
  doubts: string[];
}

const INDIVIDUAL = /\b(hq|characters?|hero|heroes|command|commander|leader|lords?|warlord|unique)\b(?! of war)/i;

export function namesIndividual(categories: string[]): boolean {
  return categories.some((category) => INDIVIDUAL.test(category));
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
  const size = sum(members, ({ number }) => number);
  const isCrowd = size > 1 && !namesIndividual(selection.categories);
  return isCrowd || members.some((member) => lines.some((line) => isAkin(line, member)));
}

/** Some data puts a model's stat line on its armour or weapon, under the model's name. */
function withLineFromGear(selection: Selection): Selection {
  const namesIt = (other: { name: string }): boolean => other.name.includes(selection.name);
  const isOwn = (line: StatLine, gear: Selection): boolean =>
    (namesIt(line) && !isAkin(gear, selection)) ||
    (selection.lines.length === 0 && isAkin(line, selection) && !isAkin(line, gear));
  const holder = selection.children.find(
    (child) =>
      child.number === selection.number &&
      (child.kind === 'upgrade' || selection.kind === 'model') &&
      child.lines.some((line) => isOwn(line, child)),
  );
  if (!holder) return selection;
  const children = selection.children.map((child) => (child === holder ? { ...child, lines: [] } : child));
  return { ...selection, lines: holder.lines, children };
}

function modelOf(source: Selection, line: StatLine | undefined, gear: Selection[]): Model {
  // Some games sell models by the box: two of "5 Archers" are ten.
  const [, box = '1', name = source.name] = /^([1-9]\d?)x? (\p{L}.*)/u.exec(source.name) ?? [];
  const selection = { ...source, name, number: source.number * Number(box) };
  const groups = [{ count: selection.number, items: [], points: source.points, upgrades: 0 }];
  for (const piece of gear.flatMap((item) => piecesOf(item))) {
    if (box === '1' && piece.name) deal([groups], piece);
    else {
      giveEach(groups, piece, Math.max(1, Math.floor(piece.number / selection.number)));
      addCost(groups, piece.points);
    }
  }
  return { selection, line, wrappers: [], groups, doubts: [] };
}

/** A squad's transport has other stats than its troops, and none of their equipment. */
function fellowsOf(heir: Model, members: Model[]): Model[] {
  const hasWounds = ({ line }: Model): boolean =>
    !line || Object.keys(line.stats).some((stat) => /^[TW]$/.test(knownStat(stat) ?? ''));
  return members.filter((member) => hasWounds(member) === hasWounds(heir));
}

/** A squad's own cost goes to its namesake, or else to its largest group. Its equipment is shared out. */
function unwrap(wrapper: Selection, members: Model[], gear: Selection[]): Model[] {
  const bearsItsName = ({ selection }: Model): boolean => isNamesake(selection, wrapper);
  const isRetinue = (model: Model): boolean =>
    model.unit !== undefined || [model.selection, ...model.wrappers].some(({ kind }) => kind === 'unit');
  const own = members.every(isRetinue) ? members : members.filter((member) => !isRetinue(member));
  const heir = greatest(own, (member) => (bearsItsName(member) ? Infinity : member.selection.number));
  const standsForIt =
    heir &&
    (own.length === 1 || (bearsItsName(heir) && heir.selection.number === 1 && own.filter(bearsItsName).length === 1));
  if (!heir) return members;
  heir.wrappers.push(standsForIt ? wrapper : { ...wrapper, customName: '', categories: [] });
  addCost(heir.groups, wrapper.points);
  const bearers = (standsForIt ? [heir] : fellowsOf(heir, own)).map(({ selection, groups }) => ({
    name: selection.name,
    groups,
  }));
  heir.doubts.push(
    ...shareOut(
      wrapper.name,
      bearers,
      gear.flatMap((item) => piecesOf(item)),
    ),
  );
  // The "Pikeman" of a "Fen Pikeman" squad goes by the name that is on its stat line.
  if (
    standsForIt &&
    heir.line?.name.replace(/ \(.*\)$/, '') === wrapper.name &&
    wrapper.name.includes(heir.selection.name)
  )
    heir.selection.name = wrapper.name;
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
    // A horse or a hound that is bought as equipment is carried, though it has stats.
    const isCarried =
      lines.length > 0 &&
      child.kind === 'upgrade' &&
      [child.name, ...child.group.split('::')].some((name) => /\b(equipment|trading post)\b/i.test(name));
    const found = isCarried ? [] : lendsLines ? modelsIn(child, lent) : hasLine(child) ? modelsIn(child) : [];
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
  const self = modelOf(selection, closest(lines.length > 0 ? lines : lent, selection), gear);
  return [self, ...companions(selection, spare, [self]), ...members];
}

/** A second stat line under another name is a second model, such as a hero's attendant. */
function companions(owner: Selection, lines: StatLine[], known: Model[]): Model[] {
  const found: Model[] = [];
  for (const line of lines) {
    const isKnown = (model: Model): boolean => model.line !== undefined && isNamesake(model.line, line);
    if (known.some((model) => model.line === line || isKnown(model)) || found.some(isKnown)) continue;
    const { kind, role, categories } = owner;
    found.push(modelOf(newSelection(line.name, { kind, role, categories }), line, []));
  }
  return found;
}
