import type { Id } from '../base/schemas.ts';
import { counterValue } from '../model/attributes.ts';
import { headcount, lastingValue, statValue, whyOut } from '../model/condition.ts';
import { fateOf, type Character, type Holder, type Mark, type Matter } from '../model/holders.ts';
import type { Lens } from './evaluator.ts';
import { isOutsider, NOBODY } from './outsiders.ts';
import { VIEWS, type View } from './view-types.ts';

type Facts<Of> = Record<string, (holder: Of, lens: Lens) => unknown>;

function detailsOf(lens: Lens, things: (Mark | Matter)[], kind: Id): string[] {
  lens.spend(things.length / 10);
  return things.filter((thing) => thing.kind === kind).map(({ detail }) => detail ?? '');
}

/** A stat that he lacks reads as 0. */
function statsOf(character: Character, lens: Lens, valueOf: typeof lastingValue): View {
  const read = (id: Id): unknown => {
    lens.spend(character.marks.length / 10);
    const stat = lens.rules.stats.find((stat) => stat.id === id);
    const value = stat && valueOf(stat, character);
    return stat?.text ? String(value) : typeof value === 'string' ? 0 : value;
  };
  return new VIEWS.Stats(character, read, character.id);
}

const OF_ANYONE: Facts<Holder> = {
  marks: ({ id, marks }, lens) => new VIEWS.MarkCounts(id, (kind) => detailsOf(lens, marks, kind).length, id),
  details: ({ id, marks }, lens) => new VIEWS.MarkDetails(id, (kind) => detailsOf(lens, marks, kind), id),
  matters: ({ id, matters }, lens) => new VIEWS.MatterDetails(id, (kind) => detailsOf(lens, matters, kind), id),
  before: ({ id }, lens) => (lens.before?.world.holders.get(id) ? lens.before : lens).view(id),
  outside: ({ id }) => isOutsider(id),
  force: ({ id }, lens) => lens.view(lens.lineOf(id).force ?? NOBODY.id),
  player: ({ id }, lens) => lens.view(lens.lineOf(id).player ?? NOBODY.id),
};

const OF_CHARACTERS: Facts<Character> = {
  stat: (character, lens) => statsOf(character, lens, statValue),
  lasting: (character, lens) => statsOf(character, lens, lastingValue),
  gone: (character) => fateOf(character) === 'gone',
  captive: (character) => fateOf(character) === 'captive',
  captor: ({ matters }) => matters.find(({ holds }) => holds === 'captive')?.against?.force ?? '',
  available: (character, { rules }) => whyOut(rules, character) === undefined,
  fought: ({ id }, { battlefield }) => battlefield?.fought.has(id) ?? false,
  fell: ({ id }, { battlefield }) => battlefield?.fell.has(id) ?? false,
  headcount: (character, { rules }) => headcount(rules, character),
};

/** What an expression finds under one name of a holder. `BUILT_IN` gives the types. */
export function factOf(lens: Lens, holder: Holder, key: string): unknown {
  const counter = lens.rules.counters?.find(({ id, on }) => id === key && on === holder.kind);
  if (counter) return counterValue(holder, counter);
  const field = lens.rules.fields?.find(({ id, on }) => id === key && on === holder.kind);
  if (field) return lens.fieldValue(holder, field);
  if (Object.hasOwn(OF_ANYONE, key)) return OF_ANYONE[key]?.(holder, lens);
  if (holder.kind === 'character' && Object.hasOwn(OF_CHARACTERS, key)) return OF_CHARACTERS[key]?.(holder, lens);
  return holder[key as 'id' | 'name'];
}
