import type { Layout } from './odds.ts';

interface Asked {
  /** The key of its answer in the inputs. It names the subject, table, row and attempt. */
  path: string;
  label: string;
  help?: string;
  /** Whom it is about, if not the section's subject. */
  who?: string;
  /** It has no usable answer yet, so nothing after it in its section has run. */
  waiting: boolean;
  /** What is wrong with the answer given. */
  problem?: string;
}

export interface RollPrompt extends Asked {
  kind: 'dice';
  sides: number[];
  /** 0 stands for a die that is not typed yet. */
  faces: number[];
  /** Questions whose answers move this roll. */
  modifiers: Prompt[];
  /** The table, if it is on one. */
  layout?: Layout;
  /** A pool has none, since its dice are not added up. */
  outcome?: { total: number; title?: string; text?: string };
  /** Why it does not stand. */
  rejected?: string;
}

export interface Option {
  value: string;
  label: string;
  /** The heading that it goes under, in a long choice. */
  group?: string;
  /** What it does in a game. */
  hint?: string;
  /** Why it is not allowed. It is shown all the same, so that picking it can say so. */
  barred?: string;
}

export interface ChoicePrompt extends Asked {
  kind: 'choice';
  options: Option[];
  value?: string;
  /** Chance decides among these options: the players name the one they rolled, or let the app pick. */
  lots?: string[];
}

export interface TickPrompt extends Asked {
  kind: 'tick';
  value: boolean;
  /** The label is a rule that would be broken. Ticking goes ahead on the organiser's word. */
  override?: boolean;
}

export interface TypedPrompt extends Asked {
  kind: 'number' | 'text';
  /** As typed. */
  value: string;
  /** What a blank stands for, if it can be left blank. */
  fallback?: string;
  suggestions?: string[];
  mayBeNegative?: boolean;
}

interface KeepPrompt extends Asked {
  kind: 'keep';
  faces: number[];
  /** Positions in `faces`. */
  kept: number[];
  most: number;
}

export type Prompt = RollPrompt | ChoicePrompt | TickPrompt | TypedPrompt | KeepPrompt;
