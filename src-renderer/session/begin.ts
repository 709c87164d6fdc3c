import type { Id } from '../../shared/base/schemas.ts';
import { hasLists } from '../../shared/model/listed.ts';
import type { Draft } from '../../shared/play/request.ts';
import { newDraft, newId } from './drafts.svelte.ts';
import type { Session } from './session.svelte.ts';
import { blankForce } from './blanks.ts';

type Page = NonNullable<Draft['request']['page']>;

/** One that was left unfinished carries on. */
function open(session: Session, page: Page, deeds: Draft['request']['deeds']): void {
  const isSame = ({ corrects, request }: Draft): boolean =>
    !corrects && request.page?.kind === page.kind && request.page.force === page.force;
  session.resume(session.drafts.all.find(isSame) ?? newDraft({ page, deeds }));
}

const ownName = ({ state, player = '' }: Session): string => state.holders.get(player)?.name ?? '';

export const typeForceIn = (session: Session): void => session.begin({ ...blankForce(), player: ownName(session) });

/** Opens the muster page if the game has lists, and otherwise the plain form. */
export function addForce(session: Session): void {
  if (!hasLists(session.rules)) return typeForceIn(session);
  const id = newId();
  const founding = { name: '', player: ownName(session), team: '', fields: {}, counters: {} };
  open(session, { kind: 'muster', force: id }, [{ kind: 'hire', key: 'hire', id, founding, recruits: [] }]);
}

export function beginHiring(session: Session, force: Id): void {
  open(session, { kind: 'muster', force }, [{ kind: 'hire', key: 'hire', id: force, recruits: [] }]);
}

export function beginAftermath(session: Session, force: Id): void {
  open(session, { kind: 'aftermath', force }, []);
}
