import { muster } from '../../../scripts/play/list-moves.ts';
import { openHistory } from '../../../shared/journal/history.ts';
import { editsBetween } from '../../../shared/model/rule-edits.ts';
import { builtInRules } from '../../../shared/rulesets/index.ts';
import { Ledger } from './ledger.ts';

let founded;

/** A Mordheim campaign in memory. The Band has a Captain called Chief and two Warriors, and 390 gold crowns left. */
export function band() {
  founded ??= new Ledger(openHistory({ name: 'Ashes', rules: builtInRules('mordheim') }, [])).on('2026-01-01').play(
    muster('Band', 'Pat', 'Reikland', [
      ['Captain', '', { name: 'Chief' }],
      ['Warrior', '', { name: 'Lads', models: 2 }],
    ]),
  );
  return new Ledger(founded.history);
}

/** A point for the first force. */
export const bonus = (reason) => (page) =>
  page.add({ kind: 'bonus', to: { force: page.world.campaign.forces[0] }, points: '1', reason });

/** Gives a row of the first table another title. */
export const retitle = (index, title) => (page) => {
  const { rules } = page.world.campaign;
  const [table] = rules.tables;
  const tables = rules.tables.with(0, { ...table, rows: table.rows.with(index, { ...table.rows[index], title }) });
  page.add({ kind: 'campaign', ruleEdits: editsBetween(rules, { ...rules, tables }) });
};
