import { counted, sameName, series } from '../base/words.ts';
import { z } from '../base/zod.ts';
import { parseDice } from '../dice/dice.ts';
import { entriesFor, entryId, findEntry } from '../model/catalogues.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { forcesOf, livingIn, type World } from '../model/state.ts';
import { inspectRules, type RuleProblem } from '../rules/checker.ts';
import { namelessIn } from '../rules/nameless.ts';
import { ruleSet } from '../rules/schema.ts';
import { gateOf } from './wiring.ts';

export interface Finding extends RuleProblem {
  /** It is worth knowing, but the rules can be saved. */
  advice?: boolean;
  /** Advice about what is almost surely a mistake. */
  warning?: boolean;
}

/** Roles, entries, options, stats and counters that the edit removes, though the campaign still uses them. */
function removedInUse(world: World, rules: RuleSet): Finding[] {
  const { rules: saved, settings } = world.campaign;
  const forces = forcesOf(world);
  const living = livingIn(world, forces);
  const gone = <Rule extends { id: string }>(was: Rule[] = [], now: Rule[] = []): Rule[] =>
    was.filter(({ id }) => now.every((rule) => rule.id !== id));
  const roles = saved.roles.flatMap(({ id, label: name, members }): Finding[] => {
    const now = rules.roles.find((role) => role.id === id);
    const holders = living.filter(({ role }) => role === id);
    const groups = holders.filter(
      ({ counters }) => members && now?.members !== members && (counters[members] ?? 1) > 1,
    );
    const names = (now ? groups : holders).map((holder) => holder.name);
    const who = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names;
    const message = `It is still needed${now ? ' as a group' : ''} by ${series(who)}. Put it back, or give them another role first.`;
    return names.length > 0 ? [{ section: 'roles', id, name, message }] : [];
  });
  const entries = (saved.fields ?? []).flatMap((field): Finding[] => {
    const now = entriesFor(rules, field) ?? [];
    const held = new Set([...living, ...forces].map(({ fields }) => String(fields[field.id] ?? '')));
    const lost = (entriesFor(saved, field) ?? []).filter(
      (entry) => held.has(entryId(entry)) && !findEntry(now, entryId(entry)),
    );
    const message = `It is still the ${field.label.toLowerCase()} of someone in the campaign, for whom nothing can be looked up.`;
    const about = { section: 'catalogues', id: field.catalogue ?? '', advice: true, warning: true } as const;
    return now.length > 0 ? lost.map(({ name }) => ({ ...about, name, message })) : [];
  });
  const choices = (rules.settings ?? []).flatMap(({ id, label: name, options }): Finding[] =>
    settings[id] === undefined || options.some(({ value }) => value === settings[id])
      ? []
      : [{ section: 'settings', id, name, message: 'The campaign uses an option that has been removed.' }],
  );
  const kept = (section: 'stats' | 'counters'): Finding[] =>
    gone<{ id: string; label: string }>(saved[section], rules[section]).flatMap(({ id, label: name }) => {
      const holders =
        section === 'stats' ? living.map(({ stats }) => stats) : [...living, ...forces].map(({ counters }) => counters);
      const count = holders.filter((values) => values[id] && values[id] !== '-').length;
      const message = `${counted(count, 'value')} on the rosters will be hidden, not erased.`;
      return count > 0 ? [{ section, id, name, message, advice: true }] : [];
    });
  return [...roles, ...entries, ...choices, ...kept('stats'), ...kept('counters')];
}

/** Roles for which a casualty rolls on nothing. */
function rolesWithoutCasualtyRule(rules: RuleSet): Finding[] {
  const covered = rules.procedures
    .filter(({ on }) => on === 'casualty')
    .flatMap(({ when }) => gateOf(rules, when).roles);
  const idle = rules.roles.filter(({ id }) => !covered.includes(id)).map(({ label }) => label);
  if (idle.length === 0 || !rules.tables.some(({ dice }) => parseDice(dice ?? ''))) return [];
  return [
    { section: 'procedures', id: '', name: series(idle), message: 'Nothing is rolled when one falls.', advice: true },
  ];
}

/** A roster, an import and a pasted list all tell stats apart by their headings. */
function sharedHeadings({ stats }: RuleSet): Finding[] {
  return stats
    .filter(({ label }, at) => label.trim() && stats.slice(0, at).some((earlier) => sameName(earlier.label, label)))
    .map(({ id, label }) => ({
      section: 'stats',
      id,
      name: label,
      message: 'Two stats have this heading. Change one.',
    }));
}

/** The forms keep each value in its limits, but a list can still grow too long. */
function misshapen(rules: RuleSet): Finding[] {
  const [issue] = z.safeParse(ruleSet, rules).error?.issues ?? [];
  if (!issue) return [];
  const section = issue.path[0] as Finding['section'];
  return [{ section, id: '', name: z.core.toDotPath(issue.path), message: `${issue.message}.` }];
}

/** All that is wrong with edited rules, or worth knowing before they replace the campaign's. */
export function findingsOn(world: World, rules: RuleSet): Finding[] {
  const { faults, warnings } = inspectRules(rules);
  const findings: Finding[] = [
    ...misshapen(rules),
    ...faults,
    ...namelessIn(rules),
    ...sharedHeadings(rules),
    ...warnings.map((warning) => ({ ...warning, advice: true, warning: true })),
    ...removedInUse(world, rules),
    ...rolesWithoutCasualtyRule(rules),
  ];
  return findings.toSorted((a, b) => Number(a.advice ?? false) - Number(b.advice ?? false));
}
