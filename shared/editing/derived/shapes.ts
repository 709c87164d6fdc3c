import { id, prose, whole } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { expression, template, variable } from '../../model/notation.ts';

export type Schema = z.core.$ZodType;

/** What a schema of the rule set describes, as far as a form needs to know. */
export type Shape =
  | { is: keyof typeof TEXTS | 'name' | 'number' | 'amount' | 'tick' | 'steps' | 'fixed' }
  | { is: 'choice'; values: string[] }
  | { is: 'list'; of: Schema; least: number }
  | { is: 'record'; key: Schema; of: Schema }
  | { is: 'object'; fields: Record<string, Schema> }
  | { is: 'either'; options: Schema[] };

const TEXTS = { expression, template, variable, id, prose };

const definitionOf = (schema: Schema): z.core.$ZodTypes['_zod']['def'] => (schema as z.core.$ZodTypes)._zod.def;

/** `doc` copies a schema, and the copy has the very same checks. */
function textShape(schema: Schema): Shape {
  const [check] = definitionOf(schema).checks ?? [];
  const kinds = Object.keys(TEXTS) as (keyof typeof TEXTS)[];
  return { is: kinds.find((kind) => definitionOf(TEXTS[kind]).checks?.[0] === check) ?? 'name' };
}

function leastOf(list: Schema): number {
  const checks = (definitionOf(list).checks ?? []).map(({ _zod }) => _zod.def);
  return (checks.find(({ check }) => check === 'min_length') as z.core.$ZodCheckMinLengthDef | undefined)?.minimum ?? 0;
}

function unionShape(all: readonly Schema[]): Shape {
  const options = all.filter((option) => shapeOf(option).is !== 'fixed');
  const kinds = options.map((option) => shapeOf(option).is);
  // Any other number beside an expression means something else by it, such as a percentage.
  if (kinds.join() === 'number,expression' && options[0] === whole) return { is: 'amount' };
  return options.length === 1 ? shapeOf(options[0] as Schema) : { is: 'either', options };
}

export function shapeOf(schema: Schema): Shape {
  const definition = definitionOf(schema);
  switch (definition.type) {
    case 'optional':
      return shapeOf(definition.innerType);
    case 'string':
      return textShape(schema);
    case 'number':
      return { is: 'number' };
    case 'boolean':
      return { is: 'tick' };
    case 'enum':
      return { is: 'choice', values: Object.values(definition.entries).map(String) };
    case 'lazy':
      return { is: 'steps' };
    case 'array':
      return { is: 'list', of: definition.element, least: leastOf(schema) };
    case 'tuple':
      return { is: 'list', of: definition.items[0] as Schema, least: definition.items.length };
    case 'record':
      return { is: 'record', key: definition.keyType, of: definition.valueType };
    case 'object':
      return { is: 'object', fields: definition.shape };
    case 'union':
      return unionShape(definition.options);
    default:
      return { is: 'fixed' };
  }
}

export const isOptional = (schema: Schema): boolean => definitionOf(schema).type === 'optional';

export function docOf(schema: Schema): string | undefined {
  const definition = definitionOf(schema);
  const own = z.globalRegistry.get(schema)?.description;
  return own?.replaceAll('`', '') ?? (definition.type === 'optional' ? docOf(definition.innerType) : undefined);
}

/** The alternative that a value is of. One that is half typed goes by its type alone. */
export function optionFor(options: Schema[], value: unknown): Schema {
  const type = Array.isArray(value) ? 'array' : typeof value;
  return options.find((option) => definitionOf(option).type === type) ?? (options[0] as Schema);
}

export const complaintAbout = (schema: Schema, value: unknown): string | undefined =>
  z.safeParse(schema, value).error?.issues[0]?.message;

export function fieldsOf(schema: Schema): Record<string, Schema> {
  const shape = shapeOf(schema);
  return shape.is === 'object' ? shape.fields : {};
}
