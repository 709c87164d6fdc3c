import { id, name, prose, type Id } from '../../base/schemas.ts';
import { sameName } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { labelIn, ruleOf } from '../../model/attributes.ts';
import { markEffect, markLabel, markName, shiftText } from '../../model/condition.ts';
import { CLOCKS, type Item, type Mark } from '../../model/holders.ts';
import { amount, expression, maybe, template, type Amount } from '../../model/notation.ts';
import { NO_BINDINGS } from '../bindings.ts';
import { singleOut } from '../groups.ts';
import type { Held } from '../query.ts';
import type { StepContext } from '../step-context.ts';
import type { View } from '../view-types.ts';
import { stepKind, type Wording } from './kind.ts';

function sayShift(wording: Wording, stat: string, by: Amount): string {
  if (typeof by === 'number') return shiftText(wording.rules, wording.template(stat), by);
  return `${labelIn(wording.rules.stats, wording.template(stat))} changes by ${wording.value(by)}`;
}

/** Takes shifts out of the subject's base values, so that a mark which brings them leaves the stats as they are. */
export function makeRoomFor(context: StepContext, shifts: Mark['stats'] = {}): void {
  const { subject } = context;
  const bases = Object.entries(shifts).flatMap(([id, by]) => {
    const base = subject.kind === 'character' && subject.stats[id];
    return typeof base === 'number' ? [[id, base - by]] : [];
  });
  if (bases.length > 0) context.change({ kind: 'amend', who: subject.id, to: { stats: Object.fromEntries(bases) } });
}

const markFields = {
  mark: maybe(id, 'A mark of the rule set. Without one, this step describes the mark'),
  label: maybe(template, 'The mark’s or the row’s title, if left out'),
  text: z.optional(prose),
  detail: z.optional(template),
  item: maybe(expression, 'An item that was picked. The mark sits on it, and leaves with it'),
  amount: maybe(amount, 'A figure for the rules to read. Its mark’s, if left out'),
  stats: maybe(z.record(name, amount), 'What to add to each stat. A key can be `{an expression}`'),
  lasts: maybe(
    z.strictObject({ clock: z.enum(CLOCKS), count: amount }),
    'As long as its mark says, or for good, if left out',
  ),
  out: maybe(z.boolean(), 'The character cannot play while it lasts'),
  counted: maybe(z.boolean(), 'The stats show it already, so their base values make room for it'),
};

/** `listed` is the skill or spell of the lists that the mark records. */
export function giveMark(step: z.infer<z.ZodMiniObject<typeof markFields>>, context: StepContext, listed?: Id): void {
  const rule = step.mark === undefined ? undefined : ruleOf(context.rules.marks, step.mark, 'mark');
  const lasts = step.lasts ? { clock: step.lasts.clock, count: context.number(step.lasts.count) } : rule?.lasts;
  if (lasts && lasts.count < 1) return;
  singleOut(context);
  const who = context.target();
  if (!who) return;
  context.evaluator.spend(who.marks.length / 10);
  const label = step.label ? context.text(step.label) : (rule?.label ?? context.at.title);
  const stats = Object.entries({ ...rule?.stats, ...step.stats }).map(([stat, by]): [string, number] => [
    ruleOf(context.rules.stats, context.text(stat), 'stat').id,
    context.number(by),
  ]);
  const shifts = Object.fromEntries(stats);
  const item = step.item && (context.value(step.item) as View<Held<Item>>).source.thing;
  const mark: Mark = {
    id: context.run.newId(who.id, rule?.id ?? label),
    ...(rule && { kind: rule.id }),
    ...(listed && { listed }),
    label: rule ? label : markLabel(context.rules, label, Object.keys(shifts), 'Stat change'),
    ...(step.text && { text: step.text }),
    ...(step.detail && { detail: context.text(step.detail) }),
    ...(item && { on: { id: item.id, name: item.name } }),
    ...(step.amount !== undefined && { amount: context.number(step.amount) }),
    ...(stats.length > 0 && { stats: shifts }),
    ...(lasts && { lasts }),
    ...(step.out && { out: true }),
  };
  const alike = ({ kind, detail = '', on }: Mark): boolean =>
    kind === mark.kind && on?.id === mark.on?.id && sameName(detail, mark.detail ?? '');
  if (rule && !rule.stacks && who.marks.some(alike))
    return context.note(`${markName(mark)} again, which adds nothing.`);
  if (step.counted) makeRoomFor(context, mark.stats);
  context.change({ kind: 'mark', who: who.id, mark });
  if (rule?.gained) context.within(rule.id, { title: label, bound: NO_BINDINGS }).runSteps(rule.gained);
}

const mark = stepKind('mark', {
  fields: () => markFields,
  run: (step, context) => giveMark(step, context),
  check(step, scope) {
    scope.refer('marks', step.mark);
    for (const text of [step.label, step.detail]) scope.template(text);
    for (const figure of [step.lasts?.count, step.amount]) scope.amount(figure);
    scope.expression(step.item, 'Item');
    if (step.out && step.lasts?.clock === 'fought')
      scope.problem('An absence cannot be counted in games that the character fights.');
    for (const [stat, by] of Object.entries(step.stats ?? {})) {
      if (stat.includes('{')) scope.template(stat);
      else if (scope.refer('stats', stat)?.text) scope.problem(`${stat} is plain text, so no mark can change it.`);
      scope.amount(by);
    }
  },
  say(step, wording) {
    const rule = wording.rules.marks?.find(({ id }) => id === step.mark);
    const stats = Object.entries({ ...rule?.stats, ...step.stats }).map(([id, by]) => sayShift(wording, id, by));
    const sayCount = (count: Amount): number | string => (typeof count === 'number' ? count : wording.value(count));
    const lasts = step.lasts ? { ...step.lasts, count: sayCount(step.lasts.count) } : rule?.lasts;
    const time = markEffect(wording.rules, { lasts, out: step.out });
    const effect = [stats.join(', '), time].filter(Boolean).join(step.out ? '; ' : ' ');
    const label = step.label ? wording.template(step.label) : rule?.label;
    if (!label && (stats.length > 0 || step.out)) return lasts ? effect : `${effect} for good`;
    const detail = step.detail ? `: ${wording.template(step.detail)}` : '';
    if (step.out && !rule) return `${effect} (${label}${detail})`;
    return `gains ${label ?? 'it as a trait'}${detail}${effect && ` (${effect})`}`;
  },
});

const unmark = stepKind('unmark', {
  fields: () => ({
    mark: maybe(id, 'Removes every mark of this kind. Or give `which`'),
    which: maybe(expression, 'A mark that was picked'),
  }),
  run({ mark, which }, context) {
    const picked = which ? (context.value(which) as View<Held<Mark>>).source : undefined;
    const who = picked ? context.evaluator.holder(picked.owner) : context.subject;
    context.evaluator.spend(who.marks.length / 10);
    for (const { id, kind } of who.marks) {
      if (picked ? id === picked.thing.id : kind === mark) context.change({ kind: 'unmark', who: who.id, mark: id });
    }
  },
  check({ mark, which }, scope) {
    if (!mark === !which) scope.problem('Removing a mark takes either `mark` or `which`.');
    scope.refer('marks', mark);
    scope.expression(which, 'Mark');
  },
  say: ({ mark }, { rules }) => `loses ${mark ? labelIn(rules.marks, mark) : 'that mark'}`,
});

export const markSteps = { mark, unmark };
