import { refuse } from '../../base/refusal.ts';
import { added, hasCosts } from '../costs.ts';
import { textOf } from '../elements.ts';
import { glossaryOf, ruleNames } from '../glossary.ts';
import { STASH } from '../headings.ts';
import { MAX_CHARACTERS } from '../limits.ts';
import { quoted } from '../plain-text.ts';
import { characterText, totalDoubts, type Account, type AccountedLine } from './account.ts';
import { parseArmyFile } from './army-file.ts';
import { withHistory } from './history.ts';
import { piecesOf } from './kit.ts';
import { modelsIn, namesIndividual, type Model } from './models.ts';
import { withRoundedPoints } from './points.ts';
import type { ImportedCharacter, ImportedRoster, ImportedUnit, Stashed } from './roster.ts';
import { checkBreadth, costOf, forcesOf, selectionsOf, withAllUnder, type Selection } from './selections.ts';

const NO_MODELS = 'This roster has no models in it.';
const DEFAULT_NAME = /^((new|unnamed|untitled) (roster|list))?$/i;

function charactersOf({ selection, line, wrappers, groups, unit }: Model, top: Selection): ImportedCharacter[] {
  const selves = [selection, ...wrappers];
  const customName = selves.map((self) => self.customName).find(Boolean);
  const name = customName ?? selection.name;
  const stats = line?.stats ?? {};
  const unitType = Object.entries(stats).find(([name]) => /type$/i.test(name))?.[1] ?? '';
  const isIndividual = namesIndividual([...selves.flatMap((self) => self.categories), unitType]);
  const role = selves.findLast((self) => self.role)?.role;
  const notes = selves.flatMap((self) => self.notes || []).join('\n');
  const marks = selves.flatMap((self) => self.marks);
  const extra = Object.fromEntries(selves.flatMap((self) => Object.entries(self.extra)));
  const owners = unit === undefined || unit !== (top.customName || top.name) ? selves : [...selves, top];
  const keywords = [...new Set(owners.flatMap(({ categories }) => categories))].filter(Boolean);
  const rules = ruleNames(owners.flatMap(({ definitions }) => definitions));
  return groups.map(({ count, points, items }) => ({
    name,
    type: selection.name,
    count,
    points,
    stats,
    items,
    likelyCharacter: selection.number === 1 && (customName !== undefined || isIndividual),
    ...(marks.length > 0 && { marks }),
    ...(role && { role }),
    ...(unit && unit !== name && { unit }),
    ...(keywords.length > 0 && { keywords }),
    ...(rules.length > 0 && { rules }),
    ...(notes && { notes }),
    ...(Object.keys(extra).length > 0 && { extra }),
  }));
}

/** The entries that one of a list's own selections gives. */
function unitOf(selection: Selection, models: Model[], unitNumber: number): ImportedCharacter[] {
  const otherCosts = added(withAllUnder(selection).map(({ otherCosts }) => otherCosts));
  return withRoundedPoints(models.flatMap((model) => charactersOf(model, selection))).map((character, at, all) => ({
    ...character,
    ...(at === 0 && hasCosts(otherCosts) && { otherCosts }),
    ...(all.length > 1 && { unitNumber }),
  }));
}

/** A force's stash, or else something that it has bought or counted for nobody in particular. */
function stashedIn(selection: Selection): Stashed[] {
  const isLoose = selection.number > 1 || costOf(selection) > 0;
  const isStore = STASH.test(selection.name) || (isLoose && selection.points === 0 && selection.children.length > 0);
  const things = isStore ? selection.children : isLoose ? [selection] : [];
  const pieces = things.flatMap((thing) => piecesOf(thing));
  return pieces.flatMap(({ name, parts, number }) =>
    [name, ...parts].flatMap((name) => (name ? { name, count: number } : [])),
  );
}

interface Contents extends Pick<ImportedRoster, 'characters' | 'stash' | 'problems'> {
  /** What came of each selection. */
  units: ImportedUnit[];
}

/** The models, the stash and the doubts in a list's selections, however the list was written. */
export function contentsOf(selections: Selection[]): Contents {
  const found = selections.map((selection) => ({
    selection,
    models: STASH.test(selection.name) ? [] : modelsIn(withHistory(selection)),
  }));
  const models = found.flatMap((each) => each.models);
  const units = found.map(({ selection, models }, at) => ({
    name: selection.customName || selection.name,
    type: selection.name,
    entries: unitOf(selection, models, at + 1),
    picks: withAllUnder(selection).map(({ name, group }) => ({ name, heading: group.split('::')[0] })),
  }));
  const characters = units.flatMap(({ entries }) => entries);
  if (characters.length > MAX_CHARACTERS) refuse(`This roster has more than ${MAX_CHARACTERS} entries.`);
  const stash = found.flatMap((each) => (each.models.length > 0 ? [] : stashedIn(each.selection)));
  checkBreadth(stash);
  const problems = [...new Set(models.flatMap(({ doubts }) => doubts))];
  return { characters, ...(stash.length > 0 && { stash }), problems, units };
}

function lineOf(selection: Selection, gave: ImportedCharacter[], at: number): AccountedLine {
  const stashed = gave.length > 0 ? [] : stashedIn(selection);
  return {
    where: `Entry ${at + 1}`,
    text: selection.customName || selection.name,
    kind: gave.length > 0 ? 'character' : stashed.length > 0 ? 'kit' : 'aside',
    result: [...gave.map(characterText), ...stashed.map(({ count, name }) => `${count} × ${name}`)].join('; '),
    doubts: [],
  };
}

/** Reads BattleScribe's XML or New Recruit's JSON. */
export function accountOfArmyFile(text: string, fallbackName: string): Account {
  const file = parseArmyFile(text);
  const forces = forcesOf(file);
  const { selections, total } = selectionsOf(file);
  const spent = selections.reduce((sum, selection) => sum + costOf(selection), 0);
  const glossary = glossaryOf(selections.flatMap(withAllUnder).flatMap(({ definitions }) => definitions));
  const { problems, units, ...contents } = contentsOf(selections);
  if (contents.characters.length === 0) refuse(NO_MODELS);
  const names = [textOf(file, 'name'), ...forces.map((force) => textOf(force, 'customName'))];
  const faction = forces.map((force) => textOf(force, 'catalogueName')).find(Boolean);
  const stashNotes = selections.flatMap(({ name, notes }) => (STASH.test(name) ? notes : []));
  const notes = [...[file, ...forces].map((each) => textOf(each, 'customNotes')), ...stashNotes]
    .filter(Boolean)
    .join('\n');
  const statless = new Set(
    contents.characters.flatMap(({ type, stats }) => (Object.keys(stats).length > 0 ? [] : type)),
  );
  const roster = {
    name: names.find((name) => !DEFAULT_NAME.test(name)) ?? fallbackName,
    ...(faction && { faction }),
    ...(notes && { notes }),
    ...contents,
    ...(glossary.length > 0 && { glossary }),
    problems: [
      ...[...statless].map((name) => `The file gives no stats for ${quoted(name)}.`),
      ...problems,
      ...totalDoubts({ points: total }, { points: spent }),
    ],
  };
  return { roster, units, lines: selections.map((selection, at) => lineOf(selection, units[at]?.entries ?? [], at)) };
}
