import type { Market } from '../../model/market.ts';
import type { Action, Counter, Field, Procedure } from '../../model/rule-set.ts';
import { add, call, leaves, set, when } from '../phrases.ts';
import { SPECIALIST_KIT } from './lists/house-lists.ts';

export const purses: Counter[] = [
  { id: 'credits', label: 'Credits', one: 'credit', on: 'force', start: 1000, ledger: true },
  { id: 'tp', label: 'Trade Points', one: 'Trade Point', on: 'force', ledger: true },
  { id: 'takings', label: 'Income to collect', on: 'force', hidden: true },
  { id: 'downtime', label: 'Downtime credits', one: 'Downtime credit', on: 'force', ledger: true },
  { id: 'settlers', label: 'Credits off a Ganger', one: 'credit off a Ganger', on: 'force', ledger: true },
];

export const postOpen: Field = {
  id: 'postOpen',
  label: 'The Trading Post is open',
  on: 'force',
  type: 'tick',
  hidden: true,
};

const FREE = '!self.captive && size(self.matters.casualty) == 0';

/** A recruit is armed before they specialise, so their kit is checked as they join. */
const HAS_ITS_SPECIALIST = SPECIALIST_KIT.map(
  ({ item, specialist }) => `(!item.is('${item}') || force.holds('${specialist}') > 0)`,
).join(' && ');

export const market: Market = {
  id: 'trading',
  name: 'House list and Trading Post',
  counter: 'credits',
  unit: 'credits',
  currencies: [{ counter: 'tp', unit: 'TP' }],
  budgets: [
    { counter: 'settlers', pays: "item.is('ganger')" },
    { counter: 'downtime', pays: "stall != 'post'" },
  ],
  stalls: [
    { id: 'house', name: 'House list', from: 'lists', sells: `recruit != '' || ${HAS_ITS_SPECIALIST}` },
    {
      id: 'post',
      name: 'Trading Post',
      from: 'items',
      sells: "!item.is('exclusive')",
      when: 'force.postOpen',
      rule: '{item.name} is not on the House list, and nobody has visited the Trading Post.',
    },
  ],
  resale: 'max(5, (item.cost + 1) / 2)',
  kinds: [
    { id: 'ranged', label: 'Ranged', tags: ['ranged', 'weapon'] },
    { id: 'close-combat', label: 'Close combat', tags: ['close-combat', 'weapon'] },
    { id: 'grenades', label: 'Grenades' },
    { id: 'armour', label: 'Armour' },
    { id: 'wargear', label: 'Wargear' },
  ],
  restricted: ['exclusive'],
  trades: FREE,
  blanks: [{ label: 'Credits won', dice: 2 }, { label: 'Side job', dice: 1 }, { label: 'Territory won or lost' }],
  replaces: ['hire'],
};

export const retire: Action = { id: 'retire', label: 'Retire', when: FREE, steps: [leaves('retired')] };

export const tradingProcedures: Procedure[] = [
  {
    id: 'shutShop',
    name: 'What was not spent is lost',
    for: 'force',
    steps: [
      when('force.postOpen', set('postOpen', 'false')),
      ...['tp', 'downtime', 'settlers'].map((counter) => add(counter, `-force.${counter}`)),
    ],
  },
  { id: 'backToWar', name: 'A battle ends the trading', on: 'beforeBattle', for: 'force', steps: [call('shutShop')] },
];
