import { refuse } from '../../base/refusal.ts';
import { MAX_NESTING } from '../limits.ts';
import { bareName, isStatValue, knownStat } from '../stats.ts';
import { listOf, textOf, type Element } from './army-file.ts';

export interface StatLine {
  name: string;
  stats: Record<string, string>;
}

/** Anything picked in an army builder: a squad, a model, a weapon or an option. The same for every file version. */
export interface Selection {
  name: string;
  customName: string;
  notes: string;
  /** `unit`, `model` or `upgrade`. Data authors use all three for anything. */
  kind: string;
  number: number;
  /** Its own cost, without its children's. */
  points: number;
  role: string;
  categories: string[];
  lines: StatLine[];
  children: Selection[];
}

const MAX_STAT_LINES = 50;
const MODEL_PROFILE = /^(unit|model|operative|fighter|hero|warrior|character|player|vehicle|walker|ship)s?$/;
const OTHER_PROFILE = /weapon|abilit|track|damage|maximum/;
/** Weapons have Strength and Attacks too, but none of these. */
const BODY_STATS = new Set(['T', 'W', 'Ld', 'Sv', 'H', 'HP', 'C', 'Armour', 'Front']);
const CURRENCIES = [/^(pts?|points?)$/, /point|gold|^gc$|cred|ducat|cost/, /^(pl|power)/];

/** Drops the "1) " that sorts a list, and the colon after a category. */
function nameOf(element: Element): string {
  return textOf(element, 'name')
    .replace(/\s+/g, ' ')
    .replace(/^\d{1,2}[.)] |:$/g, '');
}

function statLines(profile: Element): StatLine[] {
  const kind = bareName(textOf(profile, 'typeName', 'profileTypeName', 'type'));
  const entries = listOf(profile, 'characteristics', 'characteristic').map(
    (stat) => [textOf(stat, 'name'), textOf(stat, '$text', 'value')] as const,
  );
  const numeric = entries.filter(([, value]) => isStatValue(value));
  const known = numeric.flatMap(([name]) => knownStat(name) ?? []);
  const byStats = known.length >= 3 && known.some((stat) => BODY_STATS.has(stat)) && !OTHER_PROFILE.test(kind);
  const byKind = MODEL_PROFILE.test(kind) && numeric.length >= 3;
  return byStats || byKind ? [{ name: nameOf(profile), stats: Object.fromEntries(entries) }] : [];
}

function pointsOf(element: Element, currency?: RegExp): number {
  const cost = listOf(element, 'costs', 'cost').find((each) => currency?.test(bareName(nameOf(each))));
  const points = Number(cost ? textOf(cost, 'value') : textOf(element, 'points'));
  return Number.isFinite(points) ? points : 0;
}

function checkNesting(depth: number): void {
  if (depth > MAX_NESTING) refuse(`This roster is nested more than ${MAX_NESTING} levels deep.`);
}

export function forcesOf(parent: Element, depth = 0): Element[] {
  checkNesting(depth);
  return listOf(parent, 'forces', 'force').flatMap((force) => [force, ...forcesOf(force, depth + 1)]);
}

export function selectionsOf(roster: Element): Selection[] {
  const currency = CURRENCIES.find((each) => pointsOf(roster, each) > 0) ?? CURRENCIES[0];

  function within(parent: Element, role: string, depth: number): Selection[] {
    checkNesting(depth);
    return listOf(parent, 'selections', 'selection').map((element) => {
      const categories = listOf(element, 'categories', 'category');
      const primary = categories.find((category) => textOf(category, 'primary') === 'true');
      const ownRole = role || (primary ? nameOf(primary) : '');
      const number = Number(textOf(element, 'number'));
      const lines = listOf(element, 'profiles', 'profile').flatMap(statLines);
      if (lines.length > MAX_STAT_LINES) refuse(`One entry of this roster has over ${MAX_STAT_LINES} stat lines.`);
      return {
        name: nameOf(element),
        customName: textOf(element, 'customName'),
        notes: textOf(element, 'customNotes'),
        kind: textOf(element, 'type').toLowerCase(),
        number: Number.isSafeInteger(number) && number > 0 ? number : 1,
        points: pointsOf(element, currency),
        role: ownRole,
        categories: [...categories.map(nameOf), ...(depth === 0 ? [role] : [])],
        lines,
        children: within(element, ownRole, depth + 1),
      };
    });
  }

  // Version 1 keeps selections under their category; later ones keep them on the force.
  return forcesOf(roster).flatMap((force) => [
    ...listOf(force, 'categories', 'category').flatMap((category) => within(category, nameOf(category), 0)),
    ...within(force, '', 0),
  ]);
}
