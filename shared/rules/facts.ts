import { remembered } from '../base/remembered.ts';
import type { Id } from '../base/schemas.ts';
import { counterValue } from '../model/attributes.ts';
import { headcount, lastingValue, statValue, whyOut } from '../model/condition.ts';
import {
  fateOf,
  isUntried,
  type Character,
  type Force,
  type Holder,
  type HolderKind,
  type Mark,
  type Matter,
} from '../model/holders.ts';
import { entryOf, holdingsOf, traitsOf } from '../model/listed.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { worthOf } from '../model/worth.ts';
import { HOLDINGS, LISTED, TRAITS, UNTRIED, WORTH } from './lists/functions.ts';
import { isOutsider, NOBODY } from './outsiders.ts';
import { VIEWS, type View } from './view-types.ts';
import type { WorldReader } from './world-reader.ts';

type Fact<Of> = (holder: Of, reader: WorldReader) => unknown;
type Facts<Of> = Record<string, Fact<Of>>;

function detailsOf(reader: WorldReader, things: (Mark | Matter)[], kind: Id): string[] {
  reader.spend(things.length / 10);
  return things.filter((thing) => thing.kind === kind).map(({ detail }) => detail ?? '');
}

/** A stat that the character lacks reads as 0. */
function statsOf(character: Character, reader: WorldReader, valueOf: typeof lastingValue): View {
  const read = (id: Id): unknown => {
    reader.spend(character.marks.length / 10);
    const stat = reader.rules.stats.find((stat) => stat.id === id);
    const value = stat && valueOf(stat, character);
    return stat?.text ? String(value) : typeof value === 'string' ? 0 : value;
  };
  return new VIEWS.Stats(character, read, character.id);
}

const OF_ANYONE: Facts<Holder> = {
  marks: ({ id, marks }, reader) => new VIEWS.MarkCounts(id, (kind) => detailsOf(reader, marks, kind).length, id),
  details: ({ id, marks }, reader) => new VIEWS.MarkDetails(id, (kind) => detailsOf(reader, marks, kind), id),
  matters: ({ id, matters }, reader) => new VIEWS.MatterDetails(id, (kind) => detailsOf(reader, matters, kind), id),
  before: ({ id }, reader) => (reader.before?.world.holders.get(id) ? reader.before : reader).view(id),
  outside: ({ id }) => isOutsider(id),
  force: ({ id }, reader) => reader.view(reader.ownersOf(id).force ?? NOBODY.id),
  player: ({ id }, reader) => reader.view(reader.ownersOf(id).player ?? NOBODY.id),
};

const OF_CHARACTERS: Facts<Character> = {
  stat: (character, reader) => statsOf(character, reader, statValue),
  lasting: (character, reader) => statsOf(character, reader, lastingValue),
  gone: (character) => fateOf(character) === 'gone',
  captive: (character) => fateOf(character) === 'captive',
  captor: ({ matters }) => matters.find(({ holds }) => holds === 'captive')?.against?.force ?? '',
  available: (character, { rules }) => whyOut(rules, character) === undefined,
  fought: ({ id }, { battleFacts }) => battleFacts?.fought.has(id) ?? false,
  fell: ({ id }, { battleFacts }) => battleFacts?.fell.has(id) ?? false,
  headcount: (character, { rules }) => headcount(rules, character),
};

/** What `is`, `holds` and the like read. */
const IN_LISTS: Facts<Character | Force> = {
  [TRAITS]: (holder, { world }) => traitsOf(world, holder),
  [HOLDINGS](holder, reader) {
    const holdings = holdingsOf(reader.world, holder);
    reader.spend(holdings.length / 10);
    return holdings;
  },
  [UNTRIED]: (holder) => holder.kind === 'force' && isUntried(holder),
  [WORTH]: (holder, reader) => (currency?: Id) => {
    reader.spend(holder.kind === 'force' ? holder.members.length : 1);
    return worthOf(reader.world, holder, currency);
  },
  [LISTED]: ({ kind, listed }, { rules }) =>
    entryOf<{ id: Id }>(kind === 'force' ? rules.factions : rules.types, listed) !== undefined,
};

function factsOfKind({ counters = [], fields = [] }: RuleSet, kind: HolderKind): Map<string, Fact<Holder>> {
  const builtIn = { ...OF_ANYONE, ...(kind === 'character' && OF_CHARACTERS), ...IN_LISTS } as Facts<Holder>;
  const facts = new Map(Object.entries(builtIn));
  for (const field of fields.filter(({ on }) => on === kind))
    facts.set(field.id, (holder, reader) => reader.fieldValue(holder, field));
  for (const counter of counters.filter(({ on }) => on === kind))
    facts.set(counter.id, (holder) => counterValue(holder, counter));
  return facts;
}

const factsUnder = remembered((rules: RuleSet) => ({
  character: factsOfKind(rules, 'character'),
  force: factsOfKind(rules, 'force'),
  player: factsOfKind(rules, 'player'),
}));

/** What an expression finds under one name of a holder. `BUILT_IN` gives the types. */
export function factOf(reader: WorldReader, holder: Holder, key: string): unknown {
  const fact = factsUnder(reader.rules)[holder.kind].get(key);
  return fact ? fact(holder, reader) : holder[key as 'id' | 'name'];
}
