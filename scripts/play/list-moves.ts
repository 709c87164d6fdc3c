import { idFrom } from '../../shared/base/hash.ts';
import { refuse } from '../../shared/base/refusal.ts';
import type { TypedValues } from '../../shared/base/schemas.ts';
import { splitList } from '../../shared/base/typed.ts';
import { ruleOf } from '../../shared/model/attributes.ts';
import type { Force, Holder } from '../../shared/model/holders.ts';
import { typesFor } from '../../shared/model/listed.ts';
import type { Faction } from '../../shared/model/lists.ts';
import { sureMatch } from '../../shared/model/matching.ts';
import type { DeedOf } from '../../shared/play/deeds/index.ts';
import { isLimitSection } from '../../shared/play/limits.ts';
import type { Answer, Move, Page } from './page.ts';

// Mustering and trading, as a script says it: everything goes by name.

const entryNamed = <Entry extends { name: string }>(entries: Entry[] | undefined, name: string): Entry =>
  sureMatch(entries, name) ?? refuse(`The script is wrong: nothing on the lists is called ${name}.`);

/** A type, its equipment with commas between, and whatever else is typed for it. */
export type Hiring = [
  type: string,
  items?: string,
  more?: { name?: string; models?: number; price?: string; answers?: Answer[] },
];

function hiring(
  page: Page,
  deed: Omit<DeedOf<'hire'>, 'kind' | 'key' | 'recruits'>,
  faction: Faction,
  lines: Hiring[],
): void {
  const { rules } = page.world.campaign;
  const key = `d${page.draft.request.deeds.length}`;
  const recruits = lines.map(([type, items = '', { name = '', models = 1, price = '' } = {}], index) => ({
    id: idFrom(deed.id, page.draft.slot, index),
    type: entryNamed(typesFor(rules, faction), type).id,
    items: splitList(items).map((name) => ({ listed: entryNamed(rules.items, name).id, name, price: '' })),
    stash: [],
    name,
    models,
    price,
  }));
  page.draft.request.page = { kind: 'muster', force: deed.id };
  page.add({ kind: 'hire', ...deed, recruits });
  for (const [index, { id }] of recruits.entries()) page.answer(`${key}:${id}`, lines[index]?.[2]?.answers ?? []);
}

/** Founds a force on the muster page. */
export function muster(name: string, player: string, list: string, lines: Hiring[], fields: TypedValues = {}): Move {
  return (page) => {
    const faction = entryNamed(page.world.campaign.rules.factions, list);
    const founding = { name, player, team: '', fields, counters: {} };
    hiring(page, { id: idFrom(name), faction: faction.id, founding }, faction, lines);
  };
}

export function hire(force: string, ...lines: Hiring[]): Move {
  return (page) => {
    const { id, listed = '' } = page.named(force) as Force;
    hiring(page, { id }, ruleOf(page.world.campaign.rules.factions, listed, 'list'), lines);
  };
}

/** Puts the moves on a force's aftermath page, where its limits are checked. */
export function aftermath(force: string, ...moves: Move[]): Move {
  return (page) => {
    page.draft.request.page = { kind: 'aftermath', force: page.named(force).id };
    for (const move of moves) move(page);
  };
}

/** The organiser's word for every limit that the page breaks. */
export const goAhead: Move = (page) => {
  for (const { key } of page.outcome.sections.filter(({ key, waiting }) => waiting && isLimitSection(key)))
    page.answer(key, [true]);
};

export function buy(name: string, item: string, ...answers: Answer[]): Move {
  return (page) => {
    const listed = sureMatch(page.world.campaign.rules.items, item);
    page.add({ kind: 'buy', subject: page.named(name).id, ...(listed && { listed: listed.id }), name: item }, answers);
  };
}

const heldBy = ({ items }: Holder, name: string): string => items.findLast((item) => item.name === name)?.id ?? 'none';

export function sell(name: string, item: string, ...answers: Answer[]): Move {
  return (page) =>
    page.add({ kind: 'sell', subject: page.named(name).id, item: heldBy(page.named(name), item) }, answers);
}

export function pass(name: string, item: string, to: string): Move {
  return (page) =>
    page.add({
      kind: 'pass',
      subject: page.named(name).id,
      item: heldBy(page.named(name), item),
      to: page.named(to).id,
    });
}

export function match(force: string, ...answers: Answer[]): Move {
  return (page) => page.add({ kind: 'match', subject: page.named(force).id }, answers);
}
