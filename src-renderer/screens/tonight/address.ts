import type { NightTime } from '../../../shared/model/nights.ts';
import type { Session } from '../../session/session.svelte.ts';

export const nightLink = (session: Session, { date, round }: NightTime): string =>
  session.link('tonight', date, `${round}`);
