import { refuse } from '../../base/refusal.ts';
import { MAX_CHARACTERS } from '../limits.ts';
import { quoted } from '../plain-text.ts';
import { parseArmyFile, textOf } from './army-file.ts';
import { modelsIn, namesIndividual, type Model } from './models.ts';
import type { ImportedCharacter, ImportedRoster } from './roster.ts';
import { forcesOf, selectionsOf, type Selection } from './selections.ts';

const GEAR_HEADING = /\b(wargear|equipment|options?|weapons?|upgrades?|mounts|loadout|traits?)$/i;
const DEFAULT_NAME = /^((new|unnamed|untitled) (roster|list))?$/i;
const MAX_COPIES = 4;

function costOf({ points, children }: Selection): number {
  return children.reduce((sum, child) => sum + costOf(child), points);
}

/** What each of `count` models carries. A selection's number is the whole group's. */
function itemNames(item: Selection, count: number): string[] {
  const parts = item.children.flatMap((child) => itemNames(child, count));
  if (parts.length > 0 && GEAR_HEADING.test(item.name)) return parts;
  const name = item.customName || item.name;
  const each = Math.max(1, Math.floor(item.number / count));
  return [...(each > MAX_COPIES ? [`${name} ×${each}`] : Array<string>(each).fill(name)), ...parts].filter(Boolean);
}

function characterOf({ selection, line, wrappers, gear, unit }: Model): ImportedCharacter {
  const selves = [selection, ...wrappers];
  // Some games sell models by the box: two of "5 Archers" are ten.
  const [, box = '1', type = selection.name] = /^(\d{1,2})x? (\p{L}.*)/u.exec(selection.name) ?? [];
  const count = selection.number * Number(box);
  const customName = selves.map((self) => self.customName).find(Boolean);
  const stats = line?.stats ?? {};
  const unitType = Object.entries(stats).find(([name]) => /type$/i.test(name))?.[1] ?? '';
  const isIndividual = namesIndividual([...selves.flatMap((self) => self.categories), unitType]);
  const points = [...selves.map((self) => self.points), ...gear.map(costOf)].reduce((sum, cost) => sum + cost);
  const notes = selves.flatMap((self) => self.notes || []).join('\n');
  return {
    name: customName ?? type,
    type,
    count,
    points: Math.round(points * 100) / 100,
    stats,
    items: gear.flatMap((item) => itemNames(item, count)),
    likelyCharacter: count === 1 && (customName !== undefined || isIndividual),
    ...(selection.role && { role: selection.role }),
    ...(unit && unit !== (customName ?? type) && { unit }),
    ...(notes && { notes }),
  };
}

/** Reads BattleScribe's XML or New Recruit's JSON. */
export function readArmyList(text: string, fallbackName: string): ImportedRoster {
  const roster = parseArmyFile(text);
  const models = selectionsOf(roster).flatMap((selection) => modelsIn(selection));
  if (models.length === 0) refuse('This roster has no models in it.');
  if (models.length > MAX_CHARACTERS) refuse(`This roster has more than ${MAX_CHARACTERS} entries.`);
  const names = [textOf(roster, 'name'), ...forcesOf(roster).map((force) => textOf(force, 'customName'))];
  const statless = new Set(models.filter(({ line }) => !line).map(({ selection }) => selection.name));
  return {
    name: names.find((name) => !DEFAULT_NAME.test(name)) ?? fallbackName,
    characters: models.map(characterOf),
    problems: [...statless].map((name) => `The file gives no stats for ${quoted(name)}.`),
  };
}
