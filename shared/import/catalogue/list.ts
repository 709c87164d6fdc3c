import type { ListedItem } from '../../model/lists.ts';
import type { Costs } from '../costs.ts';
import type { Definition } from '../glossary.ts';

export interface CatalogueItem extends Pick<ListedItem, 'name' | 'cost' | 'tags' | 'profile' | 'text' | 'mark'> {
  otherCosts?: Costs;
  /** Every model of the type has it, within its price. */
  isKit: boolean;
}

export interface CatalogueSkills {
  name: string;
  spells: boolean;
  skills: { name: string; difficulty?: number; text?: string }[];
}

export interface CatalogueType {
  id: string;
  name: string;
  /** Its category, such as "Heroes". */
  role: string;
  /** In the list's main currency. */
  cost: number;
  otherCosts?: Costs;
  /** How many models that buys. */
  models: number;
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
  /** Its categories, such as "Infantry". */
  keywords: string[];
  /** The names of its titles and special rules, such as "Leader". */
  traits: string[];
  /** For a squad that is priced whole, who is in it. */
  squad?: string;
}

/** What a catalogue holds, before it is fitted to any rules. */
export interface CatalogueList {
  id: string;
  name: string;
  /** The name of its main currency. */
  currency: string;
  types: CatalogueType[];
  /** What the files say of each rule, ability and weapon that the types can have. */
  glossary: Definition[];
  problems: string[];
}
