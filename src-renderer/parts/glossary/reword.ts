import { withReminders, type Rewording } from '../../../shared/editing/reminders.ts';
import { editsBetween } from '../../../shared/model/rule-edits.ts';
import { recordNow } from '../../session/record-now.ts';
import type { Session } from '../../session/session.svelte.ts';

/** Records new reminders as one edit of the rules, which one Undo takes back. */
export async function reword(session: Session, rewordings: Rewording[]): Promise<void> {
  const ruleEdits = editsBetween(session.rules, withReminders(session.rules, rewordings));
  if (ruleEdits.length > 0) await recordNow(session, { kind: 'campaign', ruleEdits });
}
