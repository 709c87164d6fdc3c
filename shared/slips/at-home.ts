import { sort } from 'd3-array';
import { idFrom } from '../base/hash.ts';
import { attempt, refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { counted } from '../base/words.ts';
import { forcesKey } from '../model/fixtures.ts';
import { patched, stateAfter, stateFrom } from '../model/patch.ts';
import { forceOf, type State } from '../model/state.ts';
import { playerOwning, summaryFor } from '../play/parties.ts';
import type { Battle, Draft } from '../play/request.ts';
import { run } from '../play/run.ts';
import type { Awaited } from './awaited.ts';
import { codeOf } from './code.ts';
import type { Edition } from './edition.ts';
import { arrivalOf, asSentBy, whyNotSend } from './sending.ts';
import { seenBy, type Sender } from './slip.ts';

/** Something that a player has finished at home. */
export interface HomeStep {
  draft: Draft;
  title: string;
  summary: string[];
  seen: number;
  /** Why it can no longer be done, after a newer edition or with an earlier step taken back. */
  lapsed?: string;
}

/** An edition's campaign, with what one player has done since. */
export interface Household {
  state: State;
  steps: HomeStep[];
}

/** Refuses what the player could not confirm on a phone. */
export function withHomeStep({ state, steps }: Household, player: Id, given: Draft, today: string): Household {
  const draft = asSentBy(state, player, given, today);
  const outcome = run(state, draft);
  const blocked = whyNotSend(player, draft, outcome);
  if (blocked) refuse(blocked);
  if (outcome.parts.length === 0) refuse('Nothing has changed, so there is nothing to send.');
  const step = {
    draft: { ...draft, inputs: outcome.inputs, throws: given.throws },
    title: outcome.title,
    summary: summaryFor(player, draft, outcome),
    seen: seenBy(player, draft, outcome),
  };
  return { state: stateAfter(state, outcome.world), steps: [...steps, step] };
}

/** The games that the edition has from an opponent, and that wait for this player's side. */
export function awaitedFrom(edition: Edition, player: Id): Awaited[] {
  const world = stateFrom(edition);
  return edition.awaited.filter(({ forces }) => forces.some((force) => playerOwning(world, force) === player));
}

/** The campaign in which an awaited game was played. */
export function stateBefore(edition: Edition, slot: Id): State | undefined {
  const game = edition.awaited.find(({ draft }) => draft.slot === slot);
  return game && patched(stateFrom(edition), game.before);
}

/** Plays the game again where it belongs, and brings the player's own force from there into the present. */
function withLateSide({ state, steps }: Household, past: State, player: Id, draft: Draft, today: string): Household {
  const played = withHomeStep({ state: past, steps }, player, draft, today);
  const forces = (draft.request.battle?.sides ?? []).map(({ force = '' }) => forceOf(played.state, force));
  const own = forces.filter((force) => force.player === player).flatMap(({ id, members }) => [id, ...members]);
  const put = own.flatMap((id) => played.state.holders.get(id) ?? []);
  return { ...played, state: patched(state, { campaign: {}, put, dropped: [] }) };
}

/** Plays a player's finished drafts in turn, leaving out those that the edition has already. A late side goes first. */
export function householdOf(edition: Edition, sender: Sender, finished: Draft[], today: string): Household {
  const start = stateFrom(edition);
  const state = start.holders.has(sender.id) ? start : stateAfter(start, run(start, arrivalOf(sender)).world);
  const awaited = awaitedFrom(edition, sender.id).map(({ draft }) => draft.slot);
  const untaken = finished.filter(({ slot }) => !edition.taken[slot]?.includes(sender.id));
  return sort(untaken, ({ slot }) => !awaited.includes(slot)).reduce(
    (before: Household, draft) => {
      const past = awaited.includes(draft.slot) && stateBefore(edition, draft.slot);
      const step = { draft, title: run(before.state, draft).title, summary: [], seen: 0 };
      // The force has moved on since the opponent's report of this game, so it cannot be played again here.
      if (edition.taken[draft.slot] && !past) return { ...before, steps: [...before.steps, step] };
      const { value, problem: lapsed } = attempt(() =>
        past ? withLateSide(before, past, sender.id, draft, today) : withHomeStep(before, sender.id, draft, today),
      );
      return value ?? { ...before, steps: [...before.steps, { ...step, lapsed }] };
    },
    { state, steps: [] },
  );
}

/** Whether the edition has this game, and can take no more of it from this player. */
export const isClosed = (edition: Edition, player: Id, slot: Id): boolean =>
  slot in edition.taken && !awaitedFrom(edition, player).some(({ draft }) => draft.slot === slot);

export function requireOpen(edition: Edition, player: Id, slot: Id): void {
  if (isClosed(edition, player, slot))
    refuse('That game is recorded, and your force has moved on since. Ask the organiser for a correction.');
}

/** Both players report apart, so a game's slot follows from its day and forces. So then do the ids of all that it makes. */
export function slotOfGame({ date, sides }: Battle, isUsed: (slot: Id) => boolean): Id {
  for (let game = 1; ; game++) {
    const slot = idFrom('home game', date, forcesKey(sides.map(({ force }) => force)), game);
    if (!isUsed(slot)) return slot;
  }
}

export const DISCORD_LETTERS = 2000;

/** The words for the chat, and then the code. The words give way, line by line, to keep it in one Discord message. */
export function slipText(edition: Edition, sender: Sender, steps: HomeStep[], made: string): string {
  const sent = steps.map(({ draft, seen }) => ({ draft, seen }));
  const code = codeOf({ campaign: edition.id, sender, edition: edition.at, made, steps: sent });
  const written = (most: number): string => {
    const lines = steps.flatMap(({ title, summary }) => [
      title,
      ...summary.slice(0, most).map((line) => `- ${line}`),
      ...(summary.length > most ? [`- ${most > 0 ? 'and ' : ''}${counted(summary.length - most, 'change')}`] : []),
    ]);
    return [`A slip from ${sender.name} for ${edition.campaign.name}`, ...lines, code].join('\n');
  };
  const longest = Math.max(0, ...steps.map(({ summary }) => summary.length));
  for (let most = longest; most >= 0; most--) if (written(most).length <= DISCORD_LETTERS) return written(most);
  return written(longest);
}
