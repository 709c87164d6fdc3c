import type { Id } from '../base/schemas.ts';
import { series, spaced } from '../base/words.ts';
import { coverageProblems } from '../dice/coverage.ts';
import { parseDice, possibleTotals } from '../dice/dice.ts';
import { HOLDER_KINDS, type HolderKind } from '../model/holders.ts';
import { entryOf } from '../model/listed.ts';
import { expressionsIn, type Amount } from '../model/notation.ts';
import type { Query } from '../model/query.ts';
import type { RuleSet, Table } from '../model/rule-set.ts';
import type { Steps } from '../model/step.ts';
import type { Row } from '../model/table.ts';
import type { Budget } from './budget.ts';
import { languageOf } from './language.ts';
import { mentionsIn, misspelling } from './literals.ts';
import { actsAfterLeaving } from './after-leaving.ts';
import { appliesItself } from './looping-rows.ts';
import { namedExpressionsOf } from './named-expressions.ts';
import { SOURCES } from './query.ts';
import { checkStep } from './steps/index.ts';
import type { Scope } from './steps/kind.ts';
import { syntaxOf } from './syntax.ts';
import { namesFor } from './view-types.ts';

/** An id or an expression that a check looks at, with what it asks of it. */
export interface Use {
  text: string;
  subject: HolderKind;
  /** The list that an id is from. */
  list?: keyof RuleSet;
  /** The types that an expression may give, and those of the names that it can use. */
  wanted?: string[];
  names?: Record<string, string>;
}

/** Hears what a check finds. */
export interface Listener {
  /** It makes the rules unsound. */
  fault(message: string): void;
  /** It is almost surely a mistake, but the rules can run. Left out, warnings are not looked for. */
  warning?(message: string): void;
  /** A listener with this wants no faults, so an expression is typed only where later names depend on it. */
  use?(use: Use): void;
}

function prefixed({ fault, warning, use }: Listener, lead: string): Listener {
  return { fault: (message) => fault(lead + message), warning: warning && ((message) => warning(lead + message)), use };
}

const TYPE_WORDS: Record<string, string> = {
  int: 'a number',
  string: 'text',
  bool: 'yes or no',
  'list<string>': 'a list',
};
const typeWord = (type: string): string =>
  TYPE_WORDS[type] ?? (type === 'list<int>' ? 'a list of numbers' : `a ${type.toLowerCase()}`);
const EXPRESSION_EFFORT = 50;
const RESERVED = new Set([...Object.keys(namesFor('character')), 'true', 'false', 'null', 'in']);

/** Walks steps with the names in scope and their types, as the interpreter would with their values. */
export class TypedScope implements Scope {
  constructor(
    readonly rules: RuleSet,
    private readonly listener: Listener,
    private readonly budget: Budget,
    readonly subject: HolderKind,
    private bound: Record<string, string> = {},
  ) {}

  problem(message: string): void {
    this.listener.fault(message);
  }

  warning(message: string): void {
    this.listener.warning?.(message);
  }

  expression(source: string | undefined, ...wanted: string[]): string {
    if (source === undefined) return '';
    this.budget.spend(EXPRESSION_EFFORT + source.length + Object.keys(this.bound).length);
    const types = { ...this.bound, ...namesFor(this.subject) };
    this.listener.use?.({ text: source, subject: this.subject, wanted, names: types });
    if (this.listener.use && wanted.some((type) => type in TYPE_WORDS)) return wanted[0] ?? '';
    const found = languageOf(this.rules).typeOf(source, types);
    if ('problem' in found) {
      this.problem(`"${source}": ${found.problem}.`);
      return 'dyn';
    }
    // A look-up can give a number or text, and is checked as it runs. It never gives a character or an item.
    const loose = found.type === 'dyn' && wanted.every((type) => type in TYPE_WORDS);
    const isEmptyList = source === '[]' && wanted.some((type) => type.startsWith('list'));
    if (wanted.length > 0 && !wanted.includes(found.type) && !loose && !isEmptyList) {
      this.problem(`"${source}" gives ${typeWord(found.type)}, not ${series(wanted.map(typeWord), 'or')}.`);
    }
    this.references(source, types);
    return found.type;
  }

  /** Checks what types cannot: that named expressions find their subject here, and that text names real things. */
  private references(source: string, types: Record<string, string>): void {
    const { rules, listener } = this;
    if (!rules.expressions?.length && !listener.warning) return;
    const syntax = syntaxOf(source);
    for (const { rule, reads, length } of namedExpressionsOf(rules).definitionsIn(syntax)) {
      this.budget.spend(length / 20);
      const lacking = Object.keys(namesFor('character')).find((name) => reads.has(name) && !(name in types));
      if (lacking) this.problem(`"${rule.id}" uses "${lacking}", but here the subject is a ${this.subject}.`);
    }
    if (!listener.warning) return;
    for (const mistake of new Set(mentionsIn(rules, syntax, types).map(misspelling))) {
      if (mistake) this.warning(`"${source}": ${mistake}`);
    }
  }

  amount(amount: Amount | undefined): void {
    if (typeof amount === 'string') this.expression(amount, 'int');
  }

  template(text = ''): void {
    for (const source of expressionsIn(text)) this.expression(source, ...Object.keys(TYPE_WORDS));
  }

  refer: Scope['refer'] = (section, id) => {
    const rule = entryOf<{ id: Id }>(this.rules[section], id);
    if (id !== undefined) this.listener.use?.({ text: id, subject: this.subject, list: section });
    if (id !== undefined && !rule) this.problem(`"${id}" is not among the ${spaced(section)}.`);
    return rule as never;
  };

  needs(kind: HolderKind | 'battle' | undefined): void {
    if (kind === 'battle') this.problem('A battle’s fields are typed on its page, and no step sets them.');
    else if (kind && HOLDER_KINDS.indexOf(kind) < HOLDER_KINDS.indexOf(this.subject)) {
      this.problem(`This step needs a ${kind}, but here the subject is a ${this.subject}.`);
    }
  }

  bind(name: string | undefined, type: string): this {
    if (name && RESERVED.has(name)) this.problem(`"${name}" is taken: choose another name.`);
    else if (name) this.bound = { ...this.bound, [name]: type };
    return this;
  }

  within(subject = this.subject, listener = this.listener): TypedScope {
    return new TypedScope(this.rules, listener, this.budget, subject, this.bound);
  }

  query({ from, of, catalogue, as, where }: Query): Scope {
    this.expression(of, 'Character', 'Force', 'Player');
    if (from === 'entries') this.refer('catalogues', catalogue ?? '');
    const inner = this.within().bind(as, SOURCES[from].type);
    inner.expression(where, 'bool');
    return inner;
  }

  steps(steps: Steps = []): void {
    this.budget.spend(steps.length);
    for (const step of steps) checkStep(step, this);
    if (actsAfterLeaving(steps, this.rules))
      this.warning('An effect comes after the character has left the campaign, so it does nothing. Put it earlier.');
  }

  table(table: Table): void {
    this.coverage(table);
    for (const { when } of table.variants ?? []) this.expression(when, 'bool');
    for (const { label, by, when, options, automatic } of table.modifiers ?? []) {
      if ((by === undefined) === !options || (automatic && options)) {
        this.problem(`The modifier "${label}" takes either an amount or options.`);
      }
      for (const text of [label, ...(options ?? []).map((option) => option.label)]) this.template(text);
      this.amount(by);
      this.expression(when, 'bool');
    }
    for (const row of table.rows) {
      const lead = `Row ${row.from}${row.title && ` (${row.title})`}: `;
      this.within(this.subject, prefixed(this.listener, lead)).row(row);
    }
    for (const { stat } of Object.values(table.book?.rows ?? {})) this.refer('stats', stat);
  }

  private row(row: Row): void {
    if (row.from > row.to) this.problem('Its range runs backwards.');
    if (this.listener.warning && appliesItself(row, this.rules, this.budget))
      this.warning('It applies itself, so it may never end.');
    const rolled = this.within().bind('total', 'int');
    rolled.expression(row.reroll?.when, 'bool');
    rolled.template(row.reroll?.because);
    this.steps(row.steps);
  }

  /** Every roll of the table's own dice lands on one row. Other dice may run off its ends, like a modified total. */
  private coverage({ dice: notation, variants = [], modifiers = [], rows, book, otherwise }: Table): void {
    const all = [notation ?? [], ...variants.map(({ dice }) => dice)].flat();
    for (const text of all.filter((text) => !parseDice(text))) this.problem(`"${text}" is not dice.`);
    if (book && (!notation || rows.length > 0)) this.problem('A table from a book has dice, and no rows of its own.');
    if (book) return;
    if (rows.length === 0) return this.problem('It has no rows.');
    const dice = parseDice(notation ?? '');
    if (notation && !dice) return;
    const totals = (dice ? possibleTotals(dice).length : 0) + 4 * rows.length;
    this.budget.spend((totals * (10 + rows.length)) / 30);
    const stretched = !dice || modifiers.length > 0 || variants.length > 0;
    for (const message of coverageProblems(dice, rows, stretched, Boolean(otherwise))) this.problem(message);
  }
}
