import type { Market } from '../../model/market.ts';
import type { NamedExpression } from '../../model/named-expression.ts';
import type { MarkRule, MatterRule, Procedure, Way } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, figure, gains, leaves, set, when } from '../phrases.ts';
import { limitedItems } from './lists/armouries.ts';
import { choice, forEach, forKit, isAny, lost, onlyIf, option } from './phrases.ts';

const procurement = (skill: string, kinds: string[], least: number): string =>
  `force.holds('${skill}') > 0 && (${kinds.map((kind) => `ware.is('${kind}')`).join(' || ')}) && ware.cost >= ${least}`;

const WARE: NamedExpression['takes'] = [{ name: 'ware', type: 'Item' }];

export const quartermasterExpressions: NamedExpression[] = [
  figure('martyrCost', 45, 'Ducats for a Martyr Penitent', 'Quartermaster'),
  {
    id: 'isFallen',
    takes: [{ name: 'model', type: 'Character' }],
    value: 'size(model.matters.martyr) > 0',
    words: '{model} is dead, and may return',
    opposite: '{model} is alive',
  },
  {
    id: 'isGloryItem',
    takes: WARE,
    value: "ware.is('gloryItem')",
    words: '{ware} is a Glory Item',
    opposite: '{ware} is no Glory Item',
  },
  {
    id: 'isForDucats',
    takes: WARE,
    value: "ware.currency == ''",
    words: '{ware} is priced in ducats',
    opposite: '{ware} is priced in glory',
  },
  {
    id: 'isProcured',
    takes: WARE,
    value: `isForDucats(ware) && (${[
      procurement('armourEquipmentProcurement', ['armour', 'shield', 'equipment'], 15),
      procurement('meleeWeaponProcurement', ['melee'], 10),
      procurement('rangedWeaponProcurement', ['ranged', 'grenade'], 20),
    ].join(' || ')})`,
    words: 'a Procurement skill covers {ware}',
  },
  {
    id: 'dearestGloryItem',
    value:
      'force.marks.blackNetworkContact > 0 ? 12 : force.marks.blackMarket > 0 ? 8 : force.marks.merchantsTrade > 0 ? 5 : 0',
    words: 'the most that a Glory Item may cost',
  },
  {
    id: 'limitsToRaise',
    value: "force.holds('knowledgeOfSciences') + force.holds('moneyCanBuyAnything') + force.holds('battlefieldTitle')",
    words: 'the limits that skills and titles raise',
  },
  {
    id: 'moreTroops',
    value: "force.holds('logisticalSkills') + force.holds('sultansFavour')",
    words: 'what skills add to troops’ limits',
  },
];

const ALLOWANCES = [
  'limitsToRaise() > 0 && among(item.name, force.details.raisedLimit) ? 1 : 0',
  "item.is('troop') && !item.is('rare') ? moreTroops() : 0",
  "item.is('plagueKnight') && force.holds('lordOfTumours') == 0 ? 1 : 0",
  "item.is('artilleryWitch') && force.besidesWitches >= 1000 ? 1 : 0",
];

const PRICE = "item.cost - (isProcured(item) ? 5 : 0) - (item.is('boltActionRifle') && recruit == 'yeoman' ? 5 : 0)";
const IS_OPEN = "(!force.reinforcing || recruit != '')";

export const quartermaster: Market = {
  id: 'quartermaster',
  name: 'Quartermaster',
  counter: 'ducats',
  unit: 'ducats',
  currencies: [{ counter: 'glory', unit: 'glory' }],
  resale: '(item.cost + 1) / 2',
  kinds: [
    { id: 'ranged', label: 'Ranged', tags: ['ranged', 'weapon'] },
    { id: 'melee', label: 'Melee', tags: ['melee', 'weapon'] },
    { id: 'grenade', label: 'Grenades', tags: ['grenade', 'weapon'] },
    { id: 'armour', label: 'Armour' },
    { id: 'shield', label: 'Shields' },
    { id: 'equipment', label: 'Equipment' },
  ],
  trades: '!force.reinforcing && !isFallen(self)',
  stalls: [
    {
      id: 'armoury',
      name: 'Armoury',
      from: 'lists',
      sells: '!isGloryItem(item)',
      when: IS_OPEN,
      rule: 'A warband that has called reinforcements buys only new models and their kit.',
      price: PRICE,
    },
    {
      id: 'gloryItems',
      name: 'Glory Items',
      from: 'lists',
      sells: 'isGloryItem(item)',
      when: `item.cost <= dearestGloryItem() && ${IS_OPEN}`,
      rule: 'Glory Items need a discovery. {force.name} may buy those of up to {dearestGloryItem()} glory.',
    },
    {
      id: 'imports',
      name: 'Imported Wares',
      from: 'lists',
      lists: ['antioch'],
      sells: "force.holds('importedWares') > 0 && (item.is('weapon') || item.is('armour')) && !isGloryItem(item)",
      when: "force.imports < force.holds('importedWares')",
      rule: 'Imported Wares brings one item, and {force.name} has had it.',
      steps: [add('imports', 1)],
    },
  ],
  replaces: ['hire'],
  budgets: [{ counter: 'reinforcements', pays: "recruit != ''" }],
  allowance: ALLOWANCES.map((one) => `(${one})`).join(' + '),
  blanks: [
    { label: 'Promotion dice', dice: 6 },
    { label: 'Exploration dice', dice: 8 },
    { label: 'Found' },
    { label: 'Bought and hired' },
    { label: 'Sold' },
  ],
};

export const hire: Procedure = { id: 'hire', name: 'Paying for a recruit', on: 'recruit', steps: [{ do: 'charge' }] };

const buryTheFallen = forEach('isFallen(model)', { do: 'close', matter: 'martyr' }, leaves('dead'));

export const endQuartermasterStep: Step[] = [
  buryTheFallen,
  add('reinforcements', '-force.reinforcements'),
  when('force.reinforcing', set('reinforcing', 'false')),
];

export const reinforcements: Way = {
  id: 'reinforce',
  label: 'Call reinforcements instead',
  text: 'The arsenal and all ducats are lost. The warband may hire up to its next threshold, and does nothing else.',
  steps: [
    ...endQuartermasterStep,
    forKit('true', lost),
    add('ducats', '-force.ducats'),
    add('reinforcements', 'max(0, force.threshold - force.worth())'),
    set('reinforcing', 'true'),
  ],
};

export const martyr: MatterRule = {
  id: 'martyr',
  name: 'Dead, and may return',
  text: `Before the next game, a dead Trench Pilgrim may return as a Martyr Penitent, with their kit, for {martyrCost()} ducats.`,
  holds: 'out',
  opened: 'died, and may yet return',
  ways: [
    { id: 'bury', label: 'Stays dead', steps: [leaves('dead')] },
    {
      id: 'raise',
      label: 'Returns as a Martyr Penitent',
      told: 'returned from the dead',
      when: 'force.ducats >= martyrCost()',
      steps: [
        add('ducats', '-martyrCost()'),
        { do: 'pick', how: 'all', from: 'marks', as: 'old', steps: [{ do: 'unmark', which: 'old' }] },
        ...['xp', 'advances', 'scars'].map((counter) => add(counter, `-self.${counter}`)),
        when("self.role == 'elite'", { do: 'promote', role: 'troop' }),
        { do: 'reprice', to: 'martyrCost()' },
        gains('martyrPenitent'),
      ],
    },
  ],
};

export const raisedLimit: MarkRule = { id: 'raisedLimit', label: 'Limit raised by 1' };

export const raiseLimit: MatterRule = {
  id: 'raiseLimit',
  name: 'A limit to raise',
  text: 'One item’s limit goes up by 1. For a battlefield title, it must be a weapon or armour.',
  for: 'force',
  due: 'limitsToRaise() - force.marks.raisedLimit',
  ways: [
    {
      id: 'raise',
      label: 'Choose the item',
      steps: [
        choice(
          'Which item?',
          ...limitedItems.map(({ name, factions }) =>
            onlyIf(isAny(...factions), option(name, gains('raisedLimit', name))),
          ),
        ),
      ],
    },
  ],
};
