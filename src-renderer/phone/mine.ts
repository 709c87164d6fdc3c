import type { Id } from '../../shared/base/schemas.ts';
import type { Force } from '../../shared/model/holders.ts';
import { forcesInPlay } from '../../shared/model/state.ts';
import type { Session } from '../session/session.svelte.ts';

/** Only a phone's session has a player. */
export const me = ({ player }: Session): Id => player as Id;

export const myForces = (session: Session): Force[] =>
  forcesInPlay(session.state).filter(({ player }) => player === session.player);
