import { valueHash } from '../base/hash.ts';
import { capitalised, folded } from '../base/words.ts';
import { markEffect } from '../model/condition.ts';
import { addressOf } from '../model/rule-edits.ts';
import type { Table } from '../model/rule-set.ts';
import type { Campaign } from '../model/state.ts';
import type { Row } from '../model/table.ts';
import { bookRowsOf } from '../rules/book.ts';
import { stepsIn } from '../rules/nested-steps.ts';
import { saySteps } from '../rules/steps/index.ts';

/** What the app does when a row comes up. It is worked out from the row's steps, whatever its wording claims. */
export function rowEffect(campaign: Campaign, table: Table, row: Row): string {
  if (!table.book) return capitalised(saySteps(campaign.rules, row.steps)) || 'Nothing';
  const typed = bookRowsOf(campaign, table)[row.from];
  if (!typed?.stat) return '';
  const limit = typed.limit === undefined ? '' : `, to a limit of ${typed.limit}`;
  return markEffect(campaign.rules, { stats: { [typed.stat]: typed.by ?? 0 } }) + limit;
}

export const saysTheSame = (wording: string, effect: string): boolean => folded(wording) === folded(`${effect}.`);

/** Steps that branch read badly as a sentence, so the game's own wording serves until the club edits that table. */
export function wordingServes({ rules }: Campaign, table: Table, { steps = [] }: Row): boolean {
  const isIntricate = stepsIn(steps).length > steps.length || steps.some((step) => step.do === 'call');
  return isIntricate && rules.basedOn?.hashes[addressOf({ section: 'tables', id: table.id })] === valueHash(table);
}
