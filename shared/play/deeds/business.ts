import { refuse } from '../../base/refusal.ts';
import { id, whole, type Id } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { labelIn, ruleName, ruleOf } from '../../model/attributes.ts';
import { matter, type Character } from '../../model/holders.ts';
import { matterLabel } from '../../model/matter-names.ts';
import type { Way } from '../../model/rule-set.ts';
import { holderOf, nameIn } from '../../model/state.ts';
import { bookRow } from '../../model/table.ts';
import { rowsOfTable, typeBookRows } from '../../rules/book.ts';
import { forWhomAsked } from '../../rules/groups.ts';
import { Evaluator } from '../../rules/evaluator.ts';
import { actionsFor, mattersOf, ruleFor, waysOf, type OpenMatter } from '../../rules/matters.ts';
import type { RunContext, Section } from '../../rules/run-context.ts';
import { contextForNobody, stepContextFor } from '../../rules/steps/index.ts';
import { rollOn } from '../../rules/tables.ts';
import { rollLate } from '../casualties.ts';
import { about, deedKind, keyed } from './kind.ts';

const COUNTS = ['none', 'one', 'two', 'three', 'four'];
const ORDINALS = ['this', 'the second', 'the third', 'the fourth', 'the fifth'];

function follow(
  run: RunContext,
  section: Section,
  { holder, matter, rule }: Omit<OpenMatter, 'count'>,
  way: Way,
): void {
  const context = stepContextFor(run, section, holder.id).within(way.id, { title: way.label, matter });
  context.bind('matter', run.evaluator.matterView(holder.id, matter));
  // The deed's title says that it is settled.
  if (!rule.due) run.change(section, { kind: 'close', who: holder.id, matter: matter.id }, matter.holds !== 'captive');
  if (matter.fell) rollLate(run, section, context.subject as Character, matter);
  context.runSteps(way.steps);
}

/** For what is earned, such as an advance, it says how many are earned now and what this one would have given. */
function whyNotOpen(run: RunContext, { key }: Section, deed: { subject: Id; matter: Id; way: Id }): string {
  const holder = holderOf(run.world, deed.subject);
  const rule = run.evaluator.rules.matters?.find(({ id, due }) => due && id === deed.matter);
  const way = rule?.ways.find(({ id }) => id === deed.way);
  if (!rule || !way || holder.kind !== 'character') return `${holder.name} no longer has that to do.`;
  if (holder.gone) return `${holder.name} has left the campaign at that point.`;
  const matter = { id: rule.id, kind: rule.id, label: rule.name };
  const { lines } = run.rehearse(key, holder.id, (rehearsal, section) =>
    follow(rehearsal, section, { holder, matter, rule }, way),
  );
  const gave = lines.findLast(({ kind }) => kind === 'change')?.text ?? '';
  const { length: earned } = run.sections.filter(
    (other) => other.settles === rule.id && other.part.who?.id === holder.id && other.problems.length === 0,
  );
  if (earned === 0) return `${holder.name} has not earned this at that point${gave && `: ${gave}`}.`;
  return `${holder.name} now earns ${COUNTS[earned] ?? earned}, so ${ORDINALS[earned] ?? 'this'} is dropped${gave && `: ${gave}`}.`;
}

const settle = deedKind({
  comesOfPlay: true,
  schema: z.strictObject({ kind: z.literal('settle'), ...about, matter: id, way: id }),
  isWide: true,
  isForPlayers: true,
  isAftermath: true,
  perform(deed, run, section) {
    const holder = holderOf(run.world, deed.subject);
    const open = mattersOf(run.evaluator, holder).find(({ matter }) => matter.id === deed.matter);
    if (!open) refuse(whyNotOpen(run, section, deed));
    const way = waysOf(run.evaluator, open).find(({ id }) => id === deed.way);
    if (!way)
      refuse(`${open.rule.ways.find(({ id }) => id === deed.way)?.label ?? 'That way'} is not open to ${holder.name}.`);
    section.settles = deed.matter;
    follow(run, section, open, way);
  },
  hasSubject(deed, world) {
    const holder = world.holders.get(deed.subject);
    return !!holder && mattersOf(new Evaluator(world), holder).some(({ matter }) => matter.id === deed.matter);
  },
  title({ subject, matter, way }, world) {
    const open = world.holders.get(subject)?.matters.find(({ id }) => id === matter);
    const { ways } = ruleFor(world.campaign.rules, open ?? { kind: matter, label: '' });
    return `${nameIn(world, subject)}: ${open?.fell ? 'Casualty roll' : labelIn(ways, way)}`;
  },
});

const action = deedKind({
  comesOfPlay: true,
  schema: z.strictObject({ kind: z.literal('action'), ...about, action: id }),
  isForPlayers: true,
  isAftermath: true,
  perform(deed, run, section) {
    const { id, label, steps } = ruleOf(run.evaluator.rules.actions, deed.action, 'action');
    const context = stepContextFor(run, section, deed.subject).within(id, { title: label });
    if (!actionsFor(run.evaluator, deed.subject).some((open) => open.id === id))
      refuse(`${label} is not open to ${context.subject.name}.`);
    context.runSteps(steps);
  },
  title: ({ subject, action }, world) => `${nameIn(world, subject)}: ${labelIn(world.campaign.rules.actions, action)}`,
});

const table = deedKind({
  comesOfPlay: true,
  schema: z.strictObject({ kind: z.literal('table'), ...about, table: id }),
  perform({ subject, table }, run, section) {
    const context = stepContextFor(run, section, subject);
    if (!context.target()) refuse(`${context.subject.name} has left the campaign.`);
    const rule = ruleOf(context.rules.tables, table, 'table');
    const kind = rule.for ?? 'character';
    if (!rule.dice) refuse(`${rule.name} is only looked up, so it has no dice to roll.`);
    if (!run.evaluator.ownersOf(subject)[kind]) refuse(`${rule.name} is rolled for a ${kind}.`);
    rollOn(kind === 'character' ? forWhomAsked(context) : context, rule);
  },
  title: ({ subject, table }, world) =>
    `${nameIn(world, subject)} rolls on ${ruleName(world.campaign.rules.tables, table)}`,
});

const bookEntry = { table: id, total: whole, row: z.optional(bookRow) };

const book = deedKind({
  schema: z.strictObject({
    kind: z.literal('book'),
    ...keyed,
    ...bookEntry,
    /** Other rows that change at the same moment, as when two are swapped. */
    more: z.optional(z.array(z.strictObject(bookEntry))),
  }),
  perform({ more = [], ...first }, run, section) {
    const entries = [first, ...more].map(({ table, total, row }) => {
      const rule = ruleOf(run.evaluator.rules.tables, table, 'table');
      if (!rule.book || !rowsOfTable(run.world.campaign, rule).some(({ from }) => from === total))
        refuse(`${rule.name} has no row ${total} to type in.`);
      if (row?.stat) ruleOf(run.evaluator.rules.stats, row.stat, 'stat');
      return { table: rule, total, row };
    });
    typeBookRows(contextForNobody(run, section), entries);
  },
  title({ table, row, more = [] }, world) {
    if (more.some((other) => other.table !== table)) return 'Fill in the book’s tables';
    return row ? `Fill in ${ruleName(world.campaign.rules.tables, table)}` : 'Type in a book row';
  },
});

/** A matter that was still open when the last season ended. */
const carry = deedKind({
  schema: z.strictObject({ kind: z.literal('carry'), ...about, open: matter }),
  perform: ({ subject, open }, run, section) => run.change(section, { kind: 'open', who: subject, matter: open }),
  title: ({ subject, open }, world) =>
    `${nameIn(world, subject)}: ${matterLabel(world.campaign.rules, open)}, from the last season`,
});

export const businessDeeds = { settle, action, table, book, carry };
