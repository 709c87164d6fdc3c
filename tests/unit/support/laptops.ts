import { Seat } from '../../../scripts/play/seat.ts';
import { force, recruit } from '../../../scripts/play/moves.ts';
import { editsBetween } from '../../../shared/model/rule-edits.ts';
import { testClub } from './club.ts';
import { windowOn } from './table.ts';
import { row, tinyRules } from './tiny-game.ts';

/** A game with a shop, and an injury that lasts until the period ends. */
export const shopRules = tinyRules({
  counters: [{ id: 'gold', label: 'Gold', on: 'force', start: 100 }],
  matters: [{ id: 'held', name: 'Held', holds: 'captive', ways: [{ id: 'free', label: 'Free', steps: [] }] }],
  tables: [
    {
      id: 'injury',
      name: 'Injury',
      dice: 'D6',
      rows: [
        row(1, 1, { do: 'fate', fate: 'dead' }),
        row(2, 2, { do: 'mark', label: 'Limp', stats: { Might: -1 } }),
        row(3, 3, { do: 'mark', label: 'Dazed', stats: { Wits: -1 }, lasts: { clock: 'periods', count: 1 } }),
        row(4, 4, { do: 'open', matter: 'held' }),
        row(5, 6),
      ],
    },
  ],
  procedures: [{ id: 'casualty', on: 'casualty', steps: [{ do: 'roll', table: 'injury' }] }],
  actions: [
    {
      id: 'buy',
      label: 'Buy a sword',
      steps: [
        { do: 'count', counter: 'gold', by: -10 },
        { do: 'give', item: 'Sword' },
      ],
    },
  ],
});

export const tableCalled = (name, ...steps) => ({
  id: name.toLowerCase(),
  name,
  dice: 'D6',
  rows: [row(1, 6, ...steps)],
});

/** A campaign of that game: the Ravens (Ulf and Inga) and the Wolves (Bran). */
export async function shop() {
  const club = await testClub();
  const table = await windowOn(club, (await Seat.found(club.call, 'Ashes', shopRules as never)).campaign);
  const fighter = (band, name) => recruit(band, name, { stats: '3 4' });
  await table.play('2026-01-01', force('Ravens', 'Ann'), fighter('Ravens', 'Ulf'), fighter('Ravens', 'Inga'));
  await table.play('2026-01-01', force('Wolves', 'Bob'), fighter('Wolves', 'Bran'));
  return table;
}

export async function twoLaptops() {
  const a = await shop();
  return { a, b: await a.takeHome() };
}

/** Each takes in the other's file. */
export async function exchange(a, b) {
  const ours = await a.text();
  await a.mergeIn(await b.text());
  await b.mergeIn(ours);
}

export const rulesOf = (table) => table.seat.state.campaign.rules;

/** The deed that the editor would save, had it been opened now and these sections been changed. */
export function ruleEdit(table, sections) {
  const rules = rulesOf(table);
  return { kind: 'campaign', ruleEdits: editsBetween(rules, { ...rules, ...sections(rules) }) } as const;
}

export const addingTable =
  (name, ...steps) =>
  ({ tables }) => ({ tables: [...tables, tableCalled(name, ...steps)] });
