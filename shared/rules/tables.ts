import { refuse } from '../base/refusal.ts';
import { signed } from '../base/words.ts';
import { parseDice, possibleTotals, totalOf, type Dice } from '../dice/dice.ts';
import type { Roll } from '../model/part.ts';
import type { Table } from '../model/rule-set.ts';
import type { Modifier, Reroll, Row } from '../model/table.ts';
import { askDice, choicePrompt, choose, tickPrompt, writeRoll } from './asking.ts';
import { NO_BINDINGS } from './bindings.ts';
import { bookObjection, offerBookRow, rowsOfTable, takeBookRow } from './book.ts';
import { resultAt, rowAt } from './odds.ts';
import type { ChoicePrompt, Prompt } from './prompts.ts';
import type { StepContext } from './step-context.ts';

type Term = NonNullable<Roll['modifiers']>[number];

export function diceFrom(notation: string | undefined, keep?: Dice['read']): Dice {
  const dice = parseDice(notation ?? '') ?? refuse(`"${notation}" is not dice.`);
  return keep ? { ...dice, read: keep } : dice;
}

function askModifier(
  context: StepContext,
  { id: name, options, by = 0, ...rule }: Modifier,
): { prompt?: Prompt; term?: Term } {
  const label = context.text(rule.label);
  if (rule.automatic) return { term: { label, by: context.number(by) } };
  if (context.run.options.modifier !== undefined) return {};
  if (!options) {
    const term = { label, by: context.number(by) };
    const prompt = tickPrompt(context, { name, label: `${label} (${signed(term.by)})` });
    return { prompt, term: prompt.value ? term : undefined };
  }
  const terms = options.map((option) => ({ label: context.text(option.label), by: option.by }));
  const offered = terms.map(({ label, by }, index) => ({
    value: `${index}`,
    label: by ? `${label} (${signed(by)})` : label,
  }));
  const prompt = choicePrompt(context, { name, label, fallback: '0' }, offered);
  return { prompt, term: terms[Number(prompt.value)] };
}

function modifiersOf(context: StepContext, table: Table): { prompts: Prompt[]; terms: Term[] } {
  const rules = (table.modifiers ?? []).filter(({ when }) => context.test(when));
  const asked = rules.map((rule) => askModifier(context, rule));
  const standIn = rules.some(({ automatic }) => !automatic) ? (context.run.options.modifier ?? 0) : 0;
  const terms = [...asked.flatMap(({ term }) => term ?? []), { label: 'Modifier', by: standIn }];
  return { prompts: asked.flatMap(({ prompt }) => prompt ?? []), terms: terms.filter(({ by }) => by !== 0) };
}

interface Objection {
  because: string;
  optional?: boolean;
}

const isCompulsory = (reroll?: Reroll | Objection): boolean => reroll !== undefined && !reroll.optional;

function objectionFrom(context: StepContext, reroll: Reroll | undefined, total: number): Objection | undefined {
  if (!reroll) return undefined;
  const inner = context.within('').bind('total', total);
  return inner.test(reroll.when) ? { because: inner.text(reroll.because), optional: reroll.optional } : undefined;
}

/** A table of the rule set sees none of its caller's names. Rows written into a step do. */
function contextFor(context: StepContext, table: Table): StepContext {
  return context.within(table.id, context.rules.tables.includes(table) ? { bound: NO_BINDINGS } : {});
}

/** Applies the row at a total, with no dice. */
export function enterRow(context: StepContext, table: Table, total: number): void {
  const { subject } = context;
  if (table.book && subject.kind === 'character') return takeBookRow(context, table, total, subject);
  context.evaluator.spend(table.rows.length / 20);
  const row = resultAt(table, total);
  if (!row) return;
  const title = row.title || context.at.title;
  contextFor(context, table).within(`${row.from}`, { title }).runSteps(row.steps);
}

interface Rolling {
  reroll?: Reroll;
  unapplied?: boolean;
}

/** The results that could stand, for a player who may choose one. Its value is a total, or blank to roll. */
function offerChoice(context: StepContext, table: Table, open: number[]): ChoicePrompt | undefined {
  if (!table.choosable || !context.test(table.choosable)) return undefined;
  const totals = new Map(open.toReversed().map((total) => [rowAt(table.rows, total)?.title ?? `${total}`, total]));
  const options = [...totals].sort(([, a], [, b]) => a - b).map(([label, total]) => ({ value: `${total}`, label }));
  const question = { name: 'chosen', label: 'Or choose', fallback: '' };
  return choicePrompt(context, question, [{ value: '', label: 'Roll' }, ...options]);
}

/** Rolls until a result stands, applies it, and gives its total. If none could stand, it says so and gives 0. */
export function rollOn(context: StepContext, table: Table, { reroll, unapplied }: Rolling = {}): number {
  const own = contextFor(context, table);
  const variant = table.variants?.find(({ when }) => own.test(when));
  const dice = diceFrom(variant?.dice ?? table.dice, variant?.keep);
  const { prompts, terms } = modifiersOf(own, table);
  const modifier = terms.reduce((sum, { by }) => sum + by, 0);
  const rowsNow = (): Row[] => rowsOfTable(context.run.world.campaign, table, modifier);

  let attempt = 1;
  const live = (rule?: Reroll): Reroll | undefined => (rule?.once && attempt > 1 ? undefined : rule);

  function objectionTo(total: number): Objection | undefined {
    const { subject, run } = context;
    if (table.book && subject.kind === 'character') return bookObjection(run.world.campaign, table, total, subject);
    return (
      objectionFrom(context, live(reroll), total) ?? objectionFrom(own, live(resultAt(table, total)?.reroll), total)
    );
  }

  /** The nearest lower row that slides too and can stand or, failing that, the nearest higher. */
  function slideFrom(total: number): Row | undefined {
    if (!resultAt(table, total)?.reroll?.slides) return undefined;
    const open = table.rows.filter((row) => row.reroll?.slides && !objectionTo(row.from));
    const lower = open.filter(({ to }) => to < total);
    return rowAt(lower.length > 0 ? lower : open, total);
  }

  const contested = table.book ?? [reroll, ...table.rows.map((row) => row.reroll)].find(isCompulsory);
  const totals = contested ? possibleTotals(dice).map((total) => total + modifier) : [];
  for (; ; attempt++) {
    context.evaluator.spend(totals.length * (10 + table.rows.length / 20));
    const barred = totals.filter((total) => {
      const mayBeBarred = table.book ?? [reroll, resultAt(table, total)?.reroll].some(isCompulsory);
      return mayBeBarred && isCompulsory(objectionTo(total)) && !slideFrom(total);
    });
    if (contested && barred.length === totals.length) {
      context.note(`No result on ${table.name} could stand, so there is no roll.`);
      return 0;
    }
    const open =
      attempt === 1 && table.choosable ? possibleTotals(dice).filter((total) => !barred.includes(total)) : [];
    const choice = open.length > 0 ? offerChoice(own, table, open) : undefined;
    if (choice?.value) {
      const total = Number(choice.value);
      own.show({ ...choice, label: table.name });
      context.write({ kind: 'answer', text: `${table.name}: ${rowAt(table.rows, total)?.title}, chosen` });
      if (!unapplied) enterRow(context, table, total);
      return total;
    }
    const layout = { dice, modifier, rows: rowsNow(), barred };
    const question = { name: `roll${attempt}`, label: table.name };
    const prompt = askDice(own, question, dice.sides, {
      layout,
      modifiers: attempt === 1 ? [...prompts, ...(choice ? [choice] : [])] : [],
    });
    // Once the dice have fallen, there is nothing left to choose.
    prompt.modifiers = prompt.modifiers.filter((question) => question !== choice);
    const total = totalOf(dice, prompt.faces) + modifier;
    const landed = own.within(`roll${attempt}-${total}`);
    prompt.outcome = { total };
    if (table.book) offerBookRow(landed, table, total);
    const { title, text } = resultAt({ ...table, rows: rowsNow() }, total) ?? refuse(`${table.name} has no rows.`);
    prompt.outcome = { total, title, text };
    writeRoll(context, prompt, total, { result: title, ...(terms.length > 0 && { modifiers: terms }) });

    const objection = objectionTo(total);
    const instead = objection && slideFrom(total);
    if (instead) {
      context.note(`${objection.because}, so it is ${instead.title} instead.`);
      if (!unapplied) enterRow(context, table, instead.from);
      return instead.from;
    }
    if (objection && (!objection.optional || wantsReroll(landed, objection))) {
      prompt.rejected = objection.because;
      context.write({ kind: 'answer', text: `${objection.because}: rolled again.` });
      continue;
    }
    if (!unapplied && !(objection && table.book)) enterRow(context, table, total);
    return total;
  }
}

function wantsReroll(context: StepContext, { because }: Objection): boolean {
  const options = [
    { value: 'again', label: 'Roll again' },
    { value: 'keep', label: 'Keep it' },
  ];
  return choose(context, { name: 'reroll', label: because }, options) === 'again';
}
