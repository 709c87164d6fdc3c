import { refuse } from '../../base/refusal.ts';
import { id, whole } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { labelIn, ruleName, ruleOf } from '../../model/attributes.ts';
import type { Character } from '../../model/holders.ts';
import { holderOf } from '../../model/state.ts';
import { rowsOfTable, typeBookRow } from '../../rules/book.ts';
import { actionsFor, mattersOf, ruleFor, waysOf } from '../../rules/matters.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { rollOn } from '../../rules/tables.ts';
import { rollLate } from '../casualties.ts';
import { about, deedKind, keyed, nameIn } from './kind.ts';

const settle = deedKind({
  schema: z.strictObject({ kind: z.literal('settle'), ...about, matter: id, way: id }),
  perform(deed, run, section) {
    const holder = holderOf(run.world, deed.subject);
    const open = mattersOf(run.evaluator, holder).find(({ matter }) => matter.id === deed.matter);
    if (!open) refuse(`${holder.name} no longer has that matter open.`);
    const { matter, rule } = open;
    const way = waysOf(run.evaluator, open).find(({ id }) => id === deed.way);
    if (!way)
      refuse(`${rule.ways.find(({ id }) => id === deed.way)?.label ?? 'That way'} is not open to ${holder.name}.`);
    const context = stepContextFor(run, section, holder.id).within(way.id, { title: way.label, matter });
    context.bind('matter', run.evaluator.matterView(matter));
    // The deed's title says that it is settled.
    if (!rule.due)
      run.change(section, { kind: 'close', who: holder.id, matter: matter.id }, matter.holds !== 'captive');
    if (matter.fell) rollLate(run, section, context.subject as Character, matter);
    context.runSteps(way.steps);
  },
  title({ subject, matter, way }, world) {
    const open = world.holders.get(subject)?.matters.find(({ id }) => id === matter);
    const { ways } = ruleFor(world.campaign.rules, open ?? { kind: matter, label: '' });
    return `${nameIn(world, subject)}: ${open?.fell ? 'Casualty roll' : labelIn(ways, way)}`;
  },
});

const action = deedKind({
  schema: z.strictObject({ kind: z.literal('action'), ...about, action: id }),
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
  schema: z.strictObject({ kind: z.literal('table'), ...about, table: id }),
  perform({ subject, table }, run, section) {
    const context = stepContextFor(run, section, subject);
    if (!context.target()) refuse(`${context.subject.name} has left the campaign.`);
    const rule = ruleOf(context.rules.tables, table, 'table');
    const kind = rule.for ?? 'character';
    if (!rule.dice) refuse(`${rule.name} is only looked up, so it has no dice to roll.`);
    if (!run.evaluator.ownersOf(subject)[kind]) refuse(`${rule.name} is rolled for a ${kind}.`);
    rollOn(context, rule);
  },
  title: ({ subject, table }, world) =>
    `${nameIn(world, subject)} rolls on ${ruleName(world.campaign.rules.tables, table)}`,
});

const book = deedKind({
  schema: z.strictObject({ kind: z.literal('book'), ...keyed, table: id, total: whole }),
  perform({ table, total }, run, section) {
    const rule = ruleOf(run.evaluator.rules.tables, table, 'table');
    if (!rule.book || !rowsOfTable(run.world.campaign, rule).some(({ from }) => from === total))
      refuse(`${rule.name} has no row ${total} to type in.`);
    typeBookRow(stepContextFor(run, section, run.evaluator.admit({ name: '' })), rule, total);
  },
  title: () => 'Type in a book row',
});

export const businessDeeds = { settle, action, table, book };
