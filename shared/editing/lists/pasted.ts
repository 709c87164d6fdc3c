import { idFrom } from '../../base/hash.ts';
import { type Id } from '../../base/schemas.ts';
import { readNumber, readText, type Reading } from '../../base/typed.ts';
import { folded } from '../../base/words.ts';
import { parseDice } from '../../dice/dice.ts';
import { quoted } from '../../import/plain-text.ts';
import { entryOf } from '../../model/listed.ts';
import { type EquipmentList, type ListedItem, type ListedType, type Lists } from '../../model/lists.ts';
import { sureMatch } from '../../model/matching.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { listsOf } from './adding.ts';
import { type Column, type SheetRow } from './sheet.ts';

export const COST = ['Cost', 'Price', 'Points', 'Pts', 'Hire'];
export const NOTES = ['Notes', 'Note', 'Text', 'Description'];
const PRICE = /^\p{Sc}?\s*([\d,]+)(?:\s*\+\s*(\d*d\d+)(?:\s*[x×*]\s*(\d{1,6}))?)?\s*[\p{L}\p{Sc}]*\.?$/iu;
const THOUSANDS = /(?<=\d)[ '’](?=\d{3}(?!\d))/g;

export const idFor = (...names: string[]): Id => idFrom(...names.map(folded));

type EntryIn<Section extends keyof Lists> = Lists[Section][number];

/** The lists as a paste fills them in. An entry with a name that the rules have already is an edit of that one. */
export class Pasted {
  readonly lists = listsOf({});

  constructor(readonly rules: RuleSet) {}

  find<Section extends keyof Lists>(section: Section, name: string): EntryIn<Section> | undefined {
    // A copy, since the index of a list is kept and this one grows.
    const pasted: EntryIn<Section>[] = [...this.lists[section]];
    return sureMatch(pasted, name) ?? sureMatch<EntryIn<Section>>(this.rules[section], name);
  }

  put<Section extends keyof Lists>(section: Section, entry: EntryIn<Section>): void {
    const entries: EntryIn<Section>[] = this.lists[section];
    const at = entries.findIndex(({ id }) => id === entry.id);
    entries[at < 0 ? entries.length : at] = entry;
  }

  latest<Section extends keyof Lists>(section: Section, id: Id): EntryIn<Section> | undefined {
    return this.lists[section].find((entry) => entry.id === id) ?? entryOf<EntryIn<Section>>(this.rules[section], id);
  }

  /** Puts an item on a type's own equipment list, and gives the type with that list. */
  offer(type: ListedType, line: EquipmentList['items'][number]): ListedType {
    const id = idFor(type.id, 'equipment');
    const items = this.latest('equipmentLists', id)?.items.filter(({ item }) => item !== line.item) ?? [];
    this.put('equipmentLists', { id, name: type.name, items: [...items, line] });
    return { ...type, equipment: [...new Set([...(type.equipment ?? []), id])] };
  }
}

type Price = Pick<ListedItem, 'cost' | 'dice' | 'times'>;

/** "10", "10 gc", "$1 200", "35 + 3D6" or "100 + D6×10". */
export function readPriceText(typed: string): Reading<Price> {
  const text = typed
    .trim()
    .replace(/^free$/i, '0')
    .replace(THOUSANDS, ',');
  if (!text) return { problem: 'The price is missing.' };
  const [, base = '', dice, times] = PRICE.exec(text) ?? [];
  const cost = readNumber(base, 'The price', 0).value;
  if (cost === undefined || (dice && !parseDice(dice)))
    return { problem: `${quoted(text)} is not a price, such as 10 or 35 + 3D6.` };
  return { value: { cost, dice: dice?.toUpperCase(), times: times ? Number(times) : undefined } };
}

export const readPrice = (row: SheetRow, column: Column): Price => row.read(column, readPriceText(row.text(column)));

export function requireOnce(row: SheetRow, column: Column, entries: { id: Id }[], id: Id): void {
  if (entries.some((entry) => entry.id === id))
    row.refuse(column, `${quoted(row.text(column))} is in an earlier row too.`);
}

export const notesIn = (row: SheetRow, column?: Column): { text?: string } =>
  column && row.text(column) ? { text: row.read(column, readText(row.text(column), 'It')) } : {};
