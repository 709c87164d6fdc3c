import type { Id } from '../base/schemas.ts';
import type { Procedure, RuleSet } from '../model/rule-set.ts';
import type { Step } from '../model/step.ts';
import { allOf, conjunctsOf, syntaxOf } from '../rules/syntax.ts';
import { amended } from './amending.ts';
import { holdsForRole, writeCondition } from './conditions.ts';
import { freshId } from '../rules/fresh-id.ts';
import { mapSteps, tablesRolledIn } from './walk.ts';

/** When a table is rolled. With no roles, it is rolled only from another table or by hand. */
export interface Wiring {
  roles: Id[];
  /** It takes the place of the table that those roles roll on now. */
  instead: boolean;
}

/** A procedure's condition, as the roles that it admits and whatever else it asks. */
export function gateOf(rules: RuleSet, when: string | undefined): { roles: Id[]; rest?: string } {
  const ids = rules.roles.map(({ id }) => id);
  const syntax = syntaxOf(when ?? '');
  const tests = syntax ? conjunctsOf(syntax) : [];
  const others = tests.filter((test) => ids.some((id) => holdsForRole(rules, test, id) === undefined));
  const roles = ids.filter((id) => holdsForRole(rules, syntax, id) !== false);
  return { roles, rest: others.length === tests.length ? when : allOf(others) || undefined };
}

/** A procedure that is for every role gets no test of role, so that a role added later is not left out. */
export function forRoles(rules: RuleSet, procedure: Procedure, roles: Id[]): Procedure {
  const { rest } = gateOf(rules, procedure.when);
  if (rules.roles.every(({ id }) => roles.includes(id))) return amended(procedure, { when: rest });
  const test = writeCondition({ kind: 'role', roles });
  return { ...procedure, when: rest ? `${test} && (${rest})` : test };
}

/** The steps that someone of this role could reach. */
function reachedBy(rules: RuleSet, role: Id, steps: Step[]): Step[] {
  return mapSteps(steps, (step) => {
    if (holdsForRole(rules, syntaxOf(step.when ?? ''), role) === false) return [];
    if (step.do !== 'if') return step;
    const holds = holdsForRole(rules, syntaxOf(step.test), role);
    return holds === undefined ? step : ((holds ? step.then : step.else) ?? []);
  });
}

const casualtyProcedures = (rules: RuleSet, role: Id): Procedure[] =>
  rules.procedures.filter(({ on, when }) => on === 'casualty' && gateOf(rules, when).roles.includes(role));

/** The tables that a casualty of this role may roll on first hand, in order. */
export function casualtyTables(rules: RuleSet, role: Id): Id[] {
  const steps = casualtyProcedures(rules, role).flatMap((procedure) => procedure.steps);
  return tablesRolledIn(reachedBy(rules, role, steps));
}

export const rolesRolling = (rules: RuleSet, table: Id): Id[] =>
  rules.roles.map(({ id }) => id).filter((role) => casualtyTables(rules, role).includes(table));

/** For these roles, casualties roll on `next` where they rolled on `table`, or on nothing. All else that they do stays. */
function swapped(rules: RuleSet, roles: Id[], table: Id, next?: Id): RuleSet {
  const swap = (step: Step): Step | Step[] => {
    if ((step.do !== 'roll' && step.do !== 'row') || step.table !== table) return step;
    return next ? { ...step, table: next } : [];
  };
  const taken: { id: Id }[] = [...rules.procedures];
  const procedures = rules.procedures.flatMap((procedure): Procedure[] => {
    const admitted = gateOf(rules, procedure.when).roles;
    const moving = admitted.filter((role) => roles.includes(role));
    if (procedure.on !== 'casualty' || moving.length === 0 || !tablesRolledIn(procedure).includes(table))
      return [procedure];
    const staying = admitted.filter((role) => !moving.includes(role));
    const id = staying.length > 0 ? freshId(procedure.id, taken) : procedure.id;
    taken.push({ id });
    const moved = forRoles(rules, { ...procedure, id, steps: mapSteps(procedure.steps, swap) }, moving);
    return [
      ...(staying.length > 0 ? [forRoles(rules, procedure, staying)] : []),
      ...(moved.steps.length > 0 ? [moved] : []),
    ];
  });
  return { ...rules, procedures };
}

/** Makes the table the one that casualties of exactly these roles roll on. */
export function wired(rules: RuleSet, table: Id, { roles, instead }: Wiring): RuleSet {
  const before = rolesRolling(rules, table);
  const leaving = before.filter((role) => !roles.includes(role));
  const joining = roles.filter((role) => !before.includes(role));
  const presentOf = (role: Id): Id | undefined => casualtyTables(rules, role)[0];
  let next = swapped(rules, leaving, table);
  for (const present of new Set(instead ? joining.flatMap((role) => presentOf(role) ?? []) : [])) {
    const sharing = joining.filter((role) => presentOf(role) === present);
    next = swapped(next, sharing, present, table);
  }
  const lacking = joining.filter((role) => !casualtyTables(next, role).includes(table));
  if (lacking.length === 0) return next;
  const id = freshId(`casualty ${table}`, next.procedures);
  const own = forRoles(rules, { id, on: 'casualty', steps: [{ do: 'roll', table }] }, lacking);
  return { ...next, procedures: [...next.procedures, own] };
}

/** Removes a table, and the casualty rolls on it. Any other reference is left for the checker to point out. */
export function withoutTable(rules: RuleSet, table: Id): RuleSet {
  const unwired = wired(rules, table, { roles: [], instead: false });
  return { ...unwired, tables: rules.tables.filter(({ id }) => id !== table) };
}
