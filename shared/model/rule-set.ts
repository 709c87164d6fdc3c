import { id, name, prose, value, whole } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { army } from './army.ts';
import { basedOn } from './based-on.ts';
import { flavourSections } from './flavour.ts';
import { duration, HOLDER_KINDS, record } from './holders.ts';
import { league } from './league.ts';
import { listSections } from './lists.ts';
import { namedExpression } from './named-expression.ts';
import { amount, doc, expression, maybe, template, variable } from './notation.ts';
import { boon } from './place.ts';
import { tally } from './query.ts';
import { reminder } from './reminder.ts';
import type { StepsSchema } from './step.ts';
import { book, modifier, rowsOf, variant } from './table.ts';

const MAX_LIST = 1000;
const listOf = <Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniArray<Schema> =>
  z.array(schema).check(z.maxLength(MAX_LIST));

const subject = maybe(z.enum(HOLDER_KINDS), 'Whom it is for. A character, if left out');
const roles = maybe(z.array(id), 'Only characters with these roles have it');
const told = (what: string) => maybe(name, `How reports tell ${what}, after its holder’s name. {detail} is its detail`);
const hidden = maybe(z.boolean(), 'Book-keeping, left out of rosters and summaries');

const onlyWith = maybe(
  z.strictObject({ setting: id, options: z.array(name) }),
  'It is printed and listed only while that setting has one of these options',
);

const stat = z.strictObject({
  id,
  label: doc(name, 'The column heading'),
  name: maybe(name, 'Its name in full'),
  suffix: maybe(name, 'Such as "+" or an inch mark'),
  signed: maybe(z.boolean(), 'It is a modifier, shown as +2 or −1'),
  better: maybe(z.enum(['higher', 'lower']), 'Higher, if left out'),
  min: z.optional(whole),
  max: z.optional(whole),
  text: maybe(z.boolean(), 'Plain text, which no mark changes'),
  standIn: maybe(whole, 'Its value in a roll that is for nobody in particular, such as Quick roll. 4, if left out'),
});

const role = z.strictObject({
  id,
  label: name,
  members: maybe(id, 'Makes it a group: the counter that holds its number of members'),
  one: maybe(name, 'What a group of one is called'),
  guide: maybe(z.array(prose), 'Steps shown to whoever creates one'),
});

const counter = (steps: StepsSchema) =>
  z.strictObject({
    id,
    label: name,
    short: maybe(name, 'The column heading'),
    one: maybe(name, 'What just one is called, as in "+1 shard"'),
    on: z.enum(HOLDER_KINDS),
    start: maybe(whole, '0, if left out'),
    min: maybe(whole, 'A change that would pass this is refused. 0, if left out'),
    max: maybe(amount, 'Steps take it no higher, and the rest is lost. The organiser can'),
    overflow: maybe(id, 'The counter that keeps what would pass `max`'),
    ranks: maybe(
      listOf(z.strictObject({ from: doc(whole, 'The least that earns it'), title: doc(name, 'Shown by the name') })),
      'Titles that come as it grows, lowest first',
    ),
    ledger: maybe(z.boolean(), 'Show a force an account of every change'),
    leader: maybe(
      name,
      'The title of the character who has most. With one, even a hidden counter has a running leader',
    ),
    roles,
    hidden,
    steps: maybe(steps, 'Run after each change'),
  });

const FIELD_TYPES = ['text', 'number', 'tick', 'list'] as const;

const field = z.strictObject({
  id,
  label: name,
  short: maybe(name, 'A column heading. With one, a character’s field stands beside the stats on sheets and cards'),
  text: maybe(prose, 'For a field with a column: a note at the foot of the force sheet'),
  on: z.enum([...HOLDER_KINDS, 'battle']),
  type: z.enum(FIELD_TYPES),
  start: z.optional(value),
  required: maybe(
    expression,
    'While this holds of a new force or character, its form cannot leave the field blank. `recruited` is false for one who is in the campaign already',
  ),
  unticked: maybe(name, 'What is said of a tick that is cleared, or that starts ticked and is not'),
  catalogue: maybe(id, 'Its value is the id of an entry in this catalogue'),
  suggestions: maybe(z.array(name), 'Offered while typing'),
  topic: maybe(id, 'Fields with one topic offer each other’s values'),
  compute: maybe(expression, 'Worked out, never typed'),
  tally: maybe(tally, 'Worked out from a roster, with the working shown'),
  locked: maybe(z.boolean(), 'Set by the rules or the organiser’s hand, not on the form'),
  outsiders: maybe(z.boolean(), 'Can be typed for an opponent from outside the campaign'),
  groups: maybe(z.boolean(), 'Show who shares each value'),
  underdog: maybe(
    z.strictObject({
      gaps: doc(z.union([listOf(whole), expression]), 'The least gap for each +1, or an expression that lists them'),
      gives: doc(name, 'What the bonus is of'),
    }),
    'For the `chart` field: the bonus to show on a fixture for the force that is behind. Steps must still give it',
  ),
  place: maybe(z.boolean(), 'Its values are the names of places, so each name that is typed becomes one'),
  roles,
  hidden,
});

const mark = (steps: StepsSchema) =>
  z.strictObject({
    id,
    label: name,
    text: maybe(prose, 'A reminder of what it does in a game'),
    see: reminder.shape.see,
    tags: maybe(z.array(id), 'Words that `holds` and `is` know it by. The first is its kind, such as "scar"'),
    amount: maybe(whole, 'A figure for the rules to read, such as what it adds to a rating'),
    stats: z.optional(z.record(id, whole)),
    lasts: maybe(duration, 'For good, if left out'),
    details: maybe(z.array(name), 'Its detail is always one of these'),
    stacks: maybe(z.boolean(), 'A character can have it more than once with the same detail'),
    choosesScenario: maybe(z.enum(['bearer', 'opponent']), 'On a force: who is asked before its scenario is rolled'),
    told: told('that it was gained'),
    onlyWith,
    gained: maybe(steps, 'Run each time that it is added, by a rule or by hand'),
    before: maybe(steps, 'Run before each battle that the character is picked for'),
    after: maybe(steps, 'Run after each battle fought with it'),
  });

const table = (steps: StepsSchema) =>
  z.strictObject({
    id,
    name,
    for: subject,
    text: z.optional(prose),
    dice: maybe(name, 'Such as "2D6" or "D66". Without dice, the table is only looked up'),
    variants: maybe(listOf(variant), 'Other dice. The first whose condition holds is used'),
    modifiers: z.optional(listOf(modifier)),
    choosable: maybe(expression, 'While this holds, a player may choose a result in place of rolling'),
    onlyWith,
    rows: rowsOf(steps),
    otherwise: maybe(
      name,
      'What a total that is on no row is called. It does nothing. The nearest row is taken, if left out',
    ),
    book: maybe(book, 'The rows are in a book, and are asked for as they come up'),
  });

const MOMENTS = ['join', 'named', 'recruit', 'beforeBattle', 'casualty', 'afterBattle', 'periodEnd', 'deal'] as const;
export type Moment = (typeof MOMENTS)[number];

const procedure = (steps: StepsSchema) =>
  z.strictObject({
    id,
    name: maybe(name, 'Its heading, in the editor'),
    for: subject,
    on: maybe(z.enum(MOMENTS), 'When it runs by itself. `join` is for everyone; `recruit` only for newcomers'),
    when: z.optional(expression),
    evenIfGone: maybe(z.boolean(), 'After a battle, it runs for those who died or left in it too'),
    takes: maybe(z.record(variable, z.enum(['int', 'string', 'bool', 'Character', 'Force'])), 'Its parameters'),
    steps,
  });

const offer = { id, label: name, text: z.optional(template), when: z.optional(expression) };

const matter = (steps: StepsSchema) =>
  z.strictObject({
    id,
    name: doc(name, 'What the kind is called'),
    label: maybe(template, 'What one such matter is called'),
    text: maybe(template, 'Its briefing'),
    for: subject,
    holds: maybe(z.enum(['captive', 'out']), 'Keeps the character from playing'),
    pressing: maybe(z.boolean(), 'Listed before routine business'),
    periodEnd: maybe(z.boolean(), 'It belongs to the page that each force fills in when a period has ended'),
    due: maybe(expression, 'How many are open. Such a kind is worked out, never opened or closed'),
    taken: maybe(
      z.strictObject({
        counter: doc(id, 'Counts those that are settled. `due` takes it away'),
        question: doc(name, 'Asked when a change by hand alters how many are earned'),
      }),
      'For a kind that is earned and then taken, such as an advance. A book row that gives nothing makes one due again',
    ),
    against: maybe(name, 'What the other force is called, if there is one'),
    detail: maybe(name, 'What its detail is called, if it has one'),
    amount: maybe(name, 'What its amount is called, if it has one'),
    remembers: maybe(
      listOf(id),
      'Fields of its holder that `matter.remembered` gives as they stood when it was opened',
    ),
    profiles: maybe(
      listOf(
        z.strictObject({
          name,
          stats: z.record(id, z.union([whole, name])),
          text: z.optional(prose),
          keywords: reminder.shape.keywords,
        }),
      ),
      'Opponents to show beside the character’s own profile',
    ),
    opened: told('that it was opened'),
    closed: told('that it was settled'),
    ways: doc(
      listOf(z.strictObject({ ...offer, told: told('that it was settled this way'), steps })),
      'Ways to settle it. The matter closes, then the steps run',
    ),
    mission: maybe(z.strictObject({ name: template, steps }), 'A battle that can settle it. The steps run afterwards'),
  });

const option = z.strictObject({ value: name, label: name, text: prose });

const setting = z.strictObject({
  id,
  label: name,
  text: z.optional(prose),
  prominent: maybe(z.boolean(), 'Always shown when starting a campaign and in Quick roll'),
  options: doc(z.tuple([option], option), 'Each with its consequence. The first is the default'),
});

const entry = z.strictObject({
  id: maybe(name, 'What fields store and expressions see, so that it can be renamed. Its name, if left out'),
  name,
  only: maybe(z.array(id), 'A force is offered it only if its faction has one of these ids or tags'),
  values: z.record(id, z.union([whole, name])),
});

const catalogue = z.strictObject({
  id,
  name,
  text: z.optional(prose),
  columns: listOf(z.strictObject({ id, label: name })),
  entries: listOf(entry),
  itemTag: maybe(id, 'An item named in it gets this tag, and its price from the `cost` column'),
  askCost: maybe(z.boolean(), 'Ask the price of such an item if its `cost` is empty. Otherwise it is free'),
});

/** The schema of a rule set, given that of its steps. `rules/schema.ts` puts the two together. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- `RuleSet` is inferred from it
export const ruleSetWith = (steps: StepsSchema) =>
  z.strictObject({
    $schema: z.optional(name),
    format: z.literal([1, 2, 3]),
    id,
    basedOn: maybe(basedOn, 'Written by the app, so that it can offer later fixes to the built-in game with this id'),
    name,
    text: maybe(prose, 'One sentence about the game'),
    credits: z.optional(prose),
    period: doc(name, 'Its word for a stretch of the campaign'),
    scoring: maybe(record, 'The points for each result that a new campaign proposes. 3, 1 and 0, if left out'),
    league: maybe(league, 'How a new campaign’s standings are counted, if the game says'),
    ...flavourSections,
    stats: z.array(stat).check(z.maxLength(40)),
    roles: z.tuple([role], role),
    counters: z.optional(listOf(counter(steps))),
    fields: z.optional(listOf(field)),
    marks: z.optional(listOf(mark(steps))),
    markKinds: maybe(
      listOf(z.strictObject({ id: doc(id, 'The first tag of its marks'), label: doc(name, 'Their heading') })),
      'How marks are grouped on a character’s page',
    ),
    army: maybe(army, 'What is added up over those who are picked for a battle'),
    units: maybe(
      z.strictObject({
        keywords: doc(id, 'The list field that takes a unit’s keywords'),
        models: maybe(id, 'The number field that takes how many models it has'),
      }),
      'Each character is a whole unit, whatever its size, so an import brings it as one',
    ),
    fates: doc(listOf(z.strictObject({ id, label: name, steps: z.optional(steps) })), 'Ways to leave the campaign'),
    death: maybe(id, 'The fate that the editor uses for a death. "dead", if left out'),
    expressions: maybe(listOf(namedExpression), 'Expressions that other expressions use by name'),
    tables: listOf(table(steps)),
    procedures: listOf(procedure(steps)),
    actions: maybe(listOf(z.strictObject({ ...offer, steps, for: subject })), 'Things that a player starts'),
    matters: z.optional(listOf(matter(steps))),
    boons: maybe(listOf(boon(steps)), 'What holding a place does for a force'),
    settings: z.optional(listOf(setting)),
    catalogues: z.optional(listOf(catalogue)),
    ...listSections(steps),
    rulings: maybe(
      listOf(z.strictObject({ id, question: prose, ruling: prose })),
      'Readings that are not the source’s',
    ),
    experience: maybe(id, 'The character’s counter that a type’s starting experience goes to'),
    chart: maybe(z.union([id, z.literal('')]), 'A force’s number field to follow over time, beside its points'),
  });

export type RuleSet = z.infer<ReturnType<typeof ruleSetWith>>;
export type Stat = z.infer<typeof stat>;
export type Counter = z.infer<ReturnType<typeof counter>>;
export type Field = z.infer<typeof field>;
export type MarkRule = z.infer<ReturnType<typeof mark>>;
export type Table = z.infer<ReturnType<typeof table>>;
export type Procedure = z.infer<ReturnType<typeof procedure>>;
export type MatterRule = z.infer<ReturnType<typeof matter>>;
export type Way = MatterRule['ways'][number];
export type Action = NonNullable<RuleSet['actions']>[number];
export type Setting = z.infer<typeof setting>;
export type Catalogue = z.infer<typeof catalogue>;
export type CatalogueEntry = z.infer<typeof entry>;
