import type { Id } from '../base/schemas.ts';
import { signed } from '../base/words.ts';
import { nightName } from './fixtures.ts';
import type { Bonus } from './merits.ts';
import { nameIn, type World } from './state.ts';
import { fact, lineOf, type Fact } from './wording/fact.ts';

/** "The Reavers +2: Painted warband". */
export const bonusText = (world: World, bonus: Bonus): string => lineOf(bonusFact(world, bonus));

const bonusFact = (world: World, { to, points, reason }: Bonus): Fact =>
  fact('bonusHeld', { name: 'team' in to ? to.team : nameIn(world, to.force), by: signed(points), reason });

/** Each fixture, challenge, bonus and award, so that two states can be compared. */
export function nightFacts(world: World): Fact[] {
  const { nights, challenges, bonuses, awards } = world.campaign;
  const named = (id: Id): string => nameIn(world, id);
  return [
    ...nights.flatMap((night) =>
      night.fixtures.map(({ forces, scenario }) =>
        fact('fixture', { night: nightName(night), forces: forces.map(named).join(' v '), scenario }),
      ),
    ),
    ...challenges.map(({ from, to }) => fact('challenge', { from: named(from), to: named(to) })),
    ...bonuses.map((bonus) => bonusFact(world, bonus)),
    ...awards.map(({ title, who, citation }) => fact('award', { title, name: named(who), citation })),
  ];
}
