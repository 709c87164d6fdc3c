import { dequal } from 'dequal/lite';
import type { Id } from '../base/schemas.ts';
import { marketOf } from '../model/listed.ts';
import { fillTemplate, plain } from '../model/notation.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { isStep } from '../rules/nested-steps.ts';
import { partsOf, textKindOf, titleOf } from './derived/references.ts';
import { ruleSchema, sectionSchema } from './derived/schemas.ts';
import { isOptional, shapeOf, type Schema } from './derived/shapes.ts';
import { childOf, inside, rootsOf, type Key, type Spot } from './derived/spots.ts';
import { expressionAt, keyListAt, listAt, templateAt } from './derived/uses.ts';
import { expressionWithout, type Removable } from './formulas/without.ts';

export interface Removal {
  section: Removable;
  id: Id;
  /** For a role: the one that its types and recruits get in its place. */
  heir?: Id;
}

/** A rule that uses what is being removed. */
export interface Dependant {
  title: string;
  /** It makes no sense without it, so it goes too. */
  goes: boolean;
}

/** Stands for a value that cannot stay. */
const GONE = Symbol('gone');

function mendedText({ section, id, heir }: Removal, kind: string, text: string, spot: Spot): unknown {
  if (!text.includes(id)) return text;
  if (kind === 'expression') return expressionWithout(expressionAt(spot).vocabulary, text, section, id);
  if (kind === 'template')
    return fillTemplate(text, (source) => `{${expressionWithout(templateAt(spot), source, section, id)}}`, plain('{'));
  if (kind !== 'id' || text !== id || listAt(spot) !== section) return text;
  return (typeof spot.path.at(-1) === 'string' && heir) || GONE;
}

/** Whether mending has left it nothing to do: it can never happen, or it only changed the stat that has gone. */
function isSpent({ id }: Removal, was: object, now: Record<string, unknown>): boolean {
  // A step that binds a name stays, since later steps may read it.
  if (now['when'] === 'false' && childOf(was, 'when') !== 'false') return !('bind' in was);
  if (!isStep(was) || was.do !== 'mark' || dequal(was.stats, now['stats']) || !dequal(now['stats'], {})) return false;
  return was.detail === id || (!was.mark && !was.out && !was.text);
}

function mended(removal: Removal, schema: Schema, value: unknown, spot: Spot): unknown {
  const kind = textKindOf(schema, value);
  if (kind) return mendedText(removal, kind, String(value), spot);
  if (typeof value !== 'object' || value === null) return value;
  const shape = shapeOf(schema);
  const isItsKey = (key: Key): boolean =>
    shape.is === 'record' && key === removal.id && keyListAt(spot) === removal.section;
  const parts = partsOf(schema, value).map(([key, part]) => ({
    key,
    isNeeded: shape.is === 'object' && !isOptional(part),
    now: isItsKey(key) ? GONE : mended(removal, part, childOf(value, key), inside(spot, key)),
  }));
  if (parts.every(({ key, now }) => now === childOf(value, key))) return value;
  if (parts.some(({ isNeeded, now }) => isNeeded && now === GONE)) return GONE;
  const kept = parts.filter(({ now }) => now !== GONE);
  if (Array.isArray(value)) return kept.map(({ now }) => now);
  const next = Object.fromEntries(kept.map(({ key, now }) => [key, now]));
  return isSpent(removal, value, next) ? GONE : next;
}

const PRICED = ['items', 'equipmentLists', 'types'];

/** A market goes with its main currency, and then no price can be in one of its others. */
function removalsIn(section: string, rules: RuleSet, removal: Removal): Removal[] {
  const { counter, currencies = [] } = marketOf(rules) ?? {};
  const losesMarket = removal.section === 'counters' && removal.id === counter && PRICED.includes(section);
  return [removal, ...(losesMarket ? currencies.map((other) => ({ ...removal, id: other.counter })) : [])];
}

/** The rules without a stat, role or counter, and with everything that used it mended. */
export function withoutAnyUse(rules: RuleSet, removal: Removal): { rules: RuleSet; dependants: Dependant[] } {
  const roots = rootsOf(rules)
    .filter(({ section, rule }) => section !== removal.section || childOf(rule, 'id') !== removal.id)
    .map((root) => ({
      root,
      now: removalsIn(root.section, rules, removal).reduce<unknown>(
        (rule, each) => mended(each, ruleSchema(root.section), rule, root),
        root.rule,
      ),
    }));
  const sections = (Object.keys(rules) as (keyof RuleSet)[]).flatMap((section) => {
    const kept = roots.filter(({ root, now }) => root.section === section && now !== GONE).map(({ now }) => now);
    const value = shapeOf(sectionSchema(section)).is === 'list' && rules[section] ? kept : kept[0];
    return value === undefined ? [] : [[section, value]];
  });
  const dependants = roots
    .filter(({ root, now }) => now !== root.rule)
    .map(({ root, now }) => ({ title: titleOf(root), goes: now === GONE }))
    // Many lists have a type of the same name.
    .filter((one, at, all) => all.findIndex((other) => dequal(one, other)) === at);
  return { rules: Object.fromEntries(sections) as RuleSet, dependants };
}
