import { groups } from 'd3-array';
import type { EquipmentList, ListedItem } from '../../../model/lists.ts';
import { idOf } from '../ids.ts';
import { factions } from './models.ts';
import { ARMOURIES, CONSUMABLES, GLORY_ITEMS, type Shelves } from './prices.ts';

// Turns the price lists into items, and into an equipment list for each faction.

const WEAPONS = ['ranged', 'melee', 'grenade'];
const MOST_FOR_WRETCHED = 10;

const NOTES: Record<string, Partial<ListedItem>> = {
  'Sword/axe': { aliases: ['Sword', 'Axe'], one: 'a sword or axe' },
  'Great hammer/maul': { aliases: ['Great hammer', 'Great maul'], one: 'a great hammer or maul' },
  'Great sword/axe': { aliases: ['Great sword', 'Great axe'], one: 'a great sword or axe' },
  'Flail/scourge': { aliases: ['Flail', 'Scourge'], one: 'a flail or scourge' },
  'Trench dog': { text: '1 to 3 glory, by its kind.' },
  Knighthood: { text: '1 glory, if on the field at the end.' },
  'Battlefield title': { text: '+1 to the limit of one weapon or armour.' },
  'Salvage golem': { text: 'D6 × 5 ducats after each game.' },
  'Damascus armour': { text: 'Bears one more Battle Scar.' },
  'Resurrection engine': { text: 'One Full Recovery.' },
  'Field hospital': { text: 'A Medic or Alchemist treats one model after trauma.' },
};

interface Stock {
  faction: string;
  name: string;
  tags: string[];
  line: EquipmentList['items'][number] & { cost: number };
}

function stockOf([stockists, shelves]: [string, Shelves], isGloryItem: boolean): Stock[] {
  return Object.entries(shelves).flatMap(([kind, lines]) =>
    lines.flatMap(([name, price, terms]) => {
      const isGlory = typeof price === 'string';
      const cost = isGlory ? parseInt(price) : price;
      const except = isGlory || cost > MOST_FOR_WRETCHED ? ['unarmed', 'wretched'] : ['unarmed'];
      const line = {
        item: idOf(name),
        cost,
        ...(isGlory && { currency: 'glory' }),
        ...(isGloryItem && { max: 1 }),
        ...(!terms?.only && { except }),
        ...terms,
      };
      const tags = [
        kind,
        ...(WEAPONS.includes(kind) ? ['weapon'] : []),
        ...(isGloryItem ? ['gloryItem'] : []),
        ...(CONSUMABLES.includes(name) ? ['consumable'] : []),
      ];
      return stockists.split(' ').map((faction) => ({ faction, name, tags, line }));
    }),
  );
}

const stock = [...ARMOURIES.flatMap((one) => stockOf(one, false)), ...GLORY_ITEMS.flatMap((one) => stockOf(one, true))];

const relic = (name: string, more?: Partial<ListedItem>): ListedItem => ({
  id: idOf(name),
  name,
  cost: 0,
  tags: ['equipment'],
  unsold: true,
  ...more,
});

/** An item's own price is its first in ducats, if any faction pays ducats for it. */
export const items: ListedItem[] = [
  ...groups(stock, ({ name }) => name).flatMap(([name, offers]) =>
    [offers.find(({ line }) => !line.currency) ?? offers[0] ?? []]
      .flat()
      .map(({ tags, line: { item: id, cost, currency } }) => ({
        id,
        name,
        cost,
        ...(currency && { currency }),
        tags,
        ...NOTES[name],
      })),
  ),
  relic('Angelic Instrument'),
  relic('Saintly Relic', { only: ['elite'] }),
  relic('Skull Relic'),
  relic('Screaming Skull', { text: '1 glory, if its bearer ends a game standing.' }),
  relic('Lock of Samson’s Hair'),
];

/** A line with no price follows its item's, so a club that changes the item's price changes it in every armoury. */
function unpricedIfUsual({ cost, ...line }: Stock['line']): EquipmentList['items'][number] {
  const isUsual = items.some((item) => item.id === line.item && item.cost === cost && item.currency === line.currency);
  return isUsual ? line : { ...line, cost };
}

export const equipmentLists: EquipmentList[] = factions.map(({ id, name }) => ({
  id,
  name: `${name} armoury`,
  items: stock.filter(({ faction }) => faction === id).map(({ line }) => unpricedIfUsual(line)),
}));

/** The items that have a limit, each with the factions for which it does. */
export const limitedItems = groups(
  stock.filter(({ line }) => line.max),
  ({ name }) => name,
).map(([name, offers]) => ({ name, factions: offers.map(({ faction }) => faction) }));
