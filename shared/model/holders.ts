import { id, name, natural, prose, values, whole } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { emblem } from './emblem.ts';
import { RESULTS } from './results.ts';

/** What wears a mark out: the force's battles, those that the character fights, or the periods that close. */
export const CLOCKS = ['battles', 'fought', 'periods'] as const;

export const HOLDER_KINDS = ['character', 'force', 'player'] as const;
export type HolderKind = (typeof HOLDER_KINDS)[number];

export const duration = z.strictObject({ clock: z.enum(CLOCKS), count: natural });

/** The id of the entry in the rule set's lists that it came from. What it has is its own, whatever becomes of that entry. */
const listed = z.optional(id);

/** Anything that stays on a character: an injury, a trait, a skill, an advance. */
export const mark = z.strictObject({
  id,
  /** Its id in the rule set, if it has one. */
  kind: z.optional(id),
  listed,
  label: prose,
  text: z.optional(prose),
  /** Which eye; who is hated. */
  detail: z.optional(prose),
  stats: z.optional(z.record(id, whole)),
  lasts: z.optional(duration),
  /** A figure for the rules to read, where it is not its rule's. */
  amount: z.optional(whole),
  /** The item that it sits on, and leaves with. */
  on: z.optional(z.strictObject({ id, name })),
  /** It keeps the character from playing. */
  out: z.optional(z.boolean()),
  /** The book row that gave it. `blank` means that nobody had typed the row in. */
  book: z.optional(z.strictObject({ table: id, total: whole, blank: z.optional(z.boolean()) })),
});

/** On a group, an item stands for one apiece. */
export const item = z.strictObject({
  id,
  name,
  tags: z.array(id),
  cost: whole,
  /** The counter that its cost is in, if not the market's own. */
  currency: z.optional(id),
  listed,
  stats: z.optional(z.record(id, whole)),
});

/** A force of the campaign, or an opponent from outside it, who is only a name and perhaps a few fields. */
const party = z.strictObject({ force: z.optional(id), name, fields: z.optional(values) });

/** Business left open for later. */
export const matter = z.strictObject({
  id,
  kind: id,
  /** What it was called when it was opened. `matterLabel` gives what it is called now. */
  label: prose,
  /** What the other expressions gave then, in a label that has its detail or its other force's name. */
  blanks: z.optional(z.array(z.tuple([prose, prose]))),
  detail: z.optional(prose),
  amount: z.optional(whole),
  /** The other force concerned, such as a captor. */
  against: z.optional(party),
  /** Some of its holder's fields, as they stood when it was opened. */
  remembered: z.optional(values),
  /** Keeps its character from playing. */
  holds: z.optional(z.enum(['captive', 'out'])),
  /** For a casualty roll that was put off: the battle as it stood at the fall. */
  fell: z.optional(
    z.strictObject({
      result: z.enum(RESULTS),
      opponents: z.array(party),
      fields: values,
      marks: z.array(mark),
      fought: z.optional(z.array(id)),
    }),
  ),
});

export const record = z.strictObject({ win: whole, draw: whole, loss: whole });

/** A stat is a number, or text: a save of "2+/4++", or "-" for one that the character lacks. */
export const statLine = z.record(id, z.union([whole, name]));

const holdings = {
  id,
  name,
  notes: prose,
  fields: values,
  counters: z.record(id, whole),
  items: z.array(item),
  marks: z.array(mark),
  matters: z.array(matter),
};
const contender = { team: name, withdrawn: z.boolean(), record };

const player = z.strictObject({ kind: z.literal('player'), ...holdings, ...contender });

const force = z.strictObject({
  kind: z.literal('force'),
  ...holdings,
  ...contender,
  player: id,
  listed,
  emblem: z.optional(emblem),
  /** In the order they joined, the fallen included. */
  members: z.array(id),
  /** The `playOrder` of its latest battle. */
  lastBattle: z.optional(name),
  /** It fought before its record here begins: on paper, or in an earlier season. */
  seasoned: z.optional(z.boolean()),
  /** The part of its record that was typed in and not fought in the app, and the player who was credited with it. */
  earlier: z.optional(z.strictObject({ record, player: id })),
});

export const departure = {
  /** What the way of leaving was called at the time. `fateLabel` gives what it is called now. */
  gone: z.optional(name),
  /** Its id in the rule set, if it has one. */
  fate: z.optional(id),
};

const character = z.strictObject({
  kind: z.literal('character'),
  ...holdings,
  force: id,
  role: id,
  type: name,
  listed,
  cost: whole,
  /** Base values. A shown stat is this plus the marks. */
  stats: statLine,
  battles: natural,
  /** The counters when first recruited, and any stats that were not the base values then. Copies start from these. */
  start: z.optional(z.strictObject({ stats: statLine, counters: z.record(id, whole) })),
  emblem: z.optional(emblem),
  ...departure,
  epitaph: z.optional(prose),
});

export const holder = z.discriminatedUnion('kind', [player, force, character]);

export type Mark = z.infer<typeof mark>;
export type Item = z.infer<typeof item>;
export type Party = z.infer<typeof party>;
export type Matter = z.infer<typeof matter>;
export type BattleRecord = z.infer<typeof record>;
export type Player = z.infer<typeof player>;
export type Force = z.infer<typeof force>;
export type Character = z.infer<typeof character>;
/** Players, forces and characters all hold fields, counters, items, marks and matters. */
export type Holder = Player | Force | Character;

export const FATES = ['active', 'captive', 'gone'] as const;
export type Fate = (typeof FATES)[number];

/** Captivity is an open matter and nothing else, so no captive can lack one. */
export function fateOf(character: Character): Fate {
  if (character.gone) return 'gone';
  return character.matters.some(({ holds }) => holds === 'captive') ? 'captive' : 'active';
}

export const isUntried = ({ record, seasoned }: Force): boolean =>
  !seasoned && record.win + record.draw + record.loss === 0;

/** A copy with some changes. V8 gives each spread of a copy a new shape, which makes a long fold twice as slow. */
export function altered<Thing extends object>(thing: Thing, changes: Partial<Thing>): Thing {
  return Object.assign({}, thing, changes);
}

type Holdings = Pick<Holder, keyof typeof holdings>;

export function emptyHanded(id: string, name: string): Holdings {
  return { id, name, notes: '', fields: {}, counters: {}, items: [], marks: [], matters: [] };
}

export function newPlayer(id: string, name: string): Player {
  return { kind: 'player', ...emptyHanded(id, name), team: '', withdrawn: false, record: { win: 0, draw: 0, loss: 0 } };
}

export function newForce(id: string, name: string, player: string): Force {
  return { ...newPlayer(id, name), kind: 'force', player, members: [] };
}
