import type { Id } from '../base/schemas.ts';
import { counterValue } from '../model/attributes.ts';
import type { Change } from '../model/changes/index.ts';
import { appliedParts } from './fold.ts';
import type { History } from './history.ts';

export interface AccountRow {
  date: string;
  title: string;
  by: number;
  balance: number;
}

function movement(change: Change, who: Id, counter: Id): number | undefined {
  if (change.kind === 'enlist' && change.holder.id === who) return counterValue(change.holder, { id: counter });
  return change.kind === 'counter' && change.who === who && change.counter === counter ? change.by : undefined;
}

/** Every change to one counter of one holder, from its opening balance. */
export function accountOf({ folds: [fold] }: History, who: Id, counter: Id): AccountRow[] {
  const rows: AccountRow[] = [];
  for (const entry of fold.entries.filter(({ content }) => content.touches.includes(who))) {
    const { content } = entry;
    for (const part of appliedParts(fold, entry)) {
      for (const change of part.changes) {
        const by = movement(change, who, counter);
        if (by === undefined) continue;
        const title = change.kind === 'enlist' ? 'Opening balance' : (part.title ?? content.title);
        rows.push({
          date: content.request?.battle?.date ?? content.at,
          title,
          by,
          balance: (rows.at(-1)?.balance ?? 0) + by,
        });
      }
    }
  }
  return rows;
}
