import type { Catalogue, MatterRule, Procedure, Table } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import type { Row } from '../../model/table.ts';
import { add, either, note, row, set, when } from '../phrases.ts';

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

// prettier-ignore
const locations = grid('locations', 'Exploration locations', ['1s', '2s', '3s', '4s', '5s', '6s'], {
  '2 alike': ['Well', 'Shop', 'Corpse', 'Straggler', 'Overturned Cart', 'Ruined Hovels'],
  '3 alike': ['Tavern', 'Smithy', 'Prisoners', 'Fletcher', 'Market Hall', 'Returning a Favour'],
  '4 alike': ['Gunsmith', 'Shrine', 'Townhouse', 'Armourer', 'Graveyard', 'Catacombs'],
  '5 alike': ['Moneylender’s House', 'Alchemist’s Laboratory', 'Jewelsmith', 'Merchant’s House', 'Shattered Building', 'Entrance to the Catacombs'],
  '6 alike': ['The Pit', 'Hidden Treasure', 'Dwarf Smithy', 'Slaughtered Warband', 'Fighting Arena', 'Noble’s Villa'],
});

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

export const explorationCatalogues = [locations, prices];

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

const amountFound = (bind: string, label: string): Step => ({
  do: 'ask',
  type: 'number',
  bind,
  label,
  default: '0',
  min: 0,
});

const location: Step[] = [
  note(
    "Location: {lookup('locations', string(alike[0]) + ' alike', string(alike[1]))}. Read it in the book, and enter what was found.",
  ),
  amountFound('gold', 'Gold crowns found'),
  amountFound('shards', 'More shards found'),
  amountFound('xp', 'Experience gained'),
  {
    do: 'ask',
    type: 'text',
    bind: 'items',
    label: 'Items found, with commas between',
    default: "''",
    suggest: 'items',
  },
  add('gold', 'gold'),
  add('shards', 'shards'),
  { do: 'give', item: '{items}', several: true },
  {
    do: 'pick',
    when: 'xp > 0',
    from: 'members',
    as: 'warrior',
    where: 'warrior.learns',
    label: 'Who gains the experience?',
    steps: [{ do: 'as', who: 'warrior', steps: [add('xp', 'xp')] }],
  },
];

export const exploration: MatterRule = {
  id: 'exploration',
  name: 'Exploration',
  label: "Exploration, with {matter.amount} {matter.amount == 1 ? 'die' : 'dice'}",
  text: 'One die for each hero who was not taken out of action, and one for a win.',
  for: 'force',
  amount: 'How many dice?',
  ways: [
    {
      id: 'explore',
      label: 'Explore',
      steps: [
        {
          do: 'ask',
          type: 'number',
          bind: 'extra',
          label: 'Extra dice from skills or equipment',
          default: '0',
          min: 0,
          max: 12,
        },
        { do: 'pool', label: 'Exploration', count: 'matter.amount + extra', sides: 6, keep: 6, bind: 'dice' },
        { do: 'row', when: 'size(dice) > 0', table: 'shardsFound', total: 'sum(dice)' },
        { do: 'let', bind: 'alike', value: 'largestSet(dice)' },
        either('alike[0] >= 2', location),
      ],
    },
    { id: 'skip', label: 'Do not explore', steps: [] },
  ],
};

const saleUsed = either(
  'force.earlierSales > 0',
  [set('earlierSales', 'force.earlierSales - 1')],
  [set('maySell', 'false')],
);

/** A sale that was left for later stays open, unless there is nothing to sell and no exploration to come before it. */
const salesLeftOver = either('force.maySell', [
  {
    do: 'let',
    bind: 'left',
    value: 'force.shards > 0 ? force.earlierSales + 1 : min(force.earlierSales + 1, size(force.matters.exploration))',
  },
  when('left != force.earlierSales', set('earlierSales', 'left')),
]);

export const sale: MatterRule = {
  id: 'sale',
  name: 'Wyrdstone to sell',
  text: 'A warband sells once after each battle. It has {force.shards} to sell, and {force.warriors} to feed.',
  for: 'force',
  due: 'force.maySell && force.shards > 0 ? 1 + force.earlierSales : 0',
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

export const explorationProcedure: Procedure = {
  id: 'explore',
  on: 'afterBattle',
  for: 'force',
  steps: [
    {
      do: 'tally',
      from: 'members',
      as: 'hero',
      where: "hero.role == 'hero' && hero.fought && !hero.fell",
      bind: 'searchers',
    },
    { do: 'let', bind: 'earned', value: "searchers + (battle.result == 'win' ? 1 : 0)" },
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
    salesLeftOver,
    { do: 'open', when: 'earned + extra > 0', matter: 'exploration', amount: 'earned + extra' },
    set('maySell', 'true'),
  ],
};
