import { capitalised } from '../../base/words.ts';
import type { Force } from '../../model/holders.ts';
import { forcesSharing, sharesIn } from '../../model/place-holders.ts';
import type { BoonMoment, Place, PlaceHolder } from '../../model/place.ts';
import { boonsOf } from '../../model/places.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { World } from '../../model/state.ts';
import type { RunContext, Section } from '../../rules/run-context.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import type { SideInBattle } from '../../rules/world-reader.ts';

/** A force's side in the battle being recorded, if it has one. */
export type SideOf = (force: Force) => SideInBattle | undefined;

const CAUSES: Record<BoonMoment, string> = {
  gained: 'for gaining',
  lost: 'for losing',
  afterBattle: 'from',
  periodEnd: 'from',
};

export const actsAt = (rules: RuleSet, place: Place, moment: BoonMoment): boolean =>
  boonsOf(rules, place).some((boon) => boon[moment]?.length);

function runBoons(
  run: RunContext,
  section: Section,
  place: Place,
  moment: BoonMoment,
  force: Force,
  side?: SideInBattle,
): void {
  for (const boon of boonsOf(run.evaluator.rules, place).filter((boon) => boon[moment]?.length)) {
    const context = stepContextFor(run, section, force.id, side);
    const cause = `${CAUSES[moment]} ${place.name}`;
    context.note(place.name.startsWith(boon.name) ? capitalised(cause) : `${boon.name}, ${cause}`);
    context.within(`${place.id}/${force.id}/${boon.id}/${moment}`, { title: boon.name }).runSteps(boon[moment]);
  }
}

/** Those who share in one holder's places and not in the other's. */
const onlyWith = (world: World, holder?: PlaceHolder, other?: PlaceHolder): Force[] =>
  forcesSharing(world, holder).filter((force) => !sharesIn(world, force, other));

/** What follows when a place has passed from its holder to another. */
export function changeOfHands(
  run: RunContext,
  section: Section,
  place: Place,
  to: PlaceHolder | undefined,
  sideOf?: SideOf,
): void {
  for (const force of onlyWith(run.world, place.holder, to))
    runBoons(run, section, place, 'lost', force, sideOf?.(force));
  for (const force of onlyWith(run.world, to, place.holder))
    runBoons(run, section, place, 'gained', force, sideOf?.(force));
}

/** Pays what a place yields to these forces. If a correction puts the place in other hands, the payment is held back. */
export function payYield(
  run: RunContext,
  section: Section,
  place: Place,
  moment: 'afterBattle' | 'periodEnd',
  forces: Force[],
  sideOf?: SideOf,
): void {
  run.change(section, { kind: 'holdPlace', place: place.id, from: place.holder, to: place.holder }, true);
  for (const force of forces) runBoons(run, section, place, moment, force, sideOf?.(force));
}

/** `owner` is the force that is paid after a battle, or the key of the deed that closes a period. */
export const yieldKey = (owner: string, place: string): string => `${owner}:yield:${place}`;

export const yieldsAmong = (sections: ReadonlyMap<string, Section>, owner: string): Section[] =>
  [...sections.values()].filter(({ key }) => key.startsWith(yieldKey(owner, '')));

/** What the close of a period has to show or ask, of each holder and then of each place. */
export function closingSections(sections: ReadonlyMap<string, Section>, deed: string): Section[] {
  const ofHolders = [...sections.values()].filter(({ key }) => key.startsWith(`${deed}/`));
  return [
    ...ofHolders.filter(({ shown, problems }) => shown.length + problems.length > 0),
    ...yieldsAmong(sections, deed),
  ];
}

/** A section for each place, so that one that is held back leaves the period closed and the rest paid. */
export function payPeriodYields(run: RunContext, key: string): void {
  const { rules, places } = run.world.campaign;
  for (const place of places.filter((place) => place.holder && actsAt(rules, place, 'periodEnd'))) {
    run.section(yieldKey(key, place.id), undefined, (section) =>
      payYield(run, section, place, 'periodEnd', forcesSharing(run.world, place.holder)),
    );
  }
}
