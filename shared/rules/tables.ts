import { refuse } from '../base/refusal.ts';
import { signed } from '../base/words.ts';
import { parseDice, possibleTotals, totalOf, type Dice } from '../dice/dice.ts';
import type { Roll } from '../model/part.ts';
import type { Table } from '../model/rule-set.ts';
import type { Modifier, Reroll, Row } from '../model/table.ts';
import { askDice, choicePrompt, choose, tickPrompt, writeRoll } from './asking.ts';
import { NO_NAMES } from './bindings.ts';
import { bookObjection, offerBookRow, rowsOfTable, takeBookRow } from './book.ts';
import { rowAt } from './odds.ts';
import type { Prompt } from './prompts.ts';
import type { Scene } from './step-context.ts';

type Term = NonNullable<Roll['modifiers']>[number];

export function diceFrom(notation: string | undefined, keep?: Dice['read']): Dice {
  const dice = parseDice(notation ?? '') ?? refuse(`"${notation}" is not dice.`);
  return keep ? { ...dice, read: keep } : dice;
}

function askModifier(scene: Scene, { id: name, options, by = 0, ...rule }: Modifier): { prompt?: Prompt; term?: Term } {
  const label = scene.text(rule.label);
  if (rule.automatic) return { term: { label, by: scene.number(by) } };
  if (scene.pass.options.modifier !== undefined) return {};
  if (!options) {
    const term = { label, by: scene.number(by) };
    const prompt = tickPrompt(scene, { name, label: `${label} (${signed(term.by)})` });
    return { prompt, term: prompt.value ? term : undefined };
  }
  const terms = options.map((option) => ({ label: scene.text(option.label), by: option.by }));
  const offered = terms.map(({ label, by }, index) => ({
    value: `${index}`,
    label: by ? `${label} (${signed(by)})` : label,
  }));
  const prompt = choicePrompt(scene, { name, label, fallback: '0' }, offered);
  return { prompt, term: terms[Number(prompt.value)] };
}

function modifiersOf(scene: Scene, table: Table): { prompts: Prompt[]; terms: Term[] } {
  const rules = (table.modifiers ?? []).filter(({ when }) => scene.test(when));
  const asked = rules.map((rule) => askModifier(scene, rule));
  const standIn = rules.some(({ automatic }) => !automatic) ? (scene.pass.options.modifier ?? 0) : 0;
  const terms = [...asked.flatMap(({ term }) => term ?? []), { label: 'Modifier', by: standIn }];
  return { prompts: asked.flatMap(({ prompt }) => prompt ?? []), terms: terms.filter(({ by }) => by !== 0) };
}

interface Objection {
  because: string;
  optional?: boolean;
}

function objectionFrom(scene: Scene, reroll: Reroll | undefined, total: number): Objection | undefined {
  if (!reroll) return undefined;
  const inner = scene.within('').bind('total', total);
  return inner.test(reroll.when) ? { because: inner.text(reroll.because), optional: reroll.optional } : undefined;
}

/** A table of the rule set sees none of its caller's names. Rows written into a step do. */
function sceneFor(scene: Scene, table: Table): Scene {
  return scene.within(table.id, scene.rules.tables.includes(table) ? { bound: NO_NAMES } : {});
}

/** Applies the row at a total, with no dice. */
export function enterRow(scene: Scene, table: Table, total: number): void {
  const { subject } = scene;
  if (table.book && subject.kind === 'character') return takeBookRow(scene, table, total, subject);
  scene.lens.spend(table.rows.length / 20);
  const row = rowAt(table.rows, total);
  if (!row) return;
  const title = row.title || scene.at.title;
  sceneFor(scene, table).within(`${row.from}`, { title }).runSteps(row.steps);
}

interface Rolling {
  reroll?: Reroll;
  unapplied?: boolean;
}

/** Rolls until a result stands, applies it, and gives its total. If none could stand, it says so and gives 0. */
export function rollOn(scene: Scene, table: Table, { reroll, unapplied }: Rolling = {}): number {
  const own = sceneFor(scene, table);
  const variant = table.variants?.find(({ when }) => own.test(when));
  const dice = diceFrom(variant?.dice ?? table.dice, variant?.keep);
  const { prompts, terms } = modifiersOf(own, table);
  const modifier = terms.reduce((sum, { by }) => sum + by, 0);
  const rowsNow = (): Row[] => rowsOfTable(scene.pass.world.campaign, table);

  function objectionTo(total: number): Objection | undefined {
    const { subject, pass } = scene;
    if (table.book && subject.kind === 'character') return bookObjection(pass.world.campaign, table, total, subject);
    return objectionFrom(scene, reroll, total) ?? objectionFrom(own, rowAt(table.rows, total)?.reroll, total);
  }

  const contested = reroll ?? table.book ?? table.rows.find((row) => row.reroll);
  const totals = contested ? possibleTotals(dice).map((total) => total + modifier) : [];
  for (let attempt = 1; ; attempt++) {
    scene.lens.spend(totals.length * (10 + table.rows.length / 20));
    const barred = totals.filter((total) => {
      const objection = objectionTo(total);
      return objection && !objection.optional;
    });
    if (contested && barred.length === totals.length) {
      scene.note(`No result on ${table.name} could stand, so there is no roll.`);
      return 0;
    }
    const layout = { dice, modifier, rows: rowsNow(), barred };
    const question = { name: `roll${attempt}`, label: table.name };
    const prompt = askDice(own, question, dice.sides, { layout, modifiers: attempt === 1 ? prompts : [] });
    const total = totalOf(dice, prompt.faces) + modifier;
    const landed = own.within(`roll${attempt}-${total}`);
    prompt.outcome = { total };
    if (table.book) offerBookRow(landed, table, total);
    const { title, text } = rowAt(rowsNow(), total) ?? refuse(`${table.name} has no rows.`);
    prompt.outcome = { total, title, text };
    writeRoll(scene, prompt, total, { result: title, ...(terms.length > 0 && { modifiers: terms }) });

    const objection = objectionTo(total);
    if (objection && (!objection.optional || wantsReroll(landed, objection))) {
      prompt.rejected = objection.because;
      scene.write({ kind: 'answer', text: `${objection.because}: rolled again.` });
      continue;
    }
    if (!unapplied && !(objection && table.book)) enterRow(scene, table, total);
    return total;
  }
}

function wantsReroll(scene: Scene, { because }: Objection): boolean {
  const options = [
    { value: 'again', label: 'Roll again' },
    { value: 'keep', label: 'Keep it' },
  ];
  return choose(scene, { name: 'reroll', label: because }, options) === 'again';
}
