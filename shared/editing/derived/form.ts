import { capitalised, firstFree } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { rulesIn } from '../../model/rule-edits.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import type { Row } from '../../model/table.ts';
import { isStep } from '../../rules/nested-steps.ts';
import { literalOf, syntaxOf } from '../../rules/syntax.ts';
import { amended } from '../amending.ts';
import { optionsOf, type Control } from '../controls.ts';
import { complaintAbout, docOf, fieldsOf, isOptional, optionFor, shapeOf, type Schema, type Shape } from './shapes.ts';
import { childOf, inside, type Spot } from './spots.ts';
import { startOf } from './starts.ts';
import { expressionAt, keyListAt, listAt, subjectAt, templateAt } from './uses.ts';
import { fieldLabel, valueLabel } from '../labels.ts';

/** One value of the rules, and how to put another in its place. */
export interface Slot<Value = unknown> {
  spot: Spot;
  label: string;
  value: Value;
  onchange(value: Value): void;
}

type Of<Kind extends Shape['is']> = Extract<Shape, { is: Kind }>;

const MOST_TICKS = 12;

/** Text that must be of a certain form, or one of a list's ids. */
function wordControl(schema: Schema, { spot, label, value, onchange }: Slot<string>, list?: keyof RuleSet): Control {
  if (list) return { type: 'choice', label, options: optionsOf(rulesIn(spot.rules, list)), value, onchange };
  return { type: 'parsed', label, value, onchange, check: (typed) => complaintAbout(schema, typed) };
}

/** A plain number is stored as one. */
function amountControl({ spot, label, value, onchange }: Slot): Control {
  const put = (source: string): void => {
    const number = literalOf(syntaxOf(source));
    onchange(source === String(value) ? value : typeof number === 'number' ? number : source);
  };
  return { type: 'formula', label, ...expressionAt(spot), wanted: ['int'], value: String(value), onchange: put };
}

function listControls({ of, least }: Of<'list'>, slot: Slot<unknown[]>): Control[] {
  const { spot, label, value, onchange } = slot;
  const { is } = shapeOf(of);
  const check = (numbers: unknown): string | undefined => complaintAbout(z.array(of), numbers);
  if (is === 'number') return [{ type: 'numbers', label, value: value as number[], onchange, check }];
  if (spot.path.at(-1) === 'rows' && 'from' in fieldsOf(of)) {
    const dice = childOf(spot.path.slice(0, -1).reduce(childOf, spot.rule), 'dice');
    return [{ type: 'rows', label, dice: String(dice ?? ''), value: value as Row[], onchange }];
  }
  const list = is === 'id' && listAt(inside(spot, 0));
  const options = list ? optionsOf(rulesIn(spot.rules, list)) : [];
  if (list && options.length <= MOST_TICKS && value.every((id) => options.some((option) => option.value === id)))
    return [{ type: 'ticks', label, options, value: value as string[], onchange }];
  const members = value.flatMap((member, at): Control[] => {
    const own = `${label} ${at + 1}`;
    const put = (next: unknown): void => onchange(value.with(at, next));
    const controls = controlsFor(of, { spot: inside(spot, at), label: own, value: member, onchange: put });
    const onremove = value.length > least ? () => onchange(value.toSpliced(at, 1)) : undefined;
    if (is === 'object') return [{ type: 'member', label: own, controls, onremove }];
    return [...controls, onremove && { type: 'remove', label: own, onclick: onremove }];
  });
  const add = (): void => onchange([...value, startOf(of, inside(spot, value.length))]);
  return [...members, { type: 'button', label: '+ Add one', onclick: add }];
}

function recordControls(
  { key: keys, of }: Of<'record'>,
  { spot, label, value, onchange }: Slot<Record<string, unknown>>,
): Control[] {
  const entries = Object.entries(value);
  const become = (next: [string, unknown][]): void => onchange(Object.fromEntries(next));
  const list = keyListAt(spot);
  const isUsed = (key: string): boolean => Object.hasOwn(value, key);
  const lines = entries.flatMap(([key, held], at): Control[] => {
    const own = `${label} ${at + 1}`;
    const rename = (other: string): void => {
      if (other === key || !isUsed(other)) become(entries.with(at, [other, held]));
    };
    const put = (next: unknown): void => become(entries.with(at, [key, next]));
    return [
      key.includes('{')
        ? { type: 'template', label: own, value: key, onchange: rename }
        : wordControl(keys, { spot, label: own, value: key, onchange: rename }, list),
      ...controlsFor(of, { spot: inside(spot, key), label: `The value of ${own}`, value: held, onchange: put }),
      { type: 'remove', label: own, onclick: () => become(entries.toSpliced(at, 1)) },
      { type: 'break' },
    ];
  });
  // Some records are keyed by totals.
  const stem = complaintAbout(keys, 'name') ? '' : 'name';
  const spare = list
    ? rulesIn(spot.rules, list).find(({ id }) => !isUsed(id))?.id
    : firstFree(stem || '1', (copy) => `${stem}${copy}`, isUsed);
  const add = (key: string): void => become([...entries, [key, startOf(of, inside(spot, key))]]);
  return [...lines, spare && { type: 'button', label: '+ Add one', onclick: () => add(spare) }];
}

function eitherControls({ options }: Of<'either'>, slot: Slot): Control[] {
  const held = optionFor(options, slot.value);
  const kinds = options.map((option, at) => ({ value: `${at}`, label: valueLabel(shapeOf(option).is) }));
  const turn = (at: string): void => {
    const other = options[Number(at)] as Schema;
    slot.onchange(other === held ? slot.value : startOf(other, slot.spot));
  };
  const value = `${options.indexOf(held)}`;
  return [
    { type: 'choice', label: `The kind of ${slot.label}`, options: kinds, value, onchange: turn },
    ...controlsFor(held, slot),
  ];
}

/** A line for each field that is there, and a menu of those that are not. `except` have controls elsewhere. */
export function objectControls(
  schema: Schema,
  slot: Omit<Slot<object>, 'label'>,
  except: readonly string[] = [],
): Control[] {
  const { spot, value, onchange } = slot;
  const owner = isStep(value) ? value.do : (spot.path.findLast((key) => typeof key === 'string') ?? spot.section);
  const fields = Object.entries(fieldsOf(schema))
    // An id is made once and never shown, unless the schema says what else it is for.
    .filter(([key, field]) => !except.includes(key) && shapeOf(field).is !== 'fixed' && (key !== 'id' || docOf(field)))
    .map(([key, field]) => ({
      key,
      field,
      label: fieldLabel(owner, key),
      hint: docOf(field),
      held: childOf(value, key),
      put: (next: unknown) => onchange(amended(value, { [key]: next })),
    }));
  const lines = fields
    .filter(({ held }) => held !== undefined)
    .map(({ key, field, label, hint, held, put }): Control => {
      const controls = controlsFor(field, { spot: inside(spot, key), label, value: held, onchange: put });
      return { type: 'field', label, hint, controls, onremove: isOptional(field) ? () => put(undefined) : undefined };
    });
  const items = fields
    .filter(({ held }) => held === undefined)
    .map(({ key, field, label, hint, put }) => ({
      label,
      hint,
      perform: () => put(startOf(field, inside(spot, key))),
    }));
  return [...lines, items.length > 0 && { type: 'menu', label: 'Add a detail', items }];
}

/** The controls for any value of the rules, from its schema alone. */
export function controlsFor(schema: Schema, slot: Slot): Control[] {
  const shape = shapeOf(schema);
  const { spot, label, onchange } = slot;
  const holding = <Value>(): Omit<Slot<Value>, 'spot'> => ({ label, value: slot.value as Value, onchange });
  switch (shape.is) {
    case 'object':
      return objectControls(schema, slot as Slot<object>);
    case 'list':
      return listControls(shape, slot as Slot<unknown[]>);
    case 'record':
      return recordControls(shape, slot as Slot<Record<string, unknown>>);
    case 'either':
      return eitherControls(shape, slot);
    case 'steps':
      return [{ type: 'effects', subject: subjectAt(spot), ...holding<Step[]>() }];
    case 'expression':
      return [{ type: 'formula', ...expressionAt(spot), ...holding<string>() }];
    case 'amount':
      return [amountControl(slot)];
    case 'template':
      return [{ type: 'template', vocabulary: () => templateAt(spot), ...holding<string>() }];
    case 'id':
      return [wordControl(schema, slot as Slot<string>, listAt(spot))];
    case 'choice': {
      const options = shape.values.map((value) => ({ value, label: capitalised(valueLabel(value)) }));
      return [{ type: 'choice', options, ...holding<string>() }];
    }
    case 'number':
      return [{ type: 'whole', check: (number) => complaintAbout(schema, number), ...holding<number>() }];
    case 'tick':
      return [{ type: 'tick', ...holding<boolean>(), label: 'Yes' }];
    case 'fixed':
      return [];
    default:
      if (complaintAbout(schema, '')) return [wordControl(schema, slot as Slot<string>)];
      return [{ type: shape.is === 'prose' ? 'text' : 'name', ...holding<string>() }];
  }
}
