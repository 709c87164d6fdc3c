import { MAX_NAME } from '../base/limits.ts';
import type { Id } from '../base/schemas.ts';
import { sameName } from '../base/words.ts';
import { bareName } from '../import/stats.ts';
import type { Counter, MatterRule, RuleSet } from '../model/rule-set.ts';
import { member, ownerOf } from './conditions.ts';
import type { EffectOf } from './effect-kinds.ts';
import { linesOf, writeEffect } from './effects.ts';
import { amended, freshId } from './lists.ts';
import { isLoss, type Quantity } from './quantity.ts';
import { mapSteps } from './walk.ts';

/** Finds what an effect needs in a rule set, or adds it, so that nobody has to declare a thing before he uses it. */
export class Provisions {
  constructor(public rules: RuleSet) {}

  private add<Section extends 'fates' | 'marks' | 'counters' | 'matters'>(
    section: Section,
    label: string,
    rule: (id: Id, label: string) => NonNullable<RuleSet[Section]>[number],
  ): Id {
    const list = this.rules[section] ?? [];
    // Counters and fields share their names in expressions.
    const id = freshId(label, [...list, ...(this.rules.fields ?? [])]);
    this.rules = { ...this.rules, [section]: [...list, rule(id, label.slice(0, MAX_NAME))] };
    return id;
  }

  mark(label: string): Id {
    const known = this.rules.marks?.find((mark) => sameName(mark.label, label));
    return known?.id ?? this.add('marks', label, (id, label) => ({ id, label }));
  }

  /** A rule that counts a mark would never see a second, unless he can have it more than once. */
  letStack(mark: Id): void {
    const marks = this.rules.marks?.map((rule) => (rule.id === mark ? { ...rule, stacks: true } : rule));
    this.rules = amended(this.rules, { marks });
  }

  fate(label: string): Id {
    const known = this.rules.fates.find((fate) => sameName(fate.label, label));
    return known?.id ?? this.add('fates', label, (id, label) => ({ id, label }));
  }

  /** "Gold" finds "Gold crowns". */
  counter(label: string, on: Counter['on']): Id {
    const shown = this.rules.counters?.filter(({ hidden }) => !hidden) ?? [];
    const known =
      shown.find((rule) => [rule.label, rule.short ?? ''].some((name) => bareName(name) === bareName(label))) ??
      shown.find((rule) => sameName(rule.label.split(' ')[0] ?? '', label));
    const ledger = on === 'force' && { ledger: true };
    return known?.id ?? this.add('counters', label, (id, label) => ({ id, label, on, ...ledger }));
  }

  /** A loss takes what there is, so that a poor casualty cannot hold up the recording of a battle. */
  counting(counter: Id, amount: Quantity): EffectOf<'counter'> {
    const rule = this.rules.counters?.find(({ id }) => id === counter);
    const stock = rule && !rule.min && isLoss(amount) && member(ownerOf(rule), counter);
    return { kind: 'counter', counter, amount, ...(stock && { stock }) };
  }

  /** The counter that holds the size of a group, if any role is one. */
  get members(): Id | undefined {
    return this.rules.roles.find(({ members }) => members)?.members;
  }

  leaving(fate: Id): EffectOf<'leave'> {
    return amended<EffectOf<'leave'>>({ kind: 'leave', fate }, { members: this.members });
  }

  private get dead(): Id {
    return (
      this.rules.fates.find(({ label }) => /dead|death|died|kill|slain|fatal/i.test(label))?.id ?? this.fate('Dead')
    );
  }

  death(): EffectOf<'leave'> {
    return this.leaving(this.dead);
  }

  /** The rule set's own way to hold a captive, if it has just one. Otherwise a plain one. */
  capture(): EffectOf<'matter'> {
    const cells = this.rules.matters?.filter(({ holds }) => holds === 'captive') ?? [];
    const known = cells.length === 1 ? cells[0] : cells.find(({ name }) => name === CAPTURED);
    if (known) return { kind: 'matter', matter: known.id };
    const death = this.death();
    return { kind: 'matter', matter: this.add('matters', CAPTURED, (id) => captivity(id, death)) };
  }

  /** Makes a role a group, or a single model again. From the first group on, a table's deaths take one member. */
  group(role: Id, isGroup: boolean): void {
    const isFirst = isGroup && !this.members;
    const members = isGroup ? (this.members ?? this.counter('Members', 'character')) : undefined;
    const roles = this.rules.roles.map((rule) => (rule.id === role ? amended(rule, { members }) : rule));
    const groups = roles.filter((rule) => rule.members).map(({ id }) => id);
    const counters = this.rules.counters?.map((counter) =>
      counter.id === (members ?? this.members) ? { ...counter, start: 1, roles: groups } : counter,
    );
    this.rules = amended(this.rules, { roles: roles as RuleSet['roles'], counters });
    if (!isFirst) return;
    const plain = mapSteps(this.rules.tables, (step) => {
      const effect = linesOf([step])[0]?.effect;
      return effect?.kind === 'leave' ? { do: 'fate', fate: effect.fate } : step;
    });
    const tables = mapSteps(plain, (step) =>
      step.do === 'fate' && !step.when ? writeEffect(this.leaving(step.fate)) : step,
    );
    this.rules = { ...this.rules, tables };
  }
}

const CAPTURED = 'Captured';

function captivity(id: Id, death: EffectOf<'leave'>): MatterRule {
  return {
    id,
    name: CAPTURED,
    text: 'He cannot play until this is settled.',
    holds: 'captive',
    against: 'Who holds him?',
    ways: [
      { id: 'freed', label: 'Freed', text: 'He is rescued, ransomed or exchanged.', steps: [] },
      { id: 'stripped', label: 'Freed without his equipment', steps: [{ do: 'move', to: 'matter.against' }] },
      { id: 'killed', label: 'Killed', steps: writeEffect(death) },
    ],
  };
}
