import type { Id } from '../../shared/base/schemas.ts';
import { outlinedIn, RosterMissing } from '../../shared/model/outline.ts';
import { call } from './client.svelte.ts';
import { notices } from '../ui/notices.svelte.ts';
import { route } from './route.svelte.ts';
import type { Session } from './session.svelte.ts';

/** Work that has stopped for this many rosters is probably reading the whole club's. */
const MOST_ONE_BY_ONE = 4;
const PATIENCE_MS = 250;

/** Resolves once none of these forces is in outline. An answer that something has overtaken is asked for again. */
export async function fetchRosters(session: Session, wanted: Id[]): Promise<void> {
  const forces = outlinedIn(session.state).filter((id) => wanted.includes(id));
  if (forces.length === 0) return;
  await session.step(() => call('rosters', { campaign: session.id, forces }));
  return fetchRosters(session, forces);
}

/** Fetches what some work has stopped for. `stops` counts the times that it had stopped before. */
export const fetchMissing = (session: Session, { force }: RosterMissing, stops = 0): Promise<void> =>
  fetchRosters(session, stops < MOST_ONE_BY_ONE ? [force.id] : session.state.campaign.forces);

/**
 * Does some work as soon as the rosters that it reads are here, which on the laptop is at once. It must read before it
 * acts. If the player goes to another page meanwhile, it is dropped.
 */
export async function withRosters(session: Session, work: () => void, stops = 0): Promise<void> {
  try {
    work();
  } catch (error) {
    if (!(error instanceof RosterMissing)) throw error;
    const page = route.parts.join('/');
    const notice = { text: `${error.message} This goes ahead when it has come from the laptop.` };
    const timer = setTimeout(() => notices.show(notice), PATIENCE_MS);
    await fetchMissing(session, error, stops).finally(() => clearTimeout(timer));
    if (notices.current === notice) notices.dismiss();
    if (route.parts.join('/') === page) await withRosters(session, work, stops + 1);
  }
}
