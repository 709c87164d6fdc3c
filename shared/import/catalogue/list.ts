import type { ListedItem } from '../../model/lists.ts';

export interface CatalogueItem extends Pick<ListedItem, 'name' | 'cost' | 'tags' | 'profile' | 'mark'> {
  /** Every model of the type has it, within its price. */
  isKit: boolean;
}

export interface CatalogueSkills {
  name: string;
  spells: boolean;
  skills: { name: string; difficulty?: number }[];
}

export interface CatalogueType {
  id: string;
  name: string;
  /** Its category, such as "Heroes". */
  role: string;
  cost: number;
  min?: number;
  max?: number;
  /** Whether several are hired as one group. */
  isGroup: boolean;
  groupMax?: number;
  /** Left out for a type that gains none. */
  experience?: number;
  /** Spelt as in the file. */
  stats: Record<string, string>;
  items: CatalogueItem[];
  skills: CatalogueSkills[];
  race?: string;
  /** The names of its titles and special rules, such as "Leader". */
  traits: string[];
  /** For a squad that is priced whole, who is in it. */
  squad?: string;
}

/** What a catalogue holds, before it is fitted to any rules. */
export interface CatalogueList {
  id: string;
  name: string;
  types: CatalogueType[];
  problems: string[];
}
