import type { Costs } from '../costs.ts';
import type { Definition } from '../glossary.ts';

/** An injury, a skill or an advance, as an army list writes it. The stats beside it hold it already. */
export interface ImportedMark {
  name: string;
  /** What the list files it under, such as "Skills". */
  heading?: string;
  /** Such as "-1 M". */
  changes?: string[];
}

export interface ImportedCharacter {
  name: string;
  /** Empty where a sheet gives only a name. */
  type: string;
  count: number;
  /** For the whole group, with its equipment; 0 where the file gives none. */
  points: number;
  /** In any other currency. Those of a whole unit are on its first entry. */
  otherCosts?: Costs;
  /** Spelt as in the file. */
  stats: Record<string, string>;
  /** What each model carries. */
  items: string[];
  marks?: ImportedMark[];
  /** A role column, or an army list's category. */
  role?: string;
  /** Whether an army list marks it out as an individual, for ticking it in the preview. */
  likelyCharacter?: boolean;
  /** The squad that it belongs to, which tells one sergeant from another. */
  unit?: string;
  /** Shared by the entries that are one unit of an army list, where there are several. */
  unitNumber?: number;
  /** An army list's categories, such as "Infantry". */
  keywords?: string[];
  /** The names of its special rules and abilities, which the roster's glossary explains. */
  rules?: string[];
  notes?: string;
  force?: string;
  /** A spreadsheet's other columns, by heading, and such things as an army list's Experience. */
  extra?: Record<string, string>;
}

/** One of an army list's own selections. */
export interface ImportedUnit {
  name: string;
  type: string;
  entries: ImportedCharacter[];
  /** What was chosen for it, and from under which heading. */
  picks: ImportedMark[];
}

/** Money, treasure or spare equipment. */
export interface Stashed {
  name: string;
  count: number;
}

export interface ImportedRoster {
  name: string;
  /** The army builder's name for the kind of force. */
  faction?: string;
  notes?: string;
  characters: ImportedCharacter[];
  stash?: Stashed[];
  glossary?: Definition[];
  problems: string[];
}
