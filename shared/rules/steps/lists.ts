import { sum } from 'd3-array';
import { id } from '../../base/schemas.ts';
import { sameName } from '../../base/words.ts';
import { labelIn, ruleName, ruleOf, sizeCounter } from '../../model/attributes.ts';
import { headcount } from '../../model/condition.ts';
import type { Character, Force, Item } from '../../model/holders.ts';
import { entriesOf, entryOf, heldFrom, isFixed, itemsOffered, typesFor } from '../../model/listed.ts';
import type { ListedType } from '../../model/lists.ts';
import { amount, doc, maybe, variable } from '../../model/notation.ts';
import { forceOf, livingOf } from '../../model/state.ts';
import { askNumber, choose, override, tick } from '../asking.ts';
import { modelsOf } from '../lists/limits.ts';
import { pricesFor } from '../lists/stalls.ts';
import { kitOf, type Ware } from '../lists/of-type.ts';
import { isOutsider } from '../outsiders.ts';
import type { StepContext } from '../step-context.ts';
import { defaultName, join, runRecruitSteps } from './joining.ts';
import { stepKind } from './kind.ts';

const supply = stepKind('supply', {
  fields: () => ({
    item: doc(id, 'An item of the lists. A force puts it in its stash'),
    count: maybe(amount, '1, if left out'),
    cost: maybe(amount, 'What it is worth, if not its listed price'),
  }),
  run({ item, count = 1, cost }, context) {
    const who = context.target();
    const entry = ruleOf(context.rules.items, item, 'item');
    if (entry.mark && who?.kind === 'character') {
      const mark = { id: context.run.newId(who.id, item), label: entry.name, listed: item, ...entry.mark };
      return context.change({ kind: 'mark', who: who.id, mark });
    }
    const held = { ...heldFrom(entry), cost: context.number(cost ?? entry.cost) };
    for (let left = context.number(count); who && left > 0; left--)
      context.change({ kind: 'gain', who: who.id, item: { ...held, id: context.run.newId(who.id, item) } });
  },
  check({ item, count, cost }, scope) {
    scope.refer('items', item);
    for (const number of [count, cost]) scope.amount(number);
  },
  say: ({ item, count }, wording) =>
    `gains ${count ? `${wording.value(count)} × ` : ''}${ruleName(wording.rules.items, item)}`,
});

function chooseType(context: StepContext, force: Force, role: string): ListedType | undefined {
  const { rules, evaluator } = context;
  const faction = entryOf(rules.factions, force.listed) ?? { id: '', name: '' };
  const open = typesFor(rules, faction).filter(
    (type) => type.role === role && modelsOf(evaluator, force, type.id) < (type.max ?? Infinity),
  );
  const options = [...open.map(({ id, name }) => ({ value: id, label: name })), { value: '', label: 'Nobody' }];
  return entryOf(open, choose(context, { name: 'type', label: 'Who joins?' }, options));
}

/** The part of a type's kit that is a choice, and costs nothing. */
function chooseKit(context: StepContext, type: ListedType): Ware[] {
  const { rules } = context;
  const lines = entriesOf(rules.equipmentLists, type.equipment).flatMap(({ fixed, items }) => (fixed ? items : []));
  const free = lines.filter(({ cost }) => cost === 0);
  return itemsOffered(rules, free).flatMap((entry) => {
    const length = askNumber(context, { name: entry.id, label: `${entry.name}: how many?`, fallback: 0 }, 0, 9);
    return Array.from({ length }, () => ({ ...heldFrom(entry), cost: 0 }));
  });
}

/** Fills the force's groups of that type first, and gives the number left over. */
function fillGroups(context: StepContext, force: Force, type: ListedType, models: number): number {
  const counter = sizeCounter(context.rules, type.role);
  let left = models;
  for (const group of livingOf(context.run.world, force)) {
    const by = Math.min(left, (type.groupMax ?? Infinity) - headcount(context.rules, group));
    if (!counter || group.listed !== type.id || group.role !== type.role || by < 1) continue;
    context.within(group.id, { subject: group.id }).runSteps([{ do: 'count', counter, by }]);
    left -= by;
  }
  return left;
}

const enlist = stepKind('enlist', {
  fields: () => ({
    type: maybe(id, 'A type of the lists, which joins for nothing. Or give `role`'),
    role: maybe(id, 'The player picks among the types of this role that the force may still hire'),
    count: maybe(amount, '1, if left out'),
  }),
  run({ type: typeId, role = '', count = 1 }, context) {
    const force = context.target('force');
    if (force?.kind !== 'force' || isOutsider(force.id)) return;
    const { rules, run } = context;
    const type = typeId ? ruleOf(rules.types, typeId, 'type') : chooseType(context, force, role);
    if (!type) return;
    const most = sizeCounter(rules, type.role) ? type.groupMax || Infinity : 1;
    for (let left = fillGroups(context, force, type, context.number(count)); left > 0; left -= most) {
      const models = Math.min(left, most);
      const name = defaultName(run.world, force.id, type, models);
      const own = context.within(type.id);
      const outfit = [...kitOf(rules, type), ...chooseKit(own, type)];
      const id = run.newId(force.id, type.id);
      runRecruitSteps(join(own, { id, name, force: force.id, role: type.role, models, outfit }, type));
    }
  },
  check({ type, role, count }, scope) {
    if (!type === !role) scope.problem('Enlisting takes either a type or a role.');
    scope.needs('force');
    scope.refer('types', type);
    scope.refer('roles', role);
    scope.amount(count);
  },
  say({ type, role = '', count }, { rules, value }) {
    const who = type ? ruleName(rules.types, type) : `a ${labelIn(rules.roles, role).toLowerCase()}`;
    return `${count ? `${value(count)} × ` : ''}${who} joins for nothing`;
  },
});

/** What one item of a group's kit costs for its new members, after any that the stash supplies. */
function kitPrice(context: StepContext, group: Character, item: Item, members: number): number {
  const { world } = context.run;
  const force = forceOf(world, group.force);
  const spare = force.items.filter((other) => sameName(other.name, item.name)).slice(0, members);
  const fromStash =
    spare.length > 0 && tick(context, { name: item.id, label: `Take ${item.name} from the stash`, fallback: true });
  for (const { id } of fromStash ? spare : []) context.change({ kind: 'part', who: force.id, item: id });
  const bought = members - (fromStash ? spare.length : 0);
  const entry = entryOf(context.rules.items, item.listed);
  const offer = entry && pricesFor(world, group)(entry);
  if (bought > 0 && offer?.rarity)
    override(context, `rare-${item.id}`, `${item.name} is rare: find one for each newcomer, and keep it in the stash.`);
  return bought * (offer?.cost ?? item.cost);
}

const outfit = stepKind('outfit', {
  fields: () => ({
    count: doc(amount, 'How many are joining the group'),
    bind: doc(variable, 'Names what their equipment costs in all'),
  }),
  run({ count, bind }, context) {
    const group = context.subject;
    const members = context.number(count);
    if (group.kind !== 'character') return;
    const prices = group.items.filter((item) => !isFixed(item)).map((item) => kitPrice(context, group, item, members));
    context.bind(bind, sum(prices));
  },
  check({ count, bind }, scope) {
    scope.needs('character');
    scope.amount(count);
    scope.bind(bind, 'int');
  },
  say({ bind }, wording) {
    wording.call(bind, 'the price of their equipment');
    return 'equip them like the rest of the group';
  },
  skipped: () => 0,
});

export const listSteps = { supply, enlist, outfit };
