import { counted, listed } from '../base/words.ts';
import { z } from '../base/zod.ts';
import { parseDice } from '../dice/dice.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { forcesOf, livingOf, type World } from '../model/state.ts';
import { checkRules, type RuleProblem } from '../rules/checker.ts';
import { ruleSet } from '../rules/schema.ts';
import { gateOf } from './wiring.ts';

export interface Finding extends Pick<RuleProblem, 'section' | 'id' | 'name' | 'message'> {
  /** It is worth knowing, but the rules can be saved. */
  advice?: boolean;
}

const NAMED = ['stats', 'roles', 'counters', 'marks', 'fates', 'tables', 'settings', 'catalogues'] as const;

function nameless(rules: RuleSet): Finding[] {
  return NAMED.flatMap((section) =>
    (rules[section] ?? [])
      .filter((rule) => ('label' in rule ? rule.label : rule.name).trim() === '')
      .map(({ id }) => ({ section, id, name: `One of the ${section}`, message: 'It has no name.' })),
  );
}

/** What the campaign's own people and choices would be left pointing at. */
function stranded(world: World, rules: RuleSet): Finding[] {
  const { rules: saved, settings } = world.campaign;
  const forces = forcesOf(world);
  const living = forces.flatMap((force) => livingOf(world, force));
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
    const message = `It is still needed${now ? ' as a group' : ''} by ${listed(who)}. Put it back, or give them another role first.`;
    return names.length > 0 ? [{ section: 'roles', id, name, message }] : [];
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
  return [...roles, ...choices, ...kept('stats'), ...kept('counters')];
}

function unharmed(rules: RuleSet): Finding[] {
  const busy = rules.procedures.filter(({ on }) => on === 'casualty').flatMap(({ when }) => gateOf(rules, when).roles);
  const idle = rules.roles.filter(({ id }) => !busy.includes(id)).map(({ label }) => label);
  if (idle.length === 0 || !rules.tables.some(({ dice }) => parseDice(dice ?? ''))) return [];
  return [
    { section: 'procedures', id: '', name: listed(idle), message: 'Nothing is rolled when one falls.', advice: true },
  ];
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
  return [...misshapen(rules), ...checkRules(rules), ...nameless(rules), ...stranded(world, rules), ...unharmed(rules)];
}
