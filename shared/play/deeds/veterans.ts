import { id, prose, typedValues } from '../../base/schemas.ts';
import { readNumber } from '../../base/typed.ts';
import { z } from '../../base/zod.ts';
import { countersFor } from '../../model/attributes.ts';
import type { Character, Mark } from '../../model/holders.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { knownMarks } from '../../rules/known-marks.ts';
import type { RunContext } from '../../rules/run-context.ts';
import { readStat, type Form } from '../form.ts';

type Start = NonNullable<Character['start']>;

/** A stat that has no limits of its own could otherwise ask for millions of marks. */
const MOST_RISES = 20;

export const typedStart = z.strictObject({ stats: z.record(id, prose), counters: typedValues });

/** A blank means that it was the same as it is now. */
export function readStart(rules: RuleSet, form: Form, typed: z.infer<typeof typedStart>): Start {
  const stats = rules.stats.flatMap((stat) => {
    const text = typed.stats[stat.id]?.trim();
    return text ? [[stat.id, form.read(`start.stats.${stat.id}`, readStat(stat, text), '-')]] : [];
  });
  const counters = countersFor(rules, { kind: 'character' }).flatMap(({ id, label, min = 0 }) => {
    const text = String(typed.counters[id] ?? '').trim();
    return text ? [[id, form.read(`start.counters.${id}`, readNumber(text, label, min), 0)]] : [];
  });
  return { stats: Object.fromEntries(stats), counters: Object.fromEntries(counters) };
}

/** If the rules have a mark that raises any one stat, each rise since the start becomes one, as if it had been rolled. */
export function startingFrom(run: RunContext, character: Character, start: Start): Character {
  const { rule, raises = 0 } = knownMarks(run.evaluator.rules).find(({ raises }) => raises) ?? {};
  const stats = { ...character.stats };
  const marks: Mark[] = [];
  const otherwise: Start['stats'] = {};
  for (const [id, then] of Object.entries(start.stats)) {
    const now = stats[id];
    const rises = typeof now === 'number' && typeof then === 'number' ? (now - then) / raises : 0;
    if (rule && Number.isInteger(rises) && rises > 0 && rises <= MOST_RISES) {
      stats[id] = then;
      for (let rise = 0; rise < rises; rise++)
        marks.push({
          id: run.newId(character.id, rule.id),
          kind: rule.id,
          label: rule.label,
          detail: id,
          stats: { [id]: raises },
        });
    } else if (then !== now) otherwise[id] = then;
  }
  return { ...character, stats, marks: [...character.marks, ...marks], start: { ...start, stats: otherwise } };
}
