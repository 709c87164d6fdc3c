import { muster } from '../../../scripts/play/list-moves.ts';
import { soundRules } from '../../../shared/journal/rules-file.ts';
import { Game } from './game.ts';
import { tinyRules } from './tiny-game.ts';

const purse = (id, start = 0) => ({ id, label: id[0].toUpperCase() + id.slice(1), on: 'force', start, ledger: true });
const add = (counter, by) => ({ do: 'count', counter, by });
const action = (id, ...steps) => ({ id, label: id, for: 'force', steps });
const type = (id, name, role, cost, more = {}) => ({ id, name, role, cost, stats: {}, equipment: ['house'], ...more });

/** A small game with every kind of money. */
export const bazaarRules = soundRules(
  tinyRules({
    format: 3,
    roles: [
      { id: 'elite', label: 'Elite' },
      { id: 'troop', label: 'Troop' },
    ],
    counters: [purse('coins', 300), purse('fame', 4), purse('favours'), purse('grant'), purse('licences')],
    marks: [{ id: 'drill', label: 'Drill', tags: ['advance'], amount: 15 }],
    factions: [{ id: 'guild', name: 'Guild' }],
    types: [type('master', 'Master', 'elite', 70), type('hand', 'Hand', 'troop', 30, { max: 2 })],
    items: [
      { id: 'rifle', name: 'Rifle', cost: 20, also: { favours: 1 }, tags: ['gun'] },
      { id: 'cannon', name: 'Cannon', cost: 50, tags: ['gun'] },
      { id: 'knife', name: 'Knife', cost: 7 },
      { id: 'plate', name: 'Plate', cost: 40 },
      { id: 'sabre', name: 'Sabre', cost: 40, also: { favours: 2 } },
      { id: 'crown', name: 'Crown', cost: 1, currency: 'fame', tags: ['secret'] },
    ],
    equipmentLists: [
      {
        id: 'house',
        name: 'House',
        items: [
          { item: 'rifle', cost: 10 },
          { item: 'cannon', cost: 3, currency: 'fame', max: 1 },
          { item: 'knife' },
          { item: 'plate', only: ['elite'] },
        ],
      },
    ],
    markets: [
      {
        id: 'bazaar',
        name: 'Bazaar',
        counter: 'coins',
        unit: 'c',
        currencies: [
          { counter: 'fame', unit: 'f' },
          { counter: 'favours', unit: 'fv' },
        ],
        budgets: [{ counter: 'grant', pays: "recruit != ''" }],
        stalls: [
          { id: 'house', name: 'House', from: 'lists', price: "recruit == 'hand' && item.is('rifle') ? 5 : item.cost" },
          {
            id: 'post',
            name: 'Post',
            from: 'items',
            sells: "!item.is('secret')",
            when: 'force.favours > 0',
            rule: '{force.name} is owed no favours.',
            steps: [add('licences', 1)],
          },
        ],
        resale: '(item.cost + 1) / 2',
        allowance: 'force.licences',
        kinds: [],
        replaces: ['pay'],
      },
    ],
    worth: { label: 'Cost', advances: 'advance' },
    ceilings: [{ id: 'supply', label: 'Supply', used: 'force.worth()', most: '250' }],
    forcesEndure: true,
    procedures: [{ id: 'pay', on: 'recruit', steps: [{ do: 'charge' }] }],
    actions: [
      action('visit', add('favours', 3)),
      action('petition', add('grant', 32)),
      action('license', add('licences', 1)),
      action('loot', { do: 'find', count: 9, upTo: 20, where: "item.currency == ''" }),
      action('salvage', { do: 'find', where: "item.is('cannon')", else: [add('coins', 50)] }),
      { id: 'drill', label: 'Drill', steps: [{ do: 'mark', mark: 'drill' }] },
    ],
  }),
);

/** Ada, a Master with a rifle, costs 80 and leaves 220 coins. */
const FOUNDERS = muster('Band', 'Pat', 'Guild', [['Master', 'Rifle', { name: 'Ada' }]]);

export const bazaar = () => Game.of(bazaarRules, FOUNDERS);
