import type { Id } from '../base/schemas.ts';
import type { Change } from '../model/changes/index.ts';
import type { Item, Mark, Matter } from '../model/holders.ts';
import type { World } from '../model/state.ts';

/** In the order that a report tells them. */
export const TOPICS = ['death', 'capture', 'injury', 'advance', 'recovery', 'roster', 'trade', 'other'] as const;
export type Topic = (typeof TOPICS)[number];

/** One thing that happened to one holder, in the past tense: "bought" and "a sword (10 gc)". */
export interface Fact {
  who: Id;
  topic: Topic;
  verb: string;
  object?: string;
  /** In place of an object. Amounts of one counter are added up before they are worded. */
  amount?: { counter: Id; by: number; worded(by: number): string };
  /** Several who share it did so "each". */
  each?: boolean;
}

/** What a change names only by its id. */
export interface Things {
  items: Map<Id, Item>;
  marks: Map<Id, Mark>;
  matters: Map<Id, Matter>;
  /** The name that each renaming did away with. */
  formerNames: Map<Change, string>;
}

/** What an entry is told against. The world is any moment at which everyone in it has joined. */
export interface Backdrop {
  world: World;
  things: Things;
}
