import type { NamedExpression } from '../model/named-expression.ts';
import type { Amount } from '../model/notation.ts';
import type { RuleSet, Stat } from '../model/rule-set.ts';
import type { Step } from '../model/step.ts';
import type { Row } from '../model/table.ts';

// Short ways to write the common rows and steps, so that a rule set reads like its tables.

/** One total, or the lowest and highest of several. */
export type Totals = number | [number, number];

export function row(range: Totals, title: string, text: string, ...steps: Step[]): Row {
  const [from, to] = typeof range === 'number' ? [range, range] : range;
  return { from, to, title, ...(text && { text }), ...(steps.length > 0 && { steps }) };
}

export const d6 = (label: string, ...rows: Row[]): Step => ({ do: 'roll', dice: 'D6', label, rows });
export const rollOn = (table: string): Step => ({ do: 'roll', table });
export const call = (procedure: string, given?: Record<string, string>): Step => ({
  do: 'call',
  procedure,
  ...(given && { with: given }),
});
export const gains = (mark: string, detail?: string): Step => ({ do: 'mark', mark, ...(detail && { detail }) });
export const forGood = (stats: Record<string, number>): Step => ({ do: 'mark', stats });
export const nextGame = (stats: Record<string, number>): Step => ({
  do: 'mark',
  stats,
  lasts: { clock: 'fought', count: 1 },
});
export const misses = (count: Amount = 1, label?: string): Step => ({
  do: 'mark',
  ...(label && { label }),
  out: true,
  lasts: { clock: 'battles', count },
});
export const leaves = (fate: string): Step => ({ do: 'fate', fate });
export const add = (counter: string, by: Amount): Step => ({ do: 'count', counter, by });
export const set = (field: string, to: string): Step => ({ do: 'set', field, to });
export const note = (text: string): Step => ({ do: 'note', text });
export const when = (condition: string, step: Step): Step => ({ ...step, when: condition }) as Step;
export const either = (test: string, then: Step[], otherwise?: Step[]): Step => ({
  do: 'if',
  test,
  then,
  ...(otherwise && { else: otherwise }),
});

/** A number, or a list of thresholds, that a club can change on the House rules page. Expressions call it as `id()`. */
export function figure(
  id: string,
  value: number | number[],
  label: string,
  under: string,
  words?: string,
): NamedExpression {
  return {
    id,
    value: Array.isArray(value) ? `[${value.join(', ')}]` : `${value}`,
    ...(words && { words }),
    label,
    under,
  };
}

const STAT_NAMES = {
  M: 'Movement',
  WS: 'Weapon Skill',
  BS: 'Ballistic Skill',
  S: 'Strength',
  T: 'Toughness',
  W: 'Wounds',
  I: 'Initiative',
  A: 'Attacks',
  Ld: 'Leadership',
};
export type StatId = keyof typeof STAT_NAMES;
export const STAT_IDS = Object.keys(STAT_NAMES) as StatId[];

/** A roll for nobody in particular has 0 in each stat, which the rules read as not known. */
export const stat = (id: StatId, limits: Pick<Stat, 'min' | 'max'>): Stat => ({
  id,
  label: id,
  name: STAT_NAMES[id],
  ...limits,
  standIn: 0,
});

/** The profile of the 41st and 31st millennia. Wounds stop at 1 and the rest at 0. */
export const FAR_FUTURE_STATS: Stat[] = [
  ...STAT_IDS.slice(1).map((id) => stat(id, { min: id === 'W' ? 1 : 0, max: 10 })),
  { id: 'Sv', label: 'Sv', name: 'Save', text: true },
];

export function rulings(...list: [id: string, question: string, ruling: string][]): NonNullable<RuleSet['rulings']> {
  return list.map(([id, question, ruling]) => ({ id, question, ruling }));
}
