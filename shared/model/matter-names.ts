import { altered, type Matter } from './holders.ts';
import { expressionsIn, fillTemplate, plain } from './notation.ts';
import type { MatterRule, RuleSet } from './rule-set.ts';
import { holdersOf, type Overlay, type World } from './state.ts';

/** The expressions of a label that need no interpreter, as the matter holds their values. */
const ownBlanks = ({ detail, amount, against }: Partial<Matter>): Map<string, string | undefined> =>
  new Map([
    ['matter.detail', detail],
    ['matter.amount', amount?.toString()],
    ['matter.against.name', against?.name],
  ]);

/** A label with a name in it must be put together again after a renaming, so the matter keeps its other blanks. */
export function blanksToKeep({ label = '' }: MatterRule, fill: (template: string) => string): Pick<Matter, 'blanks'> {
  const sources = expressionsIn(label).map((source) => source.trim());
  const others = sources.filter((source) => !ownBlanks({}).has(source));
  const hasName = sources.includes('matter.against.name') || sources.includes('matter.detail');
  return hasName && others.length > 0 ? { blanks: others.map((source) => [source, fill(`{${source}}`)]) } : {};
}

/** In its rule's present words, unless the rule has gone or now has a blank that the matter cannot fill. */
export function matterLabel({ matters }: RuleSet, matter: Matter): string {
  const rule = matters?.find(({ id }) => id === matter.kind);
  const template = rule?.label || plain(rule?.name ?? '');
  const blanks = new Map([...ownBlanks(matter), ...(matter.blanks ?? [])]);
  const textOf = (source: string): string | undefined => blanks.get(source.trim());
  if (!template || expressionsIn(template).map(textOf).includes(undefined)) return matter.label;
  return fillTemplate(template, (source) => textOf(source) ?? '');
}

/** The matter with the other force under its present name. */
export function withPresentName(world: World, matter: Matter): Matter {
  const { against } = matter;
  const name = world.holders.get(against?.force ?? '')?.name;
  return name === undefined || name === against?.name ? matter : { ...matter, against: { ...against, name } };
}

/** Brings every open matter up to date, after a force has been renamed. */
export function renameInMatters(world: Overlay): void {
  for (const holder of holdersOf(world)) {
    const matters = holder.matters.map((matter) => withPresentName(world, matter));
    if (matters.some((matter, index) => matter !== holder.matters[index])) world.put(altered(holder, { matters }));
  }
}
