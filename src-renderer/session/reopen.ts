import type { Id } from '../../shared/base/schemas.ts';
import type { Session } from './session.svelte.ts';
import { call } from './client.svelte.ts';

/** Opens an entry to be corrected. A correction that was left unfinished carries on. */
export async function reopen(session: Session, slot: Id): Promise<void> {
  session.resume(session.drafts.get(slot) ?? (await call('reopen', { campaign: session.id, slot })));
}
