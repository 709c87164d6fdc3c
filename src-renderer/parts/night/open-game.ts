import { draftFor, type Game } from '../../../shared/model/fixtures.ts';
import { fixtureDraft } from '../../../shared/planning/fixture-draft.ts';
import type { Session } from '../../session/session.svelte.ts';
import { today } from '../../ui/dates.ts';

export function openGame(session: Session, game: Game): void {
  const when = { today: today(), now: new Date().toISOString() };
  session.resume(draftFor(game, session.drafts.all) ?? fixtureDraft(session.state, game, when));
}
