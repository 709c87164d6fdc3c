import type { Id } from '../base/schemas.ts';
import { series } from '../base/words.ts';
import type { Change } from '../model/changes/index.ts';
import type { Part } from '../model/part.ts';
import type { Counter, RuleSet } from '../model/rule-set.ts';
import type { Fact } from '../model/wording/fact.ts';
import { pursesOf } from '../model/worth.ts';
import type { Deed } from '../play/deeds/index.ts';
import type { Backdrop } from './backdrop.ts';
import { amountText, shownCounter } from './wording.ts';

type ChangeOf<Kind extends Change['kind']> = Extract<Change, { kind: Kind }>;

/** A fact about someone. Amounts of one counter are added up before they are worded. */
export interface Told extends Fact {
  who: Id;
  amount?: Movement;
}

/** All that one part does to one counter. */
export interface Movement {
  who: Id;
  counter: Counter;
  by: number;
}

function movementsIn(rules: RuleSet, changes: Change[]): Movement[] {
  const totals = new Map<string, Movement>();
  for (const change of changes) {
    const counter = change.kind === 'counter' && shownCounter(rules, change.counter);
    if (!counter) continue;
    const key = `${change.who} ${counter.id}`;
    totals.set(key, { who: change.who, counter, by: (totals.get(key)?.by ?? 0) + change.by });
  }
  return [...totals.values()].filter(({ by }) => by !== 0);
}

/** A part as its teller reads it. What one change means depends on the others: gold that goes as a sword comes is its price. */
export class PartReading {
  readonly rules: RuleSet;
  /** Those that no sentence has accounted for yet. */
  movements: Movement[];

  constructor(
    readonly backdrop: Backdrop,
    readonly part: Part,
    /** Its subject was a casualty, and these are the rolls for that. */
    readonly isCasualty: boolean,
    /** Those of its entry. */
    readonly deeds: Deed[],
  ) {
    this.rules = backdrop.world.campaign.rules;
    this.movements = movementsIn(this.rules, part.changes);
  }

  all<Kind extends Change['kind']>(kind: Kind): ChangeOf<Kind>[] {
    return this.part.changes.filter((change): change is ChangeOf<Kind> => change.kind === kind);
  }

  isForce(id: Id): boolean {
    return this.backdrop.world.holders.get(id)?.kind === 'force';
  }

  leaves(id: Id): boolean {
    return this.all('fate').some(({ who, gone }) => who === id && gone);
  }

  /** One who gets a line of their own, apart from their group, is no newcomer. */
  joins(id: Id): boolean {
    return this.all('enlist').some(({ holder }) => holder.id === id) && !this.groupOf(id);
  }

  /** The group that gave up a member just before this one was listed. */
  groupOf(id: Id): Id | undefined {
    const { changes } = this.part;
    const last = changes[changes.findIndex((change) => change.kind === 'enlist' && change.holder.id === id) - 1];
    return last?.kind === 'counter' && last.by < 0 && this.isSize(last.counter) ? last.who : undefined;
  }

  /** Rules count the advances that are taken in a hidden counter, and a deed of its own takes one. */
  get isAdvance(): boolean {
    const isTaken = ({ who, counter, by }: ChangeOf<'counter'>): boolean =>
      by > 0 && !shownCounter(this.rules, counter) && !this.joins(who);
    return this.part.title !== undefined && !this.isCasualty && this.all('counter').some(isTaken);
  }

  /** It settles business that kept its subject out of play, such as a fight on the side. */
  get endsAbsence(): boolean {
    return this.all('close').some(({ matter }) => this.backdrop.things.matters.get(matter)?.holds === 'out');
  }

  isSize(counter: Id): boolean {
    return this.rules.roles.some(({ members }) => members === counter);
  }

  take(isWanted: (movement: Movement) => boolean): Movement | undefined {
    const found = this.movements.find(isWanted);
    this.movements = this.movements.filter((movement) => movement !== found);
    return found;
  }

  /** "10 gc", or a price in several currencies, if a force paid (−1) or was paid (1) in this part. Only the first to ask is told. */
  price(direction: 1 | -1): string {
    const isPaid = ({ who, by }: Movement): boolean => this.isForce(who) && Math.sign(by) === direction;
    const first = this.take(isPaid);
    if (!first) return '';
    const purses = pursesOf(this.rules);
    const rest = this.movements.filter(
      (one) => isPaid(one) && one.who === first.who && purses.includes(one.counter.id),
    );
    this.movements = this.movements.filter((one) => !rest.includes(one));
    return series([first, ...rest].map(({ counter, by }) => amountText(this.rules, counter, by)));
  }
}
