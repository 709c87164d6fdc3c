import type { Environment } from '@marcbachmann/cel-js';
import { named } from '../base/named.ts';
import { sameName } from '../base/words.ts';
import { rankAt, ruleOf } from '../model/attributes.ts';
import { findEntry } from '../model/catalogues.ts';
import type { Mark } from '../model/holders.ts';
import { itemTraits } from '../model/listed.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { Campaign } from '../model/state.ts';
import { LIST_CALLS, registerListFunctions, TRAITS } from './lists/functions.ts';
import { resultAt } from './odds.ts';
import { VIEWS, type View } from './view-types.ts';
import type { SideInBattle } from './world-reader.ts';

/** The size and the face of the largest set of matching dice. A tie goes to the higher face. */
function largestSet(faces: bigint[]): bigint[] {
  const sets = faces.map((face) => ({ face, size: faces.filter((other) => other === face).length }));
  const [best] = sets.sort((a, b) => b.size - a.size || Number(b.face - a.face));
  return best ? [BigInt(best.size), best.face] : [0n, 0n];
}

/** An empty cell reads as the blank of its column's type. */
function lookup(rules: RuleSet, catalogue: string, key: string, column: string): bigint | string {
  const { entries } = ruleOf(rules.catalogues, catalogue, 'catalogue');
  const cell = findEntry(entries, key)?.values[column];
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'number') return BigInt(cell);
  return entries.some(({ values }) => typeof values[column] === 'number') ? 0n : '';
}

/** `marks` are those of whoever holds it. */
export function itemView<Source>(
  source: Source,
  item: Campaign['wares'][number],
  identity: string,
  marks: Mark[] = [],
): View<Source> {
  const marked = marks.some(({ on }) => on?.id === identity);
  const { name, cost, tags, currency = '' } = item;
  const facts: Record<string, unknown> = {
    name,
    cost,
    currency,
    tags,
    tag: tags[0] ?? '',
    marked,
    [TRAITS]: itemTraits(item),
  };
  return new VIEWS.Item(source, (key) => facts[key], identity);
}

const armyFigure =
  (figure: 'total' | 'gap') =>
  ({ source }: View<SideInBattle | undefined>, id: string): bigint =>
    BigInt(source?.army?.find((one) => one.id === id)?.[figure] ?? 0);

function ware({ source }: View<Campaign>, name: string): View {
  return itemView(undefined, named(source.wares, name) ?? { name, cost: 0, tags: [] }, name);
}

/** Nothing else can be called: CEL's macros, `matches` and `cel.bind` can hang or exhaust memory. */
export const ALLOWED_CALLS = new Set([
  'size',
  'string',
  'int',
  'contains',
  'startsWith',
  'endsWith',
  'lowerAscii',
  'min',
  'max',
  'sum',
  'passed',
  'largestSet',
  'lookup',
  'resultOn',
  'ware',
  'same',
  'among',
  'rankIn',
  'armyTotal',
  'armyGap',
  ...LIST_CALLS,
]);

/** A named expression may have one of these names. A method is called in another way, and `resultOn` gives way. */
export const UNRESERVED_CALLS = new Set(['resultOn', 'ware', 'rankIn', 'armyTotal', 'armyGap', ...LIST_CALLS]);

export function registerFunctions(environment: Environment, rules: RuleSet): void {
  if (!rules.expressions?.some(({ id }) => id === 'resultOn'))
    environment.registerFunction(
      'resultOn(string, int): string',
      (table: string, total: bigint) => resultAt(ruleOf(rules.tables, table, 'table'), Number(total))?.title ?? '',
    );
  environment
    .registerFunction('min(int, int): int', (a: bigint, b: bigint) => (a < b ? a : b))
    .registerFunction('max(int, int): int', (a: bigint, b: bigint) => (a > b ? a : b))
    .registerFunction('sum(list): int', (list: bigint[]) => list.reduce((sum, next) => sum + next, 0n))
    .registerFunction('passed(int, list): int', (total: bigint, thresholds: bigint[]) =>
      BigInt(thresholds.filter((threshold) => total >= threshold).length),
    )
    .registerFunction('largestSet(list): list<int>', largestSet)
    .registerFunction('lookup(string, string, string): dyn', (catalogue: string, name: string, column: string) =>
      lookup(rules, catalogue, name, column),
    )
    .registerFunction('same(string, string): bool', sameName)
    .registerFunction('among(string, list<string>): bool', (name: string, names: string[]) =>
      names.some((other) => sameName(name, other)),
    )
    .registerFunction('Character.rankIn(string): int', (view: View, counter: string) =>
      BigInt(rankAt(ruleOf(rules.counters, counter, 'counter'), Number(view.get(counter)))),
    )
    .registerFunction('Battle.armyTotal(string): int', armyFigure('total'))
    .registerFunction('Battle.armyGap(string): int', armyFigure('gap'))
    .registerFunction('Campaign.ware(string): Item', ware);
  registerListFunctions(environment);
}
