import type { Id, Value, Values } from '../base/schemas.ts';
import type { Holder, HolderKind, Party } from '../model/holders.ts';
import type { BattleResult } from '../model/results.ts';
import type { Field, RuleSet } from '../model/rule-set.ts';
import type { World } from '../model/state.ts';
import type { Bindings } from './bindings.ts';
import type { View } from './view-types.ts';

/** One of the rule set's totals, for those whom a force has picked. */
export interface ArmyFigure {
  id: Id;
  total: number;
  /** How far the force and its allies are behind the strongest of their enemies. */
  gap: number;
}

/** A battle from one side's point of view. */
export interface SideInBattle {
  /** Nothing that it does scores in the standings. */
  friendly?: boolean;
  result?: BattleResult;
  opponents: Party[];
  fields: Values;
  /** Its id, if it is one of the rule set's. */
  scenario?: Id;
  /** The boons of the places that are fought for. */
  staked?: Id[];
  army?: ArmyFigure[];
}

/** Who took part in the battle being recorded, and the world as it stood when play began. */
export interface BattleFacts {
  fought: ReadonlySet<Id>;
  fell: ReadonlySet<Id>;
  before: World;
}

/** What facts and queries ask of the `Evaluator`, which calls them in its turn. */
export interface WorldReader {
  readonly world: World;
  readonly rules: RuleSet;
  readonly battleFacts?: BattleFacts;
  /** The reader of the world as it stood when the battle began. */
  readonly before?: WorldReader;
  spend(effort?: number): void;
  evaluate(source: string, names: Bindings): unknown;
  holder(id: Id): Holder;
  /** The id of a side's force, real or stand-in. */
  admit(party: Party): Id;
  /** A character, their force and its player, as far as they apply. */
  ownersOf(id: Id): Partial<Record<HolderKind, Id>>;
  view(id: Id): View<Id>;
  /** The reader that a holder's view came from: this one, or `before`. */
  through(view: View<Id>): WorldReader;
  fieldValue(holder: Holder, field: Field): Value;
}
