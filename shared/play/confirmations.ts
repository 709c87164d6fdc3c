import { valueHash } from '../base/hash.ts';
import type { Id } from '../base/schemas.ts';
import type { World } from '../model/state.ts';
import type { Prompt } from '../rules/prompts.ts';
import { obstacleFor, partiesTo, summaryFor } from './parties.ts';
import { isPrompt, type Outcome } from './run.ts';
import { typistsOf, type Progress, type SharedDraft } from './shared-draft.ts';
import { whyNotWon } from './winners.ts';

// Who has agreed to a draft that several players have a hand in.

/** The rules that a run goes ahead against. */
export const overridesIn = ({ sections }: Outcome): Prompt[] =>
  sections
    .flatMap(({ shown }) => shown.filter(isPrompt))
    .filter((prompt) => prompt.kind === 'tick' && prompt.override && prompt.value);

/** Why a player cannot confirm. Going ahead against a rule is for the organiser, and no phone can do it. */
export function whyNotConfirm(player: Id, { draft, progress }: SharedDraft, outcome: Outcome): string | undefined {
  const broken = overridesIn(outcome).find(({ path }) => progress.typedBy[path] === player);
  if (broken) return `Only the organiser can go ahead with this, on the laptop. ${broken.label}`;
  return obstacleFor(player, draft, outcome) ?? whyNotWon(draft.request.battle);
}

/** Who must confirm the draft as it is now, and whose confirmation is still for the summary that they saw. */
export function validConfirmations(
  world: World,
  shared: SharedDraft,
  outcome: Outcome,
): Pick<Progress, 'confirmed' | 'parties'> {
  const { draft, progress } = shared;
  const parties = [...new Set([...typistsOf(world, shared), ...partiesTo(world, draft, outcome)])];
  const isValid = ([player, seen]: [Id, number]): boolean =>
    parties.includes(player) &&
    seen === valueHash(summaryFor(player, draft, outcome)) &&
    !whyNotConfirm(player, shared, outcome);
  return { parties, confirmed: Object.fromEntries(Object.entries(progress.confirmed).filter(isValid)) };
}

export const isAgreed = ({ parties, confirmed }: Pick<Progress, 'confirmed' | 'parties'>): boolean =>
  parties.every((party) => party in confirmed);

/** Only a confirmation records a draft. So if an edit leaves nobody to wait for, the last to confirm is asked again. */
export function confirmationsAfterEdit(
  world: World,
  shared: SharedDraft,
  outcome: Outcome,
): Pick<Progress, 'confirmed' | 'parties'> {
  const valid = validConfirmations(world, shared, outcome);
  if (!isAgreed(valid)) return valid;
  return { ...valid, confirmed: Object.fromEntries(Object.entries(valid.confirmed).slice(0, -1)) };
}

/** The organiser overrode the rule as it read then. If a player's edit breaks it further, that needs a new override. */
export function widenedOverrides(before: Outcome, after: Outcome): string[] {
  const given = overridesIn(before);
  return overridesIn(after)
    .filter(({ path, label }) => !given.some((known) => known.path === path && known.label === label))
    .map(({ path }) => path);
}
