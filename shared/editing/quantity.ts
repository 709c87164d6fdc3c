import { readNumber, type Reading } from '../base/typed.ts';
import { parseDice } from '../dice/dice.ts';
import type { Amount } from '../model/notation.ts';
import type { Step } from '../model/step.ts';
import { literalOf, syntaxOf, type Syntax } from '../rules/syntax.ts';
import { amended } from './amending.ts';

/** `times` × the dice + `plus`. In the rules it is a roll that binds a name, and an expression that uses it. */
interface Rolled {
  dice: string;
  times: number;
  plus: number;
  bind: string;
  label?: string;
}
export type Quantity = number | Rolled;

const MOST = 1_000_000;

/** Reads "2", "D3", "D3+1", "2D6 x 10" and "50+D6". A form gives the direction, so none is below 0. */
export function readQuantity(typed: string): Reading<Quantity> {
  const text = typed.replace(/\s/g, '').replace(/[−–]/g, '-').toUpperCase();
  const [, first = '0', dice = '', times = '1', last = '0'] =
    /^(?:(\d{1,4})\+)?(\d*D\d+)(?:[X×*]([1-9]\d{0,3}))?([+-]\d{1,4})?$/.exec(text) ?? [];
  if (parseDice(dice)) {
    const plus = Number(first) + Number(last);
    return { value: { dice, times: Number(times), plus, bind: 'rolled', label: `Roll ${dice}` } };
  }
  const { value } = readNumber(text, '', 1, MOST);
  return value === undefined ? { problem: 'Give a number from 1 up, or dice such as D3 or 2D6x10.' } : { value };
}

export function quantityText(quantity: Quantity): string {
  if (typeof quantity === 'number') return String(quantity);
  const { dice, times, plus } = quantity;
  return `${dice}${times === 1 ? '' : `x${times}`}${plus > 0 ? '+' : ''}${plus || ''}`;
}

export const isLoss = (quantity: Quantity): boolean => (typeof quantity === 'number' ? quantity : quantity.times) < 0;

export function negated(quantity: Quantity): Quantity {
  return typeof quantity === 'number' ? 0 - quantity : { ...quantity, times: -quantity.times, plus: 0 - quantity.plus };
}

export function amountOf(quantity: Quantity): Amount {
  if (typeof quantity === 'number') return quantity;
  const { bind, times, plus } = quantity;
  const product = times === 1 ? bind : times === -1 ? `-${bind}` : `${times} * ${bind}`;
  return plus === 0 ? product : `${product} ${plus < 0 ? '-' : '+'} ${Math.abs(plus)}`;
}

/** The roll that must come before an amount. */
export function rollsFor(quantity: Quantity | undefined): Step[] {
  if (typeof quantity !== 'object') return [];
  const { dice, label, bind } = quantity;
  return [amended<Step>({ do: 'roll', dice, bind }, { label })];
}

/** `times` × a name + `plus`. A plain number has no name. */
interface Linear {
  name?: string;
  times: number;
  plus: number;
}

// Adding 0 turns −0 into 0.
const scaled = ({ name, times, plus }: Linear, by: number): Linear => ({
  name,
  times: times * by + 0,
  plus: plus * by + 0,
});

/** A sum in one name, however it is arranged: `5 * (n + 1)` and `5 + n * 5` come out alike. */
export function linearOf(node: Syntax): Linear | undefined {
  const literal = literalOf(node);
  if (typeof literal === 'number') return { name: undefined, times: 0, plus: literal };
  if (node.op === 'id') return { name: node.args, times: 1, plus: 0 };
  if (node.op === '-_') {
    const inner = linearOf(node.args);
    return inner && scaled(inner, -1);
  }
  if (node.op !== '+' && node.op !== '-' && node.op !== '*') return undefined;
  const [left, right] = node.args.map(linearOf);
  if (!left || !right || (left.name && right.name)) return undefined;
  if (node.op === '*') return left.name ? scaled(left, right.plus) : scaled(right, left.plus);
  const added = scaled(right, node.op === '+' ? 1 : -1);
  return { name: left.name ?? right.name, times: left.times + added.times, plus: left.plus + added.plus };
}

/** An amount as a quantity, given the step before it. */
export function quantityOf(amount: Amount | undefined, before: Step | undefined): Quantity | undefined {
  if (typeof amount !== 'string') return amount;
  const syntax = syntaxOf(amount);
  const linear = syntax && linearOf(syntax);
  if (!linear?.name) return linear?.plus;
  if (before?.do !== 'roll' || !before.dice || before.bind !== linear.name) return undefined;
  const { dice, label } = before;
  return { dice, times: linear.times, plus: linear.plus, bind: linear.name, ...(label && { label }) };
}
