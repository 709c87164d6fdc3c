import type { Id } from '../../base/schemas.ts';
import { capitalised } from '../../base/words.ts';
import { expressionsIn } from '../../model/notation.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { isStep } from '../../rules/nested-steps.ts';
import { nodesIn, syntaxOf } from '../../rules/syntax.ts';
import { nameOf } from '../controls.ts';
import { ruleSchema, STEP_SCHEMAS } from './schemas.ts';
import { optionFor, shapeOf, type Schema } from './shapes.ts';
import { childOf, rootsOf, type Key, type Spot } from './spots.ts';
import { sectionLabel } from '../labels.ts';

/** What a value holds, each part with its key and its schema. */
export function partsOf(schema: Schema, value: unknown): [Key, Schema][] {
  const shape = shapeOf(schema);
  if (shape.is === 'either') return partsOf(optionFor(shape.options, value), value);
  if (typeof value !== 'object' || value === null) return [];
  const keys: Key[] = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  return keys.flatMap((key): [Key, Schema][] => {
    const part = childOf(value, key);
    const own =
      shape.is === 'object' ? shape.fields[key] : 'of' in shape ? shape.of : isStep(part) && STEP_SCHEMAS[part.do];
    return own && part !== undefined ? [[key, own]] : [];
  });
}

/** What kind of text a value is, if it is text. */
export function textKindOf(schema: Schema, value: unknown): string | undefined {
  const shape = shapeOf(schema);
  if (typeof value !== 'string') return undefined;
  if (shape.is === 'either') return textKindOf(optionFor(shape.options, value), value);
  return shape.is === 'amount' ? 'expression' : shape.is;
}

function expressionsUnder(schema: Schema, value: unknown): string[] {
  const kind = textKindOf(schema, value);
  if (kind) return kind === 'expression' ? [String(value)] : kind === 'template' ? expressionsIn(String(value)) : [];
  return partsOf(schema, value).flatMap(([key, part]) => expressionsUnder(part, childOf(value, key)));
}

/** "Tables: Serious Injuries". */
export function titleOf({ section, rule }: Spot): string {
  const name = typeof rule === 'object' && rule && nameOf(rule);
  return name ? `${sectionLabel(section)}: ${capitalised(name)}` : sectionLabel(section);
}

/** The rules that call a named expression. One that only passes it on stands for its own callers. */
export function callersOf(rules: RuleSet, id: Id, passed: Id[] = []): string[] {
  const calls = (source: string): boolean =>
    source.includes(id) && nodesIn(syntaxOf(source)).some((node) => node.op === 'call' && node.args[0] === id);
  const callers = rootsOf(rules).filter(({ section, rule }) => expressionsUnder(ruleSchema(section), rule).some(calls));
  const titles = callers.flatMap((caller) => {
    const own = String(childOf(caller.rule, 'id'));
    if (caller.section !== 'expressions') return nameOf(caller.rule as object) ?? sectionLabel(caller.section);
    return passed.includes(own) ? [] : callersOf(rules, own, [...passed, id, own]);
  });
  return [...new Set(titles)];
}
