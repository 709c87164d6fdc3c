import { max, sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import type { ArmyTotal } from '../model/army.ts';
import type { Amount } from '../model/notation.ts';
import { override } from '../rules/asking.ts';
import type { RunContext } from '../rules/run-context.ts';
import type { StepContext } from '../rules/step-context.ts';
import type { ArmyFigure } from '../rules/world-reader.ts';
import { stepContextFor } from '../rules/steps/index.ts';
import type { Side } from './request.ts';
import type { Army } from './sides.ts';

// An army is those whom a force has picked for one battle.

/** Its section has a note for each total, then any limit that is passed. */
export const armyKey = (force: Id): string => `army:${force}`;

function figureFor({ evaluator }: RunContext, amount: Amount, subject: Id, { asSide }: Army): number {
  return Number(typeof amount === 'number' ? amount : evaluator.evaluate(amount, evaluator.namesFor(subject, asSide)));
}

const totalOf = (run: RunContext, { each }: ArmyTotal, army: Army): number =>
  sum(army.fielded, ({ id }) => figureFor(run, each, id, army));

/** Allies add up their totals, and compare with the highest of the other alliances. */
function gapOf(run: RunContext, rule: ArmyTotal, own: Army, armies: Army[], sides: Side[]): number {
  const ofSide = ({ force }: Side, at: number): number => {
    const army = armies.find((one) => one.force.id === force);
    return army ? totalOf(run, rule, army) : Number(own.parties[at]?.fields?.[rule.id] ?? 0);
  };
  const ofAlliance = (number?: number): number =>
    sum(sides, (side, at) => (side.alliance === number ? ofSide(side, at) : 0));
  const ours = ofAlliance(sides.find(({ force }) => force === own.force.id)?.alliance);
  return (max(sides, ({ alliance }) => ofAlliance(alliance)) ?? ours) - ours;
}

function declare(context: StepContext, figures: (ArmyFigure & { label: string; most?: number })[]): void {
  for (const { label, total, most, gap } of figures) {
    const limit = most === undefined ? '' : ` of ${most}`;
    context.note(`${label}: ${total}${limit}${gap > 0 ? `, underdog by ${gap}` : ''}`);
  }
  for (const { id, label, total, most = Infinity } of figures) {
    if (total > most)
      override(context, id, `${label}: ${context.subject.name} fields ${total}, and ${most} is the most.`);
  }
}

/** The armies with their totals, which the rules can then read. Each force declares its own in a section. */
export function withTotals(run: RunContext, armies: Army[], sides: Side[]): Army[] {
  const rules = run.evaluator.rules.army?.totals ?? [];
  if (rules.length === 0) return armies;
  return armies.map((army) => {
    const { id } = army.force;
    const asSide = { ...army.asSide };
    run.section(armyKey(id), id, (section) => {
      const context = stepContextFor(run, section, id, asSide);
      const figures = rules.map((rule) => ({
        ...rule,
        total: totalOf(run, rule, army),
        gap: rule.compared ? gapOf(run, rule, army, armies, sides) : 0,
        most: rule.most === undefined ? undefined : context.number(rule.most),
      }));
      asSide.army = figures;
      declare(context, figures);
    });
    return { ...army, asSide };
  });
}
