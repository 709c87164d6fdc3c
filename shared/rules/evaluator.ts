import { refuse } from '../base/refusal.ts';
import type { Id, Value } from '../base/schemas.ts';
import { isComputed, storedValue } from '../model/attributes.ts';
import type { Holder, Matter, Party } from '../model/holders.ts';
import { entryOf } from '../model/listed.ts';
import { fillTemplate } from '../model/notation.ts';
import type { Field, RuleSet } from '../model/rule-set.ts';
import { holderOf, settingsOf, type World } from '../model/state.ts';
import { withBinding, type Bindings } from './bindings.ts';
import { Budget } from './budget.ts';
import { factOf } from './facts.ts';
import { languageOf } from './language.ts';
import { LISTED } from './lists/functions.ts';
import { isOutsider, NOBODY, outsiderForce } from './outsiders.ts';
import { tallied, working, type Term } from './query.ts';
import { HOLDER_TYPES, VIEWS, type View } from './view-types.ts';
import type { BattleFacts, SideInBattle, WorldReader } from './world-reader.ts';

const MAX_NESTED_FIELDS = 20;
const PAST = ' past';

/** Evaluates expressions against a world, and works out its computed fields. */
export class Evaluator implements WorldReader {
  private readonly outsiders = new Map<Id, Holder>([[NOBODY.id, NOBODY]]);
  private readonly computed = new Map<string, Value>();
  private readonly views = new Map<Id, View<Id>>();
  private nesting = 0;
  battleFacts?: BattleFacts;
  before?: Evaluator;

  constructor(
    readonly world: World,
    /** Without one, each computed field gets its own, so a screen can keep an evaluator as long as it likes. */
    private budget?: Budget,
    private readonly past = false,
  ) {}

  get rules(): RuleSet {
    return this.world.campaign.rules;
  }

  /** Computed fields are remembered until this is called. */
  worldChanged(): void {
    if (this.computed.size > 0) this.computed.clear();
  }

  enter(battleFacts: BattleFacts | undefined): void {
    this.battleFacts = battleFacts;
    this.before = battleFacts && new Evaluator(battleFacts.before, this.budget, true);
    // Nobody has fallen when a battle begins.
    if (this.before && battleFacts) this.before.battleFacts = { ...battleFacts, fell: new Set() };
    this.worldChanged();
  }

  spend(effort = 1): void {
    this.budget?.spend(effort);
  }

  evaluate(source: string, names: Bindings): unknown {
    return languageOf(this.rules).evaluate(source, names, this.budget);
  }

  /** An expression that uses no name that a step has bound. */
  about(subject: Id, source: string): unknown {
    return this.evaluate(source, this.namesFor(subject));
  }

  /** A list that a rule gives outright, or as an expression about `subject`. */
  numbers(list: number[] | string, subject: Id): number[] {
    return typeof list === 'string' ? (this.about(subject, list) as number[]) : list;
  }

  holder(id: Id): Holder {
    return this.outsiders.get(id) ?? holderOf(this.world, id);
  }

  admit(party: Party): Id {
    if (party.force) return party.force;
    const force = outsiderForce(party);
    this.outsiders.set(force.id, force);
    return force.id;
  }

  partyOf(id: Id): Party {
    const { name, fields } = this.holder(id);
    return isOutsider(id) ? { name, fields } : { force: id, name };
  }

  ownersOf(id: Id): Partial<Record<Holder['kind'], Id>> {
    const holder = this.holder(id);
    const force = holder.kind === 'character' ? this.holder(holder.force) : holder;
    const character = force === holder ? undefined : id;
    return force.kind === 'force'
      ? { character, force: force.id, player: force.player }
      : { character, force: undefined, player: id };
  }

  /** The names that any expression about `subject` can use. */
  namesFor(subject: Id, side?: SideInBattle): Bindings {
    return (name) => {
      if (name === 'self' || name === 'force' || name === 'player') {
        const id = this.ownersOf(subject)[name === 'self' ? 'character' : name];
        return id && this.view(id);
      }
      if (name === 'battle') return new VIEWS.Battle(side, (key) => this.readBattle(key, side), '');
      const { campaign } = this.world;
      if (name === 'settings') return new VIEWS.Settings(undefined, (key) => settingsOf(campaign)[key], '');
      if (name !== 'campaign') return undefined;
      const { periods, battles } = campaign;
      const facts: Record<string, unknown> = { period: periods.at(-1), periods: periods.length, battles };
      return new VIEWS.Campaign(campaign, (key) => facts[key], '');
    };
  }

  view(id: Id): View<Id> {
    let view = this.views.get(id);
    if (view) return view;
    const read = (key: string): unknown => (key === PAST ? this.past : factOf(this, this.holder(id), key));
    this.views.set(id, (view = new VIEWS[HOLDER_TYPES[this.holder(id).kind]](id, read, id)));
    return view;
  }

  through(view: View<Id>): Evaluator {
    return (view.get(PAST) === true && this.before) || this;
  }

  matterView(holder: Id, matter: Pick<Matter, 'detail' | 'amount' | 'against' | 'remembered'>): View {
    const against = this.view(this.admit(matter.against ?? { name: '' }));
    // A matter that was opened before its rule remembered a field has only the present value to go by.
    const recall = (id: Id): unknown => matter.remembered?.[id] ?? this.view(holder).get(id);
    const remembered = new VIEWS.Remembered(matter, recall, '');
    const facts: Record<string, unknown> = {
      detail: matter.detail ?? '',
      amount: matter.amount ?? 0,
      against,
      remembered,
    };
    return new VIEWS.Matter(matter, (key) => facts[key], '');
  }

  fieldValue(holder: Holder, field: Field): Value {
    if (!isComputed(field) || isOutsider(holder.id)) return storedValue(holder.fields, field);
    const key = `${holder.id} ${field.id}`;
    const value = this.computed.get(key) ?? this.compute(holder, field);
    this.computed.set(key, value);
    return value;
  }

  /** Nothing, for one who was not asked for a field that others must fill in. Its start only serves the rules. */
  shownValue(holder: Holder, field: Field): Value {
    const value = this.fieldValue(holder, field);
    if (!field.required || field.type !== 'text' || value !== field.start) return value;
    return this.evaluate(field.required, withBinding(this.namesFor(holder.id), 'recruited', true)) ? value : '';
  }

  /** The terms that a tallied field adds up. */
  working({ id }: Holder, { tally }: Field): (Term & { working?: string })[] {
    if (!tally) return [];
    return working(this, tally, id, this.namesFor(id)).map(({ view, ...term }) => {
      const names = withBinding(this.namesFor(id), tally.as, view);
      const said = tally.working && fillTemplate(tally.working, (source) => String(this.evaluate(source, names)));
      return { ...term, ...(said && { working: said }) };
    });
  }

  private compute(holder: Holder, { label, compute = '', tally }: Field): Value {
    const { budget } = this;
    this.budget ??= new Budget();
    try {
      if (++this.nesting > MAX_NESTED_FIELDS) refuse(`${label} is worked out from itself.`);
      const names = this.namesFor(holder.id);
      return tally ? tallied(tally, working(this, tally, holder.id, names)) : (this.evaluate(compute, names) as Value);
    } finally {
      this.nesting--;
      this.budget = budget;
    }
  }

  private readBattle(key: string, side?: SideInBattle): unknown {
    if (key === 'result') return side?.result ?? '';
    if (key === LISTED) return entryOf(this.rules.scenarios, side?.scenario) !== undefined;
    if (key === 'opponents') return side?.opponents.length ?? 0;
    const field = this.rules.fields?.find(({ id, on }) => id === key && on === 'battle');
    if (!field && key === 'staked') return side?.staked ?? [];
    return field && storedValue(side?.fields ?? {}, field);
  }
}
