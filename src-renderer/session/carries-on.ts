import { dequal } from 'dequal/lite';
import type { Deed, Intent } from '../../shared/play/deeds/index.ts';

/** Whether an unfinished deed is the one that is being begun. A piece of writing is, whatever has been written so far. */
export function carriesOn(deed: Deed, intent: Intent): boolean {
  if (deed.kind === 'story' && intent.kind === 'story')
    return deed.battle === intent.battle && (!intent.subject || deed.subject === intent.subject);
  if (deed.kind === 'epitaph' && intent.kind === 'epitaph') return deed.subject === intent.subject;
  if (deed.kind === 'dispatch') return intent.kind === 'dispatch';
  return dequal({ ...deed, key: '' }, { ...intent, key: '' });
}
