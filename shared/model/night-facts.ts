import type { Id } from '../base/schemas.ts';
import { signed } from '../base/words.ts';
import { nightName } from './fixtures.ts';
import type { Bonus } from './merits.ts';
import { nameIn, type World } from './state.ts';

/** "The Reavers +2: Painted warband". */
export const bonusText = (world: World, { to, points, reason }: Bonus): string =>
  `${'team' in to ? to.team : nameIn(world, to.force)} ${signed(points)}: ${reason}`;

/** A sentence for each fixture, challenge, bonus and award, so that two states can be compared. */
export function nightFacts(world: World): string[] {
  const { nights, challenges, bonuses, awards } = world.campaign;
  const named = (id: Id): string => nameIn(world, id);
  return [
    ...nights.flatMap((night) =>
      night.fixtures.map(({ forces, scenario }) =>
        [`${nightName(night)}: ${forces.map(named).join(' v ')}`, scenario].filter(Boolean).join(', '),
      ),
    ),
    ...challenges.map(({ from, to }) => `${named(from)} has challenged ${named(to)}`),
    ...bonuses.map((bonus) => bonusText(world, bonus)),
    ...awards.map(({ title, who, citation }) => `${title}: ${named(who)}${citation && ` (${citation})`}`),
  ];
}
