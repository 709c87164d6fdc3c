import { idFrom } from '../base/hash.ts';
import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { readName } from '../base/typed.ts';
import { firstFree, folded, sameName } from '../base/words.ts';
import { z } from '../base/zod.ts';
import { forceOf, playersOf, type World } from '../model/state.ts';
import { whyNotConfirm } from '../play/confirmations.ts';
import { requireMayEdit, startedBy } from '../play/permissions.ts';
import { withBattle } from '../play/redrafting.ts';
import type { Battle, Draft } from '../play/request.ts';
import type { Outcome } from '../play/run.ts';
import { checkedDraft, NO_PROGRESS } from '../play/shared-draft.ts';
import { sideOf } from '../play/sides.ts';
import type { Sender } from './slip.ts';

// What a player may send from home: what their phone may do, and a battle's own date. Home and laptop both ask here.

/** A battle as nobody has filled it in, so that all the rest is what one player says. */
export function unreported(world: World, slot: Id, { date, started, period, fixture, sides }: Battle): Draft {
  const lineUps = sides.map(({ force = '', alliance }) => sideOf(world, forceOf(world, force), alliance));
  const blank = { scenario: '', fields: {}, sides: lineUps, casualties: {}, putOff: [] };
  const battle = { date, started, period, ...(fixture && { fixture }), ...blank };
  return { slot, request: { battle, deeds: [], note: '' }, inputs: {}, throws: [] };
}

/** The draft as the player's phone could have made it, or a refusal. Nobody can vouch for its throws, so they go. */
export function asSentBy(world: World, player: Id, given: Draft, today: string): Draft {
  const { date = today, started = '', period = 0 } = given.request.battle ?? {};
  const draft = startedBy(world, player, checkedDraft({ ...given, throws: [] }, player), { day: date, at: started });
  const dated = withBattle(draft, { period: Math.min(period, world.campaign.periods.length - 1) });
  const { battle } = dated.request;
  if (!battle) return dated;
  if (!z.safeParse(z.iso.datetime(), started).success) refuse('It does not say when the battle was begun.');
  if (date > today) refuse('A battle cannot be reported before it is played. Check its date.');
  requireMayEdit(world, player, unreported(world, draft.slot, battle), dated);
  return dated;
}

/** Why the player could not confirm it on a phone, having typed all of it. */
export function whyNotSend(player: Id, draft: Draft, outcome: Outcome): string | undefined {
  const typedBy = Object.fromEntries(Object.keys(draft.inputs).map((path) => [path, player]));
  return whyNotConfirm(player, { draft, progress: { ...NO_PROGRESS, typedBy } }, outcome);
}

/** A name gives the same id on every device, so a newcomer who starts again is not added twice. */
export function newcomerTo(world: World, campaign: Id, typed: string): Sender {
  const { value: name = '', problem } = readName(typed, 'Your name');
  if (problem) refuse(problem);
  if (playersOf(world).some((player) => sameName(player.name, name)))
    refuse(`There is a player called ${name} already.`);
  const id = firstFree(
    idFrom(campaign, folded(name)),
    (copy) => idFrom(campaign, folded(name), copy),
    (one) => world.holders.get(one) !== undefined,
  );
  return { id, name };
}

/** Adds a newcomer. The laptop makes this draft itself, so no slip can edit a player. */
export function arrivalOf({ id, name }: Sender): Draft {
  const deed = { kind: 'player' as const, key: 'player', id, name, team: '', withdrawn: false };
  return { slot: idFrom(id, 'arrives'), request: { deeds: [deed], note: '' }, inputs: {}, throws: [] };
}
