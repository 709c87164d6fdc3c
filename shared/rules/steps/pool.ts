import { refuse } from '../../base/refusal.ts';
import { whole } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { MAX_DICE, totalOf } from '../../dice/dice.ts';
import { amount, doc, maybe, template, variable } from '../../model/notation.ts';
import { askDice, writeRoll } from '../asking.ts';
import type { StepContext } from '../step-context.ts';
import { diceFrom } from '../tables.ts';
import { guard, stepKind } from './kind.ts';

function throwPool(context: StepContext, name: string, label: string, count: number, sides: number): number[] {
  const dice = diceFrom(`${count}D${sides}`);
  const prompt = askDice(context, { name, label }, dice.sides);
  writeRoll(context, prompt, totalOf(dice, prompt.faces));
  return prompt.faces;
}

/** Keeps the first of each face and throws its doubles again, until all differ. */
function untilDistinct(context: StepContext, name: string, sides: number, thrown: number[]): number[] {
  if (thrown.length > sides) refuse(`${thrown.length} D${sides} cannot all differ.`);
  let faces = [...new Set(thrown)];
  for (let attempt = 2; faces.length < thrown.length; attempt++) {
    const again = throwPool(
      context,
      `${name}${attempt}`,
      'Roll the doubles again',
      thrown.length - faces.length,
      sides,
    );
    faces = [...new Set([...faces, ...again])];
  }
  return faces;
}

/** The highest are kept until the player says otherwise. */
function keepAtMost(context: StepContext, name: string, most: number, faces: number[]): number[] {
  const asked = context.asking(`${name}-keep-${faces.join('')}`, `Keep ${most} at most`);
  const input = context.run.input(asked.path);
  const positions = [...faces.keys()];
  const highest = positions.toSorted((a, b) => (faces[b] ?? 0) - (faces[a] ?? 0)).slice(0, most);
  const kept = positions.filter((position) => (Array.isArray(input) ? input : highest).includes(position));
  const problem = kept.length > most ? `Only ${most} dice can be kept.` : undefined;
  context.show({ ...asked, kind: 'keep', faces, kept, most, problem, waiting: problem !== undefined });
  const keptFaces = faces.filter((_, position) => kept.includes(position));
  context.write({ kind: 'answer', text: `Kept: ${keptFaces.join(', ')}` });
  return keptFaces;
}

export const pool = stepKind({
  schema: () =>
    z.strictObject({
      do: z.literal('pool'),
      ...guard,
      label: template,
      count: amount,
      sides: whole.check(z.gte(2), z.lte(100)),
      distinct: maybe(z.boolean(), 'Doubles are rolled again until all the dice differ'),
      keep: maybe(whole.check(z.gte(1)), 'The player keeps this many at most'),
      bind: doc(variable, 'Names the list of faces'),
    }),
  run({ label, sides, distinct, keep = Infinity, bind, ...step }, context) {
    const count = context.number(step.count);
    if (count > MAX_DICE) refuse(`A pool can hold ${MAX_DICE} dice at most.`);
    const thrown = count > 0 ? throwPool(context, bind, context.text(label), count, sides) : [];
    const faces = distinct ? untilDistinct(context, bind, sides, thrown) : thrown;
    context.bind(bind, faces.length > keep ? keepAtMost(context, bind, keep, faces) : faces);
  },
  check({ label, count, bind }, scope) {
    scope.template(label);
    scope.amount(count);
    scope.bind(bind, 'list<int>');
  },
  say: ({ count, sides, keep }, wording) =>
    `roll ${wording.value(count)} D${sides}${keep ? `, keeping ${keep} at most` : ''}`,
  skipped: () => [],
});
