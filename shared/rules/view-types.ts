import { countersFor, fieldsFor } from '../model/attributes.ts';
import type { HolderKind } from '../model/holders.ts';
import { entriesOf } from '../model/listed.ts';
import type { Field, RuleSet } from '../model/rule-set.ts';

const TYPE_NAMES = [
  'Character',
  'Force',
  'Player',
  'Battle',
  'Campaign',
  'Settings',
  'Item',
  'Mark',
  'Matter',
  'Stat',
  'Entry',
  'Stats',
  'MarkCounts',
  'MarkDetails',
  'MatterDetails',
  'Remembered',
] as const;
export type ViewType = (typeof TYPE_NAMES)[number];

/** What an expression sees of something. It reads on demand, so it always shows the latest change. */
export class View<Source = unknown> extends Map<string, unknown> {
  // Declared only: a class field is slow to set up on an object that can be of many classes.
  declare readonly source: Source;
  declare private readonly read: (key: string) => unknown;

  constructor(source: Source, read: (key: string) => unknown, identity: string) {
    super();
    this.source = source;
    this.read = read;
    // CEL compares maps by their entries, so this one entry makes `a == b` ask whether they are the same thing.
    this.set('', identity);
  }

  override get(key: string): unknown {
    if (key === '') return super.get(key);
    const value = this.read(key);
    return typeof value === 'number' ? BigInt(value) : value;
  }
}

/** CEL tells types apart by their constructors. */
export const VIEWS = Object.fromEntries(TYPE_NAMES.map((type) => [type, class extends View {}])) as Record<
  ViewType,
  typeof View
>;

export const HOLDER_TYPES = { character: 'Character', force: 'Force', player: 'Player' } as const;

export const FIELD_CEL_TYPES: Record<Field['type'], string> = {
  text: 'string',
  number: 'int',
  tick: 'bool',
  list: 'list<string>',
};

/** The matter that stands for a casualty roll that was put off. Every rule set has it. */
export const CASUALTY = 'casualty';

type Shape = Record<string, string>;

const HOLDER: Shape = {
  id: 'string',
  name: 'string',
  marks: 'MarkCounts',
  details: 'MarkDetails',
  matters: 'MatterDetails',
};

/** What each holder has whatever the rule set. Its counters and fields sit beside these. */
export const BUILT_IN: Record<Field['on'], Shape> = {
  character: {
    ...HOLDER,
    role: 'string',
    type: 'string',
    cost: 'int',
    battles: 'int',
    headcount: 'int',
    gone: 'bool',
    captive: 'bool',
    captor: 'string',
    available: 'bool',
    fought: 'bool',
    fell: 'bool',
    stat: 'Stats',
    lasting: 'Stats',
    force: 'Force',
    before: 'Character',
  },
  force: { ...HOLDER, outside: 'bool', player: 'Player', before: 'Force' },
  player: HOLDER,
  battle: { result: 'string', opponents: 'int' },
};

function each<Rule extends { id: string }>(rules: Rule[] | undefined, type: (rule: Rule) => string): Shape {
  return Object.fromEntries((rules ?? []).map((rule) => [rule.id, type(rule)]));
}

/** The fields of each type under one rule set. */
export function shapesOf(rules: RuleSet): Record<ViewType, Shape> {
  const shape = (kind: HolderKind | 'battle'): Shape => ({
    ...each(countersFor(rules, { kind }), () => 'int'),
    ...each(fieldsFor(rules, { kind }), ({ type }) => FIELD_CEL_TYPES[type]),
    ...BUILT_IN[kind],
  });
  const remembered = rules.matters?.flatMap(({ remembers = [] }) => remembers);
  return {
    Character: shape('character'),
    Force: shape('force'),
    Player: shape('player'),
    // A club's own field of this name takes its place.
    Battle: { staked: 'list<string>', ...shape('battle') },
    Campaign: { period: 'string', periods: 'int', battles: 'int' },
    Settings: each(rules.settings, () => 'string'),
    Item: { name: 'string', cost: 'int', currency: 'string', tags: 'list<string>', tag: 'string', marked: 'bool' },
    Mark: { kind: 'string', label: 'string', detail: 'string', amount: 'int', temporary: 'bool' },
    Matter: { detail: 'string', amount: 'int', against: 'Force', remembered: 'Remembered' },
    Stat: { id: 'string', label: 'string', value: 'int', lasting: 'int' },
    Entry: { name: 'string' },
    Stats: each(rules.stats, ({ text }) => (text ? 'string' : 'int')),
    MarkCounts: each(rules.marks, () => 'int'),
    MarkDetails: each(rules.marks, () => 'list<string>'),
    MatterDetails: each([...(rules.matters ?? []), { id: CASUALTY }], () => 'list<string>'),
    Remembered: each(entriesOf(rules.fields, remembered), ({ type }) => FIELD_CEL_TYPES[type]),
  };
}

/** The names that every expression can use, with their types. */
export function namesFor(subject: HolderKind): Shape {
  return {
    ...(subject === 'character' && { self: 'Character' }),
    ...(subject !== 'player' && { force: 'Force' }),
    player: 'Player',
    battle: 'Battle',
    campaign: 'Campaign',
    settings: 'Settings',
  };
}
