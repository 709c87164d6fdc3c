import type { Id } from '../../base/schemas.ts';
import { holdersAmong, placesHeldBy, sharesIn } from '../../model/place-holders.ts';
import type { Place, PlaceHolder } from '../../model/place.ts';
import { holderName } from '../../model/places.ts';
import { choicePrompt } from '../../rules/asking.ts';
import type { RunContext, Section } from '../../rules/run-context.ts';
import { contextForNobody } from '../../rules/steps/index.ts';
import type { Battle } from '../request.ts';
import type { Army } from '../sides.ts';
import { actsAt, changeOfHands, payYield, yieldKey, type SideOf } from './boons.ts';
import { keptPlace } from './kept.ts';

export const stakeKey = (place: Id): string => `stake:${place}`;

/** A draw changes nothing, and a holder who wins keeps the place. Otherwise the winner takes it, unless told not to. */
function takerOf(
  run: RunContext,
  section: Section,
  place: Place,
  battle: Battle,
  armies: Army[],
): PlaceHolder | undefined {
  const { world } = run;
  const { holder } = place;
  const winners = armies.filter(({ asSide }) => asSide.result === 'win').map(({ force }) => force);
  const isDecided = battle.sides.some(({ result }) => result === 'win');
  if (!isDecided || winners.some((force) => sharesIn(world, force, holder))) return holder;
  if (!holder && winners.length === 0) return undefined;

  const claimants = holdersAmong(world, winners);
  const options = [
    ...claimants,
    ...(holder ? [{ value: 'stays', label: `It stays with ${holderName(world, holder)}`, holder }] : []),
    { value: 'nobody', label: 'Nobody', holder: undefined },
  ];
  const teams = claimants.filter((claimant) => 'team' in claimant.holder);
  const forces = claimants.filter((claimant) => 'force' in claimant.holder);
  const likely = holder && 'team' in holder && teams.length > 0 ? teams : forces;
  const context = contextForNobody(run, section);
  const prompt = choicePrompt(
    context,
    { name: 'taker', label: `Who takes ${place.name}?`, fallback: likely.length === 1 ? likely[0]?.value : undefined },
    options.map(({ value, label }) => ({ value, label })),
  );
  context.show(prompt);
  return options.find(({ value }) => value === prompt.value)?.holder;
}

/** The stakes change hands first, so a place pays its new holder for the battle that won it. */
export function settlePlaces(run: RunContext, battle: Battle, armies: Army[]): void {
  if (battle.sides.some(({ result }) => !result)) return;
  const sideOf: SideOf = ({ id }) => armies.find(({ force }) => force.id === id)?.asSide;
  for (const id of new Set(battle.stakes)) {
    run.section(stakeKey(id), undefined, (section) => {
      const place = keptPlace(run, section, id);
      const to = takerOf(run, section, place, battle, armies);
      run.change(section, { kind: 'holdPlace', place: id, from: place.holder, to });
      changeOfHands(run, section, place, to, sideOf);
    });
  }
  for (const { force } of armies) {
    for (const place of placesHeldBy(run.world, force)) {
      if (!actsAt(run.evaluator.rules, place, 'afterBattle')) continue;
      run.section(yieldKey(force.id, place.id), force.id, (section) =>
        payYield(run, section, place, 'afterBattle', [force], sideOf),
      );
    }
  }
}
