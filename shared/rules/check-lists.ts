import type { Values } from '../base/schemas.ts';
import { fitsField } from '../model/attributes.ts';
import { entriesFor, findEntry } from '../model/catalogues.ts';
import { experienceCounter } from '../model/listed.ts';
import type {
  EquipmentList,
  Faction,
  Limit,
  ListedItem,
  ListedType,
  Scenario,
  SkillList,
  Track,
} from '../model/lists.ts';
import type { GlossaryEntry } from '../model/reminder.ts';
import { checkCeiling, checkCurrency, checkDice, checkMarket } from './check-market.ts';
import type { Scope } from './steps/kind.ts';

const MOST_SPELLS = 100;

function checkFields(scope: Scope, on: 'character' | 'force', values: Values = {}): void {
  for (const [id, value] of Object.entries(values)) {
    const field = scope.refer('fields', id);
    if (field && (field.on !== on || !fitsField(field, value)))
      scope.problem(`Its ${field.label} does not fit that field.`);
    const entries = field && entriesFor(scope.rules, field);
    if (entries && !findEntry(entries, String(value)))
      scope.warning(`Its ${field.label.toLowerCase()}, "${value}", is not one that the rules list.`);
  }
}

function checkRange(scope: Scope, { min = 0, max = Infinity }: Faction | ListedType): void {
  if (min > max) scope.problem('Its fewest is above its most.');
}

/** The checker's part for each section of the lists. */
export const LIST_CHECKS = {
  factions(faction: Faction, scope: Scope): void {
    checkRange(scope, faction);
    checkFields(scope, 'force', faction.fields);
  },
  types(type: ListedType, scope: Scope): void {
    checkRange(scope, type);
    scope.refer('roles', type.role);
    if (type.experience && !experienceCounter(scope.rules))
      scope.warning('Its starting experience goes nowhere, as no counter is marked as experience.');
    for (const stat of Object.keys(type.stats)) scope.refer('stats', stat);
    checkFields(scope, 'character', type.fields);
    for (const id of type.factions ?? []) scope.refer('factions', id);
    for (const id of type.kit ?? []) scope.refer('items', id);
    for (const id of type.equipment ?? []) scope.refer('equipmentLists', id);
    for (const id of [type.skills, type.secondarySkills].flat()) scope.refer('skillLists', id);
  },
  items({ dice, currency, also = {}, like, stats, mark }: ListedItem, scope: Scope): void {
    checkDice(scope, dice);
    for (const counter of [currency, ...Object.keys(also)]) checkCurrency(scope, counter);
    scope.refer('items', like);
    for (const stat of Object.keys({ ...stats, ...mark?.stats })) scope.refer('stats', stat);
  },
  equipmentLists({ items }: EquipmentList, scope: Scope): void {
    for (const { currency } of items) checkCurrency(scope, currency);
    for (const { item } of items) scope.refer('items', item);
  },
  skillLists({ spells, skills }: SkillList, scope: Scope): void {
    if (spells && skills.length > MOST_SPELLS) scope.problem(`A list has ${MOST_SPELLS} spells at most.`);
    if (new Set(skills.map(({ id }) => id)).size < skills.length) scope.problem('Two of its skills have one id.');
  },
  markets: checkMarket,
  ceilings: checkCeiling,
  glossary({ when }: GlossaryEntry, scope: Scope): void {
    scope.expression(when, 'bool');
  },
  limits({ that, rule }: Limit, scope: Scope): void {
    scope.expression(that, 'bool');
    scope.template(rule);
  },
  scenarios({ roll, before, each, after }: Scenario, scope: Scope): void {
    checkDice(scope, roll?.dice);
    scope.within().steps(each);
    for (const steps of [before, after]) scope.within('force').steps(steps);
  },
  tracks({ counter, when, at }: Track, scope: Scope): void {
    if (typeof at === 'string') scope.expression(at, 'list<int>');
    scope.refer('counters', counter);
    scope.expression(when, 'bool');
  },
};
