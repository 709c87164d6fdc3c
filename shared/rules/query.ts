import type { Id } from '../base/schemas.ts';
import { ruleOf } from '../model/attributes.ts';
import { entryId } from '../model/catalogues.ts';
import { lastingValue, markName, statValue } from '../model/condition.ts';
import type { Holder, Item, Mark } from '../model/holders.ts';
import { entryOf, markTraits } from '../model/listed.ts';
import type { Query, Tally } from '../model/query.ts';
import { forcesInPlay, forcesOf, livingIn } from '../model/state.ts';
import { withBinding, type Bindings } from './bindings.ts';
import type { SideInBattle, WorldReader } from './world-reader.ts';
import { itemView } from './functions.ts';
import { TRAITS } from './lists/functions.ts';
import { VIEWS, type View, type ViewType } from './view-types.ts';

export interface Candidate {
  key: string;
  label: string;
  view: View;
}

/** The source of an item's or a mark's view. */
export interface Held<Thing> {
  owner: Id;
  thing: Thing;
}

interface Asking {
  reader: WorldReader;
  owner: Holder;
  catalogue: Id;
  side?: SideInBattle;
}

function candidate(reader: WorldReader, { id, name }: Holder): Candidate {
  return { key: id, label: name, view: reader.view(id) };
}

function simple(
  type: ViewType,
  source: unknown,
  key: string,
  label: string,
  facts: Record<string, unknown>,
): Candidate {
  return { key, label, view: new VIEWS[type](source, (fact) => facts[fact], key) };
}

/** The living of a force, of a character's force, or of all a player's forces, in the order they joined. */
function members({ reader, owner }: Asking): Candidate[] {
  const force = reader.holder(reader.ownersOf(owner.id).force ?? owner.id);
  const forces = force.kind === 'force' ? [force] : forcesOf(reader.world).filter(({ player }) => player === owner.id);
  return livingIn(reader.world, forces).map((member) => candidate(reader, member));
}

/** The other sides of the battle. Outside a battle, every other force. */
function opponents({ reader, owner, side }: Asking): Candidate[] {
  if (side) return side.opponents.map((party) => candidate(reader, reader.holder(reader.admit(party))));
  const own = reader.ownersOf(owner.id).force;
  const others = forcesInPlay(reader.world).filter(({ id }) => id !== own);
  return others.map((force) => candidate(reader, force));
}

function items({ owner }: Asking): Candidate[] {
  return owner.items.map((thing) => ({
    key: thing.id,
    label: thing.name,
    view: itemView<Held<Item>>({ owner: owner.id, thing }, thing, thing.id, owner.marks),
  }));
}

function marks({ reader: { rules }, owner }: Asking): Candidate[] {
  return owner.marks.map((thing) => {
    const { kind = '', label, detail = '', lasts } = thing;
    const source: Held<Mark> = { owner: owner.id, thing };
    const amount = thing.amount ?? entryOf(rules.marks, kind)?.amount ?? 0;
    const facts = { kind, label, detail, amount, temporary: lasts !== undefined, [TRAITS]: markTraits(rules, thing) };
    return simple('Mark', source, thing.id, markName(thing), facts);
  });
}

/** Only the number stats that the character has. */
function stats({ reader, owner }: Asking): Candidate[] {
  if (owner.kind !== 'character') return [];
  return reader.rules.stats.flatMap((stat) => {
    const facts = { id: stat.id, label: stat.label, value: statValue(stat, owner), lasting: lastingValue(stat, owner) };
    return typeof facts.value === 'number' ? [simple('Stat', stat, stat.id, stat.label, facts)] : [];
  });
}

function entries({ reader, catalogue }: Asking): Candidate[] {
  return ruleOf(reader.rules.catalogues, catalogue, 'catalogue').entries.map((entry) =>
    simple('Entry', entry, entryId(entry), entry.name, { name: entry.name }),
  );
}

export const SOURCES = {
  members: { type: 'Character', list: members },
  opponents: { type: 'Force', list: opponents },
  items: { type: 'Item', list: items },
  marks: { type: 'Mark', list: marks },
  stats: { type: 'Stat', list: stats },
  entries: { type: 'Entry', list: entries },
} as const satisfies Record<Query['from'], unknown>;

export function select(
  reader: WorldReader,
  query: Query,
  subject: Id,
  names: Bindings,
  side?: SideInBattle,
): Candidate[] {
  const of = query.of ? (reader.evaluate(query.of, names) as View<Id>) : undefined;
  // Looking through `foe.before` lists that roster as it was, with those who have fallen since.
  const seen = of ? reader.through(of) : reader;
  const owner = seen.holder(of?.source ?? subject);
  const all = SOURCES[query.from].list({ reader: seen, owner, catalogue: query.catalogue ?? '', side });
  reader.spend(all.length);
  const { where } = query;
  return where ? all.filter(({ view }) => reader.evaluate(where, withBinding(names, query.as, view))) : all;
}

export interface Term {
  label: string;
  amount: number;
}

export function working(
  reader: WorldReader,
  tally: Tally,
  subject: Id,
  names: Bindings,
  side?: SideInBattle,
): (Term & { view: View })[] {
  return select(reader, tally, subject, names, side).map(({ label, view }) => ({
    label,
    view,
    amount: tally.each ? Number(reader.evaluate(tally.each, withBinding(names, tally.as, view))) : 1,
  }));
}

export function tallied({ highest }: Tally, terms: Term[]): number {
  const amounts = terms.map(({ amount }) => amount);
  if (amounts.length === 0) return 0;
  return amounts.reduce((a, b) => (highest ? Math.max(a, b) : a + b));
}
