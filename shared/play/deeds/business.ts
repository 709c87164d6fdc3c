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
  perform(deed, pass, section) {
    const holder = holderOf(pass.world, deed.subject);
    const open = mattersOf(pass.lens, holder).find(({ matter }) => matter.id === deed.matter);
    if (!open) refuse(`${holder.name} no longer has that matter open.`);
    const { matter, rule } = open;
    const way = waysOf(pass.lens, open).find(({ id }) => id === deed.way);
    if (!way)
      refuse(`${rule.ways.find(({ id }) => id === deed.way)?.label ?? 'That way'} is not open to ${holder.name}.`);
    const scene = stepContextFor(pass, section, holder.id).within(way.id, { title: way.label, matter });
    scene.bind('matter', pass.lens.matterView(matter));
    // The deed's title says that it is settled.
    if (!rule.due)
      pass.change(section, { kind: 'close', who: holder.id, matter: matter.id }, matter.holds !== 'captive');
    if (matter.fell) rollLate(pass, section, scene.subject as Character, matter);
    scene.runSteps(way.steps);
  },
  title({ subject, matter, way }, world) {
    const open = world.holders.get(subject)?.matters.find(({ id }) => id === matter);
    const { ways } = ruleFor(world.campaign.rules, open ?? { kind: matter, label: '' });
    return `${nameIn(world, subject)}: ${open?.fell ? 'Casualty roll' : labelIn(ways, way)}`;
  },
});

const action = deedKind({
  schema: z.strictObject({ kind: z.literal('action'), ...about, action: id }),
  perform(deed, pass, section) {
    const { id, label, steps } = ruleOf(pass.lens.rules.actions, deed.action, 'action');
    const scene = stepContextFor(pass, section, deed.subject).within(id, { title: label });
    if (!actionsFor(pass.lens, deed.subject).some((open) => open.id === id))
      refuse(`${label} is not open to ${scene.subject.name}.`);
    scene.runSteps(steps);
  },
  title: ({ subject, action }, world) => `${nameIn(world, subject)}: ${labelIn(world.campaign.rules.actions, action)}`,
});

const table = deedKind({
  schema: z.strictObject({ kind: z.literal('table'), ...about, table: id }),
  perform({ subject, table }, pass, section) {
    const scene = stepContextFor(pass, section, subject);
    if (!scene.target()) refuse(`${scene.subject.name} has left the campaign.`);
    const rule = ruleOf(scene.rules.tables, table, 'table');
    const kind = rule.for ?? 'character';
    if (!rule.dice) refuse(`${rule.name} is only looked up, so it has no dice to roll.`);
    if (!pass.lens.lineOf(subject)[kind]) refuse(`${rule.name} is rolled for a ${kind}.`);
    rollOn(scene, rule);
  },
  title: ({ subject, table }, world) =>
    `${nameIn(world, subject)} rolls on ${ruleName(world.campaign.rules.tables, table)}`,
});

const book = deedKind({
  schema: z.strictObject({ kind: z.literal('book'), ...keyed, table: id, total: whole }),
  perform({ table, total }, pass, section) {
    const rule = ruleOf(pass.lens.rules.tables, table, 'table');
    if (!rule.book || !rowsOfTable(pass.world.campaign, rule).some(({ from }) => from === total))
      refuse(`${rule.name} has no row ${total} to type in.`);
    typeBookRow(stepContextFor(pass, section, pass.lens.admit({ name: '' })), rule, total);
  },
  title: () => 'Type in a book row',
});

export const businessDeeds = { settle, action, table, book };
