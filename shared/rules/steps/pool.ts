import { refuse } from '../../base/refusal.ts';
import { whole } from '../../base/schemas.ts';
import { counted } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { isFace, MAX_DICE, totalOf } from '../../dice/dice.ts';
import { amount, doc, expression, maybe, template, variable, type Amount } from '../../model/notation.ts';
import { askDice, choose, writeRoll } from '../asking.ts';
import type { Option } from '../prompts.ts';
import type { StepContext } from '../step-context.ts';
import { diceFrom } from '../tables.ts';
import { stepKind } from './kind.ts';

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
    const doubles = thrown.length - faces.length;
    const again = throwPool(context, `${name}${attempt}`, 'Roll the doubles again', doubles, sides);
    faces = [...new Set([...faces, ...again])];
  }
  return faces;
}

const diceText = (count: number): string => counted(count, 'die', 'dice');

interface Picking {
  name: string;
  label: string;
  most: number;
  /** The positions that are picked until the player says otherwise. */
  proposed?: number[];
  /** What they can do, as in "Only 2 dice can be kept". */
  can: string;
}

/** Gives the positions of the dice that the player picks. */
function pickDice(context: StepContext, faces: number[], picking: Picking): number[] {
  const { name, label, most, proposed = [], can } = picking;
  const asked = context.asking(`${name}-${faces.join('')}`, label);
  const input = context.run.input(asked.path);
  const kept = [...faces.keys()].filter((position) => (Array.isArray(input) ? input : proposed).includes(position));
  const problem = kept.length > most ? `Only ${diceText(most)} can ${can}.` : undefined;
  context.show({ ...asked, kind: 'keep', faces, kept, most, problem, waiting: problem !== undefined });
  return kept;
}

function keepAtMost(context: StepContext, name: string, most: number, faces: number[]): number[] {
  const proposed = [...faces.keys()].sort((a, b) => (faces[b] ?? 0) - (faces[a] ?? 0)).slice(0, most);
  const label = `Keep ${most} at most`;
  const kept = pickDice(context, faces, { name: `${name}-keep`, label, most, proposed, can: 'be kept' });
  const keptFaces = faces.filter((_, position) => kept.includes(position));
  context.write({ kind: 'answer', text: `Kept: ${keptFaces.join(', ')}` });
  return keptFaces;
}

function rerollSome(context: StepContext, name: string, most: number, sides: number, faces: number[]): number[] {
  const picking = { name: `${name}-again`, label: `You may re-roll ${diceText(most)}`, most, can: 'be re-rolled' };
  const picked = pickDice(context, faces, picking);
  if (picked.length === 0) return faces;
  const label = `In place of ${picked.map((position) => faces[position]).join(', ')}`;
  const again = throwPool(context, `${name}-instead-${picked.join('-')}`, label, picked.length, sides);
  return faces.map((face, position) => again[picked.indexOf(position)] ?? face);
}

function shiftOne(context: StepContext, name: string, sides: number, faces: number[]): number[] {
  const shifts = [...new Set(faces)]
    .sort((a, b) => a - b)
    .flatMap((from) =>
      [from - 1, from + 1]
        .filter((to) => isFace(to, sides))
        .map((to) => ({ from, to, value: `${from}-${to}`, label: `${from} to ${to}` })),
    );
  const options = [{ value: '', label: 'None' }, ...shifts.map(({ value, label }) => ({ value, label }))];
  const chosen = choose(context, { name: `${name}-shift`, label: 'Change one die by 1', fallback: '' }, options);
  const shift = shifts.find(({ value }) => value === chosen);
  return shift ? faces.with(faces.indexOf(shift.from), shift.to) : faces;
}

const faceOption = (face: number): Option => ({ value: `${face}`, label: `${face}` });

/** The player may pick one of the faces. Dice that show the same face are alike, so the first of them stands for all. */
function pickFace(context: StepContext, name: string, label: string, faces: number[]): number {
  const options = [...new Set(faces)].map(faceOption);
  return Number(choose(context, { name, label, fallback: '' }, [{ value: '', label: 'None' }, ...options]));
}

function rerollKeepingEither(context: StepContext, name: string, sides: number, faces: number[]): number[] {
  const face = pickFace(context, name, 'Re-roll one die and keep either', faces);
  if (!face) return faces;
  const [again = face] = throwPool(context, `${name}-beside-${face}`, `Beside the ${face}`, 1, sides);
  const options = [...new Set([face, again])].map(faceOption);
  return faces.with(faces.indexOf(face), Number(choose(context, { name: `${name}-kept`, label: 'Keep' }, options)));
}

function turnOne(context: StepContext, name: string, sides: number, faces: number[]): number[] {
  const face = pickFace(context, name, 'Turn one die to any face', faces);
  if (!face) return faces;
  const others = Array.from({ length: sides }, (_, below) => below + 1).filter((to) => to !== face);
  const turned = choose(context, { name: `${name}-to`, label: `Turn the ${face} to` }, others.map(faceOption));
  return faces.with(faces.indexOf(face), Number(turned));
}

function countSomeTwice(context: StepContext, name: string, most: number, faces: number[]): number[] {
  const label = `You may count ${diceText(most)} twice`;
  const picked = pickDice(context, faces, { name, label, most, can: 'count twice' });
  const doubled = faces.filter((_, position) => picked.includes(position));
  if (doubled.length > 0) context.write({ kind: 'answer', text: `Counted twice: ${doubled.join(', ')}` });
  return [...faces, ...doubled];
}

export const pool = stepKind('pool', {
  fields: () => ({
    label: template,
    count: amount,
    sides: whole.check(z.gte(2), z.lte(100)),
    distinct: maybe(z.boolean(), 'Doubles are rolled again until all the dice differ'),
    with: maybe(expression, 'Faces from an earlier pool, which join these'),
    rerolls: maybe(amount, 'The player may roll this many of them again'),
    either: maybe(amount, 'This many times, the player may roll one again and keep either face'),
    turn: maybe(amount, 'The player may turn this many of them to any face'),
    shift: maybe(expression, 'While this holds, the player may change one die by 1'),
    keep: maybe(z.union([whole.check(z.gte(1)), expression]), 'The player keeps this many at most'),
    twice: maybe(amount, 'The player may count this many of those that are kept twice'),
    bind: doc(variable, 'Names the list of faces'),
  }),
  run({ label, sides, distinct, bind, ...step }, context) {
    const count = context.number(step.count);
    if (count > MAX_DICE) refuse(`A pool can hold ${MAX_DICE} dice at most.`);
    const thrown = count > 0 ? throwPool(context, bind, context.text(label), count, sides) : [];
    const earlier = step.with ? (context.value(step.with) as number[]) : [];
    let faces = [...earlier, ...(distinct ? untilDistinct(context, bind, sides, thrown) : thrown)];
    const allowed = (some: Amount = 0): number => Math.min(context.number(some), faces.length);
    if (allowed(step.rerolls) > 0) faces = rerollSome(context, bind, allowed(step.rerolls), sides, faces);
    for (let use = 1; use <= allowed(step.either); use++)
      faces = rerollKeepingEither(context, `${bind}-either${use}`, sides, faces);
    for (let use = 1; use <= allowed(step.turn); use++) faces = turnOne(context, `${bind}-turn${use}`, sides, faces);
    if (step.shift && context.test(step.shift)) faces = shiftOne(context, bind, sides, faces);
    const keep = step.keep === undefined ? Infinity : Math.max(0, context.number(step.keep));
    if (faces.length > keep) faces = keepAtMost(context, bind, keep, faces);
    if (allowed(step.twice) > 0) faces = countSomeTwice(context, `${bind}-twice`, allowed(step.twice), faces);
    context.bind(bind, faces);
  },
  check(step, scope) {
    scope.template(step.label);
    for (const number of [step.count, step.rerolls, step.either, step.turn, step.keep, step.twice])
      scope.amount(number);
    scope.expression(step.with, 'list<int>');
    scope.expression(step.shift, 'bool');
    scope.bind(step.bind, 'list<int>');
  },
  say: ({ count, sides, keep }, wording) =>
    `roll ${wording.value(count)} D${sides}${keep ? `, keeping ${wording.value(keep)} at most` : ''}`,
  skipped: () => [],
});
