import type { Id, Value } from '../base/schemas.ts';
import { valueText } from '../model/attributes.ts';
import type { Force, Holder, Matter } from '../model/holders.ts';
import { matterLabel } from '../model/matter-names.ts';
import { fillTemplate } from '../model/notation.ts';
import type { Action, MatterRule, RuleSet, Way } from '../model/rule-set.ts';
import { forcesInPlay, livingOf, playerOf, type World } from '../model/state.ts';
import { withBinding, type Bindings } from './bindings.ts';
import type { Evaluator } from './evaluator.ts';
import { toCel } from './language.ts';
import { tallied, working } from './query.ts';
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
  text: 'The character cannot play until it is made.',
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

export function mattersOf(evaluator: Evaluator, holder: Holder): OpenMatter[] {
  if (holder.kind === 'character' && holder.gone) return [];
  const open = holder.matters.map((stored) => {
    const matter = { ...stored, label: matterLabel(evaluator.rules, stored) };
    return { holder, matter, rule: ruleFor(evaluator.rules, matter), count: 1 };
  });
  for (const rule of evaluator.rules.matters ?? []) {
    if (!rule.due || (rule.for ?? 'character') !== holder.kind) continue;
    const count = Number(evaluator.about(holder.id, rule.due));
    if (count > 0) open.push({ holder, matter: { id: rule.id, kind: rule.id, label: rule.name }, rule, count });
  }
  return open;
}

/** Those of its player, of the force itself and of its members. */
export function mattersOfForce(evaluator: Evaluator, force: Force): OpenMatter[] {
  const holders = [playerOf(evaluator.world, force.player), force, ...livingOf(evaluator.world, force)];
  return holders.flatMap((holder) => mattersOf(evaluator, holder));
}

/** Matters of other forces in which this one is the other party, such as the captives that it holds. */
export function mattersAgainst(evaluator: Evaluator, force: Force): OpenMatter[] {
  return everyHolder(evaluator.world).flatMap((holder) =>
    holder.matters.some(({ against }) => against?.force === force.id)
      ? mattersOf(evaluator, holder).filter(({ matter }) => matter.against?.force === force.id)
      : [],
  );
}

function everyHolder(world: World): Holder[] {
  const forces = forcesInPlay(world);
  const players = [...new Set(forces.map(({ player }) => player))].map((id) => playerOf(world, id));
  return [...players, ...forces.flatMap((force) => [force, ...livingOf(world, force)])];
}

/** A force that has withdrawn takes its business with it, until it returns. */
export function allMatters(evaluator: Evaluator): OpenMatter[] {
  return everyHolder(evaluator.world).flatMap((holder) => mattersOf(evaluator, holder));
}

/** Who must see to it: its holder's player and, for a captive, the captor's too. */
export function playersOwing(evaluator: Evaluator, { holder, matter }: OpenMatter): Holder[] {
  const captor = matter.holds === 'captive' && evaluator.world.holders.get(matter.against?.force ?? '');
  const ids = [holder, ...(captor ? [captor] : [])].flatMap(({ id }) => evaluator.ownersOf(id).player ?? []);
  return [...new Set(ids)].map((id) => playerOf(evaluator.world, id));
}

function namesAbout(evaluator: Evaluator, { holder, matter }: OpenMatter): Bindings {
  return withBinding(evaluator.namesFor(holder.id), 'matter', evaluator.matterView(holder.id, matter));
}

function filled(evaluator: Evaluator, template: string, names: Bindings): string {
  return fillTemplate(template, (source) => valueText(evaluator.evaluate(source, names) as Value));
}

/** One of the matter's templates, such as its briefing, filled in. */
export function matterText(evaluator: Evaluator, open: OpenMatter, template = ''): string {
  return filled(evaluator, template, namesAbout(evaluator, open));
}

export function waysOf(evaluator: Evaluator, open: OpenMatter): Way[] {
  return open.rule.ways.filter(({ when }) => !when || evaluator.evaluate(when, namesAbout(evaluator, open)));
}

/** The rule that a way would be refused by at once, so that it can be shown in place of a button. */
export function whyNotYet(evaluator: Evaluator, open: OpenMatter, { steps }: Way): string | undefined {
  let names = namesAbout(evaluator, open);
  const holds = (source = 'true'): boolean => evaluator.evaluate(source, names) === true;
  // Any other kind of matter closes before the steps run, which could change what they find.
  for (const step of open.rule.due ? steps : []) {
    if (step.do === 'tally') {
      const terms = holds(step.when) ? working(evaluator, step, open.holder.id, names) : [];
      names = withBinding(names, step.bind, toCel(tallied(step, terms)));
    } else if (step.do !== 'check') break;
    else if (step.strict && holds(step.when) && !holds(step.that)) return filled(evaluator, step.rule, names);
  }
  return undefined;
}

export function actionsFor(evaluator: Evaluator, id: Id): Action[] {
  const holder = evaluator.holder(id);
  if (holder.kind === 'character' && holder.gone) return [];
  const own = (evaluator.rules.actions ?? []).filter((action) => (action.for ?? 'character') === holder.kind);
  return own.filter(({ when }) => !when || evaluator.about(id, when));
}
