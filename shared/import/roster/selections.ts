import { refuse } from '../../base/refusal.ts';
import { added, costsOf, hasCosts, mainCurrency, split, type Costs } from '../costs.ts';
import { listOf, nameOf, textOf, type Element } from '../elements.ts';
import { definitionsIn, type Definition } from '../glossary.ts';
import { MAX_NESTING, MAX_SELECTIONS } from '../limits.ts';
import { linesAmong, type StatLine } from '../profiles.ts';
import type { ImportedMark } from './roster.ts';

/** Anything picked in an army builder: a squad, a model, a weapon or an option. The same for every file version. */
export interface Selection {
  name: string;
  customName: string;
  notes: string;
  /** `unit`, `model` or `upgrade`. Data authors use all three for anything. */
  kind: string;
  /** The heading that it was picked under, where the file says. */
  group: string;
  number: number;
  /** Its own cost, without its children's. */
  points: number;
  otherCosts: Costs;
  /** It costs something, but only in a currency that no model does, such as touchdowns. */
  onlyCounts?: boolean;
  role: string;
  categories: string[];
  lines: StatLine[];
  definitions: Definition[];
  children: Selection[];
  marks: ImportedMark[];
  extra: Record<string, string>;
}

const MAX_STAT_LINES = 50;

export function newSelection(name: string, more: Partial<Selection> = {}): Selection {
  const blanks = { customName: '', notes: '', group: '', role: '' };
  const lists = { categories: [], lines: [], definitions: [], otherCosts: {}, children: [], marks: [], extra: {} };
  return { name, kind: 'upgrade', number: 1, points: 0, ...blanks, ...lists, ...more };
}

export function costOf({ points, children }: Selection): number {
  return children.reduce((sum, child) => sum + costOf(child), points);
}

export function withAllUnder<Node extends { children: Node[] }>(node: Node): Node[] {
  return [node, ...node.children.flatMap(withAllUnder)];
}

export function checkNesting(depth: number): void {
  if (depth > MAX_NESTING) refuse(`This roster is nested more than ${MAX_NESTING} levels deep.`);
}

export function checkBreadth(children: unknown[]): void {
  if (children.length > MAX_SELECTIONS) refuse(`One entry of this roster holds over ${MAX_SELECTIONS} things.`);
}

export function forcesOf(parent: Element, depth = 0): Element[] {
  checkNesting(depth);
  return listOf(parent, 'forces', 'force').flatMap((force) => [force, ...forcesOf(force, depth + 1)]);
}

/** A roster's selections, priced in its main currency, and the total that it states. */
export function selectionsOf(roster: Element): { selections: Selection[]; total?: number } {
  const stated = listOf(roster, 'costs', 'cost').filter((cost) => textOf(cost, 'typeId', 'costTypeId'));
  const names = new Map(stated.map((cost) => [textOf(cost, 'typeId', 'costTypeId'), nameOf(cost)]));

  function within(parent: Element, role: string, depth: number): Selection[] {
    checkNesting(depth);
    const elements = listOf(parent, 'selections', 'selection');
    if (depth > 0) checkBreadth(elements);
    return elements.map((element) => {
      const categories = listOf(element, 'categories', 'category');
      const primary = categories.find((category) => textOf(category, 'primary') === 'true');
      const ownRole = role || (primary ? nameOf(primary) : '');
      const number = Number(textOf(element, 'number'));
      const profiles = listOf(element, 'profiles', 'profile');
      const { lines, race } = linesAmong(profiles, nameOf(element));
      if (lines.length > MAX_STAT_LINES) refuse(`One entry of this roster has over ${MAX_STAT_LINES} stat lines.`);
      return newSelection(nameOf(element), {
        customName: textOf(element, 'customName'),
        notes: textOf(element, 'customNotes', 'note'),
        kind: textOf(element, 'type').toLowerCase(),
        group: textOf(element, 'group'),
        number: Number.isSafeInteger(number) && number > 0 ? number : 1,
        otherCosts: costsOf(element, names),
        role: ownRole,
        categories: [...categories.map(nameOf), ...(depth === 0 ? [role] : [])],
        lines,
        definitions: definitionsIn(listOf(element, 'rules', 'rule'), profiles),
        children: within(element, ownRole, depth + 1),
        extra: race ? { Race: race } : {},
      });
    });
  }

  // Version 1 keeps selections under their category; later ones keep them on the force.
  const selections = forcesOf(roster).flatMap((force) => [
    ...listOf(force, 'categories', 'category').flatMap((category) => within(category, nameOf(category), 0)),
    ...within(force, '', 0),
  ]);
  // Only the whole roster shows which currency is the main one.
  const all = selections.flatMap(withAllUnder);
  const currency = mainCurrency(all.map(({ otherCosts }) => otherCosts));
  const money = added(
    all.filter(({ kind, lines }) => kind !== 'upgrade' || lines.length > 0).map(({ otherCosts }) => otherCosts),
  );
  for (const selection of all) {
    const { price, others } = split(selection.otherCosts, currency);
    const onlyCounts = hasCosts(others) && Object.keys(others).every((name) => !Object.hasOwn(money, name));
    Object.assign(selection, { points: price, otherCosts: others, onlyCounts });
  }
  return { selections, total: split(costsOf(roster, names), currency).price || undefined };
}
