import { findNamed, Page } from '../../../scripts/play/page.ts';
import { openHistory } from '../../../shared/journal/history.ts';
import { householdOf, slipText, slotOfGame, withHomeStep } from '../../../shared/slips/at-home.ts';
import { editionOf } from '../../../shared/slips/edition.ts';
import { newcomerTo } from '../../../shared/slips/sending.ts';
import { stateFrom } from '../../../shared/model/patch.ts';

const TODAY = '2026-06-01';
let made = 0;

/** A player with a home edition of the campaign as it is now. An unknown name is a newcomer's. */
export async function atHome(table, name) {
  const file = JSON.parse(await table.text());
  const edition = editionOf(file.id, openHistory(file, file.journal));
  const world = stateFrom(edition);
  const sender = { id: (findNamed(world, name) ?? newcomerTo(world, file.id, name)).id, name };
  const home = {
    edition,
    sender,
    household: householdOf(edition, sender, [], TODAY),
    draft(day, ...moves) {
      const { state, steps } = home.household;
      const page = (slot) => new Page(state, slot, `${day}T19:00:00.000Z`, moves).draft;
      const draft = page(`home${++made}`);
      const isUsed = (slot) => slot in edition.taken || steps.some((step) => step.draft.slot === slot);
      return draft.request.battle ? page(slotOfGame(draft.request.battle, isUsed)) : draft;
    },
    finish(draft) {
      home.household = withHomeStep(home.household, sender.id, draft, TODAY);
      return home;
    },
    play: (day, ...moves) => home.finish(home.draft(day, ...moves)),
    slip: (steps = home.household.steps) => slipText(edition, sender, steps, new Date(++made * 1000).toISOString()),
  };
  return home;
}

/** The organiser, with some chat pasted into the inbox. */
export function inboxWith(table, text, aside = []) {
  const inbox = {
    read: () => table.ask('readSlips', { text, aside }),
    items: async () => (await inbox.read()).items,
    standings: async () => (await inbox.items()).map(({ standing }) => standing),
    accept: (items) =>
      table.step('acceptSlips', { text, aside, seen: items.map(({ key, shown }) => [key, shown?.seen ?? 0]) }),
    acceptClean: async () => inbox.accept((await inbox.items()).filter(({ standing }) => standing === 'clean')),
  };
  return inbox;
}
