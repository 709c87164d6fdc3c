import type { Id } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import type { HolderKind } from '../../model/holders.ts';
import { expression, maybe, type Amount } from '../../model/notation.ts';
import type { Query } from '../../model/query.ts';
import type { RuleSet, Table } from '../../model/rule-set.ts';
import type { Steps, StepsSchema } from '../../model/step.ts';
import type { StepContext } from '../step-context.ts';

/** Every step can be skipped. */
const guard = { when: maybe(expression, 'Skip the step unless this holds') };

type SectionWithIds = {
  [K in keyof RuleSet]-?: NonNullable<RuleSet[K]> extends { id: Id }[] ? K : never;
}[keyof RuleSet];

/** What the checker offers a step. Each call reports what it finds wrong. */
export interface Scope {
  readonly rules: RuleSet;
  readonly subject: HolderKind;
  problem(message: string): void;
  /** For what is almost surely a mistake, though the rules can run. */
  warning(message: string): void;
  /** Gives the expression's type, which must be one of `wanted`, if any are given. */
  expression(source: string | undefined, ...wanted: string[]): string;
  amount(amount: Amount | undefined): void;
  template(text: string | undefined): void;
  refer<K extends SectionWithIds>(section: K, id: Id | undefined): NonNullable<RuleSet[K]>[number] | undefined;
  /** Requires the subject to be of that kind, or to belong to one. */
  needs(kind: HolderKind | 'battle' | undefined): void;
  bind(name: string | undefined, type: string): Scope;
  /** A scope inside this one, perhaps about another kind of subject. */
  within(subject?: HolderKind): Scope;
  /** Gives the scope in which the query's name is bound. */
  query(query: Query): Scope;
  steps(steps: Steps | undefined): void;
  table(table: Table): void;
}

/** What a step needs to put itself into words. */
export interface Wording {
  readonly rules: RuleSet;
  /** Steps as one clause. */
  steps(steps: Steps | undefined): string;
  value(amount: Amount): string;
  condition(source: string): string;
  template(text: string): string;
  /** Gives later sentences their words for a name. */
  call(name: string | undefined, words: string): void;
}

/** One kind of step: its behaviour, its checks and its sentence. */
export interface StepKind<Schema extends z.ZodMiniType> {
  run(step: z.infer<Schema>, context: StepContext): void;
  check(step: z.infer<Schema>, scope: Scope): void;
  /** A clause in lower case, or nothing for book-keeping. */
  say(step: z.infer<Schema>, wording: Wording): string;
  /** What its name holds when the step is skipped. */
  skipped?(step: z.infer<Schema>): unknown;
}

type SchemaOf<Name extends string, Fields extends z.core.$ZodShape> = z.ZodMiniObject<
  { do: z.ZodMiniLiteral<Name> } & Omit<typeof guard, keyof Fields> & Fields,
  z.core.$strict
>;

/** `fields` are those that it has besides `do` and `when`. */
export function stepKind<Name extends string, Fields extends z.core.$ZodShape>(
  name: Name,
  kind: { fields(steps: StepsSchema): Fields } & StepKind<SchemaOf<Name, Fields>>,
): StepKind<SchemaOf<Name, Fields>> & { schema(steps: StepsSchema): SchemaOf<Name, Fields> } {
  return {
    ...kind,
    schema: (steps) => z.strictObject({ do: z.literal(name), ...guard, ...kind.fields(steps) }) as never,
  };
}
