import type { Id } from '../../shared/base/schemas.ts';
import { localDay } from '../../shared/base/words.ts';
import { stateFrom } from '../../shared/model/patch.ts';
import { playerOf } from '../../shared/model/state.ts';
import type { Draft } from '../../shared/play/request.ts';
import { householdOf, slipText, withHomeStep } from '../../shared/slips/at-home.ts';
import type { Edition } from '../../shared/slips/edition.ts';

/** What a player pastes into the club's chat, having finished this draft in a home edition. */
export function slipOf(edition: Edition, player: Id, draft: Draft): string {
  const now = new Date();
  const sender = { id: player, name: playerOf(stateFrom(edition), player).name };
  const { steps } = withHomeStep(householdOf(edition, sender, [], localDay(now)), player, draft, localDay(now));
  return slipText(edition, sender, steps, now.toISOString());
}
