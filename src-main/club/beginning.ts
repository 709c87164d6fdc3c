import { refuse } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { localDay } from '../../shared/base/words.ts';
import { forcesKey } from '../../shared/model/fixtures.ts';
import { withPlan } from '../../shared/planning/fixture-draft.ts';
import { startedBy } from '../../shared/play/permissions.ts';
import type { Battle, Draft } from '../../shared/play/request.ts';
import { NO_PROGRESS, type SharedDraft } from '../../shared/play/shared-draft.ts';
import type { Campaign } from './campaign.ts';

// How a draft comes into being on the laptop.

/** For one player, so that a phone cannot fill the laptop's screen or disk. */
const MOST_DRAFTS = 20;

export function requireRoomFor({ drafts }: Campaign, player: Id): void {
  const own = drafts.all.filter(
    ({ progress }) => progress.startedBy === player || progress.proposedBy?.includes(player),
  );
  if (own.length >= MOST_DRAFTS) refuse('Finish or throw away what you have begun first.');
}

const forcesIn = ({ sides }: Battle): string => forcesKey(sides.map(({ force }) => force));

/** A phone that was out of touch cannot know that someone else has begun the same battle today. */
function begunAlready({ drafts }: Campaign, { request }: Draft, player: Id): SharedDraft | undefined {
  const today = localDay(new Date());
  const forces = request.battle && forcesIn(request.battle);
  return drafts.all.find(({ draft: { corrects, request }, progress }) => {
    const isSame = request.battle?.date === today && forcesIn(request.battle) === forces;
    return isSame && !corrects && progress.startedBy !== player;
  });
}

/** The draft that a start stands for. From a phone, that may be one which is open in another slot. */
export function begun(campaign: Campaign, start: Draft, player: Id | undefined): SharedDraft {
  if (!player) return { draft: start, progress: NO_PROGRESS };
  const { state } = campaign;
  const now = new Date();
  const started = startedBy(state, player, start, { day: localDay(now), at: now.toISOString() });
  const open = begunAlready(campaign, started, player);
  if (open) return open;
  requireRoomFor(campaign, player);
  const draft = withPlan(state, started);
  const typedBy = Object.fromEntries(Object.keys(draft.inputs).map((path) => [path, player]));
  return { draft, progress: { ...NO_PROGRESS, startedBy: player, typedBy } };
}
