import type { CampaignEvent, Update } from '../../shared/api.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { difference, localDay } from '../../shared/base/words.ts';
import { entryOf } from '../../shared/model/listed.ts';
import type { Snapshot } from '../../shared/model/patch.ts';
import { forcesOf, type State } from '../../shared/model/state.ts';
import { excerptOf, isSmallClub, patchForPhones, rostersNeededBy, rostersOf } from '../../shared/play/excerpt.ts';
import type { Draft } from '../../shared/play/request.ts';
import { Evaluator } from '../../shared/rules/evaluator.ts';
import type { Handlers } from './handlers.ts';
import type { Library } from './library.ts';

export const today = (): string => localDay(new Date());

/** What a player's phone starts with. */
export function firstExcerpt(state: State, player: Id, drafts: Draft[]): Snapshot {
  const { forces } = state.campaign;
  const whole = isSmallClub(state) ? forces : rostersNeededBy(state, player, drafts, today());
  return excerptOf(state, difference(forces, whole), today());
}

/** Every update that goes to a phone must pass through this. */
export function forPhones(present: State, update: Update): Update {
  return { ...update, patch: patchForPhones(present, update.patch, today()) };
}

export function eventForPhones(library: Library, event: CampaignEvent): CampaignEvent {
  const present = library.peek(event.campaign)?.state;
  return { ...event, update: present && event.update && forPhones(present, event.update) };
}

/** The commands that give a phone what its excerpt leaves out. */
export const excerpts = {
  async rosters({ forces, ...input }, { library }) {
    const { position, state } = await library.get(input.campaign);
    return { ...position, from: position.version, patch: rostersOf(state, forces) };
  },

  async measures(input, { library }) {
    const { version, state } = await library.get(input.campaign);
    const { fields, chart } = state.campaign.rules;
    const measure = entryOf(fields, chart);
    const evaluator = new Evaluator(state);
    const figures = measure ? forcesOf(state).map((force) => [force.id, evaluator.fieldValue(force, measure)]) : [];
    return { version, byForce: Object.fromEntries(figures) };
  },
} satisfies Partial<Handlers>;
