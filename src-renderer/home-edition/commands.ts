import type { CommandName, InputOf, OpenCampaign, OutputOf, Update } from '../../shared/api.ts';
import { refuse } from '../../shared/base/refusal.ts';
import { patchBetween, snapshotOf } from '../../shared/model/patch.ts';
import { withPlan } from '../../shared/planning/fixture-draft.ts';
import { withDraftEdits } from '../../shared/play/draft-edits.ts';
import { requireMayEdit, startedBy } from '../../shared/play/permissions.ts';
import { withBattle } from '../../shared/play/redrafting.ts';
import type { Draft } from '../../shared/play/request.ts';
import {
  checkedDraft,
  NO_PROGRESS,
  statusOf,
  type DraftNews,
  type DraftStatus,
} from '../../shared/play/shared-draft.ts';
import { isClosed, requireOpen, slotOfGame, stateBefore } from '../../shared/slips/at-home.ts';
import { today } from '../ui/dates.ts';
import type { Home } from './home.svelte.ts';

type Commands = { [Name in CommandName]?: (input: InputOf<Name>, home: Home) => OutputOf<Name> };

/** A window takes only news that is later than what it has, and one count serves every draft. */
let revision = 0;

/** A game that the edition has already was begun by the opponent, so this player cannot throw it away. */
const statusIn = ({ player, edition }: Home, slot: string): DraftStatus =>
  statusOf({ ...NO_PROGRESS, revision: ++revision, ...(!edition.taken[slot] && { startedBy: player }) });

/** The slot's draft as it now is, or that it has gone. */
export function newsOf(home: Home, slot: string): DraftNews {
  const draft = home.draftIn(slot);
  return draft ? { slot, draft, status: statusIn(home, slot) } : { slot };
}

export function opened(home: Home): OpenCampaign {
  const { edition, household, version, unfinished } = home;
  const statuses = Object.fromEntries(unfinished.map(({ slot }) => [slot, statusIn(home, slot)]));
  return { id: edition.id, version: `${version}`, ...snapshotOf(household.state), drafts: unfinished, statuses };
}

function updateBy(home: Home, change: () => void): Update {
  const { household, version } = home;
  change();
  return { from: `${version}`, version: `${home.version}`, patch: patchBetween(household.state, home.household.state) };
}

function begun(home: Home, start: Draft): Draft {
  const { state } = home.household;
  const day = start.request.battle?.date ?? today();
  const draft = withPlan(state, startedBy(state, home.player, start, { day, at: new Date().toISOString() }));
  const { battle } = draft.request;
  if (!battle || battle.fixture) return draft;
  const slot = slotOfGame(battle, (slot) => isClosed(home.edition, home.player, slot) || home.hasFinished(slot));
  return home.draftIn(slot) ?? { ...draft, slot };
}

/** Without the bias that a remainder would have, for any die that a game uses. */
const throwOne = (sides: number): number =>
  Math.floor(((crypto.getRandomValues(new Uint32Array(1))[0] as number) / 2 ** 32) * sides) + 1;

const draftOpenIn = (home: Home, slot: string): Draft => home.draftIn(slot) ?? refuse('That is no longer open.');

/** The phone's commands, answered with no laptop. Confirming a draft puts it on the slip. */
export const COMMANDS: Commands = {
  missed: (_, home) => opened(home),

  editDraft({ slot, start, edits }, home) {
    if (home.hasFinished(slot)) return { slot };
    requireOpen(home.edition, home.player, slot);
    const before = home.draftIn(slot) ?? (start && begun(home, start)) ?? refuse('That has been thrown away.');
    const draft = checkedDraft(withDraftEdits(before, edits), home.player);
    const redated = withBattle(before, { date: draft.request.battle?.date ?? '' });
    requireMayEdit(stateBefore(home.edition, slot) ?? home.household.state, home.player, redated, draft);
    home.putIn(draft.slot, draft);
    return newsOf(home, draft.slot);
  },

  throwInDraft({ slot, path, label, sides }, home) {
    const draft = draftOpenIn(home, slot);
    const faces = sides.map(throwOne);
    home.putIn(slot, { ...draft, throws: [...draft.throws, { path, label, faces, sides }] });
    return faces;
  },

  confirm: ({ slot }, home) => ({
    ...updateBy(home, () => home.hasFinished(slot) || home.finish(draftOpenIn(home, slot))),
    isRecorded: true,
  }),

  discardDraft: ({ draft }, home) => updateBy(home, () => home.putIn(draft.slot)),

  undoOwn: ({ slot }, home) => updateBy(home, () => home.takeBack(slot)),

  // An edition has the past only of an awaited game. The laptop finds where any other belongs.
  stateBefore({ draft }, { edition }) {
    const past = stateBefore(edition, draft.slot);
    return past ? snapshotOf(past) : null;
  },

  recent({ player }, { household: { state, steps } }) {
    const fought = steps.findLast(({ draft, lapsed }) => draft.request.battle && !lapsed);
    const forces = fought?.draft.request.battle?.sides.map(({ force = '' }) => state.holders.get(force));
    const own = forces?.find((force) => force?.kind === 'force' && force.player === player);
    return fought && own ? { battle: { slot: fought.draft.slot, title: fought.title, force: own.id } } : {};
  },

  picture: () => null,
};
