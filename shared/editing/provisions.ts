import { MAX_NAME } from '../base/limits.ts';
import type { Id } from '../base/schemas.ts';
import { sameName } from '../base/words.ts';
import { bareName } from '../import/stats.ts';
import { entryOf, experienceCounter } from '../model/listed.ts';
import type { Counter, MarkRule, MatterRule, RuleSet, Way } from '../model/rule-set.ts';
import { amended } from './amending.ts';
import { pathTo, ownerOf } from './conditions.ts';
import { freshId } from '../rules/fresh-id.ts';
import { AGREED, readLeaving, readRansom, writeLeaving, writeRansom, type Leaving, type Ransom } from './outcomes.ts';
import { isLoss, type Quantity } from './quantity.ts';
import { sameSteps } from './same-steps.ts';
import { mapSteps } from './walk.ts';

/** The rule that was made under this name, whatever it has been renamed to. */
function firstCalled<Rule extends { id: Id }>(rules: Rule[], label: string): Rule | undefined {
  return rules.find(({ id }) => id === freshId(label));
}

/** Finds what an effect needs in a rule set, or adds it, so that nobody has to declare a thing before using it. */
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

  /** `text` is the reminder that a new one gets. */
  ensureMark(label: string, text?: string): Id {
    const known = this.rules.marks?.find((mark) => sameName(mark.label, label));
    return known?.id ?? this.add('marks', label, (id, label) => ({ id, label, ...(text && { text }) }));
  }

  amendMark(mark: Id, changes: Partial<MarkRule>): void {
    const marks = this.rules.marks?.map((rule) => (rule.id === mark ? amended(rule, changes) : rule));
    this.rules = amended(this.rules, { marks });
  }

  /** A rule that counts a mark would never see a second, unless it can be gained more than once. */
  letStack(mark: Id): void {
    this.amendMark(mark, { stacks: true });
  }

  ensureFate(label: string): Id {
    const known = this.rules.fates.find((fate) => sameName(fate.label, label));
    return known?.id ?? this.add('fates', label, (id, label) => ({ id, label }));
  }

  /** "Gold" finds "Gold crowns". */
  ensureCounter(label: string, on: Counter['on']): Id {
    const shown = this.rules.counters?.filter(({ hidden }) => !hidden) ?? [];
    const known =
      shown.find((rule) => [rule.label, rule.short ?? ''].some((name) => bareName(name) === bareName(label))) ??
      shown.find((rule) => sameName(rule.label.split(' ')[0] ?? '', label));
    const ledger = on === 'force' && { ledger: true };
    return known?.id ?? this.add('counters', label, (id, label) => ({ id, label, on, ...ledger }));
  }

  ensureExperience(): Id {
    const experience = experienceCounter(this.rules) ?? this.ensureCounter('Experience', 'character');
    this.rules = amended(this.rules, { experience });
    return experience;
  }

  /** The counter that forces pay with. */
  ensurePurse(): Id {
    const known = this.rules.counters?.find(({ on, hidden }) => on === 'force' && !hidden);
    return known?.id ?? this.ensureCounter('Money', 'force');
  }

  /** A loss takes what there is, so that a poor casualty cannot hold up the recording of a battle. */
  counting(counter: Id, amount: Quantity): { kind: 'counter'; counter: Id; amount: Quantity; stock?: string } {
    const rule = this.rules.counters?.find(({ id }) => id === counter);
    const stock = rule && !rule.min && isLoss(amount) && pathTo(ownerOf(rule), counter);
    return { kind: 'counter', counter, amount, ...(stock && { stock }) };
  }

  /** The counter that holds the size of a group, if any role is one. */
  get members(): Id | undefined {
    return this.rules.roles.find(({ members }) => members)?.members;
  }

  leaving(fate: Id): Leaving & { kind: 'leave' } {
    return { kind: 'leave', fate, ...(this.members && { members: this.members }) };
  }

  private get dead(): Id {
    const { fates, death } = this.rules;
    const known = entryOf(fates, death) ?? firstCalled(fates, 'Dead');
    return known?.id ?? this.ensureFate('Dead');
  }

  retirement(): Leaving & { kind: 'leave' } {
    return this.leaving(firstCalled(this.rules.fates, 'Retired')?.id ?? this.ensureFate('Retired'));
  }

  death(): Leaving & { kind: 'leave' } {
    return this.leaving(this.dead);
  }

  /** The rule set's own way to hold a captive, if it has just one. Otherwise a plain one. */
  capture(): { kind: 'matter'; matter: Id } {
    const captivities = this.rules.matters?.filter(({ holds }) => holds === 'captive') ?? [];
    const known =
      captivities.length === 1
        ? captivities[0]
        : (firstCalled(captivities, 'Captive') ?? firstCalled(captivities, CAPTURED));
    if (known) return { kind: 'matter', matter: known.id };
    const death = this.death();
    return { kind: 'matter', matter: this.add('matters', CAPTURED, (id) => captivity(id, death)) };
  }

  /** Lets a captivity be settled by an agreed ransom in this counter, or, with none, no longer. */
  setRansom(matter: Id, counter: Id | undefined): void {
    const priced = (way: Way): Way[] => {
      const ransom = ransomIn(way);
      if (!ransom) return [way];
      return counter ? [{ ...way, steps: writeRansom({ ...ransom, counter }, CAPTOR) }] : [];
    };
    const waysOf = ({ ways }: MatterRule): Way[] => {
      if (!counter || ways.some(ransomIn)) return ways.flatMap(priced);
      const steps = writeRansom({ ...AGREED, counter }, CAPTOR);
      return [
        { id: freshId('ransom', ways), label: 'Ransomed', text: 'Both players agree the price.', steps },
        ...ways,
      ];
    };
    const matters = this.rules.matters?.map((rule) => (rule.id === matter ? { ...rule, ways: waysOf(rule) } : rule));
    this.rules = amended(this.rules, { matters });
  }

  /** Makes a role a group, or a single model again. From the first group on, a table's deaths take one member. */
  group(role: Id, isGroup: boolean): void {
    const isFirst = isGroup && !this.members;
    const members = isGroup ? (this.members ?? this.ensureCounter('Members', 'character')) : undefined;
    const roles = this.rules.roles.map((rule) => (rule.id === role ? amended(rule, { members }) : rule));
    const groups = roles.filter((rule) => rule.members).map(({ id }) => id);
    const counters = this.rules.counters?.map((counter) =>
      counter.id === (members ?? this.members)
        ? { ...counter, ...(isFirst && { one: 'member' }), start: 1, roles: groups }
        : counter,
    );
    this.rules = amended(this.rules, { roles: roles as RuleSet['roles'], counters });
    if (!isFirst) return;
    const plain = mapSteps(this.rules.tables, (step) => {
      const leaving = readLeaving(step);
      return leaving && sameSteps([writeLeaving(leaving)], [step]) ? writeLeaving({ fate: leaving.fate }) : step;
    });
    const tables = mapSteps(plain, (step) =>
      step.do === 'fate' && !step.when ? writeLeaving(this.leaving(step.fate)) : step,
    );
    this.rules = { ...this.rules, tables };
  }
}

const CAPTURED = 'Captured';
const CAPTOR = 'matter.against';

/** The ransom that a way to settle a captivity consists of, if it is one. */
export function ransomIn({ steps }: Way): Ransom | undefined {
  const ransom = readRansom(steps);
  return ransom && sameSteps(writeRansom(ransom, CAPTOR), steps) ? ransom : undefined;
}

function captivity(id: Id, death: Leaving): MatterRule {
  return {
    id,
    name: CAPTURED,
    text: 'The captive cannot play until this is settled.',
    holds: 'captive',
    against: 'Who is the captor?',
    ways: [
      { id: 'freed', label: 'Freed', text: 'Rescued, ransomed or exchanged.', steps: [] },
      { id: 'stripped', label: 'Freed without equipment', steps: [{ do: 'move', to: CAPTOR }] },
      { id: 'killed', label: 'Killed', steps: [writeLeaving(death)] },
    ],
  };
}
