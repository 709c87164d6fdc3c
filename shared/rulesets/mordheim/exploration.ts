import type { NamedExpression } from '../../model/named-expression.ts';
import type { Catalogue, Field, MatterRule, Procedure, Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import type { Row } from '../../model/table.ts';
import { add, note, row, set, when } from '../phrases.ts';
import { visitLocation } from './locations.ts';

function grid(id: string, name: string, columns: string[], lines: Record<string, (string | number)[]>): Catalogue {
  return {
    id,
    name,
    columns: columns.map((label, index) => ({ id: `${index + 1}`, label })),
    entries: Object.entries(lines).map(([name, cells]) => ({
      name,
      values: Object.fromEntries(cells.map((cell, index) => [index + 1, cell])),
    })),
  };
}

const prices = grid(
  'prices',
  'Gold for wyrdstone, by shards sold and warriors',
  ['1–3', '4–6', '7–9', '10–12', '13–15', '16+'],
  {
    1: [45, 40, 35, 30, 30, 25],
    2: [60, 55, 50, 45, 40, 35],
    3: [75, 70, 65, 60, 55, 50],
    4: [90, 80, 70, 65, 60, 55],
    5: [110, 100, 90, 80, 70, 65],
    6: [120, 110, 100, 90, 80, 70],
    7: [145, 130, 120, 110, 100, 90],
    '8+': [155, 140, 130, 120, 110, 100],
  },
);

export const explorationCatalogues = [prices];

const finds = (from: number, to: number, shards: number): Row =>
  row([from, to], shards === 1 ? '1 shard' : `${shards} shards`, '', add('shards', shards));

export const shardsFound: Table = {
  id: 'shardsFound',
  name: 'Wyrdstone found',
  text: 'By the total of the exploration dice that are kept.',
  for: 'force',
  rows: [
    finds(1, 5, 1),
    finds(6, 11, 2),
    finds(12, 17, 3),
    finds(18, 24, 4),
    finds(25, 30, 5),
    finds(31, 35, 6),
    { ...finds(36, 36, 7), andUp: true },
  ],
};

const explore: Step[] = [
  { do: 'ask', type: 'number', bind: 'extra', label: 'Extra dice', default: '0', min: 0, max: 12 },
  {
    do: 'pool',
    when: 'matter.remembered.augurExplores',
    label: 'The Augur’s two dice',
    count: 2,
    sides: 6,
    keep: 1,
    bind: 'augury',
  },
  { do: 'let', bind: 'earned', value: 'matter.amount + extra' },
  {
    do: 'pool',
    label: "Exploration{force.straggler ? ', with one more die for the straggler' : ''}",
    count: 'earned - size(augury) + (force.straggler ? 1 : 0)',
    sides: 6,
    with: 'augury',
    rerolls: 'matter.remembered.heroRerolls + force.mapRerolls + (force.catacombs ? 1 : 0)',
    shift: 'matter.remembered.rangerExplores || matter.remembered.hunterExplores',
    keep: 'min(6, earned)',
    bind: 'dice',
  },
  when('force.straggler', set('straggler', 'false')),
  when('force.mapRerolls > 0', set('mapRerolls', '0')),
  { do: 'row', when: 'size(dice) > 0', table: 'shardsFound', total: 'sum(dice)' },
  when("size(dice) > 0 && force.is('dwarfs')", add('shards', 1)),
  { do: 'let', bind: 'alike', value: 'largestSet(dice)' },
  ...visitLocation,
];

export const exploration: MatterRule = {
  id: 'exploration',
  name: 'Exploration',
  label: "Exploration, with {matter.amount} {matter.amount == 1 ? 'die' : 'dice'}",
  text: 'One die for each hero who was not taken out of action, and one for a win.',
  for: 'force',
  amount: 'How many dice?',
  remembers: ['augurExplores', 'heroRerolls', 'rangerExplores', 'hunterExplores'],
  ways: [
    { id: 'explore', label: 'Explore', steps: explore },
    { id: 'skip', label: 'Do not explore', steps: [] },
  ],
};

/**
 * Sales are counted, so that a battle which is entered late adds its own. A campaign that has taken a rules update may
 * have one open in `maySell`, and more in `earlierSales`.
 */
export const salesOpen: NamedExpression = {
  id: 'salesOpen',
  value: 'force.sales - force.lapsedSales + (force.maySell ? 1 + force.earlierSales : 0)',
  words: 'the sales that are open',
};

const saleUsed = add('sales', -1);

/** A sale that was left for later stays open, unless there is nothing to sell and no exploration to come before it. */
const freshSale: Step[] = [
  {
    do: 'let',
    bind: 'left',
    called: 'the sales that stay open',
    value: 'max(0, force.shards > 0 ? salesOpen() : min(salesOpen(), size(force.matters.exploration)))',
  },
  when('left != salesOpen()', set('lapsedSales', 'force.lapsedSales + salesOpen() - left')),
  add('sales', 1),
];

export const sale: MatterRule = {
  id: 'sale',
  name: 'Wyrdstone to sell',
  text: 'A warband sells once after each battle. It has {force.shards} to sell, and {force.warriors} to feed.',
  for: 'force',
  due: 'force.shards > 0 ? salesOpen() : 0',
  ways: [
    {
      id: 'sell',
      label: 'Sell wyrdstone',
      steps: [
        {
          do: 'ask',
          type: 'number',
          bind: 'sold',
          label: 'Shards sold',
          default: 'force.shards',
          min: 1,
          max: 'force.shards',
        },
        { do: 'let', bind: 'column', value: 'string(1 + passed(force.warriors, [4, 7, 10, 13, 16]))' },
        add('shards', '-sold'),
        add('gold', "lookup('prices', sold >= 8 ? '8+' : string(sold), column)"),
        saleUsed,
      ],
    },
    { id: 'hoard', label: 'Keep it', steps: [note('Keeps its wyrdstone.'), saleUsed] },
  ],
};

const explorers = (bind: string, called: string, each: string): Step => ({
  do: 'tally',
  from: 'members',
  as: 'hero',
  where: "hero.role == 'hero' && hero.fought && !hero.fell",
  each,
  bind,
  called,
});

export const explorationFields: Field[] = [
  { id: 'straggler', label: 'Explores with one more die next time', on: 'force', type: 'tick', locked: true },
  { id: 'catacombs', label: 'Re-rolls one exploration die', on: 'force', type: 'tick', locked: true },
  { id: 'graveRobbers', label: 'Hated for robbing graves', on: 'force', type: 'tick', locked: true },
  { id: 'lapsedSales', label: 'Sales that lapsed', on: 'force', type: 'number', hidden: true },
  { id: 'mapRerolls', label: 'Re-rolls from maps at the next exploration', on: 'force', type: 'number', hidden: true },
  { id: 'heroRerolls', label: 'Re-rolls from the heroes who explore', on: 'force', type: 'number', hidden: true },
  { id: 'hunterExplores', label: 'A Resource Hunter explores', on: 'force', type: 'tick', hidden: true },
  { id: 'augurExplores', label: 'An Augur explores', on: 'force', type: 'tick', hidden: true },
  {
    id: 'rangerExplores',
    label: 'An Elf Ranger explores',
    on: 'force',
    type: 'tick',
    compute: "force.holds('hired-elf-ranger') > 0",
    hidden: true,
  },
];

export const explorationProcedure: Procedure = {
  id: 'explore',
  name: 'Exploration',
  on: 'afterBattle',
  for: 'force',
  steps: [
    explorers('searchers', 'the heroes’ dice', "1 + hero.holds('all-seeing-eye-of-numas')"),
    explorers('rerolls', 'the heroes’ re-rolls', "hero.holds('wyrdstone-hunter') + hero.holds('master-map')"),
    explorers('augurs', 'the Augurs who explore', "hero.is('augur') ? 1 : 0"),
    explorers('hunters', 'the Resource Hunters who explore', "hero.holds('resource-hunter')"),
    when('(hunters > 0) != force.hunterExplores', set('hunterExplores', 'hunters > 0')),
    when('rerolls != force.heroRerolls', set('heroRerolls', 'rerolls')),
    when('(augurs > 0) != force.augurExplores', set('augurExplores', 'augurs > 0')),
    { do: 'let', bind: 'earned', value: "searchers + (battle.result == 'win' ? 1 : 0)", called: 'the dice earned' },
    {
      do: 'ask',
      type: 'number',
      bind: 'extra',
      when: 'earned == 0',
      label: 'Exploration dice from skills or equipment',
      help: 'No hero is left to search.',
      default: '0',
      min: 0,
      max: 12,
    },
    ...freshSale,
    { do: 'open', when: 'earned + extra > 0', matter: 'exploration', amount: 'earned + extra' },
  ],
};
