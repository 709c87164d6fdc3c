import { refuse } from '../../base/refusal.ts';
import type { Id } from '../../base/schemas.ts';
import { sameName, signed } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { fixtureText, nightKey, nightName } from '../fixtures.ts';
import { award, bonus } from '../merits.ts';
import { byTime, challenge, isAmong, night } from '../nights.ts';
import { forceOf, holderOf, nameIn, playerOf } from '../state.ts';
import { fact } from '../wording/fact.ts';
import { changeKind } from './kind.ts';

/** It holds the whole night, so the latest plan stands whatever becomes of the earlier ones. */
const plan = changeKind({
  schema: z.strictObject({ kind: z.literal('night'), night, cancels: z.optional(z.boolean()) }),
  apply({ night, cancels }, world) {
    for (const { player } of night.present) playerOf(world, player);
    for (const { forces } of night.fixtures) for (const force of forces) forceOf(world, force);
    const others = world.campaign.nights.filter((other) => byTime(other, night) !== 0);
    world.amend({ nights: cancels ? others : [...others, night].sort(byTime) });
  },
  facts({ night, cancels }, world) {
    const games = night.fixtures.map((one) => fixtureText(world, one)).join('; ');
    return [fact(cancels ? 'nightCancelled' : 'nightPlanned', { night: nightName(night), games })];
  },
  sets({ night, cancels }) {
    const games = night.fixtures.map(({ forces, scenario, stakes }) => [forces.toSorted(), scenario, stakes].join());
    return [[`night ${nightKey(night)}`, cancels ? [] : games.sort()]];
  },
});

const challenged = changeKind({
  schema: z.strictObject({ kind: z.literal('challenge'), challenge, withdraws: z.optional(z.boolean()) }),
  apply({ challenge, withdraws }, world) {
    const forces = [challenge.from, challenge.to].map((id) => forceOf(world, id).id);
    const others = world.campaign.challenges.filter((other) => !isAmong(other, forces));
    world.amend({ challenges: withdraws ? others : [...others, challenge] });
  },
  facts: ({ challenge: { to }, withdraws }, world) => [
    fact(withdraws ? 'challengeWithdrawn' : 'challenged', { force: nameIn(world, to) }),
  ],
  sets: () => [],
});

const bonusGiven = changeKind({
  schema: z.strictObject({ kind: z.literal('bonus'), bonus }),
  apply({ bonus }, world) {
    const earner = 'force' in bonus.to && { player: forceOf(world, bonus.to.force).player };
    world.amend({ bonuses: [...world.campaign.bonuses, { ...bonus, ...earner }] });
  },
  facts({ bonus: { to, points, reason } }) {
    const unit = Math.abs(points) === 1 ? 'point' : 'points';
    return [fact('bonus', { by: signed(points), unit, team: 'team' in to ? to.team : '', reason })];
  },
  likeness: ({ bonus: { to, reason } }) => ({ to, reason }),
});

const awardGiven = changeKind({
  schema: z.strictObject({ kind: z.literal('award'), award }),
  apply({ award }, world) {
    const { name } = holderOf(world, award.who);
    if (world.campaign.awards.some(({ who, title }) => who === award.who && sameName(title, award.title)))
      refuse(`${name} has been awarded ${award.title} already.`);
    world.amend({ awards: [...world.campaign.awards, award] });
  },
  facts: ({ award: { title, citation } }) => [fact('awarded', { title, citation })],
  likeness: ({ award: { who, title } }) => ({ who, title }),
});

export const nightChanges = { night: plan, challenge: challenged, bonus: bonusGiven, award: awardGiven };

type NightChange = z.infer<(typeof nightChanges)[keyof typeof nightChanges]['schema']>;

export const isNightChange = (change: { kind: string }): change is NightChange => change.kind in nightChanges;

/** Naming them keeps a correction of one of these from replaying the battles of everyone else. */
export function namedIn(change: NightChange): Id[] {
  if (change.kind === 'award') return [change.award.who];
  if (change.kind === 'bonus') return 'force' in change.bonus.to ? [change.bonus.to.force] : [];
  if (change.kind === 'challenge') return [change.challenge.from, change.challenge.to];
  const { present, fixtures } = change.night;
  return [...present.map(({ player }) => player), ...fixtures.flatMap(({ forces }) => forces)];
}
