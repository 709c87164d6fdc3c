import type { Amount } from '../../model/notation.ts';
import type { Step } from '../../model/step.ts';
import type { Row } from '../../model/table.ts';
import { add, d6, row, type Totals } from '../phrases.ts';
import { items } from './lists/items.ts';

// Short ways to write what is found, for the locations and the scenarios.

const nameOf = (item: string): string => items.find(({ id }) => id === item)?.name ?? item;

export const rolled = (dice: string, label: string, bind: string): Step => ({ do: 'roll', dice, label, bind });

export const supply = (item: string, count?: Amount): Step => ({ do: 'supply', item, ...(count && { count }) });

export function gold(dice: string, times = 1): Step[] {
  const scaled = times > 1;
  return [
    rolled(dice, `Gold crowns, ${dice}${scaled ? ` × ${times}` : ''}`, 'gold'),
    add('gold', scaled ? `${times} * gold` : 'gold'),
  ];
}

export const shards = (dice: string): Step[] => [rolled(dice, `Shards, ${dice}`, 'shards'), add('shards', 'shards')];

export const several = (dice: string, item: string): Step[] => [
  rolled(dice, `${nameOf(item)}: how many?`, 'count'),
  supply(item, 'count'),
];

/** A row that gives one item, or as many as some dice show. */
export function gives(range: Totals, item: string, dice?: string): Row {
  return dice
    ? row(range, `${nameOf(item)} × ${dice}`, '', ...several(dice, item))
    : row(range, nameOf(item), '', supply(item));
}

/** A die of its own for one part of a hoard, which is there on `least` or more. */
export function foundOn(least: number, { title, steps = [] }: Row): Step {
  return d6(`${title}, on ${least}+`, row([1, least - 1], 'Not there', ''), row([least, 6], 'Found', '', ...steps));
}

export const maybeItem = (least: number, item: string, dice?: string): Step => foundOn(least, gives(0, item, dice));
export const maybeShards = (least: number): Step => foundOn(least, row(0, 'Shards × D3', '', ...shards('D3')));

interface Choosing {
  where?: string;
  /** Offers this as a way to choose nobody. */
  none?: string;
}

/** Runs steps for a hero of the player's choice. */
export function forHero(label: string, steps: Step[], { where = '!hero.captive', none }: Choosing = {}): Step {
  return {
    do: 'pick',
    from: 'members',
    as: 'hero',
    where: `hero.role == 'hero' && ${where}`,
    label,
    ...(none && { none }),
    steps: [{ do: 'as', who: 'hero', steps }],
  };
}

/** Something for the warband to remember in its next game. */
export const reminder = (label: string): Step => ({
  do: 'as',
  who: 'force',
  steps: [{ do: 'mark', label, lasts: { clock: 'battles', count: 1 } }],
});
