import { onDestroy, tick } from 'svelte';
import type { Draft } from '../../shared/play/request.ts';
import { route } from './route.svelte.ts';
import { getSession } from './session.svelte.ts';

/**
 * The draft that the address names. One that was only looked at leaves no tab behind: whoever began it throws it away
 * on leaving, and whoever is still looking at it then begins it again.
 */
export function pageDraft(isEmpty: (draft: Draft) => boolean): () => Draft | undefined {
  const session = getSession();
  const { drafts } = session;
  const slot = route.parts[3] ?? '';
  const isUntouched = (draft: Draft): boolean => !draft.corrects && isEmpty(draft);
  const isHere = (): boolean => route.parts[3] === slot;
  /** As the service last had it, so that one which it refuses is not begun over and over. */
  let taken: Draft | undefined;

  $effect.pre(() => {
    if (taken && !drafts.get(slot) && isUntouched(taken) && isHere()) drafts.keep(taken);
    taken = drafts.statusOf(slot) && drafts.get(slot);
  });

  onDestroy(async () => {
    // While a component is being destroyed, the route still reads as it was.
    await tick();
    const [draft, status] = [drafts.get(slot), drafts.statusOf(slot)];
    const isOwn = !status || status.startedBy === session.player;
    if (draft && isOwn && isUntouched(draft) && !isHere()) void session.discard(draft);
  });

  return () => drafts.get(slot);
}
