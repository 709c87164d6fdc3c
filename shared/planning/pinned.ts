import type { Id } from '../base/schemas.ts';
import type { Force } from '../model/holders.ts';
import type { Fixture } from '../model/nights.ts';
import type { World } from '../model/state.ts';
import { Evaluator } from '../rules/evaluator.ts';
import { mattersOfForce, matterText } from '../rules/matters.ts';

export type Proposal = Omit<Fixture, 'table'>;

/** A rescue or a hunt that a force has waiting. */
export interface Mission {
  force: Id;
  /** The force that it must be fought against. A hunt has none. */
  against?: Id;
  name: string;
  mission: NonNullable<Fixture['mission']>;
}

/** One against an outsider cannot be arranged here, so it is left out. */
export function missionsOf(world: World, forces: Force[]): Mission[] {
  if (!world.campaign.rules.matters?.some(({ mission }) => mission)) return [];
  const evaluator = new Evaluator(world);
  return forces.flatMap((force) =>
    mattersOfForce(evaluator, force).flatMap((open) => {
      const { holder, matter, rule } = open;
      if (!rule.mission || (matter.against && !matter.against.force)) return [];
      const name = matterText(evaluator, open, rule.mission.name);
      return {
        force: force.id,
        against: matter.against?.force,
        name,
        mission: { subject: holder.id, matter: matter.id },
      };
    }),
  );
}

/** The mission that these forces' game can settle. A rescue comes before a hunt. */
export function missionAmong(missions: Mission[], forces: Id[]): Mission | undefined {
  const own = missions.filter(({ force }) => forces.includes(force));
  return own.find(({ against }) => against && forces.includes(against)) ?? own.find(({ against }) => !against);
}

/** The challenges, oldest first, and then the rescues, as far as these forces can play them with a seat each. */
export function pinnedPairs(world: World, available: Force[], missions: Mission[]): Force[][] {
  const wanted = [
    ...world.campaign.challenges.map(({ from, to }) => [from, to]),
    ...missions.flatMap(({ force, against }) => (against ? [[force, against]] : [])),
  ];
  const seated = new Set<Id>();
  return wanted.flatMap((ids) => {
    const [a, b] = ids.map((id) => available.find((force) => force.id === id && !seated.has(force.player)));
    if (!a || !b || a.player === b.player) return [];
    seated.add(a.player).add(b.player);
    return [[a, b]];
  });
}
