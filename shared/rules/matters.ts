import type { Id, Value } from '../base/schemas.ts';
import { valueText } from '../model/attributes.ts';
import type { Force, Holder, Matter } from '../model/holders.ts';
import { fillTemplate } from '../model/notation.ts';
import type { Action, MatterRule, RuleSet, Way } from '../model/rule-set.ts';
import { forcesInPlay, livingOf, playerOf, type World } from '../model/state.ts';
import { withName, type Names } from './bindings.ts';
import type { Lens } from './evaluator.ts';
import { CASUALTY } from './view-types.ts';

/** An open matter, whether it was opened by a step or is worked out from counters. */
export interface OpenMatter {
  holder: Holder;
  matter: Matter;
  rule: MatterRule;
  count: number;
}

export const CASUALTY_RULE: MatterRule = {
  id: CASUALTY,
  name: 'Casualty roll to make',
  text: 'He cannot play until it is made.',
  holds: 'out',
  ways: [{ id: 'roll', label: 'Roll now', steps: [] }],
};

/** A matter whose kind has been edited out of the rules can still be closed. */
export function ruleFor(rules: RuleSet, { kind, label }: Pick<Matter, 'kind' | 'label'>): MatterRule {
  if (kind === CASUALTY) return CASUALTY_RULE;
  return (
    rules.matters?.find(({ id }) => id === kind) ?? {
      id: kind,
      name: label,
      ways: [{ id: 'close', label: 'Close', steps: [] }],
    }
  );
}

export function mattersOf(lens: Lens, holder: Holder): OpenMatter[] {
  if (holder.kind === 'character' && holder.gone) return [];
  const open = holder.matters.map((matter) => ({ holder, matter, rule: ruleFor(lens.rules, matter), count: 1 }));
  for (const rule of lens.rules.matters ?? []) {
    if (!rule.due || (rule.for ?? 'character') !== holder.kind) continue;
    const count = Number(lens.evaluate(rule.due, lens.namesFor(holder.id)));
    if (count > 0) open.push({ holder, matter: { id: rule.id, kind: rule.id, label: rule.name }, rule, count });
  }
  return open;
}

/** Those of its player, of the force itself and of its members. */
export function mattersOfForce(lens: Lens, force: Force): OpenMatter[] {
  const holders = [playerOf(lens.world, force.player), force, ...livingOf(lens.world, force)];
  return holders.flatMap((holder) => mattersOf(lens, holder));
}

/** Matters of other forces in which this one is the other party, such as the captives that it holds. */
export function mattersAgainst(lens: Lens, force: Force): OpenMatter[] {
  return everyHolder(lens.world).flatMap((holder) =>
    holder.matters.some(({ against }) => against?.force === force.id)
      ? mattersOf(lens, holder).filter(({ matter }) => matter.against?.force === force.id)
      : [],
  );
}

function everyHolder(world: World): Holder[] {
  const forces = forcesInPlay(world);
  const players = [...new Set(forces.map(({ player }) => player))].map((id) => playerOf(world, id));
  return [...players, ...forces.flatMap((force) => [force, ...livingOf(world, force)])];
}

/** A force that has withdrawn takes its business with it, until it returns. */
export function allMatters(lens: Lens): OpenMatter[] {
  return everyHolder(lens.world).flatMap((holder) => mattersOf(lens, holder));
}

function namesAbout(lens: Lens, { holder, matter }: OpenMatter): Names {
  return withName(lens.namesFor(holder.id), 'matter', lens.matterView(matter));
}

/** One of the matter's templates, such as its briefing, filled in. */
export function matterText(lens: Lens, open: OpenMatter, template = ''): string {
  return fillTemplate(template, (source) => valueText(lens.evaluate(source, namesAbout(lens, open)) as Value));
}

export function waysOf(lens: Lens, open: OpenMatter): Way[] {
  return open.rule.ways.filter(({ when }) => !when || lens.evaluate(when, namesAbout(lens, open)));
}

/** The rule that a way would be refused by at once, so that it can be shown in place of a button. */
export function whyNotYet(lens: Lens, open: OpenMatter, { steps }: Way): string | undefined {
  const holds = (source = 'true'): boolean => lens.evaluate(source, namesAbout(lens, open)) === true;
  // Any other kind of matter closes before the steps run, which could change what they find.
  for (const step of open.rule.due ? steps : []) {
    if (step.do !== 'check') break;
    if (step.strict && holds(step.when) && !holds(step.that)) return matterText(lens, open, step.rule);
  }
  return undefined;
}

export function actionsFor(lens: Lens, id: Id): Action[] {
  const holder = lens.holder(id);
  if (holder.kind === 'character' && holder.gone) return [];
  const own = (lens.rules.actions ?? []).filter((action) => (action.for ?? 'character') === holder.kind);
  return own.filter(({ when }) => !when || lens.evaluate(when, lens.namesFor(id)));
}
