import { isObject } from '../../base/json.ts';
import { refuse } from '../../base/refusal.ts';
import { costsOf, mainCurrency, split, type Costs } from '../costs.ts';
import { listOf, nameOf, textOf, type Element } from '../elements.ts';
import { definitionsIn, type Definition } from '../glossary.ts';
import { MAX_CATALOGUE_VISITS, MAX_NESTING } from '../limits.ts';
import { linesAmong, type StatLine } from '../profiles.ts';
import type { DataFile } from './data-files.ts';
import { modified, modifiersOf, type Context, type Modifier } from './modifiers.ts';

interface Limits {
  min?: number;
  max?: number;
  /** Its most depends on what else is picked. */
  varies?: boolean;
}

/** Something that a player can pick, or a heading over such things, with its link followed. */
export interface Entry {
  id: string;
  /** Its link's id, if it is linked. A group names its default by this. */
  pickId: string;
  defaultId: string;
  name: string;
  /** `unit`, `model`, `upgrade` or `group`. */
  kind: string;
  cost: number;
  otherCosts: Costs;
  keywords: string[];
  /** Its primary category, or that of the entry above it. */
  role: string;
  inParent: Limits;
  inForce: Limits;
  profiles: Element[];
  lines: StatLine[];
  race?: string;
  definitions(): Definition[];
  children(): Entry[];
}

const CHILDREN = [
  ['selectionEntries', 'selectionEntry'],
  ['selectionEntryGroups', 'selectionEntryGroup'],
  ['entryLinks', 'entryLink'],
] as const;
/** No link points into these. */
const UNLINKED = new Set(['modifiers', 'modifierGroups', 'constraints', 'costs', 'characteristics', 'categoryLinks']);

const IN_FORCE = /^(force|roster)$/;

const listsOf = (parts: Element[], plural: string, singular: string): Element[] =>
  ([] as Element[]).concat(...parts.map((part) => listOf(part, plural, singular)));

const ofType = (elements: Element[], type: string): Element[] =>
  elements.filter((each) => textOf(each, 'type') === type);

function index(value: unknown, byId: Map<string, Element>): void {
  if (Array.isArray(value)) for (const each of value) index(each, byId);
  if (!isObject(value)) return;
  if (typeof value['id'] === 'string' && !byId.has(value['id'])) byId.set(value['id'], value);
  for (const key in value) if (!UNLINKED.has(key)) index(value[key], byId);
}

function limitsOf(constraints: Element[], scope: RegExp, modifiers: Modifier[]): Limits {
  const counted = constraints.filter(
    (each) => textOf(each, 'field') === 'selections' && scope.test(textOf(each, 'scope')),
  );
  if (counted.length === 0) return { min: 0 };
  const bounds = (type: string): number[] =>
    ofType(counted, type)
      .map((each) => Number(modified(textOf(each, 'value'), textOf(each, 'id'), modifiers)))
      .filter((bound) => Number.isSafeInteger(bound) && bound >= 0);
  const maxima = bounds('max');
  const isRaised = modifiers.some(({ field }) => counted.some((each) => textOf(each, 'id') === field));
  const varies = maxima.includes(0) && isRaised;
  const min = bounds('min').reduce((a, b) => Math.max(a, b), 0);
  return { min, max: varies || maxima.length === 0 ? undefined : maxima.reduce((a, b) => Math.min(a, b)), varies };
}

/** The entries of a catalogue and the files that it uses. Hidden ones are passed over. */
export class Entries {
  /** The names on links that lead to nothing at hand. */
  readonly broken = new Set<string>();
  readonly currency: string;
  private readonly byId = new Map<string, Element>();
  /** The name of each currency, by its id. */
  private readonly currencies: Map<string, string>;
  private readonly defined = new Map<Element, Definition[]>();
  private visits = 0;

  constructor(private readonly files: DataFile[]) {
    for (const { root } of files) index(root, this.byId);
    const types = files.flatMap(({ root }) => listOf(root, 'costTypes', 'costType'));
    this.currencies = new Map(types.map((type) => [textOf(type, 'id'), nameOf(type)]));
    this.currency = mainCurrency([...this.byId.values()].map((element) => costsOf(element, this.currencies)));
  }

  /** What a force can take from one of the files. */
  top({ root }: DataFile): Entry[] {
    return this.under([root], [this.files[0]?.id ?? ''], '', []);
  }

  private under(parents: Element[], context: Context, role: string, path: Element[]): Entry[] {
    if (path.length > MAX_NESTING) refuse(`This catalogue is nested more than ${MAX_NESTING} levels deep.`);
    const elements = parents.flatMap((parent) =>
      CHILDREN.flatMap(([plural, singular]) => listOf(parent, plural, singular)),
    );
    this.spend(elements.length);
    return elements.flatMap((element) => this.entryOf(element, context, role, path) ?? []);
  }

  private target(link: Element): Element | undefined {
    const target = this.byId.get(textOf(link, 'targetId'));
    if (!target) this.broken.add(nameOf(link));
    return target;
  }

  /** A linked profile may be altered by its link, as when one army's marksmen shoot better. */
  private profile(link: Element, context: Context): Element[] {
    const profile = 'targetId' in link ? this.target(link) : link;
    if (!profile) return [];
    const modifiers = [...new Set([profile, link])].flatMap((part) => modifiersOf(part, context));
    if (modifiers.length === 0) return [profile];
    const characteristics = listOf(profile, 'characteristics', 'characteristic').map((each) => ({
      name: each['name'],
      value: modified(textOf(each, '$text', 'value'), textOf(each, 'typeId', 'characteristicTypeId'), modifiers),
    }));
    return [{ ...profile, characteristics }];
  }

  /** The rules and abilities of an entry or a link, its own and those that it borrows. */
  private definitionsOf(part: Element): Definition[] {
    const known = this.defined.get(part);
    if (known) return known;
    const links = listOf(part, 'infoLinks', 'infoLink');
    const shown = (plural: string, type: string): Element[] =>
      [
        ...listOf(part, plural, type),
        ...ofType(links, type).map((link) => this.byId.get(textOf(link, 'targetId')) ?? link),
      ].filter((each) => textOf(each, 'hidden') !== 'true');
    const definitions = definitionsIn(shown('rules', 'rule'), shown('profiles', 'profile'));
    this.defined.set(part, definitions);
    return definitions;
  }

  private priceOf(parts: Element[], modifiers: Modifier[]): { price: number; others: Costs } {
    const costs: Costs = Object.assign({}, ...parts.map((part) => costsOf(part, this.currencies)));
    for (const field of new Set(modifiers.map(({ field }) => field))) {
      const name = this.currencies.get(field);
      if (name !== undefined) costs[name] = Number(modified(String(costs[name] ?? 0), field, modifiers)) || 0;
    }
    return split(costs, this.currency);
  }

  /** A category's most is the most for everything in it. Its least may be made up with something else. */
  private inForce(own: Limits, categories: Element[], context: Context): Limits {
    const maxima = categories.flatMap((category) => {
      const constraints = listOf(category, 'constraints', 'constraint');
      this.spend(constraints.length);
      return (constraints.length > 0 && limitsOf(constraints, IN_FORCE, modifiersOf(category, context)).max) || [];
    });
    return maxima.length > 0 ? { ...own, max: maxima.reduce((a, b) => Math.min(a, b), own.max ?? Infinity) } : own;
  }

  private spend(visits: number): void {
    this.visits += visits;
    if (this.visits > MAX_CATALOGUE_VISITS) refuse('This catalogue’s links lead to too many entries to read.');
  }

  private entryOf(element: Element, above: Context, inherited: string, path: Element[]): Entry | undefined {
    const target = 'targetId' in element ? this.target(element) : element;
    if (!target || path.includes(target)) return undefined;
    const parts = target === element ? [element] : [target, element];
    const categories = listsOf(parts, 'categoryLinks', 'categoryLink');
    const context = [...above, textOf(target, 'id'), ...categories.map((link) => textOf(link, 'targetId'))];
    const modifiers = parts.flatMap((part) => modifiersOf(part, context));
    const links = listsOf(parts, 'infoLinks', 'infoLink');
    const constraints = listsOf(parts, 'constraints', 'constraint');
    const written = [...listsOf(parts, 'profiles', 'profile'), ...ofType(links, 'profile')];
    this.spend(context.length + modifiers.length + links.length + constraints.length + written.length);
    const isHidden = parts.some((part) => textOf(part, 'hidden') === 'true');
    if (modified(String(isHidden), 'hidden', modifiers) === 'true') return undefined;

    const name = modified(nameOf(target), 'name', modifiers);
    const primary = categories.findLast((link) => textOf(link, 'primary') === 'true');
    const role = inherited || (primary ? nameOf(this.byId.get(textOf(primary, 'targetId')) ?? primary) : '');
    const profiles = written.flatMap((each) => this.profile(each, context));
    const { price, others } = this.priceOf(parts, modifiers);
    const filedUnder = categories.map((link) => this.byId.get(textOf(link, 'targetId')) ?? link);
    const { lines, race } = linesAmong(profiles, name);
    let children: Entry[] | undefined;
    return {
      id: textOf(target, 'id'),
      name,
      kind: textOf(target, 'type') || 'group',
      pickId: textOf(element, 'id'),
      defaultId: textOf(target, 'defaultSelectionEntryId'),
      cost: price,
      otherCosts: others,
      keywords: filedUnder.map(nameOf).filter(Boolean),
      role,
      inParent: limitsOf(constraints, /^parent$/, modifiers),
      inForce: this.inForce(limitsOf(constraints, IN_FORCE, modifiers), filedUnder, context),
      profiles,
      lines,
      race,
      definitions: () => parts.flatMap((part) => this.definitionsOf(part)),
      children: () => (children ??= this.under(parts, context, role, [...path, target])),
    };
  }
}
