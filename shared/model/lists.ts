import { id, name, natural, prose, values, whole } from '../base/schemas.ts';
import { z } from '../base/zod.ts';
import { statLine } from './holders.ts';
import { ceiling, market, worth } from './market.ts';
import { doc, expression, many, maybe, template } from './notation.ts';
import { glossaryEntry, reminder } from './reminder.ts';
import type { StepsSchema } from './step.ts';

const ids = many(id);

const entry = { id, name, aliases: maybe(many(name), 'Other names that people type for it') };
const one = maybe(name, 'What a sentence calls one, with any article: "garlic", "an Elf bow"');
const tags = maybe(ids, 'Words that rules and restrictions know it by, besides its id');

/** A trait is a role, a tick that is set, or the id or a tag of a faction, a type, a skill list or a skill. */
const restricted = {
  only: maybe(ids, 'Only for those with one of these traits'),
  except: maybe(ids, 'Not for those with any of these traits'),
};

const currency = maybe(id, 'The counter that its cost is in, if not the market’s own');

const faction = z.strictObject({
  ...entry,
  text: z.optional(prose),
  tags,
  funds: maybe(natural, 'What a new force has to spend. The start of the market’s counter, if left out'),
  min: maybe(natural, 'The fewest models'),
  max: maybe(natural, 'The most models'),
  fields: maybe(values, 'The fields that a new force starts with'),
});

const type = z.strictObject({
  ...entry,
  one,
  plural: maybe(name, 'What a group of them is called'),
  factions: maybe(ids, 'Whose list it is on. Every faction’s, if left out'),
  except: restricted.except,
  role: id,
  cost: doc(natural, 'For one model, with its kit'),
  min: maybe(natural, 'The fewest models in a force. A new force starts with them'),
  max: maybe(natural, 'The most models in a force, over all groups'),
  groupMax: maybe(natural, 'The most models in one group'),
  experience: z.optional(natural),
  stats: statLine,
  fields: maybe(values, 'The fields that a recruit starts with'),
  kit: maybe(ids, 'Items that come free, and cannot be sold or moved'),
  equipment: maybe(ids, 'Its equipment lists'),
  skills: maybe(ids, 'Its skill lists and spell lists'),
  secondarySkills: maybe(ids, 'Skill lists that it learns from only where a step says `secondary`'),
  ...reminder.shape,
  tags,
});

const item = z.strictObject({
  ...entry,
  one,
  plural: maybe(name, 'What a sentence calls several, after their number'),
  cost: natural,
  currency,
  also: maybe(z.record(id, natural), 'A second price, by currency. An equipment list does not charge it'),
  dice: maybe(name, 'Rolled for each one bought, and added to the cost'),
  times: maybe(natural, 'What those dice are multiplied by'),
  rarity: maybe(natural, 'What a search must reach. Common, if left out'),
  rarityFor: maybe(z.record(id, natural), 'Its rarity for those with a trait. 0 is common'),
  tags: maybe(ids, 'The first is its kind, such as "weapon"'),
  ...restricted,
  like: maybe(id, 'Whoever may use that item may use this one'),
  unsold: maybe(z.boolean(), 'Not on sale at the market'),
  treasure: maybe(z.boolean(), 'It sells for all that it is worth'),
  mark: maybe(
    z.strictObject({ stats: z.optional(z.record(id, whole)) }),
    'It becomes part of the recruit who is hired with it, and is never carried',
  ),
  stats: maybe(z.record(id, whole), 'What it adds to the stats of whoever carries it'),
  ...reminder.shape,
});

const equipmentList = z.strictObject({
  id,
  name,
  items: many(
    z.strictObject({
      item: id,
      cost: maybe(natural, 'Its price on this list, if not its own'),
      currency,
      max: maybe(natural, 'The most that a force may have, its stash included'),
      ...restricted,
    }),
  ),
  further: maybe(natural, 'The dearest item taken from it costs its price, and each other this many times its own'),
  fixed: maybe(z.boolean(), 'Its items come only with a recruit, at these prices, and cannot be sold or moved'),
});

const skill = z.strictObject({
  ...entry,
  ...reminder.shape,
  ...restricted,
  difficulty: maybe(natural, 'A spell’s. One without is cast automatically'),
  opens: maybe(ids, 'Lets its owner use any item with one of these tags'),
});

const skillList = z.strictObject({
  id,
  name,
  tags,
  spells: maybe(z.boolean(), 'One is learned by a die with a face for each, not by choice'),
  skills: many(skill),
});

/** What a list file holds. Each is a section of the rule set. */
export const lists = z.strictObject({
  factions: doc(many(faction), 'Kinds of force, each with its own list'),
  types: doc(many(type), 'What a force can recruit'),
  items: doc(many(item), 'What can be bought or found'),
  equipmentLists: doc(many(equipmentList), 'What a type may start with and use'),
  skillLists: doc(many(skillList), 'Skills and spells'),
});

const limit = z.strictObject({
  id,
  for: maybe(z.enum(['character', 'force']), 'A character, if left out'),
  that: doc(expression, 'It must hold after mustering or trading'),
  rule: doc(template, 'The rule that is broken otherwise, as a sentence'),
});

const scenario = (steps: StepsSchema) =>
  z.strictObject({
    id,
    name,
    text: z.optional(prose),
    roll: maybe(z.strictObject({ dice: name, total: whole }), 'The roll that picks it'),
    before: maybe(steps, 'Run before the battle for each force'),
    each: maybe(steps, 'Run after the battle for each survivor who fought'),
    after: maybe(steps, 'Run after the battle for each force'),
  });

export const MAX_BOXES = 300;

const track = z.strictObject({
  id,
  counter: doc(id, 'The experience counter'),
  when: doc(expression, 'Holds of the characters who follow it'),
  at: doc(
    z.union([z.array(natural.check(z.lte(MAX_BOXES))).check(z.maxLength(200)), expression]),
    'The totals that earn an advance, or an expression that lists them',
  ),
});

/** The sections that mustering and trading add to a rule set. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- `RuleSet` is inferred from it
export const listSections = (steps: StepsSchema) => ({
  ...z.partial(lists).shape,
  glossary: maybe(many(glossaryEntry), 'Reminders for keywords, and for other names that have no rule of their own'),
  markets: maybe(z.array(market(steps)).check(z.maxLength(1)), 'How forces pay. Without one, nothing is charged'),
  spellEasing: maybe(
    natural,
    'What comes off the difficulty of a spell that is rolled twice. Without it, that is rolled again',
  ),
  forcesEndure: maybe(
    z.boolean(),
    'A force with survivors takes its counters, stash, places and lasting marks into the next season. Otherwise it starts afresh',
  ),
  worth: maybe(worth, 'Shows what each character’s type, kit and advances come to'),
  ceilings: maybe(many(ceiling), 'Totals that a force may not pass. The organiser can override each'),
  limits: maybe(many(limit), 'What the lists cannot say. The organiser can override each'),
  scenarios: z.optional(many(scenario(steps))),
  tracks: maybe(many(track), 'The experience boxes on sheets'),
});

export type Lists = z.infer<typeof lists>;
export type Faction = z.infer<typeof faction>;
export type ListedType = z.infer<typeof type>;
export type ListedItem = z.infer<typeof item>;
export type EquipmentList = z.infer<typeof equipmentList>;
export type SkillList = z.infer<typeof skillList>;
export type Skill = z.infer<typeof skill>;
export type Limit = z.infer<typeof limit>;
export type Scenario = z.infer<ReturnType<typeof scenario>>;
export type Track = z.infer<typeof track>;
export type Restricted = Pick<ListedItem, 'only' | 'except'>;
