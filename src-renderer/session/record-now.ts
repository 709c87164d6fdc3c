import type { Intent } from '../../shared/play/deeds/index.ts';
import type { Draft } from '../../shared/play/request.ts';
import { run, summaryOf } from '../../shared/play/run.ts';
import { newDraft } from './drafts.svelte.ts';
import type { Session } from './session.svelte.ts';
import { call } from './client.svelte.ts';

/** Records a draft that asks nothing, with no wizard. */
export async function recordDraft(session: Session, draft: Draft): Promise<void> {
  const { title, parts } = run(session.state, draft);
  await session.step(() => call('record', { campaign: session.id, draft, seen: summaryOf(parts) }));
  session.announce(`Recorded: ${title}`);
}

export function recordNow(session: Session, intent: Intent): Promise<void> {
  return recordDraft(session, newDraft({ deeds: [{ ...intent, key: 'deed' }] }));
}
