import { id, name, natural } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { amount, doc, expression, many, maybe, template } from './notation.ts';
import type { StepsSchema } from './step.ts';

const few = <Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniArray<Schema> =>
  z.array(schema).check(z.maxLength(20));
const ids = many(id);

const stall = (steps: StepsSchema) =>
  z.strictObject({
    id,
    name,
    from: doc(z.enum(['lists', 'items']), 'It sells from equipment lists, at their prices, or any item at its own'),
    lists: maybe(ids, 'Which equipment lists. The buyer’s own, if left out'),
    sells: maybe(expression, 'Holds of each `item` that it stocks'),
    when: maybe(expression, 'Holds while the force may buy that `item` here'),
    rule: maybe(template, 'Why it may not otherwise, as a sentence'),
    price: maybe(expression, 'What it charges, if not `item.cost`'),
    steps: maybe(steps, 'Run for the force after each purchase'),
  });

const budget = z.strictObject({
  counter: doc(id, 'A force’s counter'),
  pays: doc(expression, 'Holds of each `item`, or recruit, that it can be spent on'),
});

const itemKind = z.strictObject({
  id,
  label: name,
  tags: maybe(ids, 'What an item typed in as this kind gets. The id, if left out'),
});

const blank = z.strictObject({ label: name, dice: z.optional(natural.check(z.lte(30))) });

/** Something that one member of a force does at the market. */
const errand = (steps: StepsSchema) => ({
  who: doc(expression, 'Holds of a character who may do it now'),
  dice: name,
  steps: maybe(steps, 'Run for that character afterwards, to use the chance up'),
});

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- `Market` is inferred from it
export const market = (steps: StepsSchema) =>
  z.strictObject({
    id,
    name,
    counter: doc(id, 'The force’s counter that pays'),
    unit: maybe(name, 'Written after a price'),
    currencies: maybe(
      few(z.strictObject({ counter: doc(id, 'A force’s counter'), unit: doc(name, 'Written after a price') })),
      'What else prices can be in',
    ),
    budgets: maybe(few(budget), 'Money for some things only, which is spent before the market’s counter'),
    stalls: maybe(
      few(stall(steps)),
      'Where things are bought. An item comes from the first that has it and is open. If left out, the buyer’s lists, then any item',
    ),
    resale: doc(
      z.union([natural, expression]),
      'What an item sells for: a percentage of its listed price, rounded down, or an expression of `item`',
    ),
    kinds: doc(many(itemKind), 'The tags by which items are shelved'),
    restricted: maybe(ids, 'A character may use an item with one of these tags only if it is on one of their lists'),
    trades: maybe(expression, 'Holds of a character who can buy, sell and hand over now'),
    size: maybe(expression, 'What counts against a faction’s limits. Every model, if left out'),
    room: maybe(expression, 'What is added to a faction’s most models'),
    allowance: maybe(expression, 'What is added to the most that a force may have of an `item`, or of a type'),
    search: maybe(z.strictObject({ ...errand(steps), bonus: z.optional(amount) }), 'Looking for a rare item'),
    haggle: maybe(
      z.strictObject({ ...errand(steps), least: doc(natural, 'The lowest price that it can reach') }),
      'The dice come off one price',
    ),
    blanks: maybe(many(blank), 'Room on the force sheet: boxes for dice, or a line'),
    replaces: maybe(ids, 'Procedures that charge for a recruit. One who is hired from a list skips them'),
  });

export const ceiling = z.strictObject({
  id,
  label: name,
  used: doc(expression, 'How much of it a force has taken up'),
  most: doc(expression, 'How much it may'),
});

export const worth = z.strictObject({
  label: doc(name, 'What the game calls it'),
  advances: maybe(id, 'Each mark with this tag adds its amount'),
});

export type Market = z.infer<ReturnType<typeof market>>;
export type Stall = z.infer<ReturnType<typeof stall>>;
export type Ceiling = z.infer<typeof ceiling>;
